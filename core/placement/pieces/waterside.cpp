#include "core/placement/pieces/waterside.h"

#include <algorithm>

#include "core/placement/pieces/loose_placement.h"

namespace terrain {
namespace {

/// How much of a dock lies on land.
constexpr Inches kDockAshore = 1.2;
/// A boat this near to a dock lies at it.
constexpr Inches kAlongside = 0.8;

}  // namespace

Candidate berth_for_dock(const Shore& shore, const Piece& dock, Inches along) {
  // On a steep shore it leans towards the open sea, where there is room for it.
  constexpr Degrees kMostLean = 35;
  const Degrees out = bearing(shore.inland() * -1);
  const Degrees turn =
      whole_degrees(out + std::clamp(turn_between(out, shore.seaward_at(along)), -kMostLean, kMostLean));
  return {shore.waterline_at(along) + (heading(turn) * ((dock.depth / 2) - std::min(kDockAshore, dock.depth / 3))),
          turn};
}

std::vector<Candidate> berths_near(const Shore& shore, const Piece& piece) {
  constexpr Inches kBetweenBerths = 0.5;
  const Point held = piece.needs == Needs::Shore
                         ? piece.centre - (heading(piece.turn) * ((piece.depth / 2) - kDockAshore))
                         : piece.centre;
  const Inches start = std::clamp(shore.along(held), 0.0, shore.length());
  const Degrees lengthwise = bearing(shore.inland()) + 90;
  std::vector<Candidate> berths;
  for (int step = 0; step * kBetweenBerths < 2 * shore.length(); ++step) {
    const Inches along = start + (kBetweenBerths * std::ceil(step / 2.0) * (step % 2 == 0 ? 1 : -1));
    if (along < 0 || along > shore.length()) continue;
    if (piece.needs == Needs::Shore) {
      berths.push_back(berth_for_dock(shore, piece, along));
      continue;
    }
    const Inches breadth = std::min(piece.width, piece.depth);
    const Inches in = std::clamp(shore.in(piece.centre), breadth, std::max(breadth, shore.water_at(along) - breadth));
    for (const Degrees turn : {piece.turn, piece.width < piece.depth ? lengthwise : lengthwise + 90})
      berths.push_back({shore.place(along, in), turn});
    // Where the sea is narrow, a ship lies hard by the table's edge.
    berths.push_back({shore.place(along, (breadth / 2) + 0.2), berths.back().turn});
  }
  for (std::size_t rank = 0; rank < berths.size(); ++rank) berths[rank].appeal = -static_cast<double>(rank);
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
  std::vector<Id> waiting;
  for (const Piece& boat : board.pieces) {
    if (!board.is_held(boat) && lies_at(boat, dock_before)) waiting.push_back(boat.id);
  }
  for (; !waiting.empty(); waiting.erase(waiting.begin())) {
    Piece& boat = *board.find(waiting.front());
    boat = moved_to_free_space(
        board, with_pose(boat, dock.centre + turned(boat.centre - dock_before.centre, turn), boat.turn + turn),
        waiting);
  }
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
    if (!coast.is_at_sea() && !board.land.box().contains(piece.centre) && is_on_shore && !board.is_held(piece))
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
      if (piece.is_placed() && board.table().contains(piece.centre)) continue;
      const bool is_on_ground = Obstacles(board, piece, {}).is_on_ground(*piece.outline);
      const bool is_inland = board.land.box().holds(bounds(*piece.outline));
      if (piece.crowded || (is_on_ground && (is_inland || !lies_on_route(board, piece)))) continue;
      const Piece before = piece;
      piece = moved_to_free_space(board, before);
      carry_boats(board, before, piece);
    }
  }
}

}  // namespace terrain
