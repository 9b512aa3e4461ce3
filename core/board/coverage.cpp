#include "core/board/coverage.h"

#include <algorithm>

namespace terrain {
namespace {

/// The share of a piece that lies on no other which counts. Only a crowded piece can overlap, and of two such the later
/// gives way.
double share_not_overlapping(const Piece& piece, const Board& board, const std::function<bool(const Piece&)>& counts) {
  if (!piece.crowded) return 1;
  double overlap = 0;
  for (const Piece& other : board.pieces) {
    if (counts(other) && (!other.crowded || &other < &piece)) overlap += area_in(*piece.outline, *other.outline);
  }
  return overlap > 0 ? std::max(0.0, 1 - (overlap / area_of(*piece.outline))) : 1;
}

}  // namespace

bool covers_ground(const Piece& piece) { return piece.kind != kScatter && !piece.hill(); }

bool gives_cover(const Piece& piece) {
  return covers_ground(piece) && piece.needs == Needs::Land &&
         (piece.blocks_sight || piece.traits.protection != Protection::None);
}

bool is_building(const Piece& piece) { return is_strong_point(piece) && piece.traits.is_building; }

bool is_strong_point(const Piece& piece) {
  return piece.kind != kScatter && !piece.house() && piece.needs == Needs::Land && !piece.outline->empty() &&
         piece.traits.protection == Protection::Hard;
}

double coverage(const Board& board, const Polygon& region, const std::function<bool(const Piece&)>& counts) {
  double area = 0;
  for (const Piece& piece : board.pieces) {
    if (counts(piece)) area += area_in(*piece.outline, region) * share_not_overlapping(piece, board, counts);
  }
  return std::min(1.0, area / area_of(region));
}

}  // namespace terrain
