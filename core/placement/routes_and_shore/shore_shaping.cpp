#include "core/placement/routes_and_shore/shore_shaping.h"

#include <algorithm>

#include "core/geometry/curve.h"
#include "core/rules/coast_shape.h"

namespace terrain {
namespace {

/// How far the land reaches in a game at sea: as dealt, and at most.
constexpr Inches kLandAtSea = 8;
constexpr Inches kMostLandAtSea = 18;
constexpr Inches kLeastWater = 1.2;
constexpr Inches kLeastBeach = 1;
/// However much room the sea has, the shore keeps within this of the land, and the rest is open water.
constexpr Inches kDeepestShore = 14;
constexpr std::size_t kShoreHandles = 9;

/// 1 at 0, and falling smoothly to nothing at 1 each way.
double hump(double away) { return std::abs(away) < 1 ? (1 + std::cos(radians(180 * away))) / 2 : 0; }

/// Coves and points of several sizes, from about -1 to 1.
class Raggedness {
 public:
  explicit Raggedness(Chance& chance) {
    for (Degrees& phase : phases_) phase = chance.between(0, 360);
    scale_ = chance.between(0.85, 1.2);
  }

  /// Rock has the small ones that sand has not.
  [[nodiscard]] double at(Inches along, double rockiness) const {
    const auto wave = [&](std::size_t which, Inches wavelength) {
      return std::sin(radians(phases_.at(which) + (360 * along / (wavelength * scale_))));
    };
    return (0.55 * wave(0, 29)) + (0.33 * wave(1, 13.1)) + ((0.08 + (0.2 * rockiness)) * wave(2, 5.7)) +
           (0.13 * rockiness * wave(3, 2.6));
  }

 private:
  std::array<Degrees, 4> phases_{};
  double scale_ = 1;
};

Polyline way_to_water(const Route& route, Point end, Point before, const Shore& shore) {
  // It keeps its slant at first, and meets the shore more nearly square.
  constexpr double kSteepest = 0.9;
  const Inches start = shore.along(end);
  const Inches run = shore.in(end)-shore.water_at(start);
  const double slant =
      std::clamp((start - shore.along(before)) / std::max(shore.in(before)-shore.in(end), 0.01), -kSteepest, kSteepest);
  const Inches along = std::clamp(start + (slant * run * 0.4), std::min(start, route.width),
                                  std::max(start, shore.length() - route.width));
  const Inches in = shore.water_at(along) + (route.is_water() ? -0.4 : 0.7);
  const Inches bend = shore.in(end) - (0.45 * (shore.in(end)-in));
  return rounded(resampled(smooth_curve({end, shore.place(along, bend), shore.place(along, in)}), 0.8));
}

}  // namespace

Coast sketched_coast(const Board& board, std::string_view shape, Edge sea_edge, Inches depth, Chance chance) {
  const CoastShape data = coast_shape(shape);
  Board coastal;
  coastal.land = board.land;
  Coast& coast = coastal.coast.emplace(Coast{std::string(shape), sea_edge, depth, {}, false});
  const auto [least, most] = water_limits(coastal);
  const Inches side = runs_across(sea_edge) ? board.land.width : board.land.height;
  const Inches room = coast.is_at_sea() ? kLandAtSea : std::min(depth, kDeepestShore);
  const bool has_quay = data.banks[1] == Bank::Quay;
  const double middle = has_quay ? chance.between(0.42, 0.58) : chance.between(0.33, 0.67);
  const double reach = chance.between(data.breadth[0], data.breadth[1]) / 2;
  const double lean = chance.between(-0.25, 0.25);
  const Raggedness raggedness(chance);
  std::vector<ShorePoint> points(Coast::kPoints);
  for (std::size_t point = 0; point < points.size(); ++point) {
    const double share = static_cast<double>(point) / (Coast::kPoints - 1);
    const double away = (share - middle) / (reach * (share < middle ? 1 - lean : 1 + lean));
    // A quay is straight, so a harbour's hollow has a flat floor. Any other is round.
    const double feature = hump(has_quay ? std::max(0.0, std::abs(away) - 0.5) / 0.5 : std::pow(std::abs(away), 1.6));
    const Bank bank = data.banks.at(feature > (has_quay ? 0.999 : 0.3) ? 1 : 0);
    const double rockiness =
        (data.banks[0] == Bank::Rock ? 1 - feature : 0) + (data.banks[1] == Bank::Rock ? feature : 0);
    const double water = std::lerp(data.water[0], data.water[1], feature) +
                         (0.085 * (has_quay ? 1 - feature : 1) * raggedness.at(share * side, rockiness));
    points[point] = {rounded(std::clamp(most + (coast.is_at_sea() ? -kLeastBeach : kLeastBeach) - (room * (1 - water)),
                                        least, most)),
                     has_quay && bank == Bank::Rock && feature > 0.45 ? Bank::Sand : bank};
  }
  coast.shore = Shared(std::move(points));
  return coast;
}

std::pair<Inches, Inches> water_limits(const Board& board) {
  const Coast& coast = board.coast.value_or(Coast{});
  if (!coast.is_at_sea()) return {kLeastWater, coast.depth - kLeastBeach};
  const Inches breadth = runs_across(coast.sea_edge) ? board.land.height : board.land.width;
  return {breadth - std::min(kMostLandAtSea, breadth / 2), breadth - kLeastBeach};
}

Coast with_shore_moved(const Board& board, Point from, Point to) {
  Coast coast = board.coast.value_or(Coast{});
  const Shore shore(coast, board.table());
  const auto [least, most] = water_limits(board);
  const Inches held = shore.water_at(shore.along(to));
  const Inches pull = std::clamp(shore.water_at(shore.along(from)) + shore.in(to)-shore.in(from), least, most) - held;
  // A long pull takes more of the shore with it, so that it makes a cove and not a spike.
  const Inches reach = (shore.length() / 8) + (1.2 * std::abs(pull));
  std::vector<ShorePoint> points = *coast.shore;
  for (std::size_t point = 0; point < points.size(); ++point)
    points[point].water = rounded(std::clamp(
        points[point].water + (pull * hump((shore.along_to(point) - shore.along(to)) / reach)), least, most));
  coast.shore = Shared(std::move(points));
  return coast;
}

Polyline shore_handles(const Shore& shore) {
  Polyline handles(kShoreHandles);
  for (std::size_t handle = 0; handle < handles.size(); ++handle)
    handles[handle] = shore.waterline_at(shore.length() * static_cast<double>(handle) / (kShoreHandles - 1));
  return handles;
}

std::vector<Route> ways_to_water(const Board& board) {
  std::vector<Route> ways;
  if (!board.coast || board.coast->is_at_sea()) return ways;
  const Shore shore(*board.coast, board.table());
  for (const Route& route : board.routes) {
    const Polyline& line = *route.points;
    for (const auto& [end, before] : {std::pair{line.front(), line[1]}, {line.back(), line[line.size() - 2]}}) {
      const bool is_at_corner = std::min(shore.along(end), shore.length() - shore.along(end)) < 1;
      if (shore.in(end) > board.coast->depth + 0.1 || is_at_corner) continue;
      ways.emplace_back(route).points = Shared(way_to_water(route, end, before, shore));
    }
  }
  return ways;
}

std::vector<Route> whole_routes(const Board& board) {
  std::vector<Route> routes = board.routes;
  for (const Route& way : ways_to_water(board)) {
    Route& route = *std::ranges::find(routes, way.id, &Route::id);
    Polyline line = *route.points;
    if (distance(way.points->front(), line.front()) < distance(way.points->front(), line.back())) {
      line.insert(line.begin(), way.points->rbegin(), way.points->rend() - 1);
    } else {
      line.insert(line.end(), way.points->begin() + 1, way.points->end());
    }
    route.points = Shared(std::move(line));
  }
  return routes;
}

}  // namespace terrain
