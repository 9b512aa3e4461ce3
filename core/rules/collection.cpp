#include "core/rules/collection.h"

#include <algorithm>
#include <cmath>
#include <span>
#include "core/base/text.h"
#include "core/rules/rules_toml.h"

namespace terrain {
namespace {

/// In lower case, and without a plural's s.
std::vector<std::string> stems_of(std::string_view name) {
  std::string spaced = lower_case(name);
  std::ranges::replace_if(
      spaced, [](char letter) { return letter == '-' || letter == ',' || letter == '(' || letter == ')'; }, ' ');
  std::vector<std::string> stems;
  for (std::string_view word : split(spaced, ' ')) {
    if (word.ends_with('s')) word.remove_suffix(1);
    if (word.size() > 2 && word != "and") stems.emplace_back(word);
  }
  return stems;
}

/// Words in common count for most, then being of the kind, then the proportions.
double likeness(const OwnedPiece& piece, const TerrainKind& kind, const PieceType& type) {
  const std::vector<std::string> own = stems_of(piece.name);
  const std::vector<std::string> its = stems_of(type.name);
  const auto shared = static_cast<double>(
      std::ranges::count_if(its, [&own](const std::string& stem) { return std::ranges::count(own, stem) > 0; }));
  const double slenderness = std::max(type.width, type.depth) / std::min(type.width, type.depth);
  const double wanted =
      piece.width > 0 ? std::max(piece.width, piece.depth) / std::min(piece.width, piece.depth) : slenderness;
  const double misfit = std::abs(std::log(wanted / slenderness)) + (type.shape == Shape::Corner && wanted > 3 ? 5 : 0);
  const bool is_winter = type.grounds == std::vector<std::string>{"winter"};
  return (8 * shared) - (static_cast<double>(its.size()) - shared) +
         (std::ranges::count(kind.types, type.id) > 0 ? 6 : 0) - (4 * misfit) - (is_winter ? 4 : 0);
}

PieceType type_for(const OwnedPiece& piece, const TerrainKind& kind, const RuleTables& rules) {
  const PieceType& usual = rules.type(kind.types.front());
  const PieceType& art = *std::ranges::max_element(built_in_catalogue(), {}, [&](const PieceType& type) {
    const bool is_of_kind = std::ranges::count(kind.types, type.id) > 0;
    // A hill, a building or a village is drawn as one, whatever it is called.
    const bool would_mislead = type.building != usual.building || type.needs != usual.needs ||
                               ((kind.hill || usual.takes_road) && !is_of_kind);
    return likeness(piece, kind, type) - (would_mislead ? 1000 : 0);
  });
  PieceType type = usual;
  type.name = piece.name;
  type.phrase = piece.name;
  type.art = art.id;
  type.owned = piece.count;
  type.card = piece.card;
  type.shape = art.shape;
  type.habit = art.habit;
  type.suits_hill = art.suits_hill;
  type.needs_river = false;
  const auto blocks = [&rules](const std::string& id) { return rules.type(id).blocks_sight; };
  type.blocks_sight =
      std::ranges::all_of(kind.types, blocks) || (art.blocks_sight && std::ranges::any_of(kind.types, blocks));
  type.grounds.clear();
  const Inches longer = piece.width > 0 ? std::max(piece.width, piece.depth) : std::max(art.width, art.depth);
  const Inches shorter = piece.width > 0 ? std::min(piece.width, piece.depth) : std::min(art.width, art.depth);
  type.width = art.width >= art.depth ? longer : shorter;
  type.depth = art.width >= art.depth ? shorter : longer;
  return type;
}

}  // namespace

bool Collection::has_cards() const {
  return std::ranges::any_of(pieces, [](const OwnedPiece& piece) { return piece.card.has_value(); });
}

const TerrainKind* kind_for(const OwnedPiece& piece, const RuleTables& rules) {
  if (const TerrainKind* kind = rules.find_kind(piece.kind)) return kind;
  for (const std::string& other : stand_ins_for(piece.kind)) {
    if (const TerrainKind* kind = rules.find_kind(other)) return kind;
  }
  const auto served = std::ranges::find_if(
      rules.kinds, [&piece](const TerrainKind& kind) { return std::ranges::count(kind.served_by, piece.kind) > 0; });
  return served != rules.kinds.end() ? &*served : nullptr;
}

std::string owned_type_id(const Collection& collection, std::size_t row) {
  const OwnedPiece& piece = collection.pieces[row];
  const std::ptrdiff_t namesakes =
      std::ranges::count(std::span(collection.pieces).first(row), piece.name, &OwnedPiece::name);
  return "own/" + std::to_string(namesakes + 1) + "/" + piece.name;
}

RuleTables with_owned_pieces(RuleTables rules, const Collection& collection) {
  const RuleTables catalogue = rules;
  rules.has_collection = true;
  rules.owned_routes = collection.routes;
  for (std::size_t row = 0; row < collection.pieces.size(); ++row) {
    const TerrainKind* kind = kind_for(collection.pieces[row], catalogue);
    if (kind == nullptr) continue;
    PieceType& type = rules.types.emplace_back(type_for(collection.pieces[row], *kind, catalogue));
    type.id = owned_type_id(collection, row);
    std::ranges::find(rules.kinds, kind->id, &TerrainKind::id)->types.push_back(type.id);
  }
  return rules;
}

Collection starter_collection(const RuleTables& rules, std::string_view ground) {
  constexpr int kTypesOfAKind = 2;
  Collection collection;
  for (const TerrainKind& kind : rules.kinds) {
    int taken = 0;
    for (const std::string& id : std::span(kind.types).first(kind.proposed)) {
      const PieceType& type = rules.type(id);
      if (!type.suits(ground) || type.needs_river || taken++ >= kTypesOfAKind) continue;
      collection.pieces.push_back({type.name, kind.id, kind.last_resort ? 1 : 2,
                                   std::max(1.0, std::round(type.width * 0.9)),
                                   std::max(0.5, std::round(type.depth * 0.9))});
    }
  }
  return collection;
}

}  // namespace terrain
