#include "core/play/stepping/stepping.h"

#include <algorithm>
#include <limits>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/play/stepping/own_dice.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

constexpr std::size_t kNoLimit = std::numeric_limits<std::size_t>::max();

LogEntry::Type log_type_for(const Prompt& prompt) {
  if (prompt.reveals_card()) return LogEntry::Type::Card;
  if (const Choose* choice = prompt.choice())
    return choice->shows == Choose::Shows::Spot ? LogEntry::Type::Place : LogEntry::Type::Choice;
  if (std::holds_alternative<SpinArrow>(prompt.ask)) return LogEntry::Type::Spin;
  return std::holds_alternative<RollDie>(prompt.ask) ? LogEntry::Type::Roll : LogEntry::Type::Deal;
}

/// A piece as it was before a step.
struct EarlierPiece {
  Id id{};
  std::string type;
  Pose pose;
};

std::map<Id, Pose> displaced_since(const std::vector<EarlierPiece>& earlier, const Board& board) {
  std::map<Id, Pose> displaced;
  for (std::size_t index = 0; index < earlier.size(); ++index) {
    const EarlierPiece& was = earlier[index];
    const bool has_its_index = index < board.pieces.size() && board.pieces[index].id == was.id;
    const Piece* now = has_its_index ? &board.pieces[index] : board.find(was.id);
    if (now != nullptr && now->pose() != was.pose && now->type == was.type) displaced.emplace(was.id, was.pose);
  }
  return displaced;
}

Plan finished(Plan plan, bool ignores_imbalance) {
  PromptList list(1);
  list.ignores_imbalance = ignores_imbalance;
  for (std::vector<Prompt> next = due_prompts(plan, list); !next.empty();
       next = due_prompts(plan, list, next.front().stage))
    answer_prompt(plan, next.front(), seeds_answer(plan, next.front()));
  return plan;
}

}  // namespace

std::vector<Prompt> pending(const Plan& plan) { return due_prompts(plan, PromptList(kNoLimit)); }

std::optional<Prompt> next_prompt(const Plan& plan) {
  std::vector<Prompt> prompts = due_prompts(plan, PromptList(1));
  if (prompts.empty()) return std::nullopt;
  return std::move(prompts.front());
}

std::vector<Prompt> in_play(const Plan& plan) { return next_prompt(plan) ? std::vector<Prompt>() : game_prompts(plan); }

std::vector<Prompt> game_prompts(const Plan& plan) {
  PromptList offered(kNoLimit);
  for (const Step* step : plan.rule_set->steps()) step->list_during_game(plan, offered);
  return std::move(offered.prompts);
}

std::optional<Prompt> open_prompt(const Plan& plan, const StepKey& key) {
  std::vector<Prompt> prompts = pending(plan);
  if (prompts.empty()) prompts = in_play(plan);
  const auto found = std::ranges::find(prompts, key, &Prompt::key);
  return found == prompts.end() ? std::nullopt : std::optional(std::move(*found));
}

std::optional<Prompt> card_prompt(const Plan& plan, Square square) {
  for (Prompt& prompt : pending(plan)) {
    if (prompt.square == square && prompt.reveals_card()) return std::move(prompt);
  }
  return std::nullopt;
}

bool is_for_players(const Plan& plan, const Prompt& prompt) {
  return plan.own_dice && prompt.choice() == nullptr && !std::holds_alternative<DealCards>(prompt.ask);
}

void answer_prompt(Plan& plan, const Prompt& prompt, Answer answer) {
  LogEntry entry;
  entry.type = log_type_for(prompt);
  entry.key = prompt.key;
  entry.square = prompt.square;
  entry.title = prompt.title;
  entry.roll = answer.roll;
  entry.card = answer.card;
  entry.by_own_dice = answer.by_own_dice;
  entry.who = prompt.who;
  entry.table = prompt.table();
  if (std::holds_alternative<RollDie>(prompt.ask))
    answer.result = plan.rules().table(entry.table).row_for(answer.roll).result;
  if (const CardGroup* group = answer.card ? plan.rules().deck(entry.table).group_of(*answer.card) : nullptr)
    answer.result = group->result;
  std::vector<EarlierPiece> earlier;
  // A card that is turned on a square only says what is to be rolled for, and moves nothing.
  if (!prompt.reveals_card() || !plan.board.grid.has_squares())
    earlier =
        mapped(plan.board.pieces, [](const Piece& piece) { return EarlierPiece{piece.id, piece.type, piece.pose()}; });
  Transaction change(plan, ChangeCause::Answer);
  if (prompt.square && plan.board.is_symmetric) change.edited_squares.insert(*prompt.square);
  change.answered = prompt.key;
  plan.answers.insert_or_assign(prompt.key, answer);
  change.note(plan.rule_set->step_for(prompt.key)->apply(plan, prompt, answer, entry));
  change.commit(&entry);
  entry.displaced = displaced_since(earlier, plan.board);
  plan.record(std::move(entry));
}

Prompt checked_for_answer(const Plan& plan, const std::optional<Prompt>& prompt, const Answer& answer) {
  if (!prompt || !fits(answer, *prompt) ||
      (answer.card && plan.rules().deck(prompt->table()).group_of(*answer.card) == nullptr))
    throw ChoiceError("That is not one of the answers here.");
  return *prompt;
}

Answer seeds_answer(const Plan& plan, const Prompt& prompt) {
  Answer answer = seeded_answer(prompt, plan.dice_seed(), plan.rerolls_of(prompt.reroll_key()));
  answer.by_own_dice = plan.own_dice && std::holds_alternative<DealCards>(prompt.ask);
  return answer;
}

Plan answer_from_seed(Plan plan, const Prompt& prompt) {
  answer_prompt(plan, prompt, seeds_answer(plan, prompt));
  return plan;
}

Plan answer_with_choice(Plan plan, const Prompt& prompt, std::string_view offer, std::optional<Point> spot) {
  if (!prompt.offers(offer)) throw ChoiceError(in_quotes(offer) + " is not one of the choices here.");
  if (prompt.choice()->shows != Choose::Shows::Spot) spot.reset();
  if (offer == prompt.choice()->offers.front().id && !spot) return answer_from_seed(std::move(plan), prompt);
  Answer answer = Answer::by_hand(offer);
  if (spot) answer.spot = rounded(plan.board.land.box().nearest(*spot));
  answer_prompt(plan, prompt, std::move(answer));
  return plan;
}

Plan finish_from_seed(Plan plan) { return finished(std::move(plan), true); }

Plan finish_due_steps(Plan plan) { return finished(std::move(plan), false); }

bool follows_balancing(const Plan& plan, const StepKey& key) {
  const Stage& last = plan.rule_set->stages.back();
  return last.awaits_balance != nullptr && plan.rule_set->step_for(key) == last.groups.front().front().get();
}

std::optional<Plan> back_to_balance(const Plan& plan) {
  const auto ends_in_last_stage = [](const Plan& each) {
    if (!can_undo_step(each) || !follows_balancing(each, each.log.back()->key)) return false;
    const Answer* answer = each.answer(each.log.back()->key);
    return answer != nullptr && answer->source == Answer::Source::Dealt && !answer->by_own_dice;
  };
  if (plan.own_dice || !ends_in_last_stage(plan)) return std::nullopt;
  Plan earlier = plan;
  while (ends_in_last_stage(earlier)) earlier = undo_last_step(std::move(earlier));
  return earlier;
}

void remove_answer(Plan& plan, const StepKey& key, const std::set<Id>& spared, const std::map<Id, Pose>& displaced) {
  Transaction change(plan, ChangeCause::Undo);
  const Answer answer = plan.is_answered(key) ? *plan.answer(key) : Answer();
  change.answered = key;
  plan.answers.erase(key);
  const auto goes = [&](const auto& thing) {
    return !key.empty() && thing.placed_by == key && !spared.contains(thing.id);
  };
  std::erase_if(plan.board.pieces, [&goes](const Piece& piece) { return !piece.square() && goes(piece); });
  if (std::erase_if(plan.board.routes, goes) > 0) change.note(Changed::Crossings);
  std::erase_if(plan.by_hand.removed, [&key](const Origin& origin) { return origin.key == key; });
  if (const Step* step = plan.rule_set->step_for(key)) change.note(step->undo(plan, key, answer));
  change.settle();
  for (const auto& [id, pose] : displaced) {
    if (Piece* piece = plan.board.find(id)) piece->pose() = pose;
  }
  change.commit();
}

bool can_undo_step(const Plan& plan) { return !plan.log.empty() && plan.log.back()->type != LogEntry::Type::Edit; }

Plan undo_last_step(Plan plan) {
  const Shared<LogEntry> entry = plan.log.back();
  plan.log.pop_back();
  remove_answer(plan, entry->key, {}, entry->displaced);
  return plan;
}

bool decides_what_is_locked(const Plan& plan, const StepKey& key) {
  const Step* step = plan.rule_set->step_for(key);
  if (step != nullptr && step->traits.decides_coast && plan.board.coast && plan.board.coast->locked) return true;
  // The roll that says whether there is a route has the name of its kind.
  return plan.board.is_locked(key.text());
}

bool can_reroll(const Plan& plan) {
  using enum LogEntry::Type;
  if (plan.log.empty()) return false;
  const LogEntry& last = *plan.log.back();
  const Piece* made = plan.board.made_by(last.key);
  const bool is_locked = (last.square && plan.board.locked_squares.contains(*last.square)) ||
                         decides_what_is_locked(plan, last.key) || (made != nullptr && made->has_own_lock());
  return !is_locked && (last.type == Place || (!plan.own_dice && (last.type == Roll || last.type == Spin)));
}

Plan reroll_last(Plan plan) {
  if (!can_reroll(plan)) return plan;
  const StepKey key = plan.log.back()->key;
  Plan before = undo_last_step(plan);
  const std::vector<Prompt> prompts = pending(before);
  const auto prompt = std::ranges::find(prompts, key, &Prompt::key);
  if (prompt == prompts.end()) return plan;
  ++before.rerolls[key];
  if (prompt->offers(plan.result(key)))
    return answer_with_choice(std::move(before), *prompt, plan.result(key), std::nullopt);
  return answer_from_seed(std::move(before), *prompt);
}

}  // namespace terrain
