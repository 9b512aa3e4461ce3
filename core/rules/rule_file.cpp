#include "core/rules/rule_file.h"

#include <fmt/format.h>
#include <algorithm>
#include <ranges>

#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/rules/catalogue.h"
#include "core/rules/collection.h"
#include "core/rules/density.h"
#include "core/rules/fields.h"
#include "core/rules/lengths.h"

namespace terrain {
namespace {

template <typename Item>
void put_first(std::vector<Item>& items, const std::vector<Item>& first) {
  items.insert(items.begin(), first.begin(), first.end());
}

void read_rolls(const TomlField& entry, const DiceSum& sum, TableRow& row) {
  const Dice dice = sum.dice;
  const TomlField field = entry["rolls"];
  std::string rolls = with_plain_dash(field.text());
  if (rolls.ends_with('+')) rolls.replace(rolls.size() - 1, 1, fmt::format("-{}", dice.highest() + sum.plus));
  const std::vector<std::string_view> ends = split(rolls, '-');
  const auto roll_in = [&sum](std::string_view end) {
    return number_within(trimmed(end), 0, 2 * Dice::kHighestRoll).value_or(sum.plus) - sum.plus;
  };
  row.lowest = roll_in(ends.front());
  row.highest = roll_in(ends.back());
  if (ends.size() > 2 || !dice.can_give(row.lowest) || !dice.can_give(row.highest) || row.highest < row.lowest)
    entry.refuse(fmt::format(R"({} is not a roll of {}{}, or a range such as "{}-{}".)", in_quotes(field.text()),
                             dice.phrase(), sum.name().substr(dice.name().size()), dice.lowest() + sum.plus,
                             std::min(dice.highest(), dice.lowest() + 2) + sum.plus));
}

const PieceType& read_picture(const TomlField& field) {
  const std::vector<PieceType>& catalogue = built_in_catalogue();
  const std::string id = as_word(field.text());
  if (const PieceType* found = find_in(catalogue, id, &PieceType::id)) return *found;
  field.refuse(fmt::format("{} is not one of our pieces.{} The manual lists them under Pieces.",
                           in_quotes(field.text()), did_you_mean(id, mapped(catalogue, &PieceType::id))));
}

/// Gives the kind a type for each of its pieces. A piece that another kind has already is copied under a longer id.
void read_kinds_types(const TomlField& entry, TerrainKind& kind, RuleTables& rules) {
  for (const TomlField& field : entry.items("pieces")) {
    PieceType type = read_picture(field);
    if (rules.find_type(type.id) != nullptr) type.art = std::exchange(type.id, kind.id + "/" + type.id);
    if (is_among(type.picture(), kind.types) || is_among(type.id, kind.types))
      field.refuse(in_quotes(type.picture()) + " is given twice.");
    if (!kind.sizes.empty()) type.resize(kind.sizes.front());
    if (entry.find("height")) type.set_height(read_length(entry["height"], 0, kLargestPiece));
    if (entry.find("height") && !type.blocks_sight && entry.flag("blocks-sight"))
      entry["height"].refuse(
          fmt::format("a kind that blocks sight must be over {:g}″ high, as a model's eyes are.", kEyeHeight));
    type.set_blocks_sight(entry.flag("blocks-sight", type.blocks_sight));
    type.traits.going = entry.one_of_or("going", {"open", "rough", "impassable"}, type.traits.going);
    type.traits.protection = entry.one_of_or("protection", {"none", "soft", "hard"}, type.traits.protection);
    kind.types.push_back(type.id);
    rules.types.push_back(std::move(type));
  }
  if (kind.types.empty())
    entry.refuse(R"('pieces' is missing. It says how the kind is drawn, as in pieces = ["copse"].)");
}

TerrainKind read_kind(const TomlField& entry, RuleFile& read) {
  constexpr std::size_t kMostSizes = 8;
  TerrainKind kind;
  kind.id = checked_id(entry["id"].text(), entry["id"]);
  kind.name = text_or(entry, "name", words_of(kind.id));
  kind.code = entry.text_or("code", kind.id);
  kind.aliases = entry.texts("aliases");
  kind.value = entry.find("value") ? entry["value"].whole_number(-kLargestKindValue, kLargestKindValue) : 0;
  kind.hill = entry.flag("hill");
  kind.last_resort = entry.flag("last-resort");
  kind.loose = entry.flag("loose", !read.info.grid.has_squares());
  for (const TomlField& size : at_most(kMostSizes, entry, "sizes"))
    std::ranges::copy(read_size_range(size, 0.3, kLargestPiece), std::back_inserter(kind.sizes));
  read_kinds_types(entry, kind, read.rules);
  kind.cover = read.rules.type(kind.types.front()).cover;
  kind.proposed = static_cast<std::size_t>(entry.number_or("proposed", static_cast<double>(kind.types.size())));
  kind.is_suggested = entry.flag("suggest", true);
  return kind;
}

void read_kinds(const TomlField& file, RuleFile& read) {
  std::vector<TerrainKind> kinds;
  for (const TomlField& entry : file.items("kinds")) {
    TerrainKind kind = read_kind(entry, read);
    if (is_among(kind.id, kinds, &TerrainKind::id)) entry["id"].refuse(in_quotes(kind.id) + " is given twice.");
    kinds.push_back(std::move(kind));
  }
  put_first(read.rules.kinds, kinds);
}

/// A row whose result is a kind, a table or a word that a step in C++ knows.
TableRow read_plain_row(const TomlField& entry, const RuleTables& rules) {
  const std::string result = entry["result"].text();
  const TerrainKind* kind = rules.find_kind(result);
  return {0, 0, result, entry.text_or("label", capitalised(kind != nullptr ? kind->name : words_of(result)))};
}

void read_plain_table(const std::string& name, const TomlField& field, RuleFile& read) {
  const RuleTables& rules = read.rules;
  ChangeableTable& changeable = read.info.changeable_tables[name];
  changeable.id = name;
  changeable.different_results = static_cast<std::size_t>(field.number_or("different-results", 1));
  bool fills_squares = false;
  read.rules.roll_tables[name] = read_roll_table(name, field, read_dice(field["die"]), [&](const TomlField& entry) {
    TableRow row = read_plain_row(entry, rules);
    row.repeats = row.result == field.text_or("repeats-on");
    fills_squares = fills_squares || (rules.find_kind(row.result) != nullptr && !rules.kind(row.result).loose);
    changeable.allow(row.result, row);
    return row;
  });
  for (const TerrainKind& kind : rules.kinds) {
    if (fills_squares && !kind.loose) changeable.allow(kind.id, {0, 0, kind.id, capitalised(kind.name)});
  }
}

FeatureCard read_feature_card(const TomlField& entry) {
  return {entry["id"].text(),
          entry["feature"].text(),
          entry.text_or("size"),
          entry.number_or("width"),
          {entry.number_or("x"), entry.number_or("y")},
          entry.number_or("turn"),
          entry.flag("extra")};
}

std::vector<std::string> read_option_values(const TomlField& entry, bool are_words, const RuleTables& rules) {
  constexpr std::size_t kMostValues = 20;
  std::vector<std::string> values;
  for (const TomlField& field : at_most(kMostValues, entry, "values")) {
    const std::string value = are_words ? checked_id(field.text(), field) : field.text();
    if (is_among(value, values)) field.refuse(in_quotes(value) + " is given twice.");
    values.push_back(value);
  }
  if (const std::optional<TomlField> table = entry.find("and-results-of")) {
    for (const TableRow& row : rules.table(table->text()).rows) values.push_back(row.result);
  }
  if (const std::optional<TomlField> highest = entry.find("to")) {
    for (int value = entry["from"].whole_number(0, 100); value <= highest->whole_number(0, 100); ++value)
      values.push_back(std::to_string(value));
  }
  std::ranges::move(entry.texts("last-values"), std::back_inserter(values));
  if (are_words && values.size() < 2)
    entry.refuse(R"(an option needs two values or more, as in values = ["sparse", "dense"].)");
  return values;
}

Option read_option(const TomlField& entry, const RuleTables& rules) {
  Option option;
  option.key = checked_id(entry["id"].text(), entry["id"]);
  option.name = text_or(entry, "name", capitalised(words_of(option.key)));
  option.takes = entry.one_of_or("takes", {"one", "list", "centimetres", "inches", "counts"}, option.takes);
  option.values = read_option_values(entry, option.takes == Option::Takes::OneValue, rules);
  if (option.values.empty()) {
    option.default_value = entry.text_or("default", kNone);
  } else {
    option.default_value =
        entry.find("default") ? read_word(entry["default"], "one of the values", option.values) : option.values.front();
  }
  option.for_show = entry.flag("for-show");
  option.is_for_command_line = entry.flag("for-command-line");
  option.is_for_coast = entry.flag("for-coast");
  for (const TomlField& preset : entry.items("presets"))
    option.presets.emplace_back(preset["name"].text(), preset["counts"].text());
  for (const auto& [value, name] : entry.members("value-names")) option.value_names[value] = name.text();
  return option;
}

/// A key with the name of an option of the parts gives its default.
void read_options(const TomlField& file, RuleFile& read) {
  for (Option& option : read.info.options) {
    if (const std::optional<TomlField> usual = file.find(option.key))
      option.default_value = read_word(*usual, "a value for " + option.key, option.values);
  }
  const auto read_one = [&read](const TomlField& entry) { return read_option(entry, read.rules); };
  put_first(read.info.options, mapped(file.items("options"), read_one));
}

Fact read_fact(const TomlField& entry) {
  return {entry["id"].text(), static_cast<Fact::Type>(entry["type"].one_of({"word", "number", "flag"}))};
}

void read_table_sizes(const TomlField& file, RuleSetInfo& info) {
  constexpr std::size_t kMostSizes = 8;
  constexpr Inches kShortestSide = 12;
  const auto read_one = [](const TomlField& field) {
    const Point size = read_size(field, kShortestSide, limits::kTableSide);
    return TableSize{size.x, size.y};
  };
  const std::vector<TomlField> sizes = at_most(kMostSizes, file, "table-sizes");
  if (!sizes.empty()) info.table_sizes = mapped(sizes, read_one);
  TableSize& least = info.least_table;
  least = file.find("smallest-table") ? read_one(file["smallest-table"])
                                      : TableSize{limits::kTableSide, limits::kTableSide};
  for (const TableSize table : info.table_sizes)
    least = {std::min(least.width, table.width), std::min(least.height, table.height)};
}

Grid read_grid(const TomlField& field, Grid::Type type) {
  if (field.is_table()) {
    check_keys(field, "a grid", {"columns", "rows"});
    return {type, field["columns"].whole_number(1, kLongestGridSide), field["rows"].whole_number(1, kLongestGridSide)};
  }
  const std::optional<Point> size = parse_size(field.text());
  const auto is_count = [](double side) { return side >= 1 && side <= kLongestGridSide && side == std::floor(side); };
  if (!size || !is_count(size->x) || !is_count(size->y))
    field.refuse(fmt::format(R"({0} is not a grid. Give columns and then rows, as in "5x4". The limit is {1} × {1}.)",
                             in_quotes(field.text()), kLongestGridSide));
  return {type, static_cast<int>(size->x), static_cast<int>(size->y)};
}

void read_check_limits(const TomlField& table, CheckLimits& check) {
  const std::map<std::string, double*> shares{{"least-coverage", &check.least_coverage},
                                              {"least-in-quarter", &check.least_in_quarter},
                                              {"widest-lane", &check.widest_lane},
                                              {"least-in-zone", &check.least_in_zone},
                                              {"shelter-gap", &check.shelter_gap}};
  check_keys(table, "the table check", names_in(shares));
  for (const auto& [key, field] : table.members()) {
    const std::optional<double> percent = percent_in(field);
    if (!percent || *percent < 0 || *percent > 100) field.refuse(R"(this must be a share from "0%" to "100%".)");
    *shares.at(key) = *percent / 100;
  }
}

void read_info(const TomlField& file, RuleSetInfo& info) {
  info.name = text_or(file, "name", info.name);
  info.credit = text_or(file, "credit", info.credit, kLongestSentence);
  info.scoring = file.text_or("scoring", info.scoring);
  info.measure = file.one_of_or("measure", {"points", "guide-points", "cover", "covered-ground", "open-water", "none"},
                                info.measure);
  info.has_turns = file.flag("has-turns");
  info.has_named_cards = file.flag("has-named-cards");
  info.has_fleets = file.flag("has-fleets");
  put_first(info.facts, mapped(file.items("facts"), read_fact));
  put_first(info.routes, file.texts("routes"));
  info.has_drawn_routes = file.flag("has-drawn-routes", info.has_drawn_routes);
  read_table_sizes(file, info);
  if (file.find("grid")) info.grid = read_grid(file["grid"], Grid::Type::Lines);
  if (file.find("squares")) info.grid = read_grid(file["squares"], Grid::Type::Squares);
  if (file.find("check")) read_check_limits(file["check"], info.check);
  put_first(info.check.covering_grounds, file.texts("covering-grounds"));
}

}  // namespace

RollTable read_roll_table(std::string_view name, const TomlField& table, const DiceSum& sum,
                          const RowReader& read_row) {
  std::vector<TableRow> rows;
  if (!table.find("rows")) table.refuse("'rows' is missing.");
  for (const TomlField& entry : table.items("rows")) {
    TableRow row = read_row(entry);
    read_rolls(entry, sum, row);
    for (const TableRow& other : rows) {
      if (row.lowest <= other.highest && other.lowest <= row.highest)
        entry.refuse(fmt::format("this row overlaps another: both have a roll of {}.",
                                 std::max(row.lowest, other.lowest) + sum.plus));
    }
    rows.push_back(std::move(row));
  }
  std::ranges::sort(rows, {}, &TableRow::lowest);
  for (const int roll : sum.dice.rolls()) {
    if (std::ranges::none_of(rows, [roll](const TableRow& row) { return row.has(roll); }))
      table.refuse(fmt::format("the table {} has a gap: no row has a roll of {}.", in_quotes(name), roll + sum.plus));
  }
  return {sum.dice, std::move(rows)};
}

std::vector<Card> read_cards(const TomlField& entry) {
  std::vector<Card> all;
  for (const TomlField& field : entry.items("cards")) {
    const std::vector<Card> cards = cards_called(field.text());
    if (cards.empty())
      field.refuse(in_quotes(field.text()) +
                   R"( names no cards. Write "QD", "hearts", "red", "2-5", "black faces" or "jokers".)");
    all.insert(all.end(), cards.begin(), cards.end());
  }
  return all;
}

Deck read_deck(const TomlField& parent, std::string_view key, const RowReader& read_row) {
  // What players type for each row that has no name.
  constexpr std::string_view kKeys = "1234567890ETABCDFGHI";
  Deck deck;
  for (const TomlField& entry : at_most(kKeys.size(), parent, key)) {
    const TableRow row = read_row(entry);
    CardGroup group{"", row.result, row.label, read_cards(entry), "", {}};
    if (group.cards.empty())
      entry.refuse(R"('cards' is missing. It says which cards the row is for, as in cards = "hearts".)");
    for (const Card card : group.cards) {
      if (deck.group_of(card) != nullptr || std::ranges::count(group.cards, card) > 1)
        entry.refuse(card.name() + " is in the deck twice.");
    }
    const auto written = [](const TomlField& cards) { return capitalised(read_text(cards)); };
    group.name = entry.text_or("name", joined_text(mapped(entry.items("cards"), written), ", "));
    group.key = entry.text_or("key", entry.text_or("name", kKeys.substr(deck.groups.size())).substr(0, 1));
    group.spare = group.cards.front();
    deck.groups.push_back(
        with_count(group, static_cast<int>(entry.number_or("packs", 1)) * static_cast<int>(group.cards.size())));
  }
  if (deck.groups.empty()) parent.refuse(fmt::format("'{}' is missing.", key));
  return deck;
}

void read_rule_file(const TomlField& file, RuleFile& parts, RowMeanings meanings) {
  RuleTables& rules = parts.rules;
  read_info(file, parts.info);
  read_kinds(file, parts);
  if (file.find("max-gap")) rules.max_gap = file["max-gap"].whole_number(0, limits::kLargestMaxGap);
  for (const std::string& id : file.texts("crossings")) rules.crossings.push_back(crossing_kind(id));
  put_first(rules.feature_cards, mapped(file.items("feature-cards"), read_feature_card));
  if (file.find("deck"))
    rules.decks[kMainDeck] =
        read_deck(file, "deck", [&rules](const TomlField& entry) { return read_plain_row(entry, rules); });
  if (meanings == RowMeanings::Plain) {
    for (const auto& [name, table] : file.members("tables")) read_plain_table(name, table, parts);
  }
  read_options(file, parts);
}

RuleFile read_built_in_parts(const std::vector<std::string>& names) {
  RuleFile parts;
  read_rule_file(TomlField::built_in("table-check.toml"), parts);
  for (const std::string& name : std::views::reverse(names))
    read_rule_file(TomlField::built_in(fmt::format("parts/{}.toml", name)), parts);
  for (Option& option : parts.info.options) {
    if (!is_among("seaside", names)) std::erase(option.values, "landing");
  }
  return parts;
}

}  // namespace terrain
