#include "core/rule_sets/attackers_choice/distances.h"

#include <algorithm>

namespace terrain::attack {
namespace {

/// The edges are numbered clockwise from the top.
std::ptrdiff_t nearest_edge(const Piece& piece, TableSize table) {
  const Box box = bounds(*piece.outline);
  const std::array gaps{box.top, table.width - box.right, table.height - box.bottom, box.left};
  return std::ranges::min_element(gaps) - gaps.begin();
}

/// The pieces that earlier turns have put in this position.
std::vector<Piece> earlier_pieces(const Board& board, const std::vector<PlacementTurn>& turns,
                                  const PlacementTurn& turn, Position position) {
  std::vector<Piece> pieces;
  for (auto earlier = turns.begin(); earlier != turns.end() && earlier->key != turn.key; ++earlier) {
    const Piece* piece = board.made_by(earlier->key);
    if (piece != nullptr && earlier->slot->position == position) pieces.push_back(*piece);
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

/// What a route in this position must pass near.
Polygon route_target(Position position, const Board& board) {
  const Piece* centre = position == Position::Middle ? nullptr : board.made_by(centre_key());
  return centre != nullptr ? *centre->outline : Polygon{board.land.box().centre()};
}

}  // namespace

Where where_for(const Board& board, const std::vector<PlacementTurn>& turns, const PlacementTurn& turn) {
  using To = Nearness::To;
  const Nearness near_centre{To::Centrepiece, kNear, kNextTo, centre_key()};
  const Nearness next_to_centre{To::Centrepiece, kNextTo, 0, centre_key()};
  const Nearness near_middle{To::Middle, kNear};
  const Nearness near_edge{To::Edge, kNear, kNextTo};
  const Position position = turn.slot->position;
  switch (position) {
    case Position::Middle:
      return Where({Nearness(To::Centre, kNear)});
    case Position::ThroughTown:
      return Where({Nearness(To::Centrepiece, kNear, 0, centre_key())});
    case Position::NearCentre:
      return Where({near_centre});
    case Position::OwnSide:
      return Where({near_centre}, {on_own_side(board, earlier_pieces(board, turns, turn, position))});
    case Position::NextToCentre:
      return Where({next_to_centre});
    case Position::NextToCentreNearMiddle:
      return Where({near_middle, next_to_centre});
    case Position::NearMiddle:
      return Where({near_middle});
    case Position::Edge:
      return Where({near_edge});
    case Position::OneEdge:
    case Position::OppositeEdge:
      return Where({near_edge}, {by_edge_of(earlier_pieces(board, turns, turn, Position::OneEdge), board.land,
                                            position == Position::OppositeEdge)});
    case Position::Anywhere:
      break;
  }
  return {};
}

bool route_keeps_to(Position position, const Board& board, const Route& route) {
  const Inches reach = position == Position::Middle ? kNear : kNear + (route.width / 2);
  const Polygon target = route_target(position, board);
  return std::ranges::any_of(target,
                             [&](Point at) { return distance(nearest_on_line(*route.points, at), at) <= reach; });
}

SpotTest legal_ground_for_route(Position position, const Board& board) {
  return [position, target = route_target(position, board)](Point spot) {
    return gap(target, spot) <= kNear && (position == Position::Middle || gap(target, spot) > kNextTo);
  };
}

}  // namespace terrain::attack
