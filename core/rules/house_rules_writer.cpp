#include <fmt/format.h>
#include "core/rules/density.h"
#include "core/rules/house_rules.h"
#include "core/rules/rules_toml.h"

namespace terrain {
namespace {

std::string table_toml(const std::string& id, const RollTable& table) {
  std::string text = fmt::format("\n[tables.{}]\ndie = {}\nrows = [\n", id, table.dice.sides);
  for (const TableRow& row : table.rows) {
    const std::string rolls =
        row.lowest == row.highest ? std::to_string(row.lowest) : fmt::format("{}-{}", row.lowest, row.highest);
    text += fmt::format("  {{ rolls = \"{}\", result = \"{}\" }},\n", rolls, row.result);
  }
  return text + "]\n";
}

bool give_the_same(const RollTable& one, const RollTable& other) {
  for (int roll = 1; one.dice == other.dice && roll <= one.dice.sides; ++roll) {
    if (one.row_for(roll).result != other.row_for(roll).result) return false;
  }
  return one.dice == other.dice;
}

}  // namespace

std::string house_rules_toml(std::string_view id, int cards_dealt, const RuleTables& rules) {
  const RuleTables usual = built_in_rules(id);
  std::string text = rules.max_gap ? fmt::format("max-gap = {}\n", *rules.max_gap) : "";
  const bool is_whole = rules.deck.cards() == usual.deck.cards();
  const Deck usual_cards = is_whole ? usual.deck : usual_deck(usual.deck, cards_dealt);
  if (!have_same_counts(rules.deck, usual_cards)) {
    text += "\ndeck = [\n";
    for (const CardGroup& group : rules.deck.groups)
      text += fmt::format("  {{ name = \"{}\", count = {} }},\n", group.name, group.cards.size());
    text += "]\n";
  }
  std::string values;
  for (const TerrainKind& kind : rules.kinds) {
    if (kind.value != usual.kind(kind.id).value)
      values += fmt::format("  {{ id = \"{}\", value = {} }},\n", kind.id, kind.value);
  }
  if (!values.empty()) text += "\nkinds = [\n" + values + "]\n";
  for (const auto& [name, table] : rules.roll_tables) {
    if (!give_the_same(table, usual.table(name))) text += table_toml(name, table);
  }
  return text.empty() ? "" : fmt::format("system = \"{}\"\n{}", id, text);
}

}  // namespace terrain
