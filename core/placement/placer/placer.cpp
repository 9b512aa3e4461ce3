#include "core/placement/placer/placer.h"

#include <algorithm>

#include "core/placement/placer/outline.h"
#include "core/placement/placer/place_search.h"
#include "core/placement/placer/where_rule.h"

namespace terrain {
namespace {

/// The movable pieces that the new one leaves no room, themselves or for what stands on them.
std::vector<Id> pressed_by(const Piece& piece, const Board& board, const RuleTables& rules, const PlaceRequest& request,
                           Spacing spacing) {
  Board alone;
  alone.land = board.land;
  alone.pieces = {piece};
  std::vector<Id> pressed = request.movable;
  std::erase_if(pressed, [&](Id id) {
    return std::ranges::none_of(board.pieces, [&](const Piece& other) {
      return (other.id == id || other.hill() == id || other.house() == id) && !other.outline->empty() &&
             !Obstacles(alone, rules, other, bounds(*other.outline)).admits(*other.outline, spacing);
    });
  });
  return pressed;
}

std::optional<Placement> among_neighbours(const Board& board, const RuleTables& rules, const PlaceRequest& request,
                                          const Relaxation& rung) {
  std::vector<Id> waiting = request.lifted;
  waiting.insert(waiting.end(), request.movable.begin(), request.movable.end());
  std::optional<Placement> found = place_on(rung, board, rules, request, waiting);
  if (!found) return std::nullopt;
  Board trial = board;
  put(trial, *found);
  const std::vector<Id> pressed = pressed_by(found->piece, board, rules, request, rung.spacing);
  waiting = request.lifted;
  waiting.insert(waiting.end(), pressed.begin(), pressed.end());
  std::erase(waiting, found->piece.id);
  for (const Id id : pressed) {
    std::erase(waiting, id);
    if (!request.make_way(trial, id, waiting)) return std::nullopt;
  }
  for (const Piece& piece : trial.pieces) {
    const Piece* before = board.find(piece.id);
    if (piece.id != found->piece.id && (before == nullptr || *before != piece)) found->moved.push_back(piece);
  }
  return found;
}

}  // namespace

Piece with_pose(const Piece& piece, const Candidate& candidate) {
  return with_pose(piece, candidate.centre, candidate.turn.value_or(piece.turn));
}

Ladder at_scales(const Ladder& rungs, std::span<const double> scales) {
  Ladder ladder;
  ladder.reserve(rungs.size() * scales.size());
  for (const double scale : scales) {
    for (const Relaxation& rung : rungs) ladder.emplace_back(rung).scale = scale;
  }
  return ladder;
}

std::optional<Placement> place(const Board& board, const RuleTables& rules, const PlaceRequest& request) {
  for (const Relaxation& rung : request.ladder) {
    if (rung.scale != 1 && !request.at_scale && type_of(request.piece, rules).is_rigid()) continue;
    if (rung.moves_neighbours && request.movable.empty()) continue;
    std::optional<Placement> found = rung.moves_neighbours ? among_neighbours(board, rules, request, rung)
                                                           : place_on(rung, board, rules, request, request.lifted);
    if (found) return found;
  }
  return std::nullopt;
}

Piece placed_or_crowded(const Board& board, const RuleTables& rules, const PlaceRequest& request) {
  if (std::optional<Placement> found = place(board, rules, request)) return std::move(found->piece);
  const Piece& piece = request.piece;
  const Box ground = piece.needs == Needs::Land ? board.land.box() : board.table();
  const Box centres = ground.room_for(bounds(*piece.outline).moved(piece.centre * -1));
  Piece crowded = with_pose(piece, centres.nearest(piece.centre), piece.turn);
  crowded.crowded = true;
  return crowded;
}

void put(Board& board, const Placement& placement) {
  const auto put_one = [&board](const Piece& piece) {
    Piece* old = board.find(piece.id);
    (old != nullptr ? *old : board.pieces.emplace_back()) = piece;
  };
  put_one(placement.piece);
  std::ranges::for_each(placement.moved, put_one);
}

PlaceRequest nearest_room(const Piece& piece, const Box& area, const SpotTest& allows) {
  PlaceRequest request(piece, area, {{.spacing = Spacing::Clear, .overhang = 0}});
  request.allows = allows;
  return request;
}

SpotTest in_quarter_of(Point place, const Board& board) {
  return [place, middle = board.land.box().centre()](Point centre) {
    return (centre.x - middle.x) * (place.x - middle.x) > 0 && (centre.y - middle.y) * (place.y - middle.y) > 0;
  };
}

SpotTest legal_ground(const Board& board, const Piece& piece, const Where& where) {
  return [&board, piece, where, obstacles = Obstacles(board, piece, board.land.box())](Point centre) {
    const Piece there = with_pose(piece, centre, piece.turn);
    return board.land.box().holds(bounds(*there.outline)) && keeps_to(where, board, there) &&
           obstacles.admits(*there.outline, Spacing::Clear);
  };
}

}  // namespace terrain
