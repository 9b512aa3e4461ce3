#pragma once

#include <optional>
#include <vector>

#include "core/steps/prompt_builder.h"

namespace terrain {

/// The two stages that deal a card on each square of the top half, and then of the bottom, and gives the rule set the
/// hooks for their cards. `rolls` is the step that finishes a square once its card is turned, which comes before the
/// next card. `afterwards` are asked once a half's squares are finished.
std::array<Stage, 2> deal_halves(Hooks& hooks, const SharedStep& rolls, const std::vector<SharedStep>& afterwards = {});

/// Rolls on the table that a square's card calls for, and puts the piece there. A hill is rolled for again, for what
/// stands on it.
SharedStep roll_terrain(const RuleTables& rules);

std::optional<Card> card_on(const Plan& plan, Square square);
/// The table that the square's card, or a roll that it led to, calls for next. It is empty where none does.
std::string_view table_due(const Plan& plan, Square square);

struct TurnedCard {
  Square square;
  Card card;
};

/// The half's cards that are face up, column by column.
std::vector<TurnedCard> turned_cards(const Plan& plan, Half half);

/// The key of the step that lays the piece which a square's card names.
inline StepKey named_key(Square square) { return StepKey("named", square); }
/// The owned piece that the square's card names, until that is laid. Otherwise it is null.
const PieceType* named_type_on(const Plan& plan, Square square);

}  // namespace terrain
