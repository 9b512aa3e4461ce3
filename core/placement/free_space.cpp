#include "core/placement/free_space.h"
#include "core/placement/landmarks.h"

#include <algorithm>
#include <limits>

namespace terrain {
namespace {

/// A route is tested as a row of discs this far apart, each a little wider than the route so that they cover it.
constexpr Inches kDiscSpacing = 1.1;
/// Well under the clearance, so that a piece which has been given room is never then found to be in the way.
constexpr Inches kTouching = 0.05;
/// How far a bridge runs onto the bank.
constexpr Inches kAbutment = 0.8;

/// A road may run through a village, and onto a dock.
bool keeps_off(const Piece& piece, const Route& route) {
  return route.is_water() || (!piece.takes_road && piece.needs != Needs::Shore);
}

/// A quick test that rules out most pieces of a large board without a look at their outlines.
bool may_reach(const Piece& piece, const Box& area) {
  return !piece.outline->empty() && area.grown((1.2 * (piece.width + piece.depth)) + 2).contains(piece.centre);
}

/// The bank at each end of a bridge or a ford, which must not lead into a wall. Shallows are only a place to wade, and
/// are rolled for among finished terrain.
std::vector<FreeSpace::Disc> landings_near(const Board& board, const Piece& piece, const Box& area) {
  std::vector<FreeSpace::Disc> landings;
  for (const Crossing& crossing : board.crossings) {
    if (piece.takes_road || !crossing.has_landings) continue;
    for (const double bank : {-1.0, 1.0}) {
      const Point centre = crossing.centre + heading(crossing.direction) * (bank * ((crossing.span / 2) + kAbutment));
      if (area.grown(crossing.width / 2).contains(centre)) landings.push_back({centre, crossing.width / 2});
    }
  }
  return landings;
}

}  // namespace

FreeSpace::FreeSpace(const Board& board, const Piece& piece, const Box& area)
    : discs_(landings_near(board, piece, area)) {
  for (const Route& route : board.routes) {
    if (keeps_off(piece, route)) add_route(route, area);
  }
  for (const Piece& other : board.pieces) {
    if (!may_reach(other, area) || !is_in_way_of(other, piece)) continue;
    const Box reach = bounds(*other.outline).grown(kClearance);
    if (reach.touches(area)) neighbours_.push_back({&*other.outline, reach});
  }
}

void FreeSpace::add_route(const Route& route, const Box& area) {
  const Inches radius = length({(route.width / 2) + kClearance, kDiscSpacing / 2});
  for (const Polyline& part : clipped(*route.points, area.grown(radius))) {
    discs_.reserve(discs_.size() + (2 * part.size()));
    discs_.push_back({part.front(), radius});
    for (std::size_t i = 1; i < part.size(); ++i) {
      const int steps = static_cast<int>(std::ceil(distance(part[i - 1], part[i]) / kDiscSpacing));
      for (int step = 1; step <= steps; ++step) {
        discs_.push_back({between(part[i - 1], part[i], static_cast<double>(step) / steps), radius});
      }
    }
  }
}

FreeSpace::Spot FreeSpace::spot_at(Point centre) const {
  Spot spot{.centre = centre, .nearest = nullptr, .room = std::numeric_limits<Inches>::max()};
  double least = std::numeric_limits<double>::max();
  for (const Disc& disc : discs_) {
    if (const double away = squared_length(disc.centre - centre); away < least) {
      least = away;
      spot.nearest = &disc;
    }
  }
  if (spot.nearest != nullptr) spot.room = std::sqrt(least) - spot.nearest->radius;
  return spot;
}

bool FreeSpace::is_free(const Polygon& shape, const Box& extent, const Spot& spot) const {
  const auto blocks = [&](const Disc& disc) {
    const Point at = disc.centre - spot.centre;
    return squared_length(extent.nearest(at) - at) < disc.radius * disc.radius && within_reach(shape, at, disc.radius);
  };
  if (spot.nearest != nullptr && blocks(*spot.nearest)) return false;
  if (std::ranges::any_of(discs_, blocks)) return false;
  return std::ranges::none_of(neighbours_, [&](const Neighbour& neighbour) {
    return neighbour.reach.touches(extent.moved(spot.centre)) &&
           within_reach(moved(shape, spot.centre), *neighbour.outline, kClearance);
  });
}

bool lies_on_route(const Board& board, const Piece& piece) {
  const Box box = bounds(*piece.outline);
  return std::ranges::any_of(board.routes, [&](const Route& route) {
    const Inches reach = (route.width / 2) + kTouching;
    const auto is_reached = [&](const Polyline& part) { return gap_to_open_line(*piece.outline, part) < reach; };
    return keeps_off(piece, route) && std::ranges::any_of(clipped(*route.points, box.grown(reach)), is_reached);
  });
}

bool is_obstructed(const Board& board, const Piece& piece) {
  const Box box = bounds(*piece.outline);
  const auto touches = [&](const Piece& other) {
    return may_reach(other, box) && is_in_way_of(other, piece) &&
           box.grown(kTouching).touches(bounds(*other.outline)) &&
           within_reach(*piece.outline, *other.outline, kTouching);
  };
  const auto blocks = [&](const FreeSpace::Disc& landing) {
    return within_reach(*piece.outline, landing.centre, landing.radius - kTouching);
  };
  return lies_on_route(board, piece) || std::ranges::any_of(board.pieces, touches) ||
         std::ranges::any_of(landings_near(board, piece, box), blocks);
}

void mark_locked_pieces(Board& board) {
  for (Piece& piece : board.pieces) {
    if (board.is_locked(piece)) piece.crowded = is_obstructed(board, piece);
  }
}

}  // namespace terrain
