#pragma once

#include "app/window/kit/fields.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/on_event.h"
#include "app/window/menus/window_parts.h"

/// The parts of the column beside the board. Each follows the window's models by itself.
namespace terrain {

class Modes;

/// While planning: where the procedure stands, what to do next, and what has happened.
QWidget* new_side_panel(WindowParts& parts, QWidget* parent);
/// In table mode: the card or die, then the suggestions, and at last the set-up walk.
QWidget* new_table_panel(WindowParts& parts, Modes& modes, QWidget* parent);
/// While the board is edited: what is selected, what can be done to that, and the palette.
QWidget* new_edit_page(WindowParts& parts, const Modes& modes, QWidget* parent);

/// The parts of the procedure, with those that have been reached filled in.
QWidget* new_stage_bar(WindowParts& parts, QWidget* parent);
/// The last card or roll, or else a player's choices, and the big button that names the next step.
QWidget* new_step_page(WindowParts& parts, QWidget* parent);
/// A player's choices, with the chosen one marked. Those that do not fit are in a menu at the end, unless they are
/// made on the cards on the board.
QWidget* new_offer_list(ChoiceModel& model, QWidget* parent);
/// The finished board: its verdict, what to do next once it is ready, and the advice on it. A terse page is read from
/// afar, and has only what is wanted at the table.
QWidget* new_balance_page(WindowParts& parts, bool is_terse, QWidget* parent);
/// How the two sides compare. Pointing at a row shows it on the board.
QWidget* new_sides_table(WindowParts& parts, QWidget* parent);
/// The suggestions and the fixes of the table check.
QWidget* new_advice_list(WindowParts& parts, QWidget* parent);
/// What a rule set keeps for the game itself: the damage deck with its discards, the turn deck and the ships' records.
QWidget* new_play_deck(WindowParts& parts, QWidget* parent);
/// Each ship's record. A click on one aims the damage cards at it.
QWidget* new_ship_list(WindowParts& parts, QWidget* parent);
/// The latest cards, rolls and edits, the newest first.
QWidget* new_log_view(WindowParts& parts, QWidget* parent);

/// Calls `show` now, and whenever there is another frame, choice or roll to show.
inline void on_each_frame(WindowParts& parts, const QWidget& part, const std::function<void()>& show) {
  follow(parts.animator, &Animator::frame, part, show);
  QObject::connect(&parts.choice_model, &ChoiceModel::changed, &part, show);
  QObject::connect(&parts.own_rolls, &OwnRolls::changed, &part, show);
}

/// The others hide first, so that the column never has to find room for two.
inline void show_only(QWidget* shown, std::initializer_list<QWidget*> parts) {
  for (QWidget* part : parts) {
    if (part != shown) part->hide();
  }
  shown->show();
}

/// The old plan until the card or the die can be read, and then the new one.
inline const Snapshot& known_in(const Animator& animator) {
  return animator.time() >= animator.reveal().result_shown ? *animator.reveal().after : *animator.reveal().before;
}

inline bool shows_steps(const Animator& animator) {
  return animator.reveal().phase_at(animator.time()) == Phase::Stepping;
}

}  // namespace terrain
