#include "core/play/rerolls/revision.h"

#include <fmt/format.h>
#include <algorithm>
#include <limits>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/play/stepping/own_dice.h"
#include "core/play/stepping/stepping.h"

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
  if (!prompt && !next_prompt(plan) && !revision.holds_locked(key))
    throw ChoiceError("Other pieces have since taken the room that this roll was for. Change them by hand instead.");
  if (!prompt)
    throw ChoiceError("That cannot be corrected now. Answer the question that is open, or unlock what it placed.");
  return *prompt;
}

}  // namespace

Revision::Revision(const Plan& before) : before_(before), edit_(before) {
  for (const Piece& piece : before.board.pieces) {
    if (piece.holds_itself()) spare(piece.id);
  }
  for (const Route& route : before.board.routes) {
    if (route.locked) spare(route.id);
  }
}

bool Revision::holds_locked(const StepKey& key) const {
  if (decides_what_is_locked(before_, key)) return true;
  if (const Step* step = before_.rule_set->step_for(key); step != nullptr && step->traits.lays_batch) return false;
  const auto is_its_piece = [&key](const Piece& piece) { return piece.holds_itself() && piece.placed_by == key; };
  const auto is_its_route = [&key](const Route& route) { return route.locked && route.placed_by == key; };
  return std::ranges::any_of(before_.board.pieces, is_its_piece) ||
         std::ranges::any_of(before_.board.routes, is_its_route);
}

std::vector<StepKey> Revision::withdraw(const StepKeys& keys) {
  const auto is_free = [this](const StepKey& key) { return plan().is_answered(key) && !holds_locked(key); };
  std::vector<StepKey> taken = filtered(keys, is_free);
  // The latest goes first. An answer that was given by hand has no step to undo, and no line of its own in the log.
  std::vector<Shared<LogEntry>>& log = plan().log;
  for (std::size_t index = log.size(); index-- > 0;) {
    // Taking one answer back may drop the lines of others.
    if (index >= log.size()) continue;
    const Shared<LogEntry> entry = log[index];
    if (entry->type == LogEntry::Type::Edit || std::ranges::count(taken, entry->key) == 0) continue;
    log.erase(log.begin() + static_cast<std::ptrdiff_t>(index));
    remove_answer(plan(), entry->key, spared_);
  }
  for (const StepKey& key : taken) plan().answers.erase(key);
  withdrawn_.insert(taken.begin(), taken.end());
  return taken;
}

void Revision::reroll(const StepKeys& keys) {
  for (const StepKey& key : withdraw(keys)) {
    ++plan().rerolls[key];
    fresh_.insert(key);
  }
}

std::vector<Prompt> Revision::due() const {
  PromptList list(std::numeric_limits<std::size_t>::max(), &postponed_);
  list.ignores_imbalance = true;
  std::vector<Prompt> prompts = due_prompts(edit_.plan, std::move(list));
  // What follows the balancing is asked again only if it had been reached.
  const auto is_late = [this](const StepKey& key) { return follows_balancing(before_, key); };
  if (std::ranges::none_of(withdrawn_, is_late))
    std::erase_if(prompts, [&](const Prompt& prompt) { return is_late(prompt.key); });
  return prompts;
}

std::optional<Prompt> Revision::bring_forward(const StepKey& key) {
  for (std::vector<Prompt> prompts = due(); !prompts.empty(); prompts = due()) {
    if (const auto found = std::ranges::find(prompts, key, &Prompt::key); found != prompts.end()) return *found;
    if (!prompts.front().square || prompts.front().reveals_card()) return std::nullopt;
    postponed_.insert(prompts.front().key);
  }
  return open_prompt(plan(), key);
}

Plan Revision::finish(const std::string& note, std::optional<Square> square) {
  for (const StepKey& deal : deals_) ++plan().rerolls[deal];
  edit_.settle();
  while (answer_one()) continue;
  restore_untouched();
  for (const Step* step : before_.rule_set->steps()) {
    const StepKey key(step->traits.topics.empty() ? "" : step->traits.topics.front());
    if (withdrawn_.contains(key) || !step->is_outdated(plan(), before_)) continue;
    reroll({key});
    while (answer_one()) continue;
  }
  return edit_.settle().commit("revision", note, square);
}

bool Revision::answer_one() {
  for (const Prompt& prompt : due()) {
    const Answer* old = before_.answer(prompt.key);
    const bool is_fresh = fresh_.contains(prompt.key);
    if (old != nullptr && withdrawn_.contains(prompt.key) && fits(*old, prompt) &&
        (!is_fresh || prompt.choice() != nullptr)) {
      Answer answer = *old;
      if (is_fresh) answer.spot.reset();
      answer_prompt(plan(), prompt, std::move(answer));
      return true;
    }
    // What comes next may be waiting for this, and would otherwise lose its old answer.
    if (!is_for_players(plan(), prompt) && (withdrawn_.contains(prompt.key) || !next_prompt(before_))) {
      plan() = answer_from_seed(std::move(plan()), prompt);
      return true;
    }
  }
  return false;
}

void Revision::restore_untouched() {
  Board& board = plan().board;
  const auto stands = [this](const StepKey& key) {
    return withdrawn_.contains(key) && !fresh_.contains(key) && plan().is_answered(key) &&
           plan().result(key) == before_.result(key);
  };
  for (Piece& piece : board.pieces) {
    const Piece* old = find_where(before_.board.pieces, [&](const Piece& each) {
      return each.placed_by == piece.placed_by && each.origin() == piece.origin();
    });
    if (piece.square() || !stands(piece.placed_by) || board.coast != before_.board.coast || old == nullptr) continue;
    const Piece again = std::exchange(piece, *old);
    piece.id = again.id;
    piece.twin = again.twin;
  }
  for (Route& route : board.routes) {
    const auto old = std::ranges::find(before_.board.routes, route.placed_by, &Route::placed_by);
    if (!stands(route.placed_by) || std::ranges::count(before_.board.routes, route.placed_by, &Route::placed_by) != 1)
      continue;
    route.points = old->points;
    route.bends = old->bends;
  }
}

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
  // Laying its pieces again for the same roll or card would move them for nothing.
  if (const Answer* given = plan.answer(key); given != nullptr && answer.roll == given->roll &&
                                              answer.card == given->card &&
                                              (answer.roll != 0 || answer.card || answer.result == given->result))
    return plan;
  Revision revision(plan);
  const Prompt prompt = checked_for_answer(plan, open_for_correction(revision, plan, key), answer);
  // A damage card stays on the ship that it was drawn against.
  revision.plan().battle = plan.battle;
  if (!next_prompt(revision.plan()) && plan.stage_of(prompt).awaits_balance == nullptr)
    answer.source = Answer::Source::Play;
  answer_prompt(revision.plan(), prompt, std::move(answer));
  revision.plan().battle = plan.battle;
  return revision.finish(std::holds_alternative<RevealCard>(prompt.ask) ? "Corrected the card" : "Corrected an entry",
                         prompt.square);
}

}  // namespace terrain
