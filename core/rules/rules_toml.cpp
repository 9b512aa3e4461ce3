#include "core/rules/rules_toml.h"

#include <fmt/format.h>
#include <algorithm>
#include <stdexcept>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/rules/toml_field.h"

namespace terrain {
namespace {

Noun read_noun(const TomlField& entry) {
  const std::string singular = entry.text_or("singular", lower_case(entry["name"].text()));
  return {singular, entry.text_or("plural", singular + 's')};
}

PieceType read_type(const TomlField& entry) {
  const std::string name = entry["name"].text();
  const std::optional<TomlField> shape = entry.find("shape");
  const std::optional<TomlField> needs = entry.find("needs");
  return {.id = entry["id"].text(),
          .name = name,
          .phrase = entry.text_or("phrase", lower_case(name)),
          .noun = read_noun(entry),
          .shape = shape ? static_cast<Shape>(shape->one_of({"blob", "box", "corner", "hull"})) : Shape::Blob,
          .width = entry.number_or("width"),
          .depth = entry.number_or("depth"),
          .origin = entry.text_or("origin", "natural"),
          .building = entry.flag("building"),
          .needs_river = entry.flag("needs-river"),
          .suits_hill = entry.flag("suits-hill", true),
          .spills = entry.flag("spills"),
          .takes_road = entry.flag("takes-road"),
          .blocks_sight = entry.flag("blocks-sight", entry.flag("building")),
          .cover = entry.text_or("cover"),
          .grounds = entry.texts("grounds"),
          .owned = {},
          .art = {},
          .habit = habit_named(entry.text_or("habit")),
          .needs = needs ? static_cast<Needs>(needs->one_of({"land", "shore", "shallows", "water"})) : Needs::Land};
}

void add_kind(const TomlField& entry, RuleTables& rules) {
  TerrainKind kind{.id = entry["id"].text(),
                   .name = entry["name"].text(),
                   .code = entry.text_or("code", entry["id"].text()),
                   .aliases = entry.texts("aliases"),
                   .value = static_cast<int>(entry.number_or("value")),
                   .hill = entry.flag("hill"),
                   .last_resort = entry.flag("last-resort"),
                   .loose = entry.flag("loose"),
                   .types = entry.texts("pieces"),
                   .sizes = {},
                   .marking = {},
                   .served_by = {}};
  kind.proposed = static_cast<std::size_t>(entry.number_or("proposed", static_cast<double>(kind.types.size())));
  if (kind.types.empty()) entry.refuse(in_quotes(kind.id) + " has no pieces.");
  for (const std::string& id : kind.types) {
    const auto type = std::ranges::find(rules.types, id, &PieceType::id);
    if (type == rules.types.end()) entry.refuse(in_quotes(id) + " is not in the catalogue.");
    type->blocks_sight = type->blocks_sight || entry.flag("blocks-sight");
  }
  rules.kinds.push_back(std::move(kind));
}

void read_rolls(const TomlField& entry, const DiceSum& sum, TableRow& row) {
  const Dice dice = sum.dice;
  const TomlField field = entry["rolls"];
  std::string rolls = field.text();
  for (const std::string_view dash : {"–", "—", " to "}) {
    if (const std::size_t at = rolls.find(dash); at != std::string::npos) rolls.replace(at, dash.size(), "-");
  }
  if (rolls.ends_with('+')) rolls.replace(rolls.size() - 1, 1, fmt::format("-{}", dice.highest() + sum.plus));
  const std::vector<std::string_view> ends = split(rolls, '-');
  const auto roll_in = [&sum](std::string_view end) {
    const int total = whole_number_in(trimmed(end), 0, 2 * Dice::kHighestRoll);
    return parse_number(trimmed(end)) == total ? total - sum.plus : 0;
  };
  row.lowest = roll_in(ends.front());
  row.highest = roll_in(ends.back());
  if (ends.size() > 2 || !dice.can_give(row.lowest) || !dice.can_give(row.highest) || row.highest < row.lowest)
    entry.refuse(fmt::format(R"({} is not a roll of {}{}, or a range such as "{}-{}".)", in_quotes(field.text()),
                             dice.phrase(), sum.name().substr(dice.name().size()), dice.lowest() + sum.plus,
                             std::min(dice.highest(), dice.lowest() + 2) + sum.plus));
}

Option read_option(const TomlField& entry, const RuleTables& rules) {
  Option option;
  option.key = entry["key"].text();
  option.name = entry["name"].text();
  option.values = entry.texts("values");
  if (const std::optional<TomlField> table = entry.find("and-results-of")) {
    for (const TableRow& row : rules.table(table->text()).rows) option.values.push_back(row.result);
  }
  if (const std::optional<TomlField> highest = entry.find("to")) {
    for (int value = entry["from"].whole_number(0, 100); value <= highest->whole_number(0, 100); ++value)
      option.values.push_back(std::to_string(value));
  }
  std::ranges::move(entry.texts("last-values"), std::back_inserter(option.values));
  option.default_value = entry.text_or("default", option.values.empty() ? kNone : option.values.front());
  if (const std::optional<TomlField> takes = entry.find("takes"))
    option.takes = static_cast<Option::Takes>(takes->one_of({"one", "list", "centimetres", "inches", "counts"}));
  option.for_show = entry.flag("for-show");
  option.is_for_command_line = entry.flag("for-command-line");
  for (const TomlField& preset : entry.items("presets"))
    option.presets.emplace_back(preset["name"].text(), preset["counts"].text());
  option.is_for_coast = entry.flag("for-coast");
  for (const auto& [value, name] : entry.members("value-names")) option.value_names[value] = name.text();
  return option;
}

WordLists word_lists_in(const TomlField& table) {
  WordLists lists;
  for (const auto& [key, list] : table.members()) lists[key] = table.texts(key);
  return lists;
}

Fact read_fact(const TomlField& entry) {
  Fact fact{entry["key"].text(), static_cast<Fact::Type>(entry["type"].one_of({"word", "number", "flag"})), {}};
  for (const auto& [value, effect] : entry.members("effects")) fact.effects[value] = effect.text();
  return fact;
}

}  // namespace

RollTable read_roll_table(std::string_view name, const TomlField& table, const DiceSum& sum,
                          const std::function<TableRow(const TomlField&)>& read_row) {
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
    if (std::ranges::none_of(rows, [roll](const TableRow& row) { return roll >= row.lowest && roll <= row.highest; }))
      table.refuse(fmt::format("the table {} has a gap: no row has a roll of {}.", in_quotes(name), roll + sum.plus));
  }
  return {sum.dice, std::move(rows)};
}

std::vector<Card> read_cards(const TomlField& group) {
  return read_each<Card>(group, "cards", [](const TomlField& code) {
    const std::optional<Card> card = parse_card(code.text());
    if (!card) code.refuse(in_quotes(code.text()) + " is not a card. The queen of diamonds is QD.");
    return *card;
  });
}

RuleTables read_rules(const TomlField& file, const std::vector<PieceType>& catalogue) {
  RuleTables rules;
  rules.types = catalogue;
  for (const TomlField& entry : file.items("kinds")) add_kind(entry, rules);
  std::erase_if(rules.types, [&rules](const PieceType& type) {
    return std::ranges::none_of(
        rules.kinds, [&type](const TerrainKind& kind) { return std::ranges::count(kind.types, type.id) > 0; });
  });
  rules.deck.groups = read_each<CardGroup>(file, "deck", [](const TomlField& entry) {
    const std::string name = entry["name"].text();
    const std::vector<Card> cards = read_cards(entry);
    return CardGroup{
        name,       entry["result"].text(), entry["label"].text(), cards, entry.text_or("key", name.substr(0, 1)),
        cards.at(0)};
  });
  rules.feature_cards = read_each<FeatureCard>(file, "feature-cards", [](const TomlField& entry) {
    return FeatureCard{entry["id"].text(),
                       entry["feature"].text(),
                       entry.text_or("size"),
                       entry.number_or("width"),
                       {entry.number_or("x"), entry.number_or("y")},
                       entry.number_or("turn"),
                       entry.flag("extra")};
  });
  for (const TomlField& entry : file.items("crossings")) rules.crossings.push_back(crossing_kind(entry["id"].text()));
  for (const std::pair<std::string, TomlField>& table : file.members("tables")) {
    const auto read_row = [&](const TomlField& row) {
      const std::string result = row["result"].text();
      const TerrainKind* kind = rules.find_kind(result);
      return TableRow{0, 0, result,
                      kind != nullptr ? row.text_or("label", capitalised(kind->name)) : row["label"].text(),
                      result == table.second.text_or("repeats-on")};
    };
    rules.roll_tables[table.first] = read_roll_table(
        table.first, table.second, {{table.second["die"].whole_number(1, Dice::kHighestRoll)}}, read_row);
  }
  return rules;
}

RuleSetInfo read_info(const TomlField& file, const RuleTables& rules) {
  const TomlField table = file["info"];
  RuleSetInfo info;
  info.name = table["name"].text();
  info.credit = table["credit"].text();
  info.measure = static_cast<Measure>(
      table["measure"].one_of({"points", "guide-points", "cover", "covered-ground", "open-water"}));
  info.scoring = table["scoring"].text();
  info.suggested_kinds = table.texts("suggested-kinds");
  info.has_turns = table.flag("has-turns");
  info.has_named_cards = table.flag("has-named-cards");
  info.has_fleets = table.flag("has-fleets");
  info.options =
      read_each<Option>(table, "options", [&rules](const TomlField& entry) { return read_option(entry, rules); });
  for (Option& option : info.options) {
    if (rules.find_kind("boat") == nullptr) std::erase(option.values, "landing");
  }
  info.facts = read_each<Fact>(table, "facts", read_fact);
  info.routes = table.texts("routes");
  info.drawn_routes = table.texts("drawn-routes");
  if (const std::optional<TomlField> squares = table.find("squares"))
    info.grid = {Grid::Type::Squares, (*squares)["columns"].whole_number(1, 9), (*squares)["rows"].whole_number(1, 9)};
  const auto read_size = [](const TomlField& size) {
    return TableSize{size.number_or("width"), size.number_or("depth")};
  };
  info.table_sizes = read_each<TableSize>(table, "table-sizes", read_size);
  info.least_table = read_size(table["least-table"]);
  const TomlField usual = TomlField::built_in("table-check.toml");
  const auto limit = [&usual, own = table.find("check").value_or(usual)](std::string_view key) {
    return own.number_or(key, usual.number_or(key));
  };
  info.check = {limit("least-coverage"), limit("least-in-quarter"), limit("widest-lane"),
                limit("least-in-zone"),  limit("shelter-gap"),      usual.texts("covering-grounds")};
  return info;
}

TomlField built_in_rules_file(std::string_view id) {
  TomlField file = TomlField::built_in(fmt::format("rules/{}.toml", id));
  for (const std::string& part : file.texts("parts"))
    file = file.joined_with(TomlField::built_in(fmt::format("parts/{}.toml", part)));
  return file;
}

RuleTables built_in_rules(std::string_view id) { return read_rules(built_in_rules_file(id), built_in_catalogue()); }

std::string_view built_in_generator(std::string_view id) {
  return built_in_file(fmt::format("generators/{}.toml", id));
}

const std::vector<PieceType>& built_in_catalogue() {
  static const std::vector<PieceType> types =
      read_each<PieceType>(TomlField::built_in("pieces.toml"), "pieces", read_type);
  return types;
}

const std::vector<Shared<RouteKind>>& route_kinds() {
  static const std::vector<Shared<RouteKind>> kinds =
      read_each<Shared<RouteKind>>(TomlField::built_in("routes.toml"), "routes", [](const TomlField& entry) {
        return Shared(RouteKind{entry["id"].text(), entry["menu-name"].text(), entry["command-name"].text(),
                                static_cast<RouteKind::Medium>(entry["medium"].one_of({"way", "water"})),
                                entry.number_or("width"), entry["laid-with"].text(), entry.flag("shallow")});
      });
  return kinds;
}

const Shared<RouteKind>& route_kind(std::string_view id) {
  const auto found =
      std::ranges::find_if(route_kinds(), [id](const Shared<RouteKind>& kind) { return kind->id == id; });
  if (found == route_kinds().end()) throw std::out_of_range("No kind of route is called " + std::string(id));
  return *found;
}

const CrossingKind& crossing_kind(std::string_view id) {
  static const std::vector<CrossingKind> kinds =
      read_each<CrossingKind>(TomlField::built_in("routes.toml"), "crossings", [](const TomlField& entry) {
        return CrossingKind{entry["id"].text(), entry["name"].text(),   entry["kind"].text(),
                            read_noun(entry),   entry["supply"].text(), entry.flag("landings", true)};
      });
  const CrossingKind* kind = find_in(kinds, id, &CrossingKind::id);
  if (kind == nullptr) throw std::out_of_range("No kind of crossing is called " + std::string(id));
  return *kind;
}

WordLists built_in_word_lists(std::string_view file, std::string_view table) {
  return word_lists_in(TomlField::built_in(file)[table]);
}

std::map<std::string, WordLists> built_in_word_tables(std::string_view file) {
  std::map<std::string, WordLists> tables;
  for (const auto& [name, table] : TomlField::built_in(file).members()) tables[name] = word_lists_in(table);
  return tables;
}

const std::vector<std::string>& stand_ins_for(std::string_view kind) {
  static const WordLists all = built_in_word_lists("pieces.toml", "serves-as");
  static const std::vector<std::string> none;
  return all.contains(kind) ? all.find(kind)->second : none;
}

}  // namespace terrain
