#include "core/placement/placer/landmarks.h"

#include <algorithm>
#include <limits>

#include "core/geometry/curve.h"

namespace terrain {
namespace {

/// Nothing further from a piece's part of the table draws it.
constexpr Inches kReachOfLiking = 9;
/// A liking is worth half as much at this gap as it is against the thing.
constexpr Inches kHalfLiking = 3;
/// The points of a line that stand for it are at least this far apart.
constexpr Inches kRouteStep = 1.7;
/// Ground is as bare as it can be this far from everything.
constexpr Inches kBareRoom = 8;

double closeness(Inches gap) { return kHalfLiking / (kHalfLiking + std::max(0.0, gap)); }

}  // namespace

Landmarks::Landmarks(const Board& board, const RuleTables& rules, const Piece& piece, const Box& area,
                     std::span<const Id> lifted)
    : habit_(type_of(piece, rules).habit), table_(board.land.box()) {
  const Box near = area.grown(kReachOfLiking);
  constexpr std::size_t kUsualLandmarks = 48;
  all_.reserve(kUsualLandmarks);
  relevant_.reserve(kUsualLandmarks);
  add_routes(board, near);
  // A coast changes no score. Without squares, where a piece lies decides its own, and the room left for the next.
  if (board.coast && (board.grid.has_squares() || piece.is_dressing())) {
    for (const Polyline& quay : Shore(*board.coast, board.table()).stretches_of(Bank::Quay))
      add_line(Feature::Quay, quay, 2, board.table());
  }
  for (const Piece& other : board.pieces) {
    if (!near.contains(other.centre) || !is_in_way_of(other, piece, lifted)) continue;
    const Habit& its = type_of(other, rules).habit;
    const Inches radius =
        its.is == Feature::Barrier ? std::min(other.width, other.depth) / 2 : (other.width + other.depth) / 4;
    all_.push_back({its.is, other.centre, radius, other.turn});
    if (other.entrance) all_.push_back({Feature::Door, door_of(other), 0, other.turn});
  }
  for (std::size_t index = 0; index < kFeatures; ++index) {
    if (const auto feature = static_cast<Feature>(index); habit_.liking_for(feature) != 0)
      std::ranges::copy_if(all_, std::back_inserter(relevant_),
                           [feature](const Landmark& each) { return each.feature == feature; });
  }
}

void Landmarks::add_line(Feature feature, const Polyline& line, Inches radius, const Box& area) {
  // The program's own lines have a point about every inch, but one from a file may have very few.
  if (distance(line.front(), line.back()) > kRouteStep * static_cast<double>(line.size())) {
    add_line(feature, resampled(line, 1), radius, area);
    return;
  }
  Point last{-kRouteStep, -kRouteStep};
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!area.contains(line[i]) || squared_length(line[i] - last) < kRouteStep * kRouteStep) continue;
    last = line[i];
    all_.push_back({feature, last, radius, 0, i > 0 ? line[i] - line[i - 1] : line[1] - line[0]});
  }
}

void Landmarks::add_routes(const Board& board, const Box& area) {
  std::vector<Landmark> junctions;
  for (const Route& route : board.routes) {
    const std::size_t others = all_.size();
    const Feature feature = route.is_water() ? Feature::River : Feature::Road;
    add_line(feature, *route.points, route.width / 2, area);
    for (std::size_t own = others; own < all_.size() && habit_.liking_for(Feature::Junction) != 0; ++own) {
      const auto meets = [&](const Landmark& other) {
        return (feature == Feature::Road || other.feature == Feature::Road) &&
               squared_length(other.centre - all_[own].centre) < kRouteStep * kRouteStep;
      };
      if (std::ranges::any_of(std::span(all_).first(others), meets))
        junctions.push_back({Feature::Junction, all_[own].centre, route.width / 2, 0, all_[own].along});
    }
  }
  all_.insert(all_.end(), junctions.begin(), junctions.end());
}

double Landmarks::appeal(Point centre, Inches radius, std::optional<Point> door) const {
  double total = 0;
  for (std::size_t i = 0; i < relevant_.size();) {
    const Feature feature = relevant_[i].feature;
    // Cargo belongs by a door, whichever of the two is placed second.
    const Point from = feature == Feature::Cargo ? door.value_or(centre) : centre;
    Inches least = std::numeric_limits<Inches>::max();
    for (; i < relevant_.size() && relevant_[i].feature == feature; ++i)
      least = std::min(least, distance(relevant_[i].centre, from) - relevant_[i].radius);
    total += habit_.liking_for(feature) * closeness(least - radius);
  }
  const double bare = habit_.liking_for(Feature::Bare);
  return bare == 0 ? total : total + (bare * std::min(1.0, room_at(centre) / kBareRoom));
}

Inches Landmarks::room_at(Point place) const {
  constexpr Inches kBeyondEdge = 1;
  Inches room = kBeyondEdge + std::min({place.x, place.y, table_.right - place.x, table_.bottom - place.y});
  for (const Landmark& each : all_) room = std::min(room, distance(each.centre, place) - each.radius);
  return room;
}

const Landmarks::Landmark* Landmarks::favourite_at(Point place) const {
  const auto pull = [&](const Landmark& each) {
    return habit_.liking_for(each.feature) * closeness(distance(each.centre, place) - each.radius);
  };
  const auto best = std::ranges::max_element(relevant_, {}, pull);
  return best != relevant_.end() && pull(*best) > 0 ? &*best : nullptr;
}

}  // namespace terrain
