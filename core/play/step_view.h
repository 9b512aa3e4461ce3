#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/plan/plan.h"

namespace terrain {

/// One row of a roll table, or one group of the deck.
struct LookupRow {
  /// "4–6" or "Red face".
  std::string when;
  std::string gives;
  /// "+3" or "2 left".
  std::string aside;
};

/// What the panel shows of the last card or roll, or before the first of what is to come.
struct StepView {
  std::string title;
  /// The title without what it gives away, for while the card is still turning.
  std::string subject;
  std::string outcome;
  bool shows_deck = false;
  std::optional<Card> card;
  /// Cards that lie side by side. The last is the one that was just drawn.
  std::vector<Card> hand;
  /// The square card that was just turned. While the deck is shown, this says that it is of square cards.
  std::optional<Tile> tile;
  /// What was just placed.
  std::optional<Piece> piece;
  /// The piece is shown the way round that it lies on the table.
  bool piece_is_laid = false;
  std::string ground;
  /// The step spins an arrow, and `roll` is its bearing.
  bool spins = false;
  /// 0 where the step has no die.
  int die_sides = 0;
  /// 0 until the dice are rolled.
  int roll = 0;
  /// What each die shows.
  std::vector<int> faces;
  std::vector<LookupRow> rows;
  std::optional<std::size_t> lit_row;
};

StepView step_view(const Plan& plan);
/// The deck that is drawn from during the game, with its discards as the hand.
StepView deck_view(const Plan& plan);

/// Where a piece that is being placed may go: the answers for a mesh of spots, in reading order.
struct LegalGround {
  int columns = 0;
  int rows = 0;
  std::vector<bool> is_legal;
};

/// `placed` is the plan with the prompt of this key answered. There is no result where any spot will do.
std::optional<LegalGround> legal_ground(const Plan& placed, const StepKey& key);

}  // namespace terrain
