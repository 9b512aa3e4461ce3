#include "app/window/panels/side/parts.h"

#include "core/analysis/sides/side_words.h"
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
    reconsider->setVisible(!session.status().standing.is_even() || session.status().is_unfair());
    undress->setVisible(is_dressed(session.plan().board));
  });
  return ready;
}

/// The line under the heading.
QString summary_of(const PlanStatus& status, const Unit& unit) {
  const bool is_even = status.standing.is_even();
  if (!is_even && status.sides && status.sides->is_raid)
    return status.phase == Phase::Ready ? tr("The table is meant to be uneven.")
                                        : tr("A raid is meant to be uneven, so you may keep it as it is.");
  if (status.phase != Phase::Ready)
    return to_qt(is_even && status.sides ? reason_text(*status.sides, unit) : allowance_text(status.standing));
  const QString verdict = headline_of(status);
  if (!is_even || status.is_unfair()) return tr("%1. You have kept it so.").arg(verdict);
  return verdict.isEmpty() ? "" : tr("%1.").arg(verdict);
}

}  // namespace

QWidget* new_balance_page(WindowParts& parts, bool is_terse, QWidget* parent) {
  auto* page = new QWidget(parent);
  QLabel* heading = with_name(new_label("heading", page), "balance-heading");
  QLabel* summary = with_name(new_label("quiet", page), "verdict");
  SidesModel& model = parts.sides_model;
  QPushButton* compare = new_button(tr("Compare the sides"), page, "small");
  compare->setCheckable(true);
  on_click(compare, [&model] { model.set_open(!model.is_open()); });
  QWidget* table = new_sides_table(parts, page);
  QWidget* ready = new_ready_buttons(parts, is_terse, page);
  QWidget* advice = new_advice_list(parts, page);
  new_column({new_row({Stretched{.widget = heading, .is_centred = true}, compare}), summary, table,
              new_play_deck(parts, page), ready, advice},
             page);
  space_in_ems(*page, {}, 0.45);
  follow(model, &SidesModel::changed, *page, [=, &model, &session = parts.session] {
    // The words follow a drag, and the parts of the page wait for its end.
    const PlanStatus& live = model.status();
    heading->setText(live.phase == Phase::Ready ? tr("Ready to play") : headline_of(live));
    show_text(*summary, summary_of(live, session.plan().board.unit));
    const PlanStatus& status = session.status();
    const bool is_ready = status.phase == Phase::Ready;
    const bool has_table = !is_terse && status.sides;
    const bool needs_table = has_table && (is_ready ? status.sides->is_raid : status.standing.is_even());
    table->setVisible(needs_table || (has_table && model.is_open()));
    compare->setVisible(has_table && !needs_table && (is_ready || model.is_open() || status.sides->is_raid));
    compare->setChecked(model.is_open());
    advice->setVisible(!status.standing.halves().empty());
  });
  return page;
}

}  // namespace terrain
