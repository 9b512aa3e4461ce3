#pragma once

#include <algorithm>

#include "app/window/animation/animator.h"
#include "app/window/state/advice_model.h"
#include "app/window/state/choice_model.h"
#include "app/window/state/sides_model.h"

namespace terrain {

/// The plan that the board's view shows, and the offer that is laid over it.
struct ShownPlan {
  Animator& animator;
  const AdviceModel& advice;
  SidesModel& sides;
  ChoiceModel& choices;

  [[nodiscard]] const Snapshot& state() const { return *animator.reveal().after; }
  [[nodiscard]] const Board& board() const { return state().plan.board; }
  /// What the chosen offer would give, or null while something else is on show.
  [[nodiscard]] const Snapshot* offered() const {
    return animator.is_playing() || advice.preview() != nullptr ? nullptr : choices.preview();
  }
  [[nodiscard]] bool is_placing() const { return offered() != nullptr && choices.takes_spot(); }
  /// The board with any piece that is being placed.
  [[nodiscard]] const Board& board_with_offer() const {
    const Snapshot* offer = offered();
    return offer != nullptr && choices.takes_spot() ? offer->plan.board : board();
  }
  [[nodiscard]] bool is_face_down(Square square) const {
    return std::ranges::any_of(
        state().cards, [square](const CardOnBoard& card) { return card.square == square && card.is_face_down(); });
  }
};

}  // namespace terrain
