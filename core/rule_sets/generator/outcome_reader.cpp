#include "core/rule_sets/generator/readers.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain::generator {
namespace {

constexpr std::size_t kMostLookups = 40;
constexpr std::size_t kMostResults = 8;
constexpr int kLargestCount = 100;
constexpr std::string_view kAgain = "roll-again";
constexpr std::string_view kTwice = "roll-twice";
constexpr std::string_view kCountPrefix = "count/";
/// It follows the name of another table in a label.
constexpr std::string_view kLeadsOn = "…";

/// What house rules call a row: the one thing that it gives, or else its label, fit to stand in quotes.
std::string result_name(const Outcome& outcome, const TomlField& entry, const std::string& label) {
  if (outcome.is_one_thing() && !entry.find("label") && outcome.shape.empty()) return outcome.items.front().front();
  const std::string name = with_replaced(lower_case(label), {"\"", "\\", kLeadsOn}, "");
  return name.empty() ? "row" : name;
}

}  // namespace

OutcomeReader::OutcomeReader(const TomlField& file, RuleSet& rule_set, Recipe& recipe, Grid grid)
    : rule_set_(rule_set), recipe_(recipe), grid_(grid) {
  for (const std::string_view section : {"tables", "decks"}) {
    for (const auto& [key, field] : file.members(section)) {
      const std::string name = checked_id(key, field);
      if (is_among(name, things()) || name == kAgain || name == kTwice || !lookups_.emplace(name, field).second)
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
  for (const TerrainKind& kind : rule_set_.rules.kinds) {
    if (kind.marking || kind.id == kScatter) names.push_back(kind.id);
  }
  if (!recipe_.is_at_sea) names.insert(names.end(), {"road", "river", "stream"});
  names.emplace_back(kNothing);
  return names;
}

ChangeableTable& OutcomeReader::new_changeable(const std::string& name) {
  return rule_set_.info.changeable_tables[name] = {.id = own_id(name), .results = {}, .takes_any_dice = true};
}

void OutcomeReader::read_lookup(const std::string& name, const RowReader& read_row) {
  const TomlField& table = lookups_.at(name);
  if (decks_.contains(name)) {
    check_keys(table, "a deck", {"rows"});
    rule_set_.rules.decks[own_id(name)] = read_deck(table, "rows", read_row);
  } else {
    check_keys(table, "a table", {"die", "rows"});
    rule_set_.rules.roll_tables[own_id(name)] = read_roll_table(name, table, read_dice(table["die"]), read_row);
  }
}

void OutcomeReader::read_terrain_lookup(const std::string& name, const TomlField& place) {
  if (word_lookups_.contains(name))
    place.refuse(in_quotes(name) + " is rolled on for a word, so it cannot also give terrain.");
  const std::string id = own_id(name);
  if (recipe_.outcomes.contains(id)) return;
  ByName<Outcome>& outcomes = recipe_.outcomes[id];
  ChangeableTable& changeable = new_changeable(name);
  const auto add_row = [&](const Outcome& outcome, const std::string& label, const std::string& its_name) {
    TableRow row{0, 0, std::to_string(outcomes.size() + 1), label};
    outcomes[row.result] = outcome;
    changeable.allow(its_name, row);
    return row;
  };
  read_lookup(name, [&](const TomlField& entry) {
    check_keys(entry, "a row", outcome_keys({decks_.contains(name) ? "cards" : "rolls", "result", "label"}));
    const Outcome outcome = read_outcome(entry, "result", id);
    const std::string label = text_or(entry, "label", label_of(outcome, id));
    return add_row(outcome, label, result_name(outcome, entry, label));
  });
  // House rules may also give a row any kind, or nothing.
  for (const std::string& thing : things()) {
    if (is_route(thing) || find_in(changeable.results, thing, &ChangeableTable::Result::name) != nullptr) continue;
    Outcome outcome;
    if (thing != kNothing) outcome.items = {{thing}};
    add_row(outcome, label_of(outcome, id), thing);
  }
}

std::string OutcomeReader::read_word_lookup(const TomlField& field, const std::vector<std::string>& keys,
                                            const std::function<std::string(const TomlField&)>& read_word) {
  std::string name = terrain::read_word(field, "a table or a deck of this file", names_in(lookups_));
  if (recipe_.outcomes.contains(own_id(name)) || !word_lookups_.insert(name).second)
    field.refuse(in_quotes(name) + " is used by another step already.");
  std::vector<std::string> known{decks_.contains(name) ? "cards" : "rolls", "result", "label"};
  known.insert(known.end(), keys.begin(), keys.end());
  ChangeableTable& changeable = new_changeable(name);
  read_lookup(name, [&](const TomlField& entry) {
    check_keys(entry, "a row that gives a word", known);
    const std::string word = read_word(entry);
    TableRow row{0, 0, word, text_or(entry, "label", capitalised(words_of(word)))};
    changeable.allow(word, row);
    return row;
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
  if (field.is_number() || parse_number(field.text())) {
    outcome.count = field.whole_number(0, kLargestCount);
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
    if (!is_among(choice, choices)) choices.push_back(choice);
  }
  if (!choices.empty() && choices != std::vector{std::string(kNothing)}) outcome.items.push_back(choices);
  if (const std::optional<TomlField> count = entry.find("count")) read_count(*count, outcome);
  if (const std::optional<TomlField> per = entry.find("per")) outcome.per = read_length(*per, 3, limits::kTableSide);
  outcome.where = read_where(entry, rule_set_.rules, grid_);
  if (entry.find("shape"))
    outcome.shape = read_word(entry["shape"], "a shape of a road or a river",
                              {"any", "across", "down", "diagonal", "bend", "t-junction", "crossroads", "dead-end"});
  if (entry.find("by")) {
    const std::vector<std::string> words{"players", recipe_.players.front(), recipe_.players.back()};
    const auto word = std::ranges::find(words, read_word(entry["by"], "one of the players", words));
    outcome.by = static_cast<Placer>(word - words.begin());
    rule_set_.info.has_turns = true;
  }
  outcome.is_centrepiece = entry.flag("centrepiece");
  if (outcome.is_centrepiece && outcome.where.near_to.empty())
    outcome.where.near_to.emplace_back(Nearness::To::Centre, 2);
  for (const std::vector<std::string>& item : outcome.items) {
    for (const std::string& word : item) {
      if (is_route(word) && !is_among(word, rule_set_.info.routes)) rule_set_.info.routes.push_back(word);
    }
  }
  return outcome;
}

std::string OutcomeReader::label_of(const Outcome& outcome, const std::string& own_lookup) const {
  const auto name_of = [&](const std::string& word) {
    if (word == own_lookup) return std::string("roll again");
    if (is_route(word) && !outcome.shape.empty()) return word + ", " + words_of(outcome.shape);
    const TerrainKind* kind = rule_set_.rules.find_kind(word);
    return kind != nullptr ? kind->name : words_of(word) + std::string(is_lookup(word) ? kLeadsOn : "");
  };
  std::vector<std::string> items;
  items.reserve(outcome.items.size());
  for (const std::vector<std::string>& choices : outcome.items) items.push_back(listed(mapped(choices, name_of), "or"));
  if (outcome.items == std::vector<std::vector<std::string>>(2, {own_lookup})) items = {"roll twice"};
  if (items.empty()) return "Nothing";
  const std::string times =
      outcome.count_table.empty() ? std::to_string(outcome.count) : outcome.count_table.substr(kCountPrefix.size());
  return times == "1" ? capitalised(listed(items, "and")) : times + " × " + listed(items, "and");
}

}  // namespace terrain::generator
