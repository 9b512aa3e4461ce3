#include "app/window/panels/side/parts.h"

#include "app/window/panels/side/offer_button.h"
#include "core/base/find.h"

namespace terrain {
namespace {

constexpr std::size_t kOffersOnShow = 4;
/// A hand of three cards may need a replacement for each.
constexpr std::size_t kOffersWithMaps = 6;

/// Each is the places of some offers.
struct OfferPlaces {
  std::vector<std::size_t> on_buttons;
  std::vector<std::size_t> in_menu;
};

OfferPlaces offer_places(const ChoiceModel& model) {
  const std::vector<Offer>& offers = model.choice().offers;
  const std::size_t most = offers.front().shows_table ? kOffersWithMaps : kOffersOnShow;
  OfferPlaces places;
  for (std::size_t offer = 0; offer < offers.size(); ++offer) {
    if (places.on_buttons.size() == most && &offers[offer] == &model.chosen()) places.on_buttons.pop_back();
    if (places.on_buttons.size() < most && model.is_prominent(offers[offer])) places.on_buttons.push_back(offer);
  }
  for (std::size_t offer = 0; offer < offers.size(); ++offer) {
    if (!is_among(offer, places.on_buttons) && offers[offer].squares.empty()) places.in_menu.push_back(offer);
  }
  return places;
}

}  // namespace

QWidget* new_offer_list(ChoiceModel& model, QWidget* parent) {
  auto* list = new QWidget(parent);
  QPushButton* more = new_button("", list, "small");
  QBoxLayout* column = packed(new_column({Stretched{}}, list), 3);
  std::vector<OfferButton*> buttons;
  for (std::size_t index = 0; index < kOffersWithMaps; ++index) {
    column->addWidget(buttons.emplace_back(new OfferButton(list)), 100);
    on_click(buttons.back(), [&model, index] { model.choose(offer_places(model).on_buttons.at(index)); });
  }
  fill_on_opening(*more, [&model](QMenu& menu) {
    for (const std::size_t offer : offer_places(model).in_menu)
      add_command(menu, without_mnemonic(to_qt(model.choice().offers[offer].label)), {},
                  [&model, offer] { model.choose(offer); });
  });
  column->addWidget(more, 0, Qt::AlignLeft);
  column->addStretch();
  follow(model, &ChoiceModel::changed, *list, [&model, buttons, more] {
    if (model.prompt() == nullptr) return;
    const std::vector<Offer>& offers = model.choice().offers;
    const auto [shown, hidden] = offer_places(model);
    for (std::size_t index = 0; index < buttons.size(); ++index) {
      buttons[index]->setVisible(index < shown.size());
      if (index >= shown.size()) continue;
      const Offer& offer = offers[shown[index]];
      const Plan* table = model.table_after(shown[index]);
      buttons[index]->show_offer(offer, table != nullptr ? &table->board : nullptr, &offer == &model.chosen());
    }
    more->setVisible(!hidden.empty());
    more->setText(offers.front().shows_table ? tr("We lack the terrain ▾") : tr("%1 more ▾").arg(hidden.size()));
  });
  return list;
}

}  // namespace terrain
