#pragma once

#include <optional>
#include <vector>

#include "core/plan/plan.h"

namespace terrain {

std::vector<Prompt> pending(const Plan& plan);
std::optional<Prompt> next_prompt(const Plan& plan);

/// Answers the prompt from the seed.
Plan answer_from_seed(Plan plan, const Prompt& prompt);
/// Answers the pending prompt, or the one for during the game, that has this key. Throws ChoiceError for an answer that
/// it cannot have.
Plan answer_with_own_dice(Plan plan, std::string_view key, Answer answer);
/// True when the prompt waits for the players' own die, card or arrow.
bool is_for_players(const Plan& plan, const Prompt& prompt);
/// Takes one of the prompt's offers. Throws ChoiceError for any other.
Plan answer_with_choice(Plan plan, const Prompt& prompt, std::string_view offer, std::optional<Point> spot);
/// What players may do during the game, once the board is finished.
std::vector<Prompt> in_play(const Plan& plan);
/// Answers the one of those that has this key.
Plan draw_in_game(Plan plan, std::string_view key);
/// Answers every prompt from the seed. It accepts no suggestion.
Plan finish_from_seed(Plan plan);

/// The pending prompt, or the one for during the game, that has this key.
std::optional<Prompt> open_prompt(const Plan& plan, std::string_view key);
/// The prompt that turns the face-down card on this square.
std::optional<Prompt> card_prompt(const Plan& plan, Square square);

/// True when the log ends in a deal, a card or a roll.
bool can_undo_step(const Plan& plan);
bool can_reroll(const Plan& plan);
/// Rolls the last roll again, or finds another spot for what was last placed. No other square's dice change.
Plan rerolled(Plan plan);

}  // namespace terrain
