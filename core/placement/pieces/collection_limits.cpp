#include "core/placement/pieces/collection_limits.h"

#include <algorithm>
#include <cmath>

#include "core/plan/chance.h"

namespace terrain {
namespace {

using OwnedTypes = std::vector<const PieceType*>;

double footprint_of(const PieceType& type) { return type.width * type.depth; }

bool is_too_large(const PieceType& type, const SizeWish& wish) {
  constexpr double kNearly = 0.9;
  return std::ranges::any_of(wish.too_large, [&type](Point size) {
    return std::max(type.width, type.depth) >= kNearly * std::max(size.x, size.y) &&
           std::min(type.width, type.depth) >= kNearly * std::min(size.x, size.y);
  });
}

/// A large place is left the largest pieces, and a small one the smaller half.
void keep_to_size(OwnedTypes& types, const SizeWish& wish) {
  constexpr double kLarge = 1.35;
  constexpr double kSmall = 0.65;
  if (types.empty() || wish.size.x * wish.usual.x == 0) return;
  const double share = (wish.size.x * wish.size.y) / (wish.usual.x * wish.usual.y);
  const auto [least, most] =
      std::ranges::minmax_element(types, {}, [](const PieceType* type) { return footprint_of(*type); });
  const double low = std::log(footprint_of(**least));
  const double range = std::log(footprint_of(**most)) - low;
  std::erase_if(types, [&](const PieceType* type) {
    const double above = std::log(footprint_of(*type)) - low;
    return (share >= kLarge && above < 0.8 * range) || (share <= kSmall && above > 0.5 * range);
  });
}

/// How much less likely a dock or a boat is on a table that has no water.
double fit_of_place(const PieceType& type, const Board& board) {
  constexpr double kStranded = 0.15;
  const bool wants_water = type.role == Role::Dock || type.role == Role::Boat;
  return wants_water && !board.coast && !board.has_route(kRiver) ? kStranded : 1;
}

/// A row is likelier the more of it is left, the less of it is out, and the nearer it is to the size.
const PieceType& drawn_from(const OwnedTypes& types, const Board& board, const SizeWish& wish, Chance& chance) {
  std::vector<double> sums;
  sums.reserve(types.size());
  for (const PieceType* type : types) {
    const double misfit = wish.size.x > 0 ? std::log(footprint_of(*type) / (wish.size.x * wish.size.y)) : 0;
    const double weight = fit_of_place(*type, board) * std::sqrt(std::max(1, left_of(*type, board))) /
                          std::pow(1 + used_of(type->parts ? type->parts->type : type->id, board), 2) /
                          (1 + (8 * misfit * misfit));
    sums.push_back(weight + (sums.empty() ? 0 : sums.back()));
  }
  const auto drawn = std::lower_bound(sums.begin(), sums.end() - 1, chance.between(0, sums.back()));
  return *types[static_cast<std::size_t>(drawn - sums.begin())];
}

/// The run of sections that is nearest to the length, of those that leave some for the next places.
const PieceType& lengthened(const PieceType& section, const OwnedTypes& runs, Inches length, const Board& board) {
  constexpr int kKeptBack = 2;
  const int spare = (left_of(section, board) / (board.is_symmetric ? 2 : 1)) - kKeptBack;
  const PieceType* best = &section;
  for (const PieceType* run : runs) {
    if (run->parts && run->parts->type == section.id && run->parts->count <= spare &&
        std::abs(std::log(run->width / length)) < std::abs(std::log(best->width / length)))
      best = run;
  }
  return *best;
}

/// Of the villages that each row of houses can make, the one that suits the size.
OwnedTypes villages_among(OwnedTypes types, const SizeWish& wish) {
  constexpr double kTownGround = 60;
  const int most = wish.size.x * wish.size.y >= kTownGround ? 4 : 3;
  const auto houses_in = [most](const PieceType* type) {
    return type->parts && type->parts->layout == Parts::Layout::RoundStreets && type->parts->count <= most
               ? type->parts->count
               : 0;
  };
  int fullest = 1;
  for (const PieceType* type : types) fullest = std::max(fullest, houses_in(type));
  std::erase_if(types, [&](const PieceType* type) { return houses_in(type) < fullest; });
  return types;
}

}  // namespace

int used_of(std::string_view type, const Board& board) {
  int used = 0;
  for (const Piece& piece : board.pieces) used += piece.part_type() == type ? piece.part_count() : 0;
  return used;
}

int left_of(const PieceType& type, const Board& board) {
  const int left = type.in_collection.value_or(0) > 0 ? type.in_collection.value_or(0) - used_of(type.id, board) : 0;
  return left < (board.is_symmetric ? 2 : 1) ? 0 : left;
}

int left_of(const TerrainKind& kind, const Board& board, const RuleTables& rules) {
  int left = 0;
  for (const std::string& id : kind.types) left += left_of(rules.type(id), board);
  return left;
}

bool is_left(const PieceType& type, const Board& board, const RuleTables& rules) {
  if (!type.parts) return left_of(type, board) > 0;
  return left_of(rules.type(type.parts->type), board) >= type.parts->count * (board.is_symmetric ? 2 : 1);
}

std::optional<PieceChoice> choice_drawn_as(const std::string& id, const Board& board, const RuleTables& rules) {
  if (!rules.has_collection) return PieceChoice{id.empty() ? "structure" : rules.kind_of(rules.type(id)).id, id};
  for (const PieceType& type : rules.types) {
    if (left_of(type, board) > 0 && (id.empty() ? type.building : type.art == id))
      return PieceChoice{rules.kind_of(type).id, type.id};
  }
  return std::nullopt;
}

const PieceType* owned_type_left(const TerrainKind& kind, const Board& board, const RuleTables& rules,
                                 const SizeWish& wish) {
  constexpr Inches kWallInSquare = 6.4;
  OwnedTypes singles;
  OwnedTypes several;
  for (const std::string& id : kind.types) {
    const PieceType& type = rules.type(id);
    if (is_left(type, board, rules) && !is_too_large(type, wish)) (type.parts ? several : singles).push_back(&type);
  }
  if (singles.empty() && several.empty()) return nullptr;
  Chance chance(board.look_seed, "shelf/" + kind.id, static_cast<int>(board.pieces.size()));
  if (const OwnedTypes villages = villages_among(several, wish); !villages.empty()) {
    std::erase_if(singles, [](const PieceType* type) { return type->role == Role::House; });
    // Where no village is owned, a church or a fort takes its turn with the houses.
    const auto is_village = [](const PieceType* type) { return type->role == Role::Settlement; };
    if (singles.empty() || (std::ranges::none_of(singles, is_village) && chance.from(1, 4) > 1))
      return &drawn_from(villages, board, wish, chance);
  }
  if (singles.empty()) return nullptr;
  keep_to_size(singles, wish);
  const PieceType& usual = rules.type(kind.types.front());
  Inches length = kind.loose ? std::max(usual.width, usual.depth) : kWallInSquare;
  if (wish.size.x > 0) length = std::max(wish.size.x, wish.size.y);
  return &lengthened(drawn_from(singles, board, wish, chance), several, length, board);
}

}  // namespace terrain
