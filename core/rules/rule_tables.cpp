#include "core/rules/rule_tables.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/rules/catalogue.h"
#include "core/rules/pictures.h"

namespace terrain {

std::string Noun::counted(std::size_t count) const {
  if (plural.empty()) return fmt::format("{} × {}", count, singular);
  return fmt::format("{} {}", count, count == 1 ? singular : plural);
}

bool PieceType::suits(std::string_view ground) const { return grounds.empty() || is_among(ground, grounds); }

void PieceType::resize(Point size) {
  if ((size.x < size.y) != (width < depth)) std::swap(size.x, size.y);
  width = size.x;
  depth = size.y;
}

std::string FeatureCard::name() const {
  const std::string words = size.empty() || feature == "stream" ? feature : size + " " + feature;
  return capitalised(with_replaced(words, {"-"}, " ")) + (id.ends_with("-2") && !size.empty() ? " 2" : "");
}

const TableRow& RollTable::row_for(int roll) const {
  if (const TableRow* found = find_where(rows, [roll](const TableRow& row) { return row.has(roll); })) return *found;
  throw std::out_of_range("No row for a roll of " + std::to_string(roll));
}

std::vector<Card> Deck::cards() const {
  constexpr std::size_t kFullPack = 54;
  std::vector<Card> all;
  all.reserve(kFullPack);
  for (const CardGroup& group : groups) all.insert(all.end(), group.cards.begin(), group.cards.end());
  return all;
}

const CardGroup* Deck::group_of(Card card) const {
  const CardGroup* own = find_where(groups, [card](const CardGroup& group) { return is_among(card, group.cards); });
  return own != nullptr ? own : find_in(groups, card, &CardGroup::spare);
}

const TerrainKind* RuleTables::find_kind(std::string_view id) const { return find_in(kinds, id, &TerrainKind::id); }
const PieceType* RuleTables::find_type(std::string_view id) const { return find_in(types, id, &PieceType::id); }
const CrossingKind* RuleTables::find_crossing(std::string_view id) const {
  return find_in(crossings, id, &CrossingKind::id);
}
const RollTable* RuleTables::find_table(std::string_view id) const { return find_under(roll_tables, id); }
const TerrainKind* RuleTables::find_hill() const { return find_where(kinds, &TerrainKind::hill); }

const FeatureCard* RuleTables::find_feature_card(std::string_view id) const {
  return find_in(feature_cards, id.substr(0, id.find('*')), &FeatureCard::id);
}

const PieceType* RuleTables::find_any_type(std::string_view id) const {
  const PieceType* own = find_type(id);
  return own != nullptr ? own : find_in(built_in_catalogue(), id, &PieceType::id);
}

const TerrainKind& RuleTables::kind_of(const PieceType& type) const {
  const TerrainKind* own = find_where(kinds, [&](const TerrainKind& each) { return is_among(type.id, each.types); });
  return own != nullptr ? *own : nearest_kind(type, *this);
}

const Deck& RuleTables::deck(std::string_view name) const {
  static const Deck none;
  const Deck* found = find_under(decks, decks.contains(name) ? name : kMainDeck);
  return found != nullptr ? *found : none;
}

std::map<std::string, double> RuleTables::chances_of(std::string_view id) const {
  std::map<std::string, double> chances;
  if (const RollTable* table = find_table(id)) {
    for (const int roll : table->dice.rolls()) chances[table->row_for(roll).result] += table->dice.chance_of(roll);
    return chances;
  }
  const auto cards = static_cast<double>(deck(id).cards().size());
  for (const CardGroup& group : deck(id).groups)
    chances[group.result] += static_cast<double>(group.cards.size()) / cards;
  return chances;
}

const TerrainKind& RuleTables::kind(std::string_view id) const { return required(find_kind(id), id); }
const PieceType& RuleTables::type(std::string_view id) const { return required(find_any_type(id), id); }
const RollTable& RuleTables::table(std::string_view id) const { return required(find_table(id), id); }

std::string kind_with_example(const TerrainKind& kind, const PieceType& type) {
  const std::string name = lower_case(type.name);
  const bool adds_nothing = std::ranges::all_of(
      split(name, ' '), [&kind](std::string_view word) { return kind.name.find(word) != std::string::npos; });
  return capitalised(kind.name) + (adds_nothing ? "" : ", such as " + type.phrase);
}

std::string code_of(const Contents& contents, const RuleTables& rules) {
  const auto code = [&rules](const PieceChoice& choice) { return rules.kind(choice.kind).code; };
  return contents.empty() ? "-" : joined_text(mapped(contents, code), "+");
}

int value_of(const Contents& contents, const RuleTables& rules) {
  int total = 0;
  for (const PieceChoice& choice : contents) total += rules.kind(choice.kind).value;
  return total;
}

std::optional<std::string> fault_in(const Contents& contents, const RuleTables& rules) {
  for (const PieceChoice& choice : contents) {
    const TerrainKind* kind = rules.find_kind(choice.kind);
    if (kind == nullptr) return in_quotes(choice.kind) + " is not a kind of terrain.";
    if (!choice.type.empty() && !is_among(choice.type, kind->types)) {
      return in_quotes(choice.type) + " is not a piece of that kind.";
    }
    if (kind->loose) return in_quotes(choice.kind) + " lies loose, and does not fill a square.";
  }
  if (contents.size() > limits::kPiecesInSquare)
    return "the limit is " + counted(limits::kPiecesInSquare, "piece") + " for a square that the program lays out.";
  return std::nullopt;
}

}  // namespace terrain
