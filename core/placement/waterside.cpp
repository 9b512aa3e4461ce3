#include "core/placement/waterside.h"

#include <algorithm>

#include "core/geometry/curve.h"
#include "core/placement/loose_placement.h"
#include "core/placement/shore_shaping.h"

namespace terrain {
namespace {

/// How much of a dock lies on land.
constexpr Inches kDockAshore = 1.2;
/// A boat this near to a dock lies at it.
constexpr Inches kAlongside = 0.8;

}  // namespace

Waterside::Waterside(const Board& board, const Piece& piece)
    : shore_(board.shore()),
      land_(board.land.box()),
      is_at_sea_(board.coast && board.coast->is_at_sea()),
      needs_(piece.needs),
      ways_(ways_to_water(board)) {
  std::erase_if(ways_, [this](const Route& way) { return needs_ == Needs::Shore && !way.is_water(); });
}

bool Waterside::blocks_way(const Polygon& outline) const {
  return std::ranges::any_of(
      ways_, [&outline](const Route& way) { return gap_to_open_line(outline, *way.points) < (way.width / 2) + 0.1; });
}

bool Waterside::suits(const Polygon& outline, Point shift) const {
  if (!shore_) return true;
  const Box box = bounds(outline).moved(shift);
  if (needs_ == Needs::Land && land_.room_for(box).contains({})) return true;
  Polyline edge = moved(outline, shift);
  edge.push_back(edge.front());
  Inches driest = std::numeric_limits<Inches>::max();
  Inches wettest = std::numeric_limits<Inches>::lowest();
  for (const Polyline& points : {edge, resampled(edge, 0.4)}) {
    for (const Point point : points) {
      driest = std::min(driest, shore_->offshore(point));
      wettest = std::max(wettest, shore_->offshore(point));
    }
  }
  const bool is_on_beach = shore_->bank_at(shore_->along(box.centre())) == Bank::Sand;
  const std::array<bool, 4> suits_need{wettest < -0.15, driest < -0.3 && driest > -3 && wettest > 0.8,
                                       driest > (is_on_beach ? -3.5 : 0.1) && wettest > 0.3, driest > 0.3};
  const bool is_clear_of_land = needs_ == Needs::Land || is_at_sea_ || area_in(edge, land_) < 0.4;
  return suits_need.at(static_cast<std::size_t>(needs_)) && is_clear_of_land && !blocks_way(edge);
}

Box ground_for(const Board& board, const Piece& piece) {
  return piece.needs == Needs::Land && board.land.box().contains(piece.centre) ? board.land.box() : board.table();
}

Piece docked_at(const Shore& shore, const Piece& dock, Inches along) {
  // On a steep shore it leans towards the open sea, where there is room for it.
  constexpr Degrees kMostLean = 35;
  const Degrees out = bearing(shore.inland() * -1);
  const Degrees turn =
      whole_degrees(out + std::clamp(turn_between(out, shore.seaward_at(along)), -kMostLean, kMostLean));
  return with_pose(
      dock, shore.waterline_at(along) + (heading(turn) * ((dock.depth / 2) - std::min(kDockAshore, dock.depth / 3))),
      turn);
}

std::vector<Piece> berths_near(const Shore& shore, const Piece& piece) {
  constexpr Inches kBetweenBerths = 0.5;
  const Point held = piece.needs == Needs::Shore
                         ? piece.centre - (heading(piece.turn) * ((piece.depth / 2) - kDockAshore))
                         : piece.centre;
  const Inches start = std::clamp(shore.along(held), 0.0, shore.length());
  const Degrees lengthwise = bearing(shore.inland()) + 90;
  std::vector<Piece> berths;
  for (int step = 0; step * kBetweenBerths < 2 * shore.length(); ++step) {
    const Inches along = start + (kBetweenBerths * std::ceil(step / 2.0) * (step % 2 == 0 ? 1 : -1));
    if (along < 0 || along > shore.length()) continue;
    if (piece.needs == Needs::Shore) {
      berths.push_back(docked_at(shore, piece, along));
      continue;
    }
    const Inches breadth = std::min(piece.width, piece.depth);
    const Inches in = std::clamp(shore.in(piece.centre), breadth, std::max(breadth, shore.water_at(along) - breadth));
    for (const Degrees turn : {piece.turn, piece.width < piece.depth ? lengthwise : lengthwise + 90})
      berths.push_back(with_pose(piece, shore.place(along, in), turn));
    // Where the sea is narrow, a ship lies hard by the table's edge.
    berths.push_back(with_pose(berths.back(), shore.place(along, (breadth / 2) + 0.2), berths.back().turn));
  }
  return berths;
}

bool lies_at(const Piece& boat, const Piece& dock) {
  const bool floats = boat.needs == Needs::Shallows || boat.needs == Needs::Water;
  return floats && dock.needs == Needs::Shore && !boat.outline->empty() &&
         within_reach(*boat.outline, *dock.outline, kAlongside);
}

void carry_boats(Board& board, const Piece& dock_before, const Piece& dock) {
  if (dock.needs != Needs::Shore || dock.outline == dock_before.outline) return;
  const Degrees turn = dock.turn - dock_before.turn;
  std::vector<Piece> carried;
  for (Piece& boat : board.pieces) {
    if (boat.has_own_lock() || !lies_at(boat, dock_before)) continue;
    carried.push_back(with_pose(boat, dock.centre + turned(boat.centre - dock_before.centre, turn), boat.turn + turn));
    boat.outline = {};
  }
  for (const Piece& boat : carried) *board.find(boat.id) = moved_to_free_space(board, boat);
}

void move_shore(Board& board, const Coast& coast) {
  const Shore before(board.coast.value_or(coast), board.table());
  board.coast = coast;
  const Shore shore(coast, board.table());
  const std::vector<Piece> pieces = board.pieces;
  for (Piece& piece : board.pieces) {
    const auto holds_it = [&piece](const Piece& dock) { return lies_at(piece, dock); };
    const auto dock = std::ranges::find_if(pieces, holds_it);
    const Inches along = before.along(dock != pieces.end() ? dock->centre : piece.centre);
    const bool is_on_shore =
        dock != pieces.end() || std::abs(before.offshore(piece.centre)) < std::max(piece.width, piece.depth) / 2;
    if (!coast.is_at_sea() && !board.land.box().contains(piece.centre) && is_on_shore && !piece.has_own_lock())
      piece = with_pose(piece, piece.centre + (shore.waterline_at(along) - before.waterline_at(along)), piece.turn);
  }
  keep_to_waterside(board);
}

void keep_to_waterside(Board& board) {
  if (!board.coast) return;
  // Docks go first, since their boats go with them.
  for (const bool is_dock : {true, false}) {
    for (Piece& piece : board.pieces) {
      if (piece.square() || (piece.needs == Needs::Shore) != is_dock || piece.outline->empty()) continue;
      const bool is_on_table = board.table().grown(0.01).room_for(bounds(*piece.outline)).contains({});
      if (piece.crowded || (is_on_table && Waterside(board, piece).suits(*piece.outline))) continue;
      const Piece before = piece;
      piece = moved_to_free_space(board, before);
      carry_boats(board, before, piece);
    }
  }
}

}  // namespace terrain
