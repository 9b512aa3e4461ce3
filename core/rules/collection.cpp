#include "core/rules/collection.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <span>
#include "core/base/find.h"
#include "core/rules/catalogue.h"
#include "core/rules/pictures.h"
#include "core/rules/rule_tables.h"

namespace terrain {
namespace {

constexpr int kMostParts = 4;

/// Those of what it is drawn as, but for any in which all the pieces of its kind agree.
Traits traits_for(const PieceType& art, const TerrainKind& kind, const RuleTables& rules) {
  const Traits& usual = rules.type(kind.types.front()).traits;
  Traits traits = usual.is_hill && !art.traits.is_hill ? usual : art.traits;
  const auto follow_kind = [&](auto trait) {
    const auto agrees = [&](const std::string& id) { return rules.type(id).traits.*trait == usual.*trait; };
    if (std::ranges::all_of(kind.types, agrees)) traits.*trait = usual.*trait;
  };
  follow_kind(&Traits::going);
  follow_kind(&Traits::protection);
  follow_kind(&Traits::is_building);
  return traits;
}

PieceType type_for(const CollectionRow& piece, const TerrainKind& kind, const RuleTables& rules) {
  const PieceType& art = picture_for(piece, kind, rules);
  PieceType type = rules.type(kind.types.front());
  type.name = piece.name;
  type.phrase = piece.name;
  type.art = art.id;
  type.role = art.role;
  type.in_collection = piece.count;
  type.card = piece.card;
  type.shape = art.shape;
  if (art.needs == type.needs) type.habit = art.habit;
  type.suits_hill = art.suits_hill;
  type.traits = traits_for(art, kind, rules);
  type.takes_road = type.takes_road && art.takes_road;
  type.needs_river = false;
  const auto blocks = [&rules](const std::string& id) { return rules.type(id).blocks_sight; };
  type.set_blocks_sight(type.traits.is_hill || std::ranges::all_of(kind.types, blocks) ||
                        (art.blocks_sight && std::ranges::any_of(kind.types, blocks)));
  if (piece.height) type.set_height(*piece.height);
  type.grounds.clear();
  type.width = art.width;
  type.depth = art.depth;
  if (piece.width > 0) type.resize({piece.width, piece.depth});
  return type;
}

/// The type for several of one row, which counts as `like` does. The collection has none as such.
PieceType made_of(const PieceType& part, int count, Parts::Layout layout, PieceType like) {
  like.name = like.phrase = fmt::format("{} × {}", count, part.name);
  like.art = part.art;
  like.role = part.role;
  like.traits.height = part.traits.height;
  like.blocks_sight = part.blocks_sight;
  like.in_collection = 0;
  like.card.reset();
  like.shape = Shape::Box;
  like.grounds.clear();
  like.parts = Parts{part.id, part.name, count, layout, {part.width, part.depth}};
  const Point size = like.parts->whole_size();
  like.width = rounded(size.x);
  like.depth = rounded(size.y);
  return like;
}

/// What several of a row's type can make as a piece of this kind.
std::vector<PieceType> types_made_of(const PieceType& part, const TerrainKind& kind, const RuleTables& catalogue,
                                     bool is_of_kind) {
  constexpr Inches kLongestLine = 24;
  constexpr Inches kLargestVillageHouse = 6;
  const PieceType& usual = catalogue.type(kind.types.front());
  const bool is_strip = is_of_kind && !part.building && part.shape == Shape::Box && part.width >= 2 * part.depth &&
                        part.role == Role::Barrier && kind.id != kScatter;
  const bool is_village_house = usual.role == Role::Settlement && part.role == Role::House &&
                                std::max(part.width, part.depth) <= kLargestVillageHouse;
  std::vector<PieceType> types;
  for (int count = 2; count <= kMostParts; ++count) {
    if (is_strip && part.width * count <= kLongestLine)
      types.push_back(made_of(part, count, Parts::Layout::EndToEnd, part));
    if (is_village_house) types.push_back(made_of(part, count, Parts::Layout::RoundStreets, usual));
  }
  return types;
}

}  // namespace

bool Collection::has_cards() const {
  return std::ranges::any_of(pieces, [](const CollectionRow& piece) { return piece.card.has_value(); });
}

bool Collection::has_pictures() const {
  return std::ranges::any_of(pieces, [](const CollectionRow& piece) { return piece.picture.has_value(); });
}

bool Collection::lists(std::string_view kind) const {
  return routes.contains(kind) || is_among(kind, pieces, &CollectionRow::kind);
}

Inches Collection::length_of(std::string_view kind) const {
  Inches length = routes.contains(kind) ? routes.find(kind)->second : 0;
  for (const CollectionRow& piece : pieces) length += piece.kind == kind ? piece.width * piece.count : 0;
  return length;
}

void add_collection(Collection& collection, const Collection& other, int times) {
  for (std::size_t row = 0; row < collection.pieces.size(); ++row)
    collection.pieces[row].count = std::max(0, collection.pieces[row].count + (times * other.pieces.at(row).count));
  for (auto& [kind, length] : collection.routes)
    length = std::max(0.0, rounded(length + (times * other.routes.at(kind))));
}

Collection emptied(Collection collection) {
  for (CollectionRow& piece : collection.pieces) {
    piece.count = 0;
    piece.card.reset();
  }
  for (auto& [kind, length] : collection.routes) length = 0;
  return collection;
}

const TerrainKind* kind_for(const CollectionRow& piece, const RuleTables& rules) {
  if (const TerrainKind* kind = rules.find_kind(piece.kind)) return kind;
  for (const std::string& other : stand_ins_for(piece.kind)) {
    if (const TerrainKind* kind = rules.find_kind(other)) return kind;
  }
  return find_where(rules.kinds, [&piece](const TerrainKind& kind) { return is_among(piece.kind, kind.served_by); });
}

std::vector<std::string> row_type_ids(const Collection& collection) {
  std::map<std::string_view, int> namesakes;
  return mapped(collection.pieces,
                [&](const CollectionRow& row) { return fmt::format("own/{}/{}", ++namesakes[row.name], row.name); });
}

RuleTables with_collection_types(RuleTables rules, const Collection& collection) {
  const RuleTables catalogue = rules;
  const std::vector<std::string> ids = row_type_ids(collection);
  rules.has_collection = true;
  rules.collection = Shared(collection);
  for (std::size_t row = 0; row < collection.pieces.size(); ++row) {
    const TerrainKind* own =
        collection.pieces[row].is_section() ? nullptr : kind_for(collection.pieces[row], catalogue);
    if (own == nullptr) continue;
    PieceType type = type_for(collection.pieces[row], *own, catalogue);
    type.id = ids[row];
    rules.types.push_back(type);
    for (TerrainKind& kind : rules.kinds) {
      if (kind.id == own->id) kind.types.push_back(type.id);
      for (PieceType& several : types_made_of(type, kind, catalogue, kind.id == own->id)) {
        several.id = fmt::format("own/{}x{}/{}", row + 1, several.parts.value_or(Parts{}).count, kind.id);
        kind.types.push_back(several.id);
        rules.types.push_back(std::move(several));
      }
    }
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
