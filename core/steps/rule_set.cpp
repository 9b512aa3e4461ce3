#include "core/steps/rule_set.h"

#include <fmt/format.h>
#include "core/base/text.h"
#include "core/placement/collection_limits.h"
#include "core/rules/rules_toml.h"

namespace terrain {
namespace {

LogEntry::Step step_for(const Prompt& prompt) {
  if (prompt.reveals_card()) return LogEntry::Step::Card;
  if (const Choose* choice = prompt.choice())
    return choice->shows == Choose::Shows::Spot ? LogEntry::Step::Place : LogEntry::Step::Choice;
  if (std::holds_alternative<SpinArrow>(prompt.ask)) return LogEntry::Step::Spin;
  return std::holds_alternative<RollDie>(prompt.ask) ? LogEntry::Step::Roll : LogEntry::Step::Deal;
}

/// Players type only what matters of a card, so the log does not claim to know the rest.
void unname_card(const Prompt& prompt, const Deck& deck, LogEntry& entry) {
  const RevealCard* turn = std::get_if<RevealCard>(&prompt.ask);
  const std::optional<Card> card = entry.card;
  if (turn == nullptr || !card || card->is_joker()) return;
  const std::string told = turn->by_rank ? card->rank_name() : deck.group_of(*card)->name + (entry.square ? ":" : "");
  for (std::string* text : {&entry.note, &entry.outcome}) {
    if (const std::size_t at = text->find(card->name()); at != std::string::npos)
      text->replace(at, card->name().size(), told);
  }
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

System::System(std::string_view id, RuleSetInfo (*describe)(const RuleTables&), std::optional<RuleTables> rules)
    : rules_(rules ? *std::move(rules) : built_in_rules(id)), about_(describe(rules_)) {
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
  entry.own = answer.own;
  entry.who = prompt.who;
  if (const RollDie* die = std::get_if<RollDie>(&prompt.ask)) {
    entry.table = die->table;
    answer.result = rules_.table(die->table).row_for(answer.roll).result;
  }
  if (const CardGroup* group = answer.card ? rules_.deck.group_of(*answer.card) : nullptr)
    answer.result = group->result;
  plan.answers[prompt.key] = std::move(answer);
  apply(plan, prompt, entry);
  furnish(plan);
  keep_to_shelf(plan, &entry);
  if (entry.own) unname_card(prompt, rules_.deck, entry);
  plan.record(std::move(entry));
  return plan;
}

void System::keep_to_shelf(Plan& plan, LogEntry* entry) const {
  if (!rules_.has_collection) return;
  const Board before = plan.board;
  const std::string key = entry != nullptr ? entry->key : "";
  std::vector<std::string> clauses = cut_routes_to_collection(plan.board, rules_);
  Chance chance = plan.chance(key, "shelf");
  const auto restock = [&] {
    const SpotTestFor spots = [&](const Piece& piece) {
      return piece.key.empty() ? SpotTest() : legal_spots(plan, piece.key);
    };
    std::ranges::move(
        substitute_owned_pieces(plan.board, rules_, entry != nullptr ? rules_.find_table(entry->table) : nullptr,
                                chance, spots),
        std::back_inserter(clauses));
  };
  restock();
  if (plan.board == before) return;
  // Doors, gardens and crossings follow the change.
  after_edit(plan, {});
  restock();
  if (entry == nullptr) return;
  const auto is_new = [&before](const Piece& piece) {
    return before.find(piece.id) != nullptr && before.find(piece.id)->type != piece.type;
  };
  if (const auto piece = std::ranges::find_if(plan.board.pieces, is_new);
      piece != plan.board.pieces.end() && clauses.empty()) {
    entry->note += " (" + piece->name + ")";
    entry->outcome = fmt::format("From the shelf: {} ({}).", piece->name, piece->kind_name);
  }
  for (const std::string& clause : std::span(clauses).first(std::min<std::size_t>(clauses.size(), 3)))
    entry->note += "; " + clause;
  if (!clauses.empty()) entry->outcome = capitalised(clauses.front()) + ".";
}

Plan System::undo_last_step(Plan plan) const {
  // Going back a step takes away what the step made, locked or not.
  const std::string& key = plan.log.back()->key;
  for (Piece& piece : plan.board.pieces) piece.locked = piece.locked && piece.key != key;
  for (Route& route : plan.board.routes) route.locked = route.locked && route.key != key;
  withdraw(plan, plan.log.size() - 1);
  return plan;
}

void System::withdraw(Plan& plan, std::size_t log_index) const {
  const Shared<LogEntry> step = plan.log.at(log_index);
  plan.log.erase(plan.log.begin() + static_cast<std::ptrdiff_t>(log_index));
  plan.answers.erase(step->key);
  if (!step->key.empty()) {
    std::erase_if(plan.board.pieces,
                  [&step](const Piece& piece) { return !piece.square && !piece.locked && piece.key == step->key; });
    std::erase_if(plan.board.routes, [&step](const Route& route) { return !route.locked && route.key == step->key; });
  }
  take_back(plan, *step);
  furnish(plan);
}

std::vector<std::string> System::dependents(const Plan& plan, const std::string& key) const {
  std::vector<std::string> keys;
  const LogEntry* cause = nullptr;
  for (const Shared<LogEntry>& entry : plan.log) {
    if (entry->step == LogEntry::Step::Edit) continue;
    // With squares, a step bears only on later ones of its own square, or with none, on those up to the next deal.
    if (cause != nullptr && plan.board.grid.has_squares() && !cause->square && entry->step == LogEntry::Step::Deal)
      break;
    if (cause != nullptr && (!plan.board.grid.has_squares() || entry->square == cause->square))
      keys.push_back(entry->key);
    if (entry->key == key) cause = &*entry;
  }
  return keys;
}

void System::leave_empty(Plan& plan) const {
  for (const std::string& kind : about_.routes) set_route(plan, kind, kNone);
  after_edit(plan, plan.board.grid.squares());
}

void System::after_route_edit(Plan& plan, std::string_view kind, const Board& before) const {
  const bool is_there = !plan.board.routes_of(kind).empty();
  if (rules_.find_table(kind) == nullptr || is_there != before.routes_of(kind).empty()) return;
  plan.facts[std::string(kind)] = is_there ? kDrawn : kNone;
  plan.answers[std::string(kind)] = Answer::by_hand(is_there ? kDrawn : kNone);
}

std::vector<TableRow> System::crossing_choices(const Plan& /*plan*/, const Crossing& /*crossing*/) const {
  std::vector<TableRow> choices;
  choices.reserve(rules_.crossings.size());
  for (const CrossingKind& kind : rules_.crossings) choices.push_back({0, 0, kind.id, kind.name});
  return choices;
}

}  // namespace terrain
