#include "core/placement/loose_placement.h"

#include <algorithm>

#include "core/placement/free_space.h"
#include "core/placement/outline.h"
#include "core/placement/proposal.h"
#include "core/placement/surroundings.h"

namespace terrain {
namespace {

constexpr Inches kTableMargin = 0.1;
constexpr Inches kFurthestShift = 24;
constexpr int kWaysRound = 24;
/// Where more pieces than this overlap, there is no room to be found, and only those on a route look for any.
constexpr std::ptrdiff_t kMostSeekingRoom = 60;
constexpr Inches kShortestSide = 1;
constexpr Inches kLongestSide = 36;

}  // namespace

Piece loose_piece(const Board& board, const TerrainKind& kind, const PieceType& type, LookSeed look, Point size) {
  Piece piece;
  piece.id = board.unused_id();
  set_type(piece, kind, type);
  piece.look_seed = look;
  piece.width = rounded(size.x > 0 ? size.x : type.width);
  piece.depth = rounded(size.y > 0 ? size.y : type.depth);
  piece.outline = Shared(rounded(outline_of(type.shape, piece.width, piece.depth, look)));
  if (type.building) piece.entrance = Entrance{0, Entrance::Cause::Roll};
  return piece;
}

Piece with_pose(Piece piece, Point centre, Degrees turn, double scale) {
  centre = rounded(centre);
  turn = whole_degrees(turn);
  const Point across = turned(Point{scale, 0}, turn - piece.turn);
  Polygon outline = *piece.outline;
  for (Point& point : outline) {
    const Point own = point - piece.centre;
    point = rounded(centre + across * own.x + Point{-across.y, across.x} * own.y);
  }
  if (piece.entrance) piece.entrance->faces = whole_degrees(piece.entrance->faces + turn - piece.turn);
  piece.outline = Shared(std::move(outline));
  piece.centre = centre;
  piece.turn = turn;
  piece.width = rounded(piece.width * scale);
  piece.depth = rounded(piece.depth * scale);
  piece.crowded = false;
  return piece;
}

bool has_room(const Board& board, const Piece& piece) {
  const Box box = bounds(*piece.outline);
  return board.table.box().room_for(box).contains({}) && FreeSpace(board, piece, box).is_free(*piece.outline, box, {});
}

std::optional<Piece> in_nearest_room(const Board& board, const Piece& piece, const Box& area, const SpotTest& allows) {
  const Polygon shape = moved(*piece.outline, piece.centre * -1);
  const Box extent = bounds(shape);
  const Box centres = area.within(board.table.box().grown(-kTableMargin)).room_for(extent);
  if (centres.width() < 0 || centres.height() < 0) return std::nullopt;

  const FreeSpace free_space(board, piece, area);
  const auto suits = [&](Point centre) {
    return (!allows || allows(centre)) && free_space.is_free(shape, extent, {.centre = centre});
  };
  const Point preferred = rounded(centres.nearest(piece.centre));
  if (suits(preferred)) return with_pose(piece, preferred, piece.turn);

  const Inches furthest = std::min(kFurthestShift, length({centres.width(), centres.height()}));
  const Point step = turned(Point{1, 0}, 360.0 / kWaysRound);
  Inches reach = 0;
  while (reach < furthest) {
    reach += 0.3 + (reach * 0.12);
    Point way{reach, 0};
    for (int each = 0; each < kWaysRound; ++each) {
      // A spot just outside is pressed onto the boundary, where a tight fit often lies.
      const Point centre = rounded(centres.nearest(preferred + way));
      if (centres.grown(0.5).contains(preferred + way) && suits(centre)) return with_pose(piece, centre, piece.turn);
      way = step * way.x + Point{-step.y, step.x} * way.y;
    }
  }
  return std::nullopt;
}

Piece moved_to_free_space(const Board& board, const Piece& piece) {
  if (std::optional<Piece> found = in_nearest_room(board, piece, board.table.box())) return *std::move(found);
  const Box centres = board.table.box().room_for(bounds(*piece.outline).moved(piece.centre * -1));
  Piece crowded = with_pose(piece, centres.nearest(piece.centre), piece.turn);
  crowded.crowded = true;
  return crowded;
}

Piece LoosePlacer::proposed(const PieceChoice& choice, Point at) const {
  Chance chance(static_cast<Seed>(board_.unused_id()), "look/" + choice.kind);
  const TerrainKind& kind = rules_.kind(choice.kind);
  const PieceType& type =
      choice.type.empty() ? proposed_type(board_, rules_, kind, {}, false, {}, chance) : rules_.type(choice.type);
  return with_pose(loose_piece(board_, kind, type, chance.bits()), at, type.building ? 180 : 0);
}

Id LoosePlacer::add(const PieceChoice& choice, Point at) {
  const Piece piece = moved_to_free_space(board_, proposed(choice, at));
  // A small shift leaves room for bases, but must not change which halves it scores for.
  const Point middle = board_.table.box().centre();
  const auto is_playable = [&](Point centre) {
    return (centre.x - middle.x) * (piece.centre.x - middle.x) > 0 &&
           (centre.y - middle.y) * (piece.centre.y - middle.y) > 0 &&
           leaves_room_for_bases(board_, piece, moved(*piece.outline, centre - piece.centre));
  };
  const bool is_fine = piece.crowded || leaves_room_for_bases(board_, piece, *piece.outline);
  return board_.pieces
      .emplace_back(
          is_fine
              ? piece
              : in_nearest_room(board_, piece, bounds(*piece.outline).grown(2 * kBase), is_playable).value_or(piece))
      .id;
}

void LoosePlacer::duplicate(Id id) {
  Piece copy = *board_.find(id);
  copy.id = board_.unused_id();
  copy.anchor = Loose{};
  copy.placed_by = {};
  board_.pieces.push_back(moved_to_free_space(board_, copy));
}

void LoosePlacer::replace(Id id, const PieceChoice& choice) {
  Piece& old = *board_.find(id);
  Piece piece = proposed(choice, old.centre);
  const PieceType& was = rules_.type(old.type);
  const PieceType& type = rules_.type(piece.type);
  if (!type.owned && was.shape == type.shape && !was.building && !type.building &&
      (was.width / was.depth > 3) == (type.width / type.depth > 3) &&
      std::max(was.width / type.width, type.width / was.width) < 1.6) {
    // One of much the same build keeps the footprint, so that a wall follows the road as the fence did.
    piece.outline = old.outline;
    piece.width = old.width;
    piece.depth = old.depth;
    piece.turn = old.turn;
    piece.anchor = old.anchor;
  }
  piece.id = id;
  piece.placed_by = old.placed_by;
  if (!old.house()) piece.anchor = old.anchor;
  old = moved_to_free_space(board_, with_pose(piece, old.centre, old.turn));
}

void LoosePlacer::move(Id id, Point to) {
  Piece& piece = *board_.find(id);
  if (piece.house()) piece.anchor = Loose{};
  piece = moved_to_free_space(board_, with_pose(piece, board_.table.box().nearest(to), piece.turn));
}

void LoosePlacer::swap(Id one, Id other) {
  const Piece first = *board_.find(one);
  const Point second_place = board_.find(other)->centre;
  board_.find(one)->outline = {};
  move(other, first.centre);
  *board_.find(one) = first;
  move(one, second_place);
}

void LoosePlacer::put_if_room(const Piece& piece) {
  Piece detached = piece;
  if (piece.house()) detached.anchor = Loose{};
  const Box near = bounds(*piece.outline).grown(std::max(piece.width, piece.depth) / 2);
  if (std::optional<Piece> found = in_nearest_room(board_, detached, near)) *board_.find(piece.id) = *std::move(found);
}

void LoosePlacer::turn(Id id, Degrees by) {
  const Piece& piece = *board_.find(id);
  put_if_room(with_pose(piece, piece.centre, piece.turn + by));
}

void LoosePlacer::resize(Id id, double factor) {
  const Piece& piece = *board_.find(id);
  const Inches side = std::max(piece.width, piece.depth) * factor;
  if (side >= kShortestSide && side <= kLongestSide) put_if_room(with_pose(piece, piece.centre, piece.turn, factor));
}

void LoosePlacer::make_way() {
  const auto needs_room = [this](const Piece& piece) {
    return !piece.square() && !piece.house() && !piece.has_own_lock() &&
           (piece.crowded || is_obstructed(board_, piece));
  };
  const bool is_packed = std::ssize(board_.pieces) > kMostSeekingRoom &&
                         std::ranges::count_if(board_.pieces, needs_room) > kMostSeekingRoom;
  for (Piece& piece : board_.pieces) {
    if ((!is_packed || (!piece.crowded && lies_on_route(board_, piece))) && needs_room(piece))
      piece = moved_to_free_space(board_, piece);
  }
  mark_locked_pieces(board_);
}

}  // namespace terrain
