#include "core/plan/plan.h"

#include <fmt/format.h>
#include <utility>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/plan/scenario_needs.h"

namespace terrain {

namespace {

constexpr std::string_view kDecidedSquare = "square";

}  // namespace

std::string_view Plan::result(const StepKey& key) const {
  const Answer* given = answer(key);
  return given == nullptr ? std::string_view() : given->result;
}

std::string_view Plan::option_or(std::string_view key, std::string_view otherwise) const {
  const auto found = options.find(key);
  return found != options.end() ? found->second : otherwise;
}

std::string_view Plan::fact(std::string_view key) const {
  const std::string* word = std::get_if<std::string>(find_under(facts, key));
  return word != nullptr ? *word : std::string_view();
}

Chance Plan::chance(const StepKey& key, std::string_view purpose) const {
  return {dice_seed(), key.with(purpose), rerolls_of(key)};
}

int Plan::rerolls_of(const StepKey& key) const {
  const auto found = rerolls.find(key);
  return found == rerolls.end() ? 0 : found->second;
}

bool Plan::seeks_fair_way(std::string_view route_kind) const {
  return route_kind == kRiver && rerolls_of(route_place_key(route_kind)) % 2 == 0;
}

bool Plan::is_of_game(const StepKey& key) const {
  return key.text() == kGameEvent || (is_answered(key) && answer(key)->source == Answer::Source::Play);
}

bool Plan::may_relay(std::string_view route_kind) const {
  return !board.is_fixed(route_kind) && !board.is_symmetric && !rules().collection->lists(route_kind);
}

Deck Plan::deck(Half half) const { return rule_set->hooks.deck ? rule_set->hooks.deck(*this, half) : rules().deck(); }

std::vector<CardOnBoard> Plan::cards() const {
  return rule_set->hooks.cards ? rule_set->hooks.cards(*this) : std::vector<CardOnBoard>();
}

std::vector<Card> Plan::hand() const {
  return rule_set->hooks.hand ? rule_set->hooks.hand(*this) : std::vector<Card>();
}

std::string Plan::table_text() const {
  return (board.unit == centimetres() ? board.unit : unit).exact_text(chosen_table());
}

std::vector<BrokenRule> Plan::broken_rules() const {
  std::vector<BrokenRule> broken = rule_set->hooks.broken_rules && !board.is_symmetric
                                       ? rule_set->hooks.broken_rules(*this)
                                       : std::vector<BrokenRule>();
  if (const std::string lack = scenario_lack(*this); !lack.empty()) broken.push_back({{}, lack});
  return broken;
}

SpotTest Plan::legal_spots(const StepKey& key) const {
  return rule_set->hooks.legal_spots && !key.empty() ? rule_set->hooks.legal_spots(*this, key) : SpotTest();
}

std::vector<std::string> Plan::effects() const {
  std::vector<std::string> sentences;
  for (const Effect& effect : rule_set->effects) sentences.push_back(effect(*this));
  std::erase(sentences, "");
  return sentences;
}

void Plan::erase_answers(const StepKey& key) {
  auto next = answers.lower_bound(key);
  while (next != answers.end() && next->first.text().starts_with(key.text()))
    next = next->first.is_within(key) ? answers.erase(next) : std::next(next);
}

void Plan::record(LogEntry&& entry) {
  if (log.size() >= limits::kLogEntries) log.erase(log.begin());
  log.emplace_back(std::move(entry));
}

void decide_by_hand(Plan& plan, Square square) { plan.answers[StepKey(kDecidedSquare, square)] = Answer::skipped(); }

bool is_decided_by_hand(const Plan& plan, Square square) { return plan.is_answered(StepKey(kDecidedSquare, square)); }

void leave_to_fixes(Plan& plan, Square square) {
  plan.answers[StepKey(kDecidedSquare, square)] = Answer::by_hand("fix");
}

bool is_players_square(const Plan& plan, Square square) {
  return is_decided_by_hand(plan, square) && plan.result(StepKey(kDecidedSquare, square)).empty();
}

void leave_to_dice(Plan& plan, Square square) { plan.answers.erase(StepKey(kDecidedSquare, square)); }

StepKey next_repeat(const Plan& plan, const StepKey& key) {
  StepKey next = key;
  for (std::size_t repeat = 2; plan.is_answered(next); ++repeat) next = key.with(repeat);
  return next;
}

std::size_t answered_in_turn(const Plan& plan, const StepKey& key) {
  std::size_t count = 0;
  while (plan.is_answered(key.with(count + 1))) ++count;
  return count;
}

std::string fact_text(const FactValue& fact) {
  return std::visit([](const auto& value) { return fmt::to_string(value); }, fact);
}

std::vector<LogLine> log_lines(const Plan& plan) {
  std::vector<LogLine> lines;
  const LogEntry* previous = nullptr;
  for (const Shared<LogEntry>& entry : plan.log) {
    const bool continues = previous != nullptr && entry->type == LogEntry::Type::Roll && entry->card &&
                           previous->square == entry->square && previous->card == entry->card;
    if (continues) {
      lines.back().text += " · " + entry->note;
    } else {
      const std::optional<Square> square = entry->square;
      lines.push_back({square ? plan.board.grid.name_of(*square) : "", note_of(*entry, plan.board)});
    }
    previous = &*entry;
  }
  return lines;
}

std::string resize_note(TableSize table, const Unit& unit) {
  return fmt::format("Table set to {}", unit.exact_text(table));
}

std::string note_of(const LogEntry& entry, const Board& board) {
  if (entry.key.topic() != kResized) return entry.note;
  // The key has the size in hundredths of an inch, so that the line can be shown in any unit.
  const std::vector<std::string_view> parts = split(entry.key.text(), '/');
  const auto side = [&parts](std::size_t part) { return parse_number(parts[part]).value_or(0) / 100; };
  return parts.size() == 3 ? resize_note({side(1), side(2)}, board.unit) : entry.note;
}

std::string maker_of(const LogEntry& entry) {
  using enum LogEntry::Type;
  std::string who = entry.who.empty() ? "The players" : entry.who;
  if (entry.type == Edit || entry.type == Choice || entry.type == Place) return who;
  if (entry.by_own_dice) return who + (entry.type == Roll || entry.type == Spin ? ", own dice" : ", own cards");
  return entry.who.empty() ? "The program" : "The program, for the " + lower_case(who);
}

}  // namespace terrain
