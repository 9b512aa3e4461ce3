#include "core/rules/rules_toml.h"

#include <fmt/format.h>

#include <algorithm>
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/rules/toml_library.h"

namespace terrain {
namespace {

[[noreturn]] void refuse_rules(const toml::source_region& where, std::string_view cause) {
  throw FileError(fmt::format("{}, line {}: {}", where.path ? *where.path : "rules", where.begin.line, cause));
}

template <typename Value>
Value setting(const toml::table& entry, std::string_view key) {
  std::optional<Value> value = entry[key].value<Value>();
  if (!value) refuse_rules(entry.source(), fmt::format("'{}' is missing or is the wrong type of value.", key));
  return *std::move(value);
}

std::vector<std::string> word_list(const toml::table& entry, std::string_view key) {
  std::vector<std::string> words;
  if (const toml::array* list = entry[key].as_array()) {
    for (const toml::node& word : *list) words.push_back(word.value_or(std::string()));
  }
  return words;
}

std::vector<const toml::table*> entries(const toml::table& parent, std::string_view key) {
  std::vector<const toml::table*> found;
  if (const toml::array* list = parent[key].as_array()) {
    for (const toml::node& entry : *list) {
      if (!entry.is_table()) refuse_rules(entry.source(), fmt::format("each item of '{}' must be a table.", key));
      found.push_back(entry.as_table());
    }
  }
  return found;
}

Shape read_shape(const toml::table& entry) {
  const std::string shape = entry["shape"].value_or(std::string("blob"));
  if (shape == "box") return Shape::Box;
  if (shape == "corner") return Shape::Corner;
  if (shape != "blob") refuse_rules(entry.source(), in_quotes(shape) + " is not a shape. Use blob, box or corner.");
  return Shape::Blob;
}

PieceType read_type(const toml::table& entry) {
  const std::string name = setting<std::string>(entry, "name");
  return {.id = setting<std::string>(entry, "id"),
          .name = name,
          .phrase = entry["phrase"].value_or(lower_case(name)),
          .shape = read_shape(entry),
          .width = setting<double>(entry, "width"),
          .depth = setting<double>(entry, "depth"),
          .origin = entry["origin"].value_or(std::string("natural")),
          .building = entry["building"].value_or(false),
          .needs_river = entry["needs-river"].value_or(false),
          .suits_hill = entry["suits-hill"].value_or(true),
          .spills = entry["spills"].value_or(false),
          .takes_road = entry["takes-road"].value_or(false),
          .blocks_sight = entry["blocks-sight"].value_or(entry["building"].value_or(false)),
          .cover = entry["cover"].value_or(std::string()),
          .grounds = word_list(entry, "grounds"),
          .owned = {},
          .art = {}};
}

TerrainKind read_kind(const toml::table& entry, const RuleTables& rules) {
  TerrainKind kind{.id = setting<std::string>(entry, "id"),
                   .name = setting<std::string>(entry, "name"),
                   .code = entry["code"].value_or(setting<std::string>(entry, "id")),
                   .aliases = word_list(entry, "aliases"),
                   .value = entry["value"].value_or(0),
                   .hill = entry["hill"].value_or(false),
                   .last_resort = entry["last-resort"].value_or(false),
                   .loose = entry["loose"].value_or(false),
                   .types = word_list(entry, "pieces")};
  kind.proposed = entry["proposed"].value_or(kind.types.size());
  if (kind.types.empty()) refuse_rules(entry.source(), in_quotes(kind.id) + " has no pieces.");
  for (const std::string& type : kind.types) {
    if (rules.find_type(type) == nullptr) refuse_rules(entry.source(), in_quotes(type) + " is not in the catalogue.");
  }
  return kind;
}

RollTable read_roll_table(const toml::table& entry, const RuleTables& rules) {
  RollTable table{.die = setting<int>(entry, "die"), .rows = {}};
  int covered = 0;
  for (const toml::table* row : entries(entry, "rows")) {
    const std::string rolls = setting<std::string>(*row, "rolls");
    const std::vector<std::string_view> ends = split(rolls, '-');
    const int lowest = whole_number_in(ends.front(), 0, table.die + 1);
    const int highest = whole_number_in(ends.back(), 0, table.die + 1);
    if (lowest != covered + 1 || highest < lowest) {
      refuse_rules(row->source(), fmt::format("this row's rolls must start at {}.", covered + 1));
    }
    covered = highest;
    const std::string result = setting<std::string>(*row, "result");
    const TerrainKind* kind = rules.find_kind(result);
    table.rows.push_back(
        {lowest, highest, result,
         kind != nullptr ? (*row)["label"].value_or(capitalised(kind->name)) : setting<std::string>(*row, "label")});
  }
  if (covered != table.die) refuse_rules(entry.source(), fmt::format("the rows must end at {}.", table.die));
  return table;
}

CardGroup read_card_group(const toml::table& entry) {
  CardGroup group{setting<std::string>(entry, "name"),
                  setting<std::string>(entry, "result"),
                  setting<std::string>(entry, "label"),
                  {},
                  entry["key"].value_or(setting<std::string>(entry, "name").substr(0, 1)),
                  {}};
  for (const std::string& code : word_list(entry, "cards")) {
    const std::optional<Card> card = parse_card(code);
    if (!card) refuse_rules(entry.source(), in_quotes(code) + " is not a card. The queen of diamonds is QD.");
    group.cards.push_back(*card);
  }
  if (!group.cards.empty()) group.spare = group.cards.front();
  return group;
}

FeatureCard read_feature_card(const toml::table& entry) {
  return {.id = setting<std::string>(entry, "id"),
          .feature = setting<std::string>(entry, "feature"),
          .size = entry["size"].value_or(std::string()),
          .width = entry["width"].value_or(0.0),
          .place = {entry["x"].value_or(0.0), entry["y"].value_or(0.0)},
          .turn = entry["turn"].value_or(0.0),
          .extra = entry["extra"].value_or(false)};
}

toml::table parse_toml(std::string_view text, std::string_view name) {
  try {
    return toml::parse(text, name);
  } catch (const toml::parse_error& error) {
    refuse_rules(error.source(), error.description());
  }
}

}  // namespace

std::vector<PieceType> read_catalogue(std::string_view catalogue_toml) {
  const toml::table catalogue = parse_toml(catalogue_toml, "catalogue");
  std::vector<PieceType> types;
  for (const toml::table* entry : entries(catalogue, "pieces")) types.push_back(read_type(*entry));
  return types;
}

const std::vector<PieceType>& built_in_catalogue() {
  static const std::vector<PieceType> types = read_catalogue(built_in_file("pieces.toml"));
  return types;
}

WordLists built_in_word_lists(std::string_view file, std::string_view table) {
  const toml::table whole = parse_toml(built_in_file(file), file);
  const toml::table& entries = *whole[table].as_table();
  WordLists lists;
  for (const auto& [key, list] : entries) lists[std::string(key.str())] = word_list(entries, key.str());
  return lists;
}

const std::vector<std::string>& stand_ins_for(std::string_view kind) {
  static const WordLists all = built_in_word_lists("pieces.toml", "serves-as");
  static const std::vector<std::string> none;
  return all.contains(kind) ? all.find(kind)->second : none;
}

RuleTables built_in_rules(std::string_view system) {
  return read_rules(built_in_file(fmt::format("rules/{}.toml", system)), built_in_catalogue());
}

RuleTables read_rules(std::string_view rules_toml, const std::vector<PieceType>& catalogue) {
  const toml::table file = parse_toml(rules_toml, "rules");
  RuleTables rules;
  rules.types = catalogue;
  for (const toml::table* entry : entries(file, "kinds")) {
    const TerrainKind& kind = rules.kinds.emplace_back(read_kind(*entry, rules));
    for (PieceType& type : rules.types) {
      if ((*entry)["blocks-sight"].value_or(false) && std::ranges::count(kind.types, type.id) > 0)
        type.blocks_sight = true;
    }
  }
  std::erase_if(rules.types, [&rules](const PieceType& type) {
    return std::ranges::none_of(
        rules.kinds, [&type](const TerrainKind& kind) { return std::ranges::count(kind.types, type.id) > 0; });
  });
  for (const toml::table* entry : entries(file, "deck")) rules.deck.groups.push_back(read_card_group(*entry));
  for (const toml::table* entry : entries(file, "feature-cards"))
    rules.feature_cards.push_back(read_feature_card(*entry));
  for (const toml::table* entry : entries(file, "crossings")) {
    rules.crossings.push_back({setting<std::string>(*entry, "id"), setting<std::string>(*entry, "name"),
                               setting<std::string>(*entry, "kind")});
  }
  if (const toml::table* tables = file["tables"].as_table()) {
    for (const auto& [id, entry] : *tables) {
      if (!entry.is_table()) refuse_rules(entry.source(), "a roll table needs a die and rows.");
      rules.tables.emplace(id.str(), read_roll_table(*entry.as_table(), rules));
    }
  }
  return rules;
}

}  // namespace terrain
