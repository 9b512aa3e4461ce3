#include "app/window/dialogs/deck/deck_dialog.h"

#include <QGridLayout>

#include "app/window/kit/fields.h"
#include "app/window/kit/form_dialog.h"
#include "core/base/errors.h"
#include "core/base/text.h"

namespace terrain {

std::vector<CardCount> counts_in_deck(const Plan& plan) {
  const std::vector<Tile> cards = plan.rule_set->hooks.own_cards(plan);
  std::vector<CardCount> counts = card_counts(plan.rules(), {});
  for (CardCount& each : counts) {
    each.count = static_cast<int>(std::ranges::count_if(cards, [&](const Tile& tile) {
      const FeatureCard* card = plan.rules().find_feature_card(tile.id);
      return card != nullptr && card->key() == each.card->key();
    }));
  }
  return counts;
}

void ask_for_deck(const Plan& plan, const Option& option, QWidget& parent,
                  const std::function<bool(const std::string&)>& take) {
  constexpr int kRowsOfCards = 8;
  FormDialog dialog(tr("The deck"), &parent);
  dialog.recover_as("option", to_qt(option.key));
  std::vector<CardCount> counts = counts_in_deck(plan);
  QLabel* total = new_label("strong", &dialog);
  int cards = 0;
  const auto show_total = [&] {
    cards = 0;
    for (const CardCount& each : counts) cards += each.count;
    total->setText(tr("%1, of which %2% are open ground.")
                       .arg(to_qt(counted(static_cast<std::size_t>(cards), "card")))
                       .arg(100 * counts.front().count / std::max(1, cards)));
  };
  auto* grid = new QGridLayout;
  std::vector<QSpinBox*> fields;
  for (CardCount& each : counts) {
    const std::div_t place = std::div(static_cast<int>(fields.size()), kRowsOfCards);
    QSpinBox* field = fields.emplace_back(
        with_name(new_number(0, kMostOfACard, each.count, &dialog), to_qt(each.card->key()), to_qt(each.card->name())));
    QObject::connect(field, &QSpinBox::valueChanged, &dialog, [&each, show_total](int count) {
      each.count = count;
      show_total();
    });
    grid->addWidget(field, place.rem, 2 * place.quot);
    grid->addWidget(new QLabel(field->accessibleName() + "    ", &dialog), place.rem, (2 * place.quot) + 1);
  }
  QBoxLayout* presets = new_row({new QLabel(tr("Start from"), &dialog)});
  for (const auto& [name, list] : option.presets) {
    const auto start_from = [fields, preset = card_counts(plan.rules(), counts_in(option, name))] {
      for (std::size_t index = 0; index < fields.size(); ++index) fields[index]->setValue(preset.at(index).count);
    };
    presets->addWidget(new_tool(to_qt(capitalised(name)).replace('-', ' '), &dialog, start_from, "tight"), 1);
  }
  new_column({presets, grid, total, dialog.new_buttons()}, &dialog);
  show_total();
  dialog.check = [&] {
    if (const std::size_t sectors = plan.board.grid.squares().size(); std::cmp_less(cards, sectors))
      throw ChoiceError(tr("This table needs a deck of %1 cards or more.").arg(sectors).toStdString());
  };
  dialog.ask_until([&] { return take(deck_value(option, plan.rules(), counts)); });
}

}  // namespace terrain
