#pragma once

#include "app/render/map/labels.h"
#include "core/plan/plan.h"
#include "core/play/actions.h"
#include "core/play/advice/status.h"

namespace terrain {

/// Where a card lies on its square.
Box card_box_on(const Board& board, Square square);
/// The labels, which keep off any playing cards.
std::vector<Label> labels_among(const Board& board, const std::vector<CardOnBoard>& cards, bool sideways = false);

/// A plan with all that showing it needs, worked out once.
struct Snapshot {
  explicit Snapshot(Plan shown) : plan(std::move(shown)) {}
  Snapshot(Plan shown, PlanStatus known) : plan(std::move(shown)), status(std::move(known)) {}

  Plan plan;
  PlanStatus status = status_of(plan);
  std::vector<CardOnBoard> cards = plan.cards();
  std::vector<Label> labels = labels_among(plan.board, cards);
  std::vector<BrokenRule> broken_rules = plan.broken_rules();
};

/// What some edits would give, to be shown before they are made.
struct Preview {
  /// Throws ChoiceError for edits that are not on offer.
  Preview(const Plan& plan, const std::vector<Action>& edits, std::vector<Polygon> places = {})
      : result(apply_actions(plan, edits)), lit(std::move(places)) {}

  Snapshot result;
  /// The ground that they are about.
  std::vector<Polygon> lit;
};

}  // namespace terrain
