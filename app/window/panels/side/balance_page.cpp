#include "app/window/panels/side/parts.h"

#include "core/placement/pieces/dressing.h"

namespace terrain {
namespace {

/// What to do with a board that is ready to play.
QWidget* new_ready_buttons(WindowParts& parts, bool is_terse, QWidget* parent) {
  auto* ready = new QWidget(parent);
  QBoxLayout* column = new_column({}, ready);
  std::vector<QPushButton*> outputs;
  if (!is_terse) {
    outputs = {button_for(*parts.exports.print, ready), button_for(*parts.exports.export_map, ready)};
    column->addLayout(new_row({Stretched{outputs.front()}, Stretched{outputs.back()}}));
  }
  QBoxLayout* extras = new_row({Stretched{button_for(*parts.commands.walk, ready, is_terse ? "big" : "tight")},
                                Stretched{button_for(*parts.commands.dress, ready, "tight")}});
  QPushButton* undress = button_for(*parts.commands.undress, ready, "tight");
  extras->addWidget(undress);
  extras->setDirection(is_terse ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
  QPushButton* reconsider = button_for(*parts.commands.reconsider, ready, "tight");
  if (is_terse) extras->addWidget(button_for(*parts.files.new_board, ready, "tight"));
  add_parts(*column, {extras, reconsider, 4});
  space_in_ems(*ready, {}, 0.45);
  follow(parts.session, &Session::changed, *ready, [=, &session = parts.session] {
    // During a game at sea the decks come first, and drawing from one is the main thing to do.
    for (QPushButton* button : outputs)
      set_style_property(*button, "role", session.plan().info().has_fleets ? "tight" : "big");
    ready->setVisible(session.status().phase == Phase::Ready);
    reconsider->setVisible(!session.status().standing.is_even());
    undress->setVisible(is_dressed(session.plan().board));
  });
  return ready;
}

}  // namespace

QWidget* new_balance_page(WindowParts& parts, bool is_terse, QWidget* parent) {
  auto* page = new QWidget(parent);
  QLabel* heading = with_name(new_label("heading", page), "balance-heading");
  QLabel* summary = with_name(new_label("quiet", page), "verdict");
  QWidget* ready = new_ready_buttons(parts, is_terse, page);
  QWidget* advice = new_advice_list(parts, page);
  new_column({heading, summary, new_play_deck(parts, page), ready, advice}, page);
  space_in_ems(*page, {}, 0.45);
  follow(parts.session, &Session::changed, *page, [=, &session = parts.session] {
    const Standing& standing = session.status().standing;
    const bool is_ready = session.status().phase == Phase::Ready;
    const QString verdict = to_qt(headline(standing));
    const QString allowance = to_qt(allowance_text(standing));
    const QString reason = standing.is_even() ? allowance : tr("You have kept it so.");
    heading->setText(is_ready ? tr("Ready to play") : verdict);
    summary->setText(is_ready ? tr("%1. %2").arg(verdict, reason) : allowance);
    summary->setVisible(standing.limits_gaps());
    advice->setVisible(!standing.halves().empty());
  });
  return page;
}

}  // namespace terrain
