#include "app/window/panels/side/offer_list.h"

#include <QMenu>

#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"

namespace terrain {
namespace {

constexpr std::size_t kOffersOnShow = 4;
/// A hand of three cards may need a replacement for each.
constexpr std::size_t kOffersWithMaps = 6;

}  // namespace

OfferList::OfferList(ChoiceModel& choice_model, QWidget* parent) : QWidget(parent), choice_model_(choice_model) {
  QBoxLayout* column = new_column({Stretched{}}, this);
  column->setContentsMargins({});
  column->setSpacing(3);
  for (std::size_t index = 0; index < kOffersWithMaps; ++index) {
    OfferButton* button = buttons_.emplace_back(new OfferButton(this));
    connect(button, &QPushButton::clicked, this, [this, index] { choice_model_.choose(shown_.at(index)); });
    column->addWidget(button, 100);
  }
  fill_on_opening(*more_, [this](QMenu& menu) {
    const std::vector<Offer>& offers = choice_model_.choice().offers;
    for (std::size_t offer = 0; offer < offers.size(); ++offer) {
      if (std::ranges::count(shown_, offer) == 0 && offers[offer].squares.empty())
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
  const std::size_t most = offers.front().shows_table ? kOffersWithMaps : kOffersOnShow;
  shown_.clear();
  for (std::size_t offer = 0; offer < offers.size(); ++offer) {
    if (shown_.size() == most && &offers[offer] == &choice_model_.chosen()) shown_.pop_back();
    if (shown_.size() < most && choice_model_.is_prominent(offers[offer])) shown_.push_back(offer);
  }
  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    buttons_[index]->setVisible(index < shown_.size());
    if (index >= shown_.size()) continue;
    const Offer& offer = offers[shown_[index]];
    const Plan* table = choice_model_.table_after(shown_[index]);
    buttons_[index]->show_offer(offer, table != nullptr ? &table->board : nullptr, &offer == &choice_model_.chosen());
  }
  const auto is_off_board = [](const Offer& offer) { return offer.squares.empty(); };
  const std::ptrdiff_t hidden =
      std::ranges::count_if(offers, is_off_board) -
      std::ranges::count_if(shown_, [&](std::size_t offer) { return is_off_board(offers[offer]); });
  more_->setVisible(hidden > 0);
  more_->setText(offers.front().shows_table ? tr("We lack the terrain ▾") : tr("%1 more ▾").arg(hidden));
}

}  // namespace terrain
