#pragma once

#include <optional>
#include <vector>

#include "core/plan/plan.h"

namespace terrain {

std::vector<Prompt> pending(const Plan& plan);
std::optional<Prompt> next_prompt(const Plan& plan);

/// Answers the prompt from the seed.
Plan answered(Plan plan, const Prompt& prompt);
/// Answers every prompt from the seed. It accepts no suggestion.
Plan finished(Plan plan);

/// The prompt that turns the face-down card on this square.
std::optional<Prompt> card_prompt(const Plan& plan, Square square);

/// True when the log ends in a deal, a card or a roll.
bool can_retract(const Plan& plan);
bool can_reroll(const Plan& plan);
/// Rolls the last roll again. No other square's dice change.
Plan rerolled(Plan plan);

}  // namespace terrain
