#include "core/rules/house_rules.h"

#include <fmt/format.h>
#include <algorithm>
#include <set>
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/rules/rules_toml.h"
#include "core/rules/toml_library.h"

namespace terrain {
namespace {

using Words = std::vector<std::string>;

/// toml++ compares nodes of unknown type only as the elements of arrays.
bool hold_the_same(const toml::node& one, const toml::node& other) { return toml::array{one} == toml::array{other}; }

/// The place of the last quote of the string that opens here.
std::size_t end_of_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const std::string fence(text.substr(at, 3) == std::string(3, quote) ? 3U : 1U, quote);
  for (at += fence.size(); at < text.size() && !text.substr(at).starts_with(fence);)
    at += quote == '"' && text[at] == '\\' ? 2U : 1U;
  return fence.size() == 1 ? at : std::min(text.find_first_not_of(quote, at), text.size()) - 1;
}

/// Brackets and the dots of a key both nest. toml++ recurses for each dot, with no limit of its own.
int depth_of_toml(std::string_view text) {
  int deepest = 0;
  int brackets = 0;
  int dots = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char sign = text[at];
    if (sign == '#') at = std::min(text.find('\n', at), text.size()) - 1;
    if (sign == '"' || sign == '\'') at = end_of_string(text, at);
    if (sign == '[' || sign == '{') ++brackets;
    if (sign == ']' || sign == '}') --brackets;
    if (sign == '.') ++dots;
    if (sign == '=' || sign == ',' || sign == '\n') dots = 0;
    deepest = std::max(deepest, brackets + dots);
  }
  return deepest;
}

/// A result that calls for the same roll again.
bool repeats(const TableRow& row, const RuleTables& rules) {
  const TerrainKind* kind = rules.find_kind(row.result);
  return row.result == "again" || (kind != nullptr && kind->hill);
}

class HouseRulesFile {
 public:
  HouseRulesFile(std::string_view text, std::string_view source) : source_(source) {
    if (text.size() > limits::kTextBytes) refuse_as_too_large(source);
    if (depth_of_toml(text) > limits::kNesting) refuse_as_too_deep(source);
    try {
      file_ = toml::parse(text);
    } catch (const toml::parse_error& error) {
      refuse(error.source(),
             lower_case(error.description().substr(0, 1)) + std::string(error.description().substr(1)) + ".");
    }
  }

  [[nodiscard]] std::string system() const { return file_.contains("system") ? word(*file_.get("system")) : ""; }

  RuleTables laid_over(std::string_view id, int cards_dealt) {
    built_in_ = toml::parse(built_in_file(fmt::format("rules/{}.toml", id)));
    rules_ = usual_ = built_in_rules(id);
    if (!system().empty() && system() != id)
      refuse(file_.get("system")->source(),
             fmt::format("these rules are for {}, and the board is {}.", in_quotes(system()), id));
    check_keys(file_, &built_in_, {"system", "max-gap", "deck", "kinds", "tables"});
    if (const toml::node* max_gap = file_.get("max-gap")) rules_.max_gap = number(*max_gap, 0, limits::kLargestMaxGap);
    for (const toml::table* entry : entries_of(file_.get("kinds"))) read_kind(*entry);
    if (is_changed("deck")) read_deck(*file_.get("deck"), cards_dealt);
    if (const toml::node* tables = file_.get("tables")) {
      for (const auto& [name, table] : as_table(*tables)) read_table(name, as_table(table));
    }
    return rules_;
  }

 private:
  [[noreturn]] void refuse(const toml::source_region& where, std::string_view cause) const {
    throw FileError(fmt::format("{}, line {}: {}", source_, where.begin.line, cause));
  }

  [[nodiscard]] bool is_changed(std::string_view key) const {
    return file_.contains(key) && (!built_in_.contains(key) || !hold_the_same(*file_.get(key), *built_in_.get(key)));
  }

  /// Any other key may stand in the file only as the built-in rules have it.
  void check_keys(const toml::table& table, const toml::table* usual, const Words& changeable) const {
    for (const auto& [key, node] : table) {
      const toml::node* same = usual != nullptr ? usual->get(key) : nullptr;
      if (std::ranges::count(changeable, key.str()) > 0 || (same != nullptr && hold_the_same(*same, node))) continue;
      refuse(key.source(),
             fmt::format("{} {}. Use {}.", in_quotes(key.str()),
                         same != nullptr ? "cannot be changed" : "is not a key here", listed(changeable, "or")));
    }
  }

  [[nodiscard]] const toml::table& as_table(const toml::node& node) const {
    if (!node.is_table()) refuse(node.source(), "this must be a table of keys and values.");
    return *node.as_table();
  }

  [[nodiscard]] std::vector<const toml::table*> entries_of(const toml::node* list) const {
    if (list != nullptr && !list->is_array()) refuse(list->source(), "this must be a list, in [ and ].");
    std::vector<const toml::table*> entries;
    for (std::size_t i = 0; list != nullptr && i < list->as_array()->size(); ++i)
      entries.push_back(&as_table(*list->as_array()->get(i)));
    return entries;
  }

  [[nodiscard]] const toml::node& needed(const toml::table& entry, std::string_view key) const {
    if (!entry.contains(key)) refuse(entry.source(), fmt::format("'{}' is missing.", key));
    return *entry.get(key);
  }

  [[nodiscard]] std::string word(const toml::node& node) const {
    const std::optional<std::int64_t> whole = node.value_exact<std::int64_t>();
    std::string text = whole ? std::to_string(*whole) : node.value_or(std::string());
    if (text.empty() || character_count(text) > limits::kNameLength / 4)
      refuse(node.source(), "this must be a few words, in quotes.");
    return text;
  }

  [[nodiscard]] int number(const toml::node& node, int lowest, int highest) const {
    const std::optional<std::int64_t> whole = node.value_exact<std::int64_t>();
    if (!whole || *whole < lowest || *whole > highest)
      refuse(node.source(), fmt::format("this must be a whole number from {} to {}.", lowest, highest));
    return static_cast<int>(*whole);
  }

  /// The item that the node names, by this member.
  template <typename Items, typename Member>
  [[nodiscard]] auto& named(Items& items, Member member, const toml::node& node, std::string_view what) const {
    Words names;
    for (auto& item : items) {
      if (lower_case(item.*member) == lower_case(word(node))) return item;
      names.push_back(item.*member);
    }
    refuse(node.source(), fmt::format("{} is not {} here. Use {}.", in_quotes(word(node)), what, listed(names, "or")));
  }

  [[nodiscard]] const toml::table* usual_entry(std::string_view list, std::string_view key,
                                               const std::string& value) const {
    const std::vector<const toml::table*> all = entries_of(built_in_.get(list));
    const auto found = std::ranges::find(
        all, value, [key](const toml::table* entry) { return (*entry)[key].value_or(std::string()); });
    return found == all.end() ? nullptr : *found;
  }

  void read_kind(const toml::table& entry) {
    TerrainKind& kind = named(rules_.kinds, &TerrainKind::id, needed(entry, "id"), "a kind");
    check_keys(entry, usual_entry("kinds", "id", kind.id), {"id", "value"});
    if (!seen_.insert("kind " + kind.id).second) refuse(entry.source(), in_quotes(kind.id) + " is given twice.");
    if (const toml::node* value = entry.get("value")) kind.value = number(*value, -kLargestValue, kLargestValue);
  }

  void read_group(const toml::table& entry) {
    CardGroup& group = named(rules_.deck.groups, &CardGroup::name, needed(entry, "name"), "a group of cards");
    check_keys(entry, usual_entry("deck", "name", group.name), {"name", "count", "cards"});
    if (!seen_.insert("cards " + group.name).second) refuse(entry.source(), in_quotes(group.name) + " is given twice.");
    if (const toml::node* count = entry.get("count")) group = with_count(group, number(*count, 0, 12));
    const toml::node* cards = entry.get("cards");
    if (cards == nullptr) return;
    if (!cards->is_array() || entry.contains("count"))
      refuse(cards->source(), "give either a count, or a list of cards in [ and ].");
    group.cards.clear();
    for (const toml::node& code : *cards->as_array()) {
      const std::optional<Card> card = parse_card(word(code));
      if (!card) refuse(code.source(), in_quotes(word(code)) + " is not a card. The queen of diamonds is QD.");
      group.cards.push_back(*card);
    }
  }

  void read_deck(const toml::node& deck, int cards_dealt) {
    if (cards_dealt == 0) refuse(deck.source(), "this rule set's deck cannot be changed.");
    rules_.deck = usual_deck(rules_.deck, cards_dealt);
    for (const toml::table* entry : entries_of(&deck)) read_group(*entry);
    if (const std::size_t cards = rules_.deck.cards().size(); std::cmp_not_equal(cards, cards_dealt))
      refuse(deck.source(),
             fmt::format("the deck has {}, and must fill a half's {} squares.", counted(cards, "card"), cards_dealt));
    for (const CardGroup& group : rules_.deck.groups) {
      for (const Card card : group.cards) {
        if (rules_.deck.group_of(card) != &group) refuse(deck.source(), card.code() + " is in two groups.");
      }
    }
  }

  [[nodiscard]] TableRow read_row(const toml::table& entry, int die, const std::vector<TableRow>& results) const {
    check_keys(entry, nullptr, {"rolls", "result", "label"});
    TableRow row = named(results, &TableRow::result, needed(entry, "result"), "a result");
    if (const toml::node* label = entry.get("label")) row.label = word(*label);
    std::string rolls = word(needed(entry, "rolls"));
    if (const std::size_t dash = rolls.find("–"); dash != std::string::npos)
      rolls.replace(dash, std::string_view("–").size(), "-");
    const std::vector<std::string_view> ends = split(rolls, '-');
    row.lowest = whole_number_in(ends.front(), 0, die + 1);
    row.highest = whole_number_in(ends.back(), 0, die + 1);
    const bool is_whole = parse_number(ends.front()) == row.lowest && parse_number(ends.back()) == row.highest;
    if (ends.size() > 2 || !is_whole || row.lowest < 1 || row.highest > die || row.highest < row.lowest)
      refuse(entry.source(),
             fmt::format(R"({} is not a roll of a d{}, or a range such as "1-3".)", in_quotes(rolls), die));
    return row;
  }

  void read_table(const toml::key& name, const toml::table& entry) {
    const RollTable* usual = usual_.find_table(name.str());
    if (usual == nullptr) {
      Words names;
      for (const auto& [id, table] : usual_.tables) names.push_back(id);
      refuse(name.source(), in_quotes(name.str()) + " is not a roll table here." +
                                (names.empty() ? "" : " Use " + listed(names, "or") + "."));
    }
    const toml::table& usual_keys = *built_in_["tables"][name.str()].as_table();
    check_keys(entry, &usual_keys, {"die", "rows"});
    RollTable table{entry.contains("die") ? number(*entry.get("die"), kSmallestDie, kLargestDie) : usual->die, {}};
    for (const toml::table* each : entries_of(&needed(entry, "rows"))) {
      const TableRow row = read_row(*each, table.die, results_for(*usual, rules_));
      for (const TableRow& other : table.rows) {
        if (row.lowest <= other.highest && other.lowest <= row.highest)
          refuse(each->source(),
                 fmt::format("this row overlaps another: both have a roll of {}.", std::max(row.lowest, other.lowest)));
      }
      table.rows.push_back(row);
    }
    std::ranges::sort(table.rows, {}, &TableRow::lowest);
    int next = 1;
    for (const TableRow& row : table.rows) next = row.lowest == next ? row.highest + 1 : next;
    if (next <= table.die)
      refuse(name.source(),
             fmt::format("the table {} has a gap: no row has a roll of {}.", in_quotes(name.str()), next));
    if (std::ranges::all_of(table.rows, [this](const TableRow& row) { return repeats(row, rules_); }))
      refuse(name.source(),
             fmt::format("every row of {} calls for another roll, so it could never end.", in_quotes(name.str())));
    std::set<std::string> results;
    for (const TableRow& row : table.rows) results.insert(row.result);
    if (const int least = usual_keys["different-results"].value_or(1); std::ssize(results) < least)
      refuse(name.source(), fmt::format("{} is rolled until it has given {} different results, so it could never end.",
                                        in_quotes(name.str()), least));
    rules_.tables[std::string(name.str())] = std::move(table);
  }

  std::string_view source_;
  toml::table file_;
  toml::table built_in_;
  RuleTables usual_;
  RuleTables rules_;
  std::set<std::string> seen_;
};

}  // namespace

std::string rule_set_of_house_rules(std::string_view toml, std::string_view source) {
  return HouseRulesFile(toml, source).system();
}

RuleTables with_house_rules(std::string_view system, int cards_dealt, std::string_view toml, std::string_view source) {
  return HouseRulesFile(toml, source).laid_over(system, cards_dealt);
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
