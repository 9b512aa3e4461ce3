#include "core/play/correction.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/errors.h"
#include "core/play/revision.h"
#include "core/play/stepping.h"

namespace terrain {
namespace {

Prompt open_for_correction(Revision& revision, const Plan& plan, const StepKey& key) {
  const auto entry = std::ranges::find_if(
      plan.log, [&](const Shared<LogEntry>& each) { return each->key == key && is_correctable(plan, *each); });
  if (entry == plan.log.end()) throw ChoiceError("That is not a card or a roll that can be corrected.");
  if (const std::optional<Square> square = (*entry)->square; square && plan.board.locked_squares.contains(*square))
    throw ChoiceError(fmt::format("{} is locked. Unlock it first.", square->name()));
  const Step* step = plan.rule_set->step_for(key);
  std::vector<StepKey> keys = step != nullptr ? step->dependents(plan, key) : std::vector<StepKey>();
  keys.push_back(key);
  revision.withdraw({keys.begin(), keys.end()});
  const std::optional<Prompt> prompt = revision.bring_forward(key);
  if (!prompt)
    throw ChoiceError("That cannot be corrected now. Answer the question that is open, or unlock what it placed.");
  return *prompt;
}

}  // namespace

bool is_correctable(const Plan& plan, const LogEntry& entry) {
  const Answer* answer = plan.answer(entry.key);
  const bool is_overruled =
      entry.square && is_decided_by_hand(plan, *entry.square) && (entry.card || entry.type == LogEntry::Type::Card);
  const bool is_chance =
      entry.type == LogEntry::Type::Roll || entry.type == LogEntry::Type::Card || entry.type == LogEntry::Type::Spin;
  return is_chance && answer != nullptr && answer->source != Answer::Source::Hand && !is_overruled;
}

Prompt prompt_to_correct(const Plan& plan, const StepKey& key) {
  Revision revision(plan);
  return open_for_correction(revision, plan, key);
}

Plan corrected(const Plan& plan, const StepKey& key, Answer answer) {
  Revision revision(plan);
  const Prompt prompt = checked_for_answer(plan, open_for_correction(revision, plan, key), answer);
  if (!next_prompt(revision.plan())) answer.source = Answer::Source::Play;
  answer_prompt(revision.plan(), prompt, std::move(answer));
  return revision.finish(std::holds_alternative<RevealCard>(prompt.ask) ? "Corrected the card" : "Corrected an entry",
                         prompt.square);
}

}  // namespace terrain
