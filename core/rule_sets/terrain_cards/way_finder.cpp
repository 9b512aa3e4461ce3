#include "core/rule_sets/terrain_cards/way_finder.h"

#include <algorithm>
#include <queue>

#include "core/geometry/curve.h"

namespace terrain::terrain_cards {
namespace {

constexpr Inches kCell = 1.5;
/// Half a road, its clearance, and the way from a cell's middle to its corner.
constexpr Inches kMargin = 2.35;
constexpr double kBarredCost = 500;
constexpr double kWetCost = 3;
constexpr double kBesideRoadCost = 6;
constexpr double kBesideEdgeCost = 3;
/// The cosine of the least angle at which a road may meet water.
constexpr double kMostAlongWater = 0.45;
/// Between two guides. With more, the curve would cut too deep into corners.
constexpr Inches kLongestReach = 5;

}  // namespace

WayFinder::WayFinder(const Board& board, const Obstacles& pieces, Chance& chance)
    : table_(board.land),
      columns_(static_cast<int>(table_.width / kCell)),
      rows_(static_cast<int>(table_.height / kCell)),
      cells_(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_)) {
  const Point phase{chance.between(0, 360), chance.between(0, 360)};
  for (std::size_t index = 0; index < cells_.size(); ++index) {
    const Point at = middle_of(index);
    cells_[index].cost = 1.35 + (0.35 * std::sin(radians(phase.x + (17 * at.x) + (5 * at.y))) *
                                 std::sin(radians(phase.y + (15 * at.y))));
    if (!table_.box().grown(-2 * kCell).contains(at)) cells_[index].cost += kBesideEdgeCost;
    cells_[index].blocked = pieces.blocker_of(at, kMargin - kClearance, Spacing::Clear) != nullptr;
  }
  for (const Route& route : board.routes) {
    if (route.is_water()) add_water(route);
  }
}

void WayFinder::add_water(const Route& water) {
  const Polyline& line = *water.points;
  const Inches reach = (water.width / 2) + kMargin;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Point flow = heading(bearing(line[i] - line[i - 1]));
    for (const std::size_t index : cells_in(Box{}.moved(line[i]).grown(reach))) {
      Cell& cell = cells_[index];
      if (distance(middle_of(index), line[i]) > reach) continue;
      // Where two waters meet, no way is square to both.
      if (cell.flow && std::abs(dot(*cell.flow, flow)) < kMostAlongWater) cell.blocked = true;
      if (!cell.flow || distance(middle_of(index), line[i]) < distance(middle_of(index), line[i - 1])) cell.flow = flow;
    }
  }
}

std::size_t WayFinder::index_at(Point place) const {
  const int column = std::clamp(static_cast<int>(place.x / kCell), 0, columns_ - 1);
  const int row = std::clamp(static_cast<int>(place.y / kCell), 0, rows_ - 1);
  const int index = (row * columns_) + column;
  return static_cast<std::size_t>(index);
}

Point WayFinder::middle_of(std::size_t index) const {
  const std::div_t cell = std::div(static_cast<int>(index), columns_);
  return Point{cell.rem + 0.5, cell.quot + 0.5} * kCell;
}

std::vector<std::size_t> WayFinder::cells_in(const Box& box) const {
  std::vector<std::size_t> indices;
  const std::size_t first = index_at({box.left, box.top});
  const std::size_t across = index_at({box.right, box.top}) - first;
  for (std::size_t start = first; start <= index_at({box.left, box.bottom});
       start += static_cast<std::size_t>(columns_)) {
    for (std::size_t index = start; index <= start + across; ++index) indices.push_back(index);
  }
  return indices;
}

bool WayFinder::is_open(Point place) const {
  const Cell& cell = cells_[index_at(place)];
  return table_.box().contains(place) && !cell.blocked && !cell.flow;
}

bool WayFinder::is_barred(std::size_t from, std::size_t to, Point way) const {
  const auto runs_along = [way](const Cell& cell) {
    return cell.flow && std::abs(dot(*cell.flow, way)) > kMostAlongWater;
  };
  return cells_[to].blocked || runs_along(cells_[from]) || runs_along(cells_[to]);
}

void WayFinder::keep_off(const Polyline& road) {
  for (const Point point : road) {
    for (const std::size_t index : cells_in(Box{}.moved(point).grown(kRoadWidth + kCell)))
      cells_[index].cost = kBesideRoadCost;
  }
}

WayFinder::Way WayFinder::way(Point from, Point to) const {
  constexpr std::array<Point, 8> kSteps{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
  using Reached = std::pair<double, std::size_t>;
  // An A* search backwards, so that each cell knows the next one on the way to the goal.
  const std::size_t start = index_at(from);
  const std::size_t goal = index_at(to);
  std::vector<double> costs(cells_.size(), std::numeric_limits<double>::max());
  std::vector<std::size_t> next(cells_.size());
  std::vector<bool> is_done(cells_.size());
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
  costs[goal] = 0;
  open.emplace(0, goal);
  while (open.top().second != start) {
    const std::size_t here = open.top().second;
    open.pop();
    if (is_done[here]) continue;
    is_done[here] = true;
    const Point middle = middle_of(here);
    for (const Point step : kSteps) {
      const Point place = middle + step * kCell;
      if (!table_.box().contains(place)) continue;
      const std::size_t there = index_at(place);
      const double cost = costs[here] + (length(step) * cells_[there].cost) + (cells_[there].flow ? kWetCost : 0) +
                          (is_barred(here, there, step * (1 / length(step))) ? kBarredCost : 0);
      if (cost >= costs[there]) continue;
      costs[there] = cost;
      next[there] = here;
      open.emplace(cost + (distance(place, from) / kCell), there);
    }
  }

  Way found{{from}, costs[start] < kBarredCost};
  // A cell is a guide only where no short, straight line over open ground leads past it.
  for (std::size_t index = next[start]; start != goal && index != goal; index = next[index]) {
    const Polyline past = resampled({found.points.back(), middle_of(next[index])}, kCell / 2);
    if (line_length(past) > kLongestReach || !std::ranges::all_of(past, [this](Point at) { return is_open(at); }))
      found.points.push_back(middle_of(index));
  }
  found.points.push_back(to);
  return found;
}

}  // namespace terrain::terrain_cards
