#include "core/layout/loose.h"

#include <algorithm>

#include "core/layout/ground.h"
#include "core/layout/outline.h"
#include "core/layout/proposal.h"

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

Piece loose_piece(const Board& board, const Kind& kind, const Sort& sort, LookSeed look, Point size) {
  Piece piece;
  piece.id = board.unused_id();
  identify(piece, kind, sort);
  piece.look = look;
  piece.width = rounded(size.x > 0 ? size.x : sort.width);
  piece.depth = rounded(size.y > 0 ? size.y : sort.depth);
  piece.outline = Shared(rounded(outline_of(sort.shape, piece.width, piece.depth, look)));
  if (sort.building) piece.entrance = Entrance{0, Entrance::Cause::Roll};
  return piece;
}

Piece posed(Piece piece, Point centre, Degrees turn, double scale) {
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
  return board.table.box().room_for(box).contains({}) && Ground(board, piece, box).is_free(*piece.outline, box, {});
}

std::optional<Piece> in_nearest_room(const Board& board, const Piece& piece, const Box& area, const SpotTest& allows) {
  const Polygon shape = moved(*piece.outline, piece.centre * -1);
  const Box extent = bounds(shape);
  const Box centres = area.within(board.table.box().grown(-kTableMargin)).room_for(extent);
  if (centres.width() < 0 || centres.height() < 0) return std::nullopt;

  const Ground ground(board, piece, area);
  const auto suits = [&](Point centre) {
    return (!allows || allows(centre)) && ground.is_free(shape, extent, {.centre = centre});
  };
  const Point wish = rounded(centres.nearest(piece.centre));
  if (suits(wish)) return posed(piece, wish, piece.turn);

  const Inches furthest = std::min(kFurthestShift, length({centres.width(), centres.height()}));
  const Point step = turned(Point{1, 0}, 360.0 / kWaysRound);
  Inches reach = 0;
  while (reach < furthest) {
    reach += 0.3 + (reach * 0.12);
    Point way{reach, 0};
    for (int each = 0; each < kWaysRound; ++each) {
      // A spot just outside is pressed onto the boundary, where a tight fit often lies.
      const Point centre = rounded(centres.nearest(wish + way));
      if (centres.grown(0.5).contains(wish + way) && suits(centre)) return posed(piece, centre, piece.turn);
      way = step * way.x + Point{-step.y, step.x} * way.y;
    }
  }
  return std::nullopt;
}

Piece settled(const Board& board, const Piece& piece) {
  if (std::optional<Piece> found = in_nearest_room(board, piece, board.table.box())) return *std::move(found);
  const Box centres = board.table.box().room_for(bounds(*piece.outline).moved(piece.centre * -1));
  Piece crowded = posed(piece, centres.nearest(piece.centre), piece.turn);
  crowded.crowded = true;
  return crowded;
}

Piece LooseArranger::proposed(const PieceChoice& choice, Point at) const {
  Chance chance(static_cast<Seed>(board_.unused_id()), "look/" + choice.kind);
  const Kind& kind = rules_.kind(choice.kind);
  const Sort& sort =
      choice.sort.empty() ? proposed_sort(board_, rules_, kind, {}, false, {}, chance) : rules_.sort(choice.sort);
  return posed(loose_piece(board_, kind, sort, chance.bits()), at, sort.building ? 180 : 0);
}

Id LooseArranger::add(const PieceChoice& choice, Point at) {
  return board_.pieces.emplace_back(settled(board_, proposed(choice, at))).id;
}

void LooseArranger::replace(Id id, const PieceChoice& choice) {
  Piece& old = *board_.find(id);
  Piece piece = proposed(choice, old.centre);
  const Sort& was = rules_.sort(old.sort);
  const Sort& sort = rules_.sort(piece.sort);
  if (!sort.owned && was.shape == sort.shape && !was.building && !sort.building &&
      (was.width / was.depth > 3) == (sort.width / sort.depth > 3) &&
      std::max(was.width / sort.width, sort.width / was.width) < 1.6) {
    // One of much the same build keeps the footprint, so that a wall follows the road as the fence did.
    piece.outline = old.outline;
    piece.width = old.width;
    piece.depth = old.depth;
    piece.turn = old.turn;
    piece.belongs_to = old.belongs_to;
    piece.side_of_house = old.side_of_house;
  }
  piece.id = id;
  piece.key = old.key;
  piece.locked = old.locked;
  piece.central = old.central;
  old = settled(board_, posed(piece, old.centre, old.turn));
}

void LooseArranger::move(Id id, Point to) {
  Piece& piece = *board_.find(id);
  piece.belongs_to.reset();
  piece.side_of_house = 0;
  piece = settled(board_, posed(piece, board_.table.box().nearest(to), piece.turn));
}

void LooseArranger::swap(Id one, Id other) {
  const Piece first = *board_.find(one);
  const Point second_place = board_.find(other)->centre;
  board_.find(one)->outline = {};
  move(other, first.centre);
  *board_.find(one) = first;
  move(one, second_place);
}

void LooseArranger::put_if_room(const Piece& piece) {
  Piece detached = piece;
  detached.belongs_to.reset();
  detached.side_of_house = 0;
  const Box near = bounds(*piece.outline).grown(std::max(piece.width, piece.depth) / 2);
  if (std::optional<Piece> found = in_nearest_room(board_, detached, near)) *board_.find(piece.id) = *std::move(found);
}

void LooseArranger::turn(Id id, Degrees by) {
  const Piece& piece = *board_.find(id);
  put_if_room(posed(piece, piece.centre, piece.turn + by));
}

void LooseArranger::resize(Id id, double factor) {
  const Piece& piece = *board_.find(id);
  const Inches side = std::max(piece.width, piece.depth) * factor;
  if (side >= kShortestSide && side <= kLongestSide) put_if_room(posed(piece, piece.centre, piece.turn, factor));
}

void LooseArranger::make_way() {
  const auto needs_room = [this](const Piece& piece) {
    return !piece.square && !piece.belongs_to && !piece.locked && (piece.crowded || is_obstructed(board_, piece));
  };
  const bool is_packed = std::ssize(board_.pieces) > kMostSeekingRoom &&
                         std::ranges::count_if(board_.pieces, needs_room) > kMostSeekingRoom;
  for (Piece& piece : board_.pieces) {
    if ((!is_packed || (!piece.crowded && lies_on_route(board_, piece))) && needs_room(piece))
      piece = settled(board_, piece);
  }
  mark_locked_pieces(board_);
}

}  // namespace terrain
