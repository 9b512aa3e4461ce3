#include "core/rule_sets/attackers_choice/distances.h"

#include <algorithm>

namespace terrain::attack {
namespace {

constexpr int kEdges = 4;

bool is_near(Inches gap) { return gap > kNextTo && gap <= kNear; }

}  // namespace

std::string_view rule_text(Where where) {
  switch (where) {
    case Where::Middle:
      return "within 6″ of the middle of the table";
    case Where::ThroughTown:
      return "through the town, within 6″ of its centre piece";
    case Where::NearCentre:
      return "near the centre piece: over 2″ from it, and 6″ at most";
    case Where::OwnSide:
      return "over 2″ and at most 6″ from the centre piece, on a side of its own";
    case Where::NextToCentre:
      return "next to the centre piece: 2″ from it at most";
    case Where::NextToCentreNearMiddle:
      return "within 2″ of the road or river, and within 6″ of the middle";
    case Where::NearMiddle:
      return "near the middle: its outline within 6″ of it";
    case Where::Edge:
      return "near a table edge: over 2″ from it, and 6″ at most";
    case Where::OneEdge:
      return "over 2″ and at most 6″ from the edge that both fields share";
    case Where::OppositeEdge:
      return "over 2″ and at most 6″ from the edge opposite the fields";
    case Where::Anywhere:
      break;
  }
  return "anywhere";
}

EdgeGap nearest_edge(const Piece& piece, TableSize table) {
  const Box box = bounds(*piece.outline);
  const std::array<Inches, kEdges> gaps{box.top, table.width - box.right, table.height - box.bottom, box.left};
  return {static_cast<int>(std::ranges::min_element(gaps) - gaps.begin()), rounded(std::ranges::min(gaps))};
}

DistanceRule::DistanceRule(const Board& board, const std::vector<PlacementTurn>& turns, const PlacementTurn& turn)
    : table_(board.land), where_(turn.slot->where), pivot_(board.land.box().centre()) {
  const auto route = std::ranges::find(board.routes, centre_key(), &Route::placed_by);
  if (const Piece* piece = board.made_by(centre_key())) {
    centre_ = piece->outline;
    pivot_ = piece->centre;
  } else if (route != board.routes.end()) {
    centre_ = route->points;
    half_width_ = route->width / 2;
    pivot_ = nearest_on_line(*centre_, pivot_);
  } else {
    centre_ = Shared(Polyline{pivot_, pivot_});
  }
  centre_box_ = bounds(*centre_).grown(half_width_ + kNear);

  for (const PlacementTurn& earlier : turns) {
    if (earlier.key == turn.key) break;
    const Piece* piece = board.made_by(earlier.key);
    if (piece == nullptr) continue;
    if (earlier.slot->where == where_) fellows_.push_back(piece->centre);
    if (earlier.slot->where == Where::OneEdge && !edge_)
      edge_ = (nearest_edge(*piece, table_).edge + (where_ == Where::OppositeEdge ? 2 : 0)) % kEdges;
  }
}

Inches DistanceRule::gap_to_centre(const Piece& piece) const {
  if (!centre_box_.touches(bounds(*piece.outline))) return 2 * kNear;
  return half_width_ > 0 ? gap_to_open_line(*piece.outline, *centre_) - half_width_ : gap(*piece.outline, *centre_);
}

int DistanceRule::side_of(Point place) const {
  const Point step = place - pivot_;
  return (rounded(step.x + step.y) > 0 ? 2 : 0) + (rounded(step.x - step.y) > 0 ? 1 : 0);
}

bool DistanceRule::has_own_side(const Piece& piece) const {
  const auto shares_side = [&](Point other) {
    return side_of(other) == side_of(piece.centre) ||
           std::abs(turn_between(bearing(other - pivot_), bearing(piece.centre - pivot_))) < 60;
  };
  // A road or a river has only two sides, and both must be used.
  const auto shares_bank = [&](Point other) {
    return is_right_of(*centre_, other) == is_right_of(*centre_, piece.centre);
  };
  return std::ranges::none_of(fellows_, shares_side) &&
         (half_width_ == 0 || std::ranges::count_if(fellows_, shares_bank) < 2);
}

bool DistanceRule::holds_for(const Piece& piece) const {
  const Point middle = table_.box().centre();
  switch (where_) {
    case Where::Middle:
      return distance(piece.centre, middle) <= kNear;
    case Where::NearCentre:
      return is_near(gap_to_centre(piece));
    case Where::OwnSide:
      return has_own_side(piece) && is_near(gap_to_centre(piece));
    case Where::NextToCentre:
      return gap_to_centre(piece) <= kNextTo;
    case Where::NextToCentreNearMiddle:
      return gap(*piece.outline, middle) <= kNear && gap_to_centre(piece) <= kNextTo;
    case Where::NearMiddle:
      return gap(*piece.outline, middle) <= kNear;
    case Where::Edge:
    case Where::OneEdge:
    case Where::OppositeEdge: {
      const EdgeGap nearest = nearest_edge(piece, table_);
      return is_near(nearest.gap) && nearest.edge == edge_.value_or(nearest.edge);
    }
    case Where::ThroughTown:
    case Where::Anywhere:
      break;
  }
  return true;
}

bool DistanceRule::holds_for(const Route& route) const {
  const Point middle = table_.box().centre();
  if (where_ == Where::Middle) return distance(nearest_on_line(*route.points, middle), middle) <= kNear;
  return gap_to_open_line(*centre_, *route.points) - (route.width / 2) <= kNear;
}

}  // namespace terrain::attack
