#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "core/plan/step.h"

namespace terrain {

/// Every prompt that can be answered now. With none, the board is finished.
std::vector<Prompt> pending(const Plan& plan);
/// The prompt that Space answers.
std::optional<Prompt> next_prompt(const Plan& plan);
/// What players may do during the game, once the board is finished.
std::vector<Prompt> in_play(const Plan& plan);
/// The same, whether or not the table is set.
std::vector<Prompt> game_prompts(const Plan& plan);
/// The pending prompt, or the one for during the game, that has this key.
std::optional<Prompt> open_prompt(const Plan& plan, const StepKey& key);
/// The prompt that turns the face-down card on this square.
std::optional<Prompt> card_prompt(const Plan& plan, Square square);
/// True when the prompt waits for the players' own die, card or arrow.
bool is_for_players(const Plan& plan, const Prompt& prompt);

/// Stores the answer, has its step apply it, commits the change and logs it. Every answer goes this way.
void answer_prompt(Plan& plan, const Prompt& prompt, Answer answer);
/// Throws ChoiceError unless there is a prompt, and players' own dice or cards could give it this answer.
Prompt checked_for_answer(const Plan& plan, const std::optional<Prompt>& prompt, const Answer& answer);

Answer seeds_answer(const Plan& plan, const Prompt& prompt);
Plan answer_from_seed(Plan plan, const Prompt& prompt);
/// Takes one of the prompt's offers. Throws ChoiceError for any other.
Plan answer_with_choice(Plan plan, const Prompt& prompt, std::string_view offer, std::optional<Point> spot);
/// Answers every prompt from the seed. It accepts no suggestion.
Plan finish_from_seed(Plan plan);
/// The same, but a stage that follows the balancing is left while the board is uneven.
Plan finish_due_steps(Plan plan);
/// True for a key of the step that waits for the balancing, as the roll for sides does.
bool follows_balancing(const Plan& plan, const StepKey& key);
/// The plan without the seed's answers to a stage that follows the balancing, if it ends in those.
std::optional<Plan> back_to_balance(const Plan& plan);

/// Takes an answer back, and leaves those after it. The pieces and routes that it placed go with it, unless they are
/// `spared`, and those that it `displaced` go back.
void remove_answer(Plan& plan, const StepKey& key, const std::set<Id>& spared,
                   const std::map<Id, Pose>& displaced = {});
/// True when the log ends in a deal, a card or a roll.
bool can_undo_step(const Plan& plan);
/// Takes back the step that ends the log, with all that it placed, locked or not.
Plan undo_last_step(Plan plan);

/// True when the answer has decided a kind of route, or a coast, that is locked.
bool decides_what_is_locked(const Plan& plan, const StepKey& key);
bool can_reroll(const Plan& plan);
/// Rolls the last roll again, or finds another spot for what was last placed. No other square's dice change.
Plan reroll_last(Plan plan);

}  // namespace terrain
