#include "core/play/stepping.h"

#include <algorithm>
#include <limits>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/play/own_dice.h"
#include "core/rule_sets/registry.h"

namespace terrain {

std::vector<Prompt> pending(const Plan& plan) {
  return system_of(plan).pending(plan, std::numeric_limits<std::size_t>::max());
}

std::optional<Prompt> next_prompt(const Plan& plan) {
  std::vector<Prompt> prompts = system_of(plan).pending(plan, 1);
  if (prompts.empty()) return std::nullopt;
  return std::move(prompts.front());
}

Plan answer_from_seed(Plan plan, const Prompt& prompt) {
  Answer answer = seeded_answer(prompt, plan.dice_seed(), plan.rerolls_of(prompt.reroll_key()));
  answer.own = plan.own_dice && std::holds_alternative<DealCards>(prompt.ask);
  const System& system = system_of(plan);
  return system.answer(std::move(plan), prompt, std::move(answer));
}

bool is_for_players(const Plan& plan, const Prompt& prompt) {
  return plan.own_dice && prompt.choice() == nullptr && !std::holds_alternative<DealCards>(prompt.ask);
}

std::optional<Prompt> open_prompt(const Plan& plan, std::string_view key) {
  std::vector<Prompt> prompts = pending(plan);
  if (prompts.empty()) prompts = system_of(plan).in_play(plan);
  const auto found = std::ranges::find(prompts, key, &Prompt::key);
  return found == prompts.end() ? std::nullopt : std::optional(std::move(*found));
}

Plan answer_with_own_dice(Plan plan, std::string_view key, Answer answer) {
  const std::optional<Prompt> prompt = open_prompt(plan, key);
  const System& system = system_of(plan);
  if (!prompt || !fits(answer, *prompt) || (answer.card && system.rules().deck.group_of(*answer.card) == nullptr))
    throw ChoiceError("That is not one of the answers here.");
  if (!next_prompt(plan)) answer.source = Answer::Source::Play;
  return system.answer(std::move(plan), *prompt, std::move(answer));
}

Plan answer_with_choice(Plan plan, const Prompt& prompt, std::string_view offer, std::optional<Point> spot) {
  if (!prompt.offers(offer)) throw ChoiceError(in_quotes(offer) + " is not one of the choices here.");
  if (prompt.choice()->shows != Choose::Shows::Spot) spot.reset();
  if (offer == prompt.choice()->offers.front().id && !spot) return answer_from_seed(std::move(plan), prompt);
  Answer answer = Answer::by_hand(offer);
  if (spot) answer.spot = rounded(plan.board.table.box().nearest(*spot));
  const System& system = system_of(plan);
  return system.answer(std::move(plan), prompt, std::move(answer));
}

std::vector<Prompt> in_play(const Plan& plan) {
  return next_prompt(plan) ? std::vector<Prompt>() : system_of(plan).in_play(plan);
}

Plan draw_in_game(Plan plan, std::string_view key) {
  for (const Prompt& prompt : in_play(plan)) {
    if (prompt.key != key) continue;
    Plan result = answer_from_seed(std::move(plan), prompt);
    result.answers.at(prompt.key).source = Answer::Source::Play;
    return result;
  }
  return plan;
}

Plan finish_from_seed(Plan plan) {
  while (const std::optional<Prompt> prompt = next_prompt(plan)) plan = answer_from_seed(std::move(plan), *prompt);
  return plan;
}

std::optional<Prompt> card_prompt(const Plan& plan, Square square) {
  for (Prompt& prompt : pending(plan)) {
    if (prompt.square == square && prompt.reveals_card()) return std::move(prompt);
  }
  return std::nullopt;
}

bool can_undo_step(const Plan& plan) { return !plan.log.empty() && plan.log.back()->step != LogEntry::Step::Edit; }

bool can_reroll(const Plan& plan) {
  using enum LogEntry::Step;
  if (plan.log.empty()) return false;
  const LogEntry& last = *plan.log.back();
  const Piece* made = plan.board.made_by(last.key);
  const bool is_locked = (last.square && plan.board.locked_squares.contains(*last.square)) ||
                         plan.board.is_locked(last.key) || (made != nullptr && made->locked);
  return !is_locked && (last.step == Place || (!plan.own_dice && (last.step == Roll || last.step == Spin)));
}

Plan rerolled(Plan plan) {
  if (!can_reroll(plan)) return plan;
  const std::string key = plan.log.back()->key;
  Plan before = system_of(plan).undo_last_step(plan);
  const std::vector<Prompt> prompts = pending(before);
  const auto prompt = std::ranges::find(prompts, key, &Prompt::key);
  if (prompt == prompts.end()) return plan;
  ++before.rerolls[key];
  if (prompt->offers(plan.result(key)))
    return answer_with_choice(std::move(before), *prompt, plan.result(key), std::nullopt);
  return answer_from_seed(std::move(before), *prompt);
}

}  // namespace terrain
