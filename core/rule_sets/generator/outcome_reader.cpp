#include "core/rule_sets/generator/outcome_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/rule_sets/generator/card_sets.h"
#include "core/rule_sets/generator/fields.h"
#include "core/rule_sets/generator/where_reader.h"
#include "core/rules/rules_toml.h"

namespace terrain::generator {
namespace {

constexpr std::size_t kMostLookups = 40;
constexpr std::size_t kMostResults = 8;
constexpr std::size_t kMostDeckRows = 20;
constexpr int kLargestCount = 100;
constexpr std::string_view kAgain = "roll-again";
constexpr std::string_view kTwice = "roll-twice";
constexpr std::string_view kCountPrefix = "count/";

CardGroup read_group(const TomlField& entry, const TableRow& row, const Deck& deck) {
  constexpr std::string_view kKeys = "1234567890ETABCDFGHI";
  CardGroup group{"", row.result, row.label, {}, std::string(kKeys.substr(deck.groups.size(), 1)), {}};
  for (const TomlField& field : at_most(kMostResults, entry, "cards")) {
    const std::vector<Card> cards = cards_called(field.text());
    if (cards.empty())
      field.refuse(in_quotes(field.text()) +
                   R"( names no cards. Write "QD", "hearts", "red", "2-5", "black faces" or "jokers".)");
    for (const Card card : cards) {
      if (deck.group_of(card) != nullptr || std::ranges::count(group.cards, card) > 0)
        field.refuse(card.name() + " is in the deck twice.");
      group.cards.push_back(card);
    }
    group.name += (group.name.empty() ? "" : ", ") + capitalised(read_text(field));
  }
  if (group.cards.empty())
    entry.refuse(R"('cards' is missing. It says which cards the row is for, as in cards = "hearts".)");
  group.spare = group.cards.front();
  return group;
}

}  // namespace

OutcomeReader::OutcomeReader(const TomlField& file, RuleSet& rule_set, Recipe& recipe, Grid grid)
    : rule_set_(rule_set), recipe_(recipe), grid_(grid) {
  for (const std::string_view section : {"tables", "decks"}) {
    for (const auto& [key, field] : file.members(section)) {
      const std::string name = checked_id(key, field);
      if (std::ranges::count(things(), name) > 0 || name == kAgain || name == kTwice ||
          !lookups_.emplace(name, field).second)
        field.refuse(in_quotes(name) +
                     " already names a kind, a route, a table or a deck. Give this one another name.");
      if (lookups_.size() > kMostLookups) field.refuse(fmt::format("the limit is {} tables and decks.", kMostLookups));
      if (section == "decks") decks_.insert(name);
    }
  }
}

std::vector<std::string> OutcomeReader::outcome_keys(std::vector<std::string> others) {
  others.insert(others.end(), {"choose", "count", "per", "where", "shape", "by", "centrepiece"});
  return others;
}

std::vector<std::string> OutcomeReader::things() const {
  std::vector<std::string> names;
  names.reserve(rule_set_.rules.kinds.size());
  for (const TerrainKind& kind : rule_set_.rules.kinds) {
    if (kind.marking || kind.id == kScatter) names.push_back(kind.id);
  }
  if (!recipe_.is_at_sea) names.insert(names.end(), {"road", "river", "stream"});
  names.emplace_back(kNothing);
  return names;
}

void OutcomeReader::read_lookup(const std::string& name, const RowReader& read_row) {
  const TomlField& table = lookups_.at(name);
  if (!decks_.contains(name)) {
    check_keys(table, "a table", {"die", "rows"});
    rule_set_.rules.roll_tables[own_id(name)] = read_roll_table(name, table, read_dice(table["die"]), read_row);
    return;
  }
  check_keys(table, "a deck", {"rows"});
  Deck deck;
  for (const TomlField& entry : at_most(kMostDeckRows, table, "rows"))
    deck.groups.push_back(read_group(entry, read_row(entry), deck));
  if (deck.groups.empty()) table.refuse("'rows' is missing.");
  rule_set_.rules.named_decks[own_id(name)] = std::move(deck);
}

void OutcomeReader::read_terrain_lookup(const std::string& name, const TomlField& place) {
  if (word_lookups_.contains(name))
    place.refuse(in_quotes(name) + " is rolled on for a word, so it cannot also give terrain.");
  const std::string id = own_id(name);
  if (!recipe_.outcomes.try_emplace(id).second) return;
  std::vector<Outcome> outcomes;
  read_lookup(name, [&](const TomlField& entry) {
    check_keys(entry, "a row", outcome_keys({decks_.contains(name) ? "cards" : "rolls", "result", "label"}));
    const Outcome& outcome = outcomes.emplace_back(read_outcome(entry, "result", id));
    return TableRow{0, 0, std::to_string(outcomes.size()),
                    entry.find("label") ? read_text(entry["label"]) : label_of(outcome, id)};
  });
  recipe_.outcomes[id] = std::move(outcomes);
}

std::string OutcomeReader::read_word_lookup(const TomlField& field, const std::vector<std::string>& keys,
                                            const std::function<std::string(const TomlField&)>& read_word) {
  std::vector<std::string> names;
  names.reserve(lookups_.size());
  for (const auto& [name, table] : lookups_) names.push_back(name);
  std::string name = generator::read_word(field, "a table or a deck of this file", names);
  if (recipe_.outcomes.contains(own_id(name)) || !word_lookups_.insert(name).second)
    field.refuse(in_quotes(name) + " is used by another step already.");
  std::vector<std::string> known{decks_.contains(name) ? "cards" : "rolls", "result", "label"};
  known.insert(known.end(), keys.begin(), keys.end());
  read_lookup(name, [&](const TomlField& entry) {
    check_keys(entry, "a row that gives a word", known);
    const std::string word = read_word(entry);
    return TableRow{0, 0, word, entry.find("label") ? read_text(entry["label"]) : capitalised(words_of(word))};
  });
  return name;
}

void OutcomeReader::add_result(const TomlField& field, const std::string& own_lookup, Outcome& outcome) {
  std::vector<std::string> names = things();
  for (const auto& [name, table] : lookups_) names.push_back(name);
  if (!own_lookup.empty()) names.insert(names.end(), {std::string(kAgain), std::string(kTwice)});
  const std::string word = read_word(field, "a kind, a route, a table or a deck of this file", names);
  if (word == kAgain || word == kTwice) {
    outcome.items.insert(outcome.items.end(), word == kAgain ? 1 : 2, {own_lookup});
  } else if (lookups_.contains(word)) {
    read_terrain_lookup(word, field);
    outcome.items.push_back({own_id(word)});
  } else if (word != kNothing) {
    outcome.items.push_back({word});
  }
}

void OutcomeReader::read_count(const TomlField& field, Outcome& outcome) {
  if (field.is_number()) {
    outcome.count = field.whole_number(0, kLargestCount);
    return;
  }
  if (const std::optional<double> number = parse_number(field.text())) {
    outcome.count = whole_number_in(field.text(), 0, kLargestCount);
    if (outcome.count != *number) field.refuse(fmt::format("this must be a whole number from 0 to {}.", kLargestCount));
    return;
  }
  const DiceSum sum = read_dice(field);
  if (sum.dice.highest() + sum.plus > kLargestCount)
    field.refuse(fmt::format("the limit for a count is {}.", kLargestCount));
  RollTable table{sum.dice, {}};
  for (const int roll : sum.dice.rolls()) {
    const std::string count = std::to_string(std::max(0, roll + sum.plus));
    table.rows.push_back({roll, roll, count, count == "0" ? "None" : "× " + count});
  }
  outcome.count_table = std::string(kCountPrefix) + sum.name();
  rule_set_.rules.roll_tables[outcome.count_table] = std::move(table);
}

Outcome OutcomeReader::read_outcome(const TomlField& entry, std::string_view key, const std::string& own_lookup) {
  Outcome outcome;
  if (!entry.find(key) && !entry.find("choose"))
    entry.refuse(fmt::format("'{}' is missing. It names a kind, a route, a table or a deck.", key));
  for (const TomlField& field : at_most(kMostResults, entry, key)) add_result(field, own_lookup, outcome);
  std::vector<std::string> choices;
  for (const TomlField& field : at_most(kMostResults, entry, "choose")) {
    const std::string choice = read_word(field, "a kind or a route", things());
    if (std::ranges::count(choices, choice) == 0) choices.push_back(choice);
  }
  if (!choices.empty() && choices != std::vector{std::string(kNothing)}) outcome.items.push_back(choices);
  if (const std::optional<TomlField> count = entry.find("count")) read_count(*count, outcome);
  if (const std::optional<TomlField> per = entry.find("per")) outcome.per = read_length(*per, 3, limits::kTableSide);
  outcome.where = read_where(entry, rule_set_.rules, grid_);
  if (entry.find("shape"))
    outcome.shape = read_word(entry["shape"], "a shape of a road or a river",
                              {"any", "across", "down", "diagonal", "bend", "t-junction", "crossroads", "dead-end"});
  if (entry.find("by")) {
    outcome.by = read_word(entry["by"], "one of the players",
                           {std::string(kInTurn), recipe_.players.front(), recipe_.players.back()});
    rule_set_.info.has_turns = true;
  }
  outcome.is_centrepiece = entry.flag("centrepiece");
  if (outcome.is_centrepiece && outcome.where.near_to.empty()) outcome.where.near_to = {{Nearness::To::Centre, 2}};
  for (const std::vector<std::string>& item : outcome.items) {
    for (const std::string& word : item) {
      if (is_route(word) && std::ranges::count(rule_set_.info.routes, word) == 0) rule_set_.info.routes.push_back(word);
    }
  }
  return outcome;
}

std::string OutcomeReader::label_of(const Outcome& outcome, const std::string& own_lookup) const {
  const auto name_of = [&](const std::string& word) {
    if (word == own_lookup) return std::string("roll again");
    if (is_route(word) && !outcome.shape.empty()) return word + ", " + words_of(outcome.shape);
    const TerrainKind* kind = rule_set_.rules.find_kind(word);
    return kind != nullptr ? kind->name : words_of(word) + (is_lookup(word) ? "…" : "");
  };
  std::vector<std::string> items;
  for (std::vector<std::string> choices : outcome.items) {
    std::ranges::transform(choices, choices.begin(), name_of);
    items.push_back(listed(choices, "or"));
  }
  if (items == std::vector<std::string>{"roll again", "roll again"}) items = {"roll twice"};
  if (items.empty()) return "Nothing";
  const std::string times =
      outcome.count_table.empty() ? std::to_string(outcome.count) : outcome.count_table.substr(kCountPrefix.size());
  return times == "1" ? capitalised(listed(items, "and")) : times + " × " + listed(items, "and");
}

}  // namespace terrain::generator
