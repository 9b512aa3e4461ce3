#include "app/window/dialogs/deck/deck_dialog.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include "app/render/paint/paths.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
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
  FormDialog dialog(QObject::tr("The deck"), &parent);
  dialog.recover_as("option", to_qt(option.key));
  std::vector<CardCount> counts = counts_in_deck(plan);
  const std::string first = deck_value(option, plan.rules(), counts);
  QLabel* total = new_label("strong", &dialog);
  const auto cards = [&counts] {
    int sum = 0;
    for (const CardCount& each : counts) sum += each.count;
    return sum;
  };
  const auto show_total = [&] {
    total->setText(QObject::tr("%1, of which %2% are open ground.")
                       .arg(to_qt(counted(static_cast<std::size_t>(cards()), "card")))
                       .arg(100 * counts.front().count / std::max(1, cards())));
  };
  auto* grid = new QGridLayout;
  std::vector<QSpinBox*> fields;
  for (CardCount& each : counts) {
    const std::div_t place = std::div(static_cast<int>(fields.size()), kRowsOfCards);
    QSpinBox* field = fields.emplace_back(new QSpinBox(&dialog));
    field->setObjectName(to_qt(each.card->key()));
    field->setAccessibleName(to_qt(each.card->name()));
    field->setRange(0, kMostOfACard);
    field->setValue(each.count);
    QObject::connect(field, &QSpinBox::valueChanged, &dialog, [&each, show_total](int count) {
      each.count = count;
      show_total();
    });
    grid->addWidget(field, place.rem, 2 * place.quot);
    grid->addWidget(new QLabel(field->accessibleName() + "    ", &dialog), place.rem, (2 * place.quot) + 1);
  }
  QBoxLayout* presets = new_row({new QLabel(QObject::tr("Start from"), &dialog)});
  for (const auto& [name, list] : option.presets) {
    QPushButton* button = new_button(to_qt(capitalised(name)).replace('-', ' '), &dialog, "tight");
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, &dialog,
                     [fields, preset = card_counts(plan.rules(), counts_in(option, name))] {
                       for (std::size_t index = 0; index < fields.size(); ++index)
                         fields[index]->setValue(preset.at(index).count);
                     });
    presets->addWidget(button, 1);
  }
  new_column({presets, grid, total, dialog.new_buttons()}, &dialog);
  show_total();
  dialog.has_changes = [&] { return deck_value(option, plan.rules(), counts) != first; };
  dialog.check = [&] {
    if (const std::size_t sectors = plan.board.grid.squares().size(); std::cmp_less(cards(), sectors))
      throw ChoiceError(QObject::tr("This table needs a deck of %1 cards or more.").arg(sectors).toStdString());
  };
  dialog.ask_until([&] { return take(deck_value(option, plan.rules(), counts)); });
}

}  // namespace terrain
