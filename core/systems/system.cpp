#include "core/systems/system.h"

#include "core/board/words.h"
#include "core/rules/rules_toml.h"

namespace terrain {
namespace {

LogEntry::Step step_for(const Prompt& prompt) {
  if (prompt.turns_card()) return LogEntry::Step::Card;
  if (const Choose* choice = prompt.choice())
    return choice->shows == Choose::Shows::Spot ? LogEntry::Step::Place : LogEntry::Step::Choice;
  if (std::holds_alternative<SpinArrow>(prompt.ask)) return LogEntry::Step::Spin;
  return std::holds_alternative<RollDie>(prompt.ask) ? LogEntry::Step::Roll : LogEntry::Step::Deal;
}

}  // namespace

Option word_option(std::string key, std::string name, std::vector<std::string> values) {
  Option option;
  option.key = std::move(key);
  option.name = std::move(name);
  option.usual = values.front();
  option.values = std::move(values);
  return option;
}

Option counting_option(std::string key, std::string name, int usual, int lowest, int highest) {
  Option option = word_option(std::move(key), std::move(name), {std::to_string(usual)});
  option.values.clear();
  for (int value = lowest; value <= highest; ++value) option.values.push_back(std::to_string(value));
  return option;
}

std::vector<std::string> items_in(std::string_view list) {
  std::vector<std::string> items;
  for (const std::string_view item : split(list, ',')) {
    if (!trimmed(item).empty() && item != kNone) items.emplace_back(trimmed(item));
  }
  return items;
}

System::System(std::string_view id, About (*describe)(const Rules&))
    : rules_(built_in_rules(id)), about_(describe(rules_)) {
  about_.id = id;
}

Plan System::answer(Plan plan, const Prompt& prompt, Answer answer) const {
  LogEntry entry;
  entry.step = step_for(prompt);
  entry.key = prompt.key;
  entry.square = prompt.square;
  entry.title = prompt.title;
  entry.roll = answer.roll;
  entry.card = answer.card;
  if (const RollDie* die = std::get_if<RollDie>(&prompt.ask)) {
    entry.table = die->table;
    answer.result = rules_.table(die->table).row_for(answer.roll).result;
  }
  if (const CardGroup* group = answer.card ? rules_.deck.group_of(*answer.card) : nullptr)
    answer.result = group->result;
  plan.answers[prompt.key] = std::move(answer);
  apply(plan, prompt, entry);
  furnish(plan);
  plan.record(std::move(entry));
  return plan;
}

Plan System::retract(Plan plan) const {
  const Shared<LogEntry> last = plan.log.back();
  plan.log.pop_back();
  plan.answers.erase(last->key);
  if (!last->key.empty()) {
    std::erase_if(plan.board.pieces, [&last](const Piece& piece) { return !piece.square && piece.key == last->key; });
    std::erase_if(plan.board.routes, [&last](const Route& route) { return route.key == last->key; });
  }
  take_back(plan, *last);
  furnish(plan);
  return plan;
}

std::vector<TableRow> System::crossing_choices(const Plan& /*plan*/, const Crossing& /*crossing*/) const {
  std::vector<TableRow> choices;
  choices.reserve(rules_.crossings.size());
  for (const CrossingKind& kind : rules_.crossings) choices.push_back({0, 0, kind.id, kind.name});
  return choices;
}

}  // namespace terrain
