#include "core/rules/house_rules.h"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/rules/fields.h"
#include "core/rules/rule_file.h"

namespace terrain {
namespace {

constexpr int kSmallestDie = 4;
constexpr int kLargestDie = 20;
constexpr int kMostInGroup = 12;

/// The same place in each of the rule files that house rules may have been copied from.
using Originals = std::vector<TomlField>;

/// What each has under the key. A list gives its items, or with a `name` those whose `name_key` says that.
Originals originals_under(const Originals& originals, std::string_view key, std::string_view name_key = {},
                          std::string_view name = {}) {
  Originals found;
  for (const TomlField& original : originals) {
    for (const TomlField& item : original.items(key)) {
      if (name.empty() || item[name_key].text() == name) found.push_back(item);
    }
  }
  return found;
}

/// A key that is not `changeable` may stand in the file only as an original has it.
void check_changes(const TomlField& table, const Originals& originals, const std::vector<std::string>& changeable) {
  for (const auto& [key, value] : table.members()) {
    bool is_known = false;
    bool is_allowed = is_among(key, changeable);
    for (const TomlField& original : originals) {
      const std::optional<TomlField> same = original.find(key);
      is_known = is_known || same;
      is_allowed = is_allowed || (same && value.is_part_of(*same));
    }
    if (is_allowed) continue;
    value.refuse(is_known ? fmt::format("{} cannot be changed. Use {}.", in_quotes(key), listed(changeable, "or"))
                          : fmt::format("{} is not a key here. Use {}.", in_quotes(key), listed(changeable, "or")));
  }
}

/// The item that the field names, by this member.
template <typename Items, typename Member>
auto& item_named(Items& items, Member member, const TomlField& field, std::string_view what) {
  return *std::ranges::find(items, read_word(field, what, mapped(items, member)), member);
}

class HouseRulesReader {
 public:
  HouseRulesReader(const RuleSetInfo& info, RuleTables published, const Originals& originals)
      : info_(info), rules_(std::move(published)), originals_(originals) {}

  RuleTables read(const TomlField& file) && {
    check_changes(file, originals_,
                  {"system", "max-gap", rules_.decks.empty() || rules_.decks.contains(kMainDeck) ? "deck" : "decks",
                   "kinds", "tables"});
    if (const std::optional<TomlField> gap = file.find("max-gap"))
      rules_.max_gap = gap->whole_number(0, limits::kLargestMaxGap);
    for (const TomlField& entry : file.items("kinds")) change_kind(entry);
    const auto has_its_deck = [&file](const TomlField& original) { return original.find("deck") == file.find("deck"); };
    if (file.find("deck") && std::ranges::none_of(originals_, has_its_deck)) change_deck(file);
    for (const auto& [name, table] : file.members("tables")) change_table(name, table);
    for (const auto& [name, deck] : file.members("decks")) {
      const ChangeableTable& changeable = changeable_named(name, deck, true);
      check_changes(deck, {}, {"rows"});
      rules_.decks[changeable.id] = read_deck(deck, "rows", row_reader(changeable, "cards"));
    }
    return std::move(rules_);
  }

 private:
  void check_once(const TomlField& entry, std::string_view list, const std::string& name) {
    if (!seen_.emplace(list, name).second) entry.refuse(in_quotes(name) + " is given twice.");
  }

  void change_kind(const TomlField& entry) {
    TerrainKind& kind = item_named(rules_.kinds, &TerrainKind::id, entry["id"], "a kind here");
    check_changes(entry, originals_under(originals_, "kinds", "id", kind.id), {"id", "value"});
    check_once(entry, "kinds", kind.id);
    if (entry.find("value")) kind.value = entry["value"].whole_number(-kLargestKindValue, kLargestKindValue);
  }

  void change_deck(const TomlField& file) {
    const TomlField deck = file["deck"];
    const int cards_dealt = cards_in_half(info_);
    if (cards_dealt == 0) deck.refuse("this rule set's deck cannot be changed.");
    Deck& changed = rules_.decks[kMainDeck] = usual_deck(rules_.deck(), cards_dealt);
    for (const TomlField& entry : file.items("deck")) {
      CardGroup& group = item_named(changed.groups, &CardGroup::name, entry["name"], "a group of cards here");
      check_changes(entry, originals_under(originals_, "deck", "name", group.name), {"name", "count", "cards"});
      check_once(entry, "deck", group.name);
      if (entry.find("cards") && entry.find("count"))
        entry["cards"].refuse("give either a count, or a list of cards in [ and ].");
      if (entry.find("cards")) group.cards = read_cards(entry);
      if (entry.find("count")) group = with_count(group, entry["count"].whole_number(0, kMostInGroup));
    }
    if (const std::size_t cards = changed.cards().size(); std::cmp_not_equal(cards, cards_dealt))
      deck.refuse(
          fmt::format("the deck has {}, and must fill a half's {} squares.", counted(cards, "card"), cards_dealt));
    for (const CardGroup& group : changed.groups) {
      for (const Card card : group.cards) {
        if (changed.group_of(card) != &group) deck.refuse(card.code() + " is in two groups.");
      }
    }
  }

  [[nodiscard]] const ChangeableTable& changeable_named(const std::string& name, const TomlField& place,
                                                        bool is_deck) const {
    std::vector<std::string> names;
    for (const auto& [each, table] : info_.changeable_tables) {
      if (rules_.decks.contains(table.id) != is_deck) continue;
      if (each == as_word(name)) return table;
      names.push_back(each);
    }
    place.refuse(is_deck ? fmt::format("{} is not a deck here.{}", in_quotes(name), did_you_mean(name, names))
                         : fmt::format("{} is not a roll table here.{}", in_quotes(name), did_you_mean(name, names)));
  }

  /// `key` is what says which rolls or cards the row is for.
  static RowReader row_reader(const ChangeableTable& table, const std::string& key) {
    return [&table, key](const TomlField& entry) {
      check_changes(entry, {}, {key, "result", "label"});
      TableRow row = item_named(table.results, &ChangeableTable::Result::name, entry["result"], "a result here").row;
      row.label = text_or(entry, "label", row.label, limits::kNameLength / 4);
      return row;
    };
  }

  void change_table(const std::string& name, const TomlField& entry) {
    const ChangeableTable& changeable = changeable_named(name, entry, false);
    check_changes(entry, originals_under(originals_under(originals_, "tables"), name), {"die", "rows"});
    RollTable& table = rules_.roll_tables.at(changeable.id);
    DiceSum sum{table.dice};
    if (const std::optional<TomlField> die = entry.find("die"))
      sum = changeable.takes_any_dice ? read_dice(*die) : DiceSum{{die->whole_number(kSmallestDie, kLargestDie)}};
    table = read_roll_table(name, entry, sum, row_reader(changeable, "rolls"));
    const auto repeats = [this](const TableRow& row) {
      return row.repeats || (rules_.find_kind(row.result) != nullptr && rules_.kind(row.result).hill);
    };
    if (std::ranges::all_of(table.rows, repeats))
      entry.refuse(fmt::format("every row of {} calls for another roll, so it could never end.", in_quotes(name)));
    if (rules_.chances_of(changeable.id).size() < changeable.different_results)
      entry.refuse(fmt::format("{} is rolled until it has given {} different results, so it could never end.",
                               in_quotes(name), changeable.different_results));
  }

  const RuleSetInfo& info_;
  RuleTables rules_;
  const Originals& originals_;
  std::set<std::pair<std::string, std::string>> seen_;
};

}  // namespace

std::string rule_set_of_house_rules(std::string_view toml, std::string_view source) {
  return TomlField::parse(toml, source).text_or("system");
}

RuleTables with_house_rules(const RuleSetInfo& info, RuleTables published, const TomlField& file,
                            const std::vector<TomlField>& originals) {
  if (file.find("steps"))
    file["steps"].refuse("this is a generator, and not house rules. Open it under File ▸ Open, or with --system.");
  if (const std::string id = file.text_or("system", info.id); lower_case(id) != lower_case(info.id))
    file["system"].refuse(fmt::format("these rules are for {}, and the board is {}.", in_quotes(id), info.id));
  return HouseRulesReader(info, std::move(published), originals).read(file);
}

}  // namespace terrain
