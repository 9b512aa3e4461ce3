#include "core/rule_sets/attackers_choice/placing.h"

#include <algorithm>

namespace terrain::attack {
namespace {

constexpr Inches kNextTo = 2;
constexpr Inches kNear = 6;

/// The piece lies on a side of the centre piece that none of the others has taken.
Condition on_own_side(const Board& board, const std::vector<Piece>& others) {
  const auto route = std::ranges::find(board.routes, centre_key(), &Route::placed_by);
  const Shared<Polyline> line = route != board.routes.end() ? route->points : Shared<Polyline>();
  Point pivot = board.land.box().centre();
  if (!line->empty()) pivot = nearest_on_line(*line, pivot);
  if (const Piece* centre = board.made_by(centre_key())) pivot = centre->centre;
  const auto side_of = [](Point step) { return std::pair{rounded(step.x + step.y) > 0, rounded(step.x - step.y) > 0}; };
  const auto holds = [=](const Piece& piece) {
    const auto shares_side = [&](const Piece& other) {
      return side_of(other.centre - pivot) == side_of(piece.centre - pivot) ||
             std::abs(turn_between(bearing(other.centre - pivot), bearing(piece.centre - pivot))) < 60;
    };
    // A road or a river has only two sides, and both must be used.
    const auto shares_bank = [&](const Piece& other) {
      return !line->empty() && is_right_of(*line, other.centre) == is_right_of(*line, piece.centre);
    };
    return std::ranges::none_of(others, shares_side) && std::ranges::count_if(others, shares_bank) < 2;
  };
  return Condition(holds, "on a side of its own");
}

/// The piece's nearest edge is that of the first field, or the opposite one.
Condition by_edge_of(const std::vector<Piece>& fields, TableSize table, bool is_opposite) {
  const auto edge_of = [table](const Piece& piece) {
    return nearest_edge({}, table.box().room_for(bounds(*piece.outline)));
  };
  std::optional<Edge> edge;
  if (!fields.empty()) edge = is_opposite ? opposite(edge_of(fields.front())) : edge_of(fields.front());
  return Condition([edge, edge_of](const Piece& piece) { return !edge || edge_of(piece) == edge; },
                   is_opposite ? "opposite the fields" : "by the edge that both fields share");
}

/// What this turn's route must pass near.
Polygon route_target(const PlacementTurn& turn, const Board& board) {
  const Piece* centre = turn.is_centre() ? nullptr : board.made_by(centre_key());
  return centre != nullptr ? *centre->outline : Polygon{board.land.box().centre()};
}

}  // namespace

Where where_for(const Plan& plan, const Board& board, const PlacementTurn& turn) {
  const Side side = turn.slot->side;
  if (side == Side::Any) return Where(turn.slot->near_to);
  std::vector<Piece> earlier;
  for (const PlacementTurn& other : turns_of(plan)) {
    if (other.key == turn.key) break;
    const Piece* piece = board.made_by(other.key);
    if (piece != nullptr && other.slot->side == (side == Side::Own ? side : Side::SharedEdge))
      earlier.push_back(*piece);
  }
  return Where(turn.slot->near_to, {side == Side::Own ? on_own_side(board, earlier)
                                                      : by_edge_of(earlier, board.land, side == Side::OppositeEdge)});
}

bool route_keeps_to(const PlacementTurn& turn, const Board& board, const Route& route) {
  const Inches reach = turn.is_centre() ? kNear : kNear + (route.width / 2);
  return std::ranges::any_of(route_target(turn, board),
                             [&](Point at) { return distance(nearest_on_line(*route.points, at), at) <= reach; });
}

SpotTest legal_ground_for_route(const PlacementTurn& turn, const Board& board) {
  return [is_centre = turn.is_centre(), target = route_target(turn, board)](Point spot) {
    return gap(target, spot) <= kNear && (is_centre || gap(target, spot) > kNextTo);
  };
}

}  // namespace terrain::attack
