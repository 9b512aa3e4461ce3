#include "core/play/steps.h"

#include <algorithm>
#include <limits>

#include "core/board/errors.h"
#include "core/board/words.h"
#include "core/systems/systems.h"

namespace terrain {

std::vector<Prompt> pending(const Plan& plan) {
  return system_of(plan).pending(plan, std::numeric_limits<std::size_t>::max());
}

std::optional<Prompt> next_prompt(const Plan& plan) {
  std::vector<Prompt> prompts = system_of(plan).pending(plan, 1);
  if (prompts.empty()) return std::nullopt;
  return std::move(prompts.front());
}

Plan answered(Plan plan, const Prompt& prompt) {
  Answer answer = seeded_answer(prompt, plan.dice_seed(), plan.rerolls_of(prompt.reroll_key()));
  const System& system = system_of(plan);
  return system.answer(std::move(plan), prompt, std::move(answer));
}

Plan decided(Plan plan, const Prompt& prompt, std::string_view offer, std::optional<Point> spot) {
  if (!prompt.offers(offer)) throw ChoiceError(in_quotes(offer) + " is not one of the choices here.");
  if (prompt.choice()->shows != Choose::Shows::Spot) spot.reset();
  if (offer == prompt.choice()->offers.front().id && !spot) return answered(std::move(plan), prompt);
  Answer answer = Answer::by_hand(offer);
  if (spot) answer.spot = rounded(plan.board.table.box().nearest(*spot));
  const System& system = system_of(plan);
  return system.answer(std::move(plan), prompt, std::move(answer));
}

std::vector<Prompt> in_play(const Plan& plan) {
  return next_prompt(plan) ? std::vector<Prompt>() : system_of(plan).in_play(plan);
}

Plan played(Plan plan, std::string_view key) {
  for (const Prompt& prompt : in_play(plan)) {
    if (prompt.key != key) continue;
    Plan result = answered(std::move(plan), prompt);
    result.answers.at(prompt.key).source = Answer::Source::Play;
    return result;
  }
  return plan;
}

Plan finished(Plan plan) {
  while (const std::optional<Prompt> prompt = next_prompt(plan)) plan = answered(std::move(plan), *prompt);
  return plan;
}

std::optional<Prompt> card_prompt(const Plan& plan, Square square) {
  for (Prompt& prompt : pending(plan)) {
    if (prompt.square == square && prompt.turns_card()) return std::move(prompt);
  }
  return std::nullopt;
}

bool can_retract(const Plan& plan) { return !plan.log.empty() && plan.log.back()->step != LogEntry::Step::Edit; }

bool can_reroll(const Plan& plan) {
  using enum LogEntry::Step;
  return !plan.log.empty() && std::ranges::count(std::array{Roll, Spin, Place}, plan.log.back()->step) > 0;
}

Plan rerolled(Plan plan) {
  if (!can_reroll(plan)) return plan;
  const std::string key = plan.log.back()->key;
  Plan before = system_of(plan).retract(plan);
  const std::vector<Prompt> prompts = pending(before);
  const auto prompt = std::ranges::find(prompts, key, &Prompt::key);
  if (prompt == prompts.end()) return plan;
  ++before.rerolls[key];
  if (prompt->offers(plan.result(key))) return decided(std::move(before), *prompt, plan.result(key), std::nullopt);
  return answered(std::move(before), *prompt);
}

}  // namespace terrain
