#include "app/window/panels/side/offer_list.h"

#include <QMenu>

#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "app/window/kit/wording.h"

namespace terrain {
namespace {

constexpr std::size_t kOffersOnShow = 4;

}  // namespace

OfferList::OfferList(ChoiceModel& choice_model, QWidget* parent)
    : QWidget(parent), choice_model_(choice_model), more_(new_button("", this, "small")) {
  QBoxLayout* column = new_column({Stretched{}}, this);
  column->setContentsMargins({});
  column->setSpacing(3);
  for (std::size_t index = 0; index < kOffersOnShow; ++index) {
    QPushButton* button = buttons_.emplace_back(new_button("", this, "offer"));
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, [this, index] { choice_model_.choose(shown_.at(index)); });
    column->addWidget(button);
  }
  more_->setMenu(new QMenu(more_));
  fill_on_opening(*more_->menu(), [this](QMenu& menu) {
    const std::vector<Offer>& offers = choice_model_.choice().offers;
    for (std::size_t offer = 0; offer < offers.size(); ++offer) {
      if (std::ranges::count(shown_, offer) == 0)
        add_command(menu, without_mnemonic(to_qt(offers[offer].label)), {},
                    [this, offer] { choice_model_.choose(offer); });
    }
  });
  column->addWidget(more_, 0, Qt::AlignLeft);
  column->addStretch();
  connect(&choice_model, &ChoiceModel::changed, this, &OfferList::refresh);
  refresh();
}

void OfferList::refresh() {
  if (choice_model_.prompt() == nullptr) return;
  const std::vector<Offer>& offers = choice_model_.choice().offers;
  shown_.clear();
  for (std::size_t offer = 0; offer < offers.size(); ++offer) {
    if (shown_.size() == kOffersOnShow && &offers[offer] == &choice_model_.chosen()) shown_.pop_back();
    if (shown_.size() < kOffersOnShow && choice_model_.is_prominent(offers[offer])) shown_.push_back(offer);
  }
  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    buttons_[index]->setVisible(index < shown_.size());
    if (index >= shown_.size()) continue;
    const bool is_chosen = &offers[shown_[index]] == &choice_model_.chosen();
    buttons_[index]->setText((is_chosen ? "● " : "○ ") + without_mnemonic(to_qt(offers[shown_[index]].label)));
    buttons_[index]->setChecked(is_chosen);
  }
  more_->setVisible(shown_.size() < offers.size());
  more_->setText(tr("%1 more ▾").arg(offers.size() - shown_.size()));
}

}  // namespace terrain
