#include "core/placement/pieces/loose_placement.h"

#include <algorithm>

#include "core/placement/pieces/proposal.h"
#include "core/placement/pieces/waterside.h"
#include "core/placement/placer/where_rule.h"

namespace terrain {
namespace {

/// Where more pieces than this overlap, there is no room to be found, and only those on a route look for any.
constexpr std::ptrdiff_t kMostSeekingRoom = 60;
constexpr Inches kShortestSide = 1;
constexpr Inches kLongestSide = 36;

}  // namespace

Piece moved_to_free_space(const Board& board, const Piece& piece, const std::vector<Id>& lifted) {
  PlaceRequest request = nearest_room(piece);
  request.lifted = lifted;
  if (const std::optional<Shore> shore = piece.needs != Needs::Land ? board.shore() : std::nullopt) {
    // A dock or a boat that is far from its place is turned to suit the shore.
    PlaceRequest nearby = request;
    nearby.home = bounds(*piece.outline).grown(piece.needs == Needs::Shore ? 0.2 : 3);
    if (std::optional<Placement> found = place(board, no_habits(), nearby)) return std::move(found->piece);
    request.candidates = berths_near(*shore, piece);
  }
  return placed_or_crowded(board, no_habits(), request);
}

void stretch_loose_pieces(Board& board, TableSize old_land) {
  for (Piece& piece : board.pieces) {
    if (!piece.square() && !piece.outline->empty() && !piece.is_placed() && !piece.hill())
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
  if (type.needs == Needs::Shore) return with_pose(piece, berth_for_dock(*shore, piece, shore->along(at)));
  return with_pose(piece, at, bearing(shore->inland()) + (type.needs == Needs::Water ? 90 : 0));
}

Id LoosePlacer::add(const PieceChoice& choice, Point at) {
  const Id id = board_.pieces.emplace_back(moved_to_free_space(board_, proposed(choice, at))).id;
  leave_room_for_bases(id);
  return id;
}

void LoosePlacer::leave_room_for_bases(Id id, const Where& where) {
  const Piece& piece = *board_.find(id);
  if (piece.crowded || (board_.coast && piece.needs != Needs::Land)) return;
  PlaceRequest request =
      nearest_room(piece, bounds(*piece.outline).grown(keeps_to(where, board_, piece) ? 2 * kBase : 5 * kBase),
                   in_quarter_of(piece.centre, board_));
  request.ladder.front().spacing = Spacing::Touching;
  request.where = where;
  if (const std::optional<Placement> found = place(board_, no_habits(), request)) put(board_, *found);
}

void LoosePlacer::move(Id id, Point to, std::vector<Id> lifted) {
  Piece& piece = *board_.find(id);
  if (piece.house()) piece.anchor = Loose{};
  const Piece before = piece;
  Piece asked = with_pose(piece, board_.table().nearest(to), piece.turn);
  if (piece.needs == Needs::Shore) {
    // A dock slides along the shore, and boats are not in its way.
    if (const std::optional<Shore> shore = board_.shore()) asked = with_pose(asked, berths_near(*shore, asked).front());
    for (const Piece& other : board_.pieces) {
      if (other.needs == Needs::Shallows || other.needs == Needs::Water) lifted.push_back(other.id);
    }
  }
  piece = moved_to_free_space(board_, asked, lifted);
  carry_boats(board_, before, piece);
}

void LoosePlacer::exchange(Id one, Id other, const Where& where) {
  const Point second_place = board_.find(other)->centre;
  move(other, board_.find(one)->centre, {one});
  move(one, second_place);
  for (const Id id : {one, other}) leave_room_for_bases(id, where);
}

void LoosePlacer::put_if_room(Piece piece) {
  if (piece.house()) piece.anchor = Loose{};
  const Box near = bounds(*piece.outline).grown(std::max(piece.width, piece.depth) / 2);
  if (const std::optional<Placement> found = place(board_, no_habits(), nearest_room(piece, near))) put(board_, *found);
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
  std::vector<Id> not_docks;
  for (const Piece& piece : board_.pieces) {
    if (piece.needs != Needs::Shore) not_docks.push_back(piece.id);
  }
  const auto needs_room = [&](const Piece& piece) {
    // Boats make way for a dock.
    return !piece.square() && !piece.house() && !board_.is_held(piece) &&
           (piece.crowded ||
            is_obstructed(board_, piece,
                          piece.needs == Needs::Shore ? std::span<const Id>(not_docks) : std::span<const Id>()));
  };
  const bool is_packed = std::ssize(board_.pieces) > kMostSeekingRoom &&
                         std::ranges::count_if(board_.pieces, needs_room) > kMostSeekingRoom;
  for (Piece& piece : board_.pieces) {
    if ((!is_packed || (!piece.crowded && lies_on_route(board_, piece))) && needs_room(piece))
      piece = moved_to_free_space(board_, piece);
  }
  mark_held_pieces(board_);
}

}  // namespace terrain
