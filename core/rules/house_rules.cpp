#include "core/rules/house_rules.h"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/rules/rules_toml.h"
#include "core/rules/toml_field.h"

namespace terrain {
namespace {

std::string short_text(const TomlField& field) {
  if (character_count(field.text()) > limits::kNameLength / 4) field.refuse("this must be a few words, in quotes.");
  return field.text();
}

/// A key that is not `changeable` may stand in the file only as the built-in rules have it, or as they had it
/// before more was added to them.
void check_keys(const TomlField& table, const std::optional<TomlField>& built_in,
                const std::vector<std::string>& changeable) {
  for (const auto& [key, value] : table.members()) {
    const std::optional<TomlField> same = built_in ? built_in->find(key) : std::nullopt;
    if (std::ranges::count(changeable, key) > 0 || (same && value.is_part_of(*same))) continue;
    value.refuse(fmt::format("{} {}. Use {}.", in_quotes(key), same ? "cannot be changed" : "is not a key here",
                             listed(changeable, "or")));
  }
}

/// The place of the item that the field names, by this member and in any letter case.
template <typename Item>
std::size_t place_named(const std::vector<Item>& items, std::string Item::* member, const TomlField& field,
                        std::string_view what) {
  std::vector<std::string> names;
  for (const Item& item : items) {
    if (lower_case(item.*member) == lower_case(short_text(field))) return names.size();
    names.push_back(item.*member);
  }
  field.refuse(fmt::format("{} is not {} here. Use {}.", in_quotes(field.text()), what, listed(names, "or")));
}

class HouseRulesReader {
 public:
  explicit HouseRulesReader(std::string_view id)
      : built_in_(built_in_rules_file(id)),
        published_(read_rules(built_in_, built_in_catalogue())),
        rules_(published_) {}

  RuleTables read(const TomlField& file, int cards_dealt) {
    check_keys(file, built_in_, {"system", "max-gap", "deck", "kinds", "tables"});
    if (const std::optional<TomlField> gap = file.find("max-gap"))
      rules_.max_gap = gap->whole_number(0, limits::kLargestMaxGap);
    for (const TomlField& entry : file.items("kinds")) read_kind(entry);
    if (file.find("deck") && file.find("deck") != built_in_.find("deck")) read_deck(file, cards_dealt);
    for (const auto& [name, table] : file.members("tables")) read_table(name, table);
    return rules_;
  }

 private:
  void check_once(const TomlField& entry, std::string_view list, const std::string& name) {
    if (!seen_.emplace(list, name).second) entry.refuse(in_quotes(name) + " is given twice.");
  }

  void read_kind(const TomlField& entry) {
    const std::size_t place = place_named(rules_.kinds, &TerrainKind::id, entry["id"], "a kind");
    check_keys(entry, built_in_.items("kinds").at(place), {"id", "value"});
    check_once(entry, "kinds", rules_.kinds[place].id);
    if (const std::optional<TomlField> value = entry.find("value"))
      rules_.kinds[place].value = value->whole_number(-kLargestValue, kLargestValue);
  }

  void read_group(const TomlField& entry) {
    const std::size_t place = place_named(rules_.deck.groups, &CardGroup::name, entry["name"], "a group of cards");
    CardGroup& group = rules_.deck.groups[place];
    check_keys(entry, built_in_.items("deck").at(place), {"name", "count", "cards"});
    check_once(entry, "deck", group.name);
    if (const std::optional<TomlField> count = entry.find("count"))
      group = with_count(group, count->whole_number(0, 12));
    if (!entry.find("cards")) return;
    if (entry.find("count")) entry["cards"].refuse("give either a count, or a list of cards in [ and ].");
    group.cards = read_cards(entry);
  }

  void read_deck(const TomlField& file, int cards_dealt) {
    const TomlField deck = file["deck"];
    if (cards_dealt == 0) deck.refuse("this rule set's deck cannot be changed.");
    rules_.deck = usual_deck(rules_.deck, cards_dealt);
    for (const TomlField& entry : file.items("deck")) read_group(entry);
    if (const std::size_t cards = rules_.deck.cards().size(); std::cmp_not_equal(cards, cards_dealt))
      deck.refuse(
          fmt::format("the deck has {}, and must fill a half's {} squares.", counted(cards, "card"), cards_dealt));
    for (const CardGroup& group : rules_.deck.groups) {
      for (const Card card : group.cards) {
        if (rules_.deck.group_of(card) != &group) deck.refuse(card.code() + " is in two groups.");
      }
    }
  }

  void read_table(const std::string& name, const TomlField& entry) {
    const RollTable* published = published_.find_table(name);
    if (published == nullptr) {
      std::vector<std::string> names;
      names.reserve(published_.roll_tables.size());
      for (const auto& [id, table] : published_.roll_tables) names.push_back(id);
      entry.refuse(in_quotes(name) + " is not a roll table here." +
                   (names.empty() ? "" : " Use " + listed(names, "or") + "."));
    }
    const TomlField built_in = built_in_["tables"][name];
    check_keys(entry, built_in, {"die", "rows"});
    const std::optional<TomlField> die = entry.find("die");
    const std::vector<TableRow> results = results_for(*published, rules_);
    RollTable table =
        read_roll_table(name, entry, {die ? Dice{die->whole_number(kSmallestDie, kLargestDie)} : published->dice},
                        [&results](const TomlField& field) {
                          check_keys(field, std::nullopt, {"rolls", "result", "label"});
                          TableRow row = results[place_named(results, &TableRow::result, field["result"], "a result")];
                          if (const std::optional<TomlField> label = field.find("label"))
                            row.label = short_text(*label);
                          return row;
                        });
    check_ends(name, entry, table, static_cast<std::size_t>(built_in.number_or("different-results", 1)));
    rules_.roll_tables[name] = std::move(table);
  }

  /// Refuses a table that would be rolled on for ever.
  void check_ends(std::string_view name, const TomlField& entry, const RollTable& table,
                  std::size_t different_results) const {
    const auto repeats = [this](const TableRow& row) {
      return row.repeats || (rules_.find_kind(row.result) != nullptr && rules_.kind(row.result).hill);
    };
    if (std::ranges::all_of(table.rows, repeats))
      entry.refuse(fmt::format("every row of {} calls for another roll, so it could never end.", in_quotes(name)));
    std::set<std::string> results;
    for (const TableRow& row : table.rows) results.insert(row.result);
    if (results.size() < different_results)
      entry.refuse(fmt::format("{} is rolled until it has given {} different results, so it could never end.",
                               in_quotes(name), different_results));
  }

  TomlField built_in_;
  RuleTables published_;
  RuleTables rules_;
  std::set<std::pair<std::string, std::string>> seen_;
};

}  // namespace

std::string rule_set_of_house_rules(std::string_view toml, std::string_view source) {
  const std::optional<TomlField> id = TomlField::parse(toml, source).find("system");
  return id ? short_text(*id) : "";
}

RuleTables with_house_rules(std::string_view id, int cards_dealt, std::string_view toml, std::string_view source) {
  const TomlField file = TomlField::parse(toml, source);
  if (const std::optional<TomlField> named = file.find("system"); named && short_text(*named) != id)
    named->refuse(fmt::format("these rules are for {}, and the board is {}.", in_quotes(named->text()), id));
  return HouseRulesReader(id).read(file, cards_dealt);
}

std::vector<TableRow> results_for(const RollTable& built_in, const RuleTables& rules) {
  std::vector<TableRow> results;
  const auto add = [&results](const TableRow& row) {
    if (std::ranges::count(results, row.result, &TableRow::result) == 0) results.push_back(row);
  };
  std::ranges::for_each(built_in.rows, add);
  const bool fills_squares = std::ranges::any_of(built_in.rows, [&rules](const TableRow& row) {
    return rules.find_kind(row.result) != nullptr && !rules.kind(row.result).loose;
  });
  for (const TerrainKind& kind : rules.kinds) {
    if (fills_squares && !kind.loose) add({0, 0, kind.id, capitalised(kind.name)});
  }
  return results;
}

}  // namespace terrain
