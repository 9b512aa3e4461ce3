#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/rules/house_rules.h"

namespace terrain {
namespace {

std::string table_toml(const std::string& name, const ChangeableTable& changeable, const RollTable& published,
                       const RollTable& table) {
  const auto is_same = [&](int roll) { return table.row_for(roll).result == published.row_for(roll).result; };
  if (table.dice == published.dice && std::ranges::all_of(table.dice.rolls(), is_same)) return "";
  const std::string die = table.dice.count == 1 ? std::to_string(table.dice.sides) : '"' + table.dice.name() + '"';
  std::string text = fmt::format("\n[tables.{}]\ndie = {}\nrows = [\n", name, die);
  for (const TableRow& row : table.rows) {
    const std::string rolls =
        row.lowest == row.highest ? std::to_string(row.lowest) : fmt::format("{}-{}", row.lowest, row.highest);
    text += fmt::format("  {{ rolls = \"{}\", result = \"{}\" }},\n", rolls, changeable.name_of(row.result));
  }
  return text + "]\n";
}

std::string named_deck_toml(const std::string& name, const ChangeableTable& changeable, const Deck& published,
                            const Deck& deck) {
  const auto is_same = [](const CardGroup& one, const CardGroup& other) {
    return one.cards == other.cards && one.result == other.result;
  };
  if (std::ranges::equal(deck.groups, published.groups, is_same)) return "";
  std::string text = fmt::format("\n[decks.{}]\nrows = [\n", name);
  for (const CardGroup& group : deck.groups) {
    const std::vector<std::string_view> cards = mapped(split(group.name, ','), trimmed);
    text += fmt::format("  {{ cards = [\"{}\"], result = \"{}\" }},\n", fmt::join(cards, "\", \""),
                        changeable.name_of(group.result));
  }
  return text + "]\n";
}

}  // namespace

std::string house_rules_toml(const RuleSetInfo& info, const RuleTables& published, const RuleTables& rules) {
  std::string text =
      rules.max_gap && rules.max_gap != published.max_gap ? fmt::format("max-gap = {}\n", *rules.max_gap) : "";
  if (rules.deck().cards() != published.deck().cards() &&
      !have_same_counts(rules.deck(), usual_deck(published.deck(), cards_in_half(info)))) {
    text += "\ndeck = [\n";
    for (const CardGroup& group : rules.deck().groups)
      text += fmt::format("  {{ name = \"{}\", count = {} }},\n", group.name, group.cards.size());
    text += "]\n";
  }
  std::string values;
  for (const TerrainKind& kind : rules.kinds) {
    if (kind.value != published.kind(kind.id).value)
      values += fmt::format("  {{ id = \"{}\", value = {} }},\n", kind.id, kind.value);
  }
  if (!values.empty()) text += "\nkinds = [\n" + values + "]\n";
  for (const auto& [name, each] : info.changeable_tables) {
    text += rules.decks.contains(each.id) ? named_deck_toml(name, each, published.deck(each.id), rules.deck(each.id))
                                          : table_toml(name, each, published.table(each.id), rules.table(each.id));
  }
  return text.empty() ? "" : fmt::format("system = \"{}\"\n{}", info.id, text);
}

}  // namespace terrain
