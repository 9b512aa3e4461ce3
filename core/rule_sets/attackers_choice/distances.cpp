#include "core/rule_sets/attackers_choice/distances.h"

#include <algorithm>

namespace terrain::attack {
namespace {

constexpr Inches kNextTo = 2;
constexpr Inches kNear = 6;

/// The edges are numbered clockwise from the top.
std::ptrdiff_t nearest_edge(const Piece& piece, TableSize table) {
  const Box box = bounds(*piece.outline);
  const std::array gaps{box.top, table.width - box.right, table.height - box.bottom, box.left};
  return std::ranges::min_element(gaps) - gaps.begin();
}

/// The pieces that earlier turns have placed by this rule.
std::vector<Piece> earlier_pieces(const Board& board, const std::vector<PlacementTurn>& turns,
                                  const PlacementTurn& turn, Side side) {
  std::vector<Piece> pieces;
  for (auto earlier = turns.begin(); earlier != turns.end() && earlier->key != turn.key; ++earlier) {
    const Piece* piece = board.made_by(earlier->key);
    if (piece != nullptr && earlier->slot->side == side) pieces.push_back(*piece);
  }
  return pieces;
}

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
  const std::ptrdiff_t edge = fields.empty() ? -1 : (nearest_edge(fields.front(), table) + (is_opposite ? 2 : 0)) % 4;
  return Condition([edge, table](const Piece& piece) { return edge < 0 || nearest_edge(piece, table) == edge; },
                   is_opposite ? "opposite the fields" : "by the edge that both fields share");
}

/// What this turn's route must pass near.
Polygon route_target(const PlacementTurn& turn, const Board& board) {
  const Piece* centre = turn.is_centre() ? nullptr : board.made_by(centre_key());
  return centre != nullptr ? *centre->outline : Polygon{board.land.box().centre()};
}

}  // namespace

Where where_for(const Board& board, const std::vector<PlacementTurn>& turns, const PlacementTurn& turn) {
  Where where(turn.slot->near_to);
  const Side side = turn.slot->side;
  if (side == Side::Own) {
    where.conditions.push_back(on_own_side(board, earlier_pieces(board, turns, turn, side)));
  } else if (side != Side::Any) {
    where.conditions.push_back(
        by_edge_of(earlier_pieces(board, turns, turn, Side::SharedEdge), board.land, side == Side::OppositeEdge));
  }
  return where;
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
