#include "core/placement/loose_placement.h"

#include <algorithm>

#include "core/placement/free_space.h"
#include "core/placement/outline.h"
#include "core/placement/proposal.h"
#include "core/placement/surroundings.h"
#include "core/placement/waterside.h"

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
  const Box ground = piece.needs == Needs::Land ? board.land.box() : board.table();
  return ground.room_for(box).contains({}) && FreeSpace(board, piece, box).is_free(*piece.outline, box, {}) &&
         (!board.coast || Waterside(board, piece).suits(*piece.outline));
}

std::optional<Piece> in_nearest_room(const Board& board, const Piece& piece, const Box& area, const SpotTest& allows) {
  const Polygon shape = moved(*piece.outline, piece.centre * -1);
  const Box extent = bounds(shape);
  const Box centres = area.within(ground_for(board, piece).grown(-kTableMargin)).room_for(extent);
  if (centres.width() < 0 || centres.height() < 0) return std::nullopt;

  const FreeSpace free_space(board, piece, area);
  const Waterside waterside(board, piece);
  const auto suits = [&](Point centre) {
    return (!allows || allows(centre)) && free_space.is_free(shape, extent, {.centre = centre}) &&
           waterside.suits(shape, centre);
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
  // A dock or a boat that is far from its place is turned to suit the shore.
  const std::optional<Shore> shore = piece.needs != Needs::Land ? board.shore() : std::nullopt;
  const Box area = shore ? bounds(*piece.outline).grown(piece.needs == Needs::Shore ? 0.2 : 3) : board.table();
  if (std::optional<Piece> found = in_nearest_room(board, piece, area)) return *std::move(found);
  for (Piece& berth : shore ? berths_near(*shore, piece) : std::vector<Piece>()) {
    if (has_room(board, berth)) return std::move(berth);
  }
  const Box ground = piece.needs == Needs::Land ? board.land.box() : board.table();
  const Box centres = ground.room_for(bounds(*piece.outline).moved(piece.centre * -1));
  Piece crowded = with_pose(piece, centres.nearest(piece.centre), piece.turn);
  crowded.crowded = true;
  return crowded;
}

void stretch_loose_pieces(Board& board, TableSize old_land) {
  for (Piece& piece : board.pieces) {
    if (!piece.square() && !piece.outline->empty())
      piece = moved_to_free_space(board, with_pose(piece, stretched(piece.centre, old_land, board.land), piece.turn));
  }
}

Piece LoosePlacer::proposed(const PieceChoice& choice, Point at) const {
  Chance chance(static_cast<Seed>(board_.unused_id()), "look/" + choice.kind);
  const TerrainKind& kind = rules_.kind(choice.kind);
  const PieceType& type =
      choice.type.empty() ? proposed_type(board_, rules_, kind, {}, false, {}, chance) : rules_.type(choice.type);
  Piece piece = with_pose(loose_piece(board_, kind, type, chance.bits()), at, type.building ? 180 : 0);
  const std::optional<Shore> shore = board_.shore();
  if (!shore || type.needs == Needs::Land || type.shape == Shape::Blob) return piece;
  if (type.needs == Needs::Shore) return docked_at(*shore, piece, shore->along(at));
  return with_pose(piece, at, bearing(shore->inland()) + (type.needs == Needs::Water ? 90 : 0));
}

Id LoosePlacer::add(const PieceChoice& choice, Point at) {
  const Piece piece = moved_to_free_space(board_, proposed(choice, at));
  // A small shift leaves room for bases, but must not change which halves it scores for.
  const Point middle = board_.land.box().centre();
  const auto is_playable = [&](Point centre) {
    return (centre.x - middle.x) * (piece.centre.x - middle.x) > 0 &&
           (centre.y - middle.y) * (piece.centre.y - middle.y) > 0 &&
           leaves_room_for_bases(board_, piece, moved(*piece.outline, centre - piece.centre));
  };
  const bool is_fine = piece.crowded || (board_.coast && piece.needs != Needs::Land) ||
                       leaves_room_for_bases(board_, piece, *piece.outline);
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
  const Piece before = piece;
  Piece asked = with_pose(piece, board_.table().nearest(to), piece.turn);
  if (piece.needs != Needs::Shore) {
    piece = moved_to_free_space(board_, asked);
    return;
  }
  // A dock slides along the shore, and its own boats are not in its way.
  if (const std::optional<Shore> shore = board_.shore()) asked = berths_near(*shore, asked).front();
  Board without_boats = board_;
  std::erase_if(without_boats.pieces,
                [](const Piece& other) { return other.needs == Needs::Shallows || other.needs == Needs::Water; });
  piece = moved_to_free_space(without_boats, asked);
  carry_boats(board_, before, piece);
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
    // Boats make way for a dock.
    const bool stays = piece.has_own_lock() || (piece.needs == Needs::Shore && !piece.crowded);
    return !piece.square() && !piece.house() && !stays && (piece.crowded || is_obstructed(board_, piece));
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
