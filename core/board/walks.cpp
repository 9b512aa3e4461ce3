#include "core/board/walks.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

namespace terrain {
namespace {

/// A base's centre keeps this far from what it cannot cross. It is under half an inch, so that some cell is usually
/// left in a gap that a base just fits.
constexpr Inches kKeptOff = 0.35;

double cells_along(Inches side) { return std::max(1.0, std::round(side)); }

/// A step to one of the 16 nearest cells that lie in different directions, which is within 3% of a straight line.
struct Stride {
  std::ptrdiff_t to = 0;
  /// The two cells that it passes between, or its own two ends.
  std::array<std::ptrdiff_t, 2> past{};
  /// In hundredths of a cell.
  std::int32_t length = 0;
};

std::array<Stride, 16> strides_for(std::ptrdiff_t down) {
  std::array<Stride, 16> strides{};
  std::ptrdiff_t ahead = 1;
  std::ptrdiff_t aside = down;
  for (std::size_t quarter = 0; quarter < 4; ++quarter) {
    strides.at(4 * quarter) = {ahead, {0, ahead}, 100};
    strides.at((4 * quarter) + 1) = {ahead + aside, {0, ahead + aside}, 141};
    strides.at((4 * quarter) + 2) = {(2 * ahead) + aside, {ahead, ahead + aside}, 224};
    strides.at((4 * quarter) + 3) = {ahead + (2 * aside), {aside, ahead + aside}, 224};
    aside = -std::exchange(ahead, aside);
  }
  return strides;
}

}  // namespace

GoingMap::GoingMap(const Board& board)
    : step_{board.table().width() / cells_along(board.table().width()),
            board.table().height() / cells_along(board.table().height())},
      stride_(static_cast<std::size_t>(cells_along(board.table().width()) + (2 * kMargin))),
      going_(stride_ * static_cast<std::size_t>(cells_along(board.table().height()) + (2 * kMargin)),
             Going::Impassable) {
  centres_ = board.table().room_for(bounds(step_ * -0.5, step_ * 0.5));
  for_each_cell(centres_, [this](std::size_t cell, Point /*centre*/) { going_[cell] = Going::Open; });
  if (board.coast) {
    const Shore shore(*board.coast, board.table());
    lay_area(board.coast->is_at_sea() ? shore.dry_ground() : shore.sea(), Going::Impassable);
  }
  for (const Going going : {Going::Rough, Going::Impassable}) {
    for (const Route& route : board.routes) {
      const bool is_waded = route.kind->is_shallow || board.rivers_are_waded;
      if (route.is_water() && is_waded == (going == Going::Rough))
        lay_line(*route.points, (route.width / 2) + kKeptOff, going);
    }
    // A crossing reaches a little way up each bank, and a piece that lies on it closes it again.
    for (const Crossing& crossing : going == Going::Impassable ? std::span(board.crossings) : std::span<Crossing>()) {
      const Point half = heading(crossing.direction) * ((crossing.span / 2) + 1);
      lay_line(std::array{crossing.centre - half, crossing.centre + half},
               std::max(0.75, (crossing.width / 2) - kKeptOff), Going::Open);
    }
    for (const Piece& piece : board.pieces) {
      if (piece.traits.going == going && !piece.outline->empty()) lay_area(*piece.outline, going);
    }
  }
}

Point GoingMap::centre_of(std::size_t cell) const {
  const std::size_t row = cell / stride_;
  return centres_.corner() + Point{(static_cast<double>(cell % stride_) - kMargin) * step_.x,
                                   (static_cast<double>(row) - kMargin) * step_.y};
}

std::size_t GoingMap::cell_at(Point place) const {
  const Point from_first = centres_.nearest(place) - centres_.corner();
  return cell_of(static_cast<int>(std::lround(from_first.y / step_.y)),
                 static_cast<int>(std::lround(from_first.x / step_.x)));
}

std::vector<Box> GoingMap::runs_in(const Polygon& outline) const {
  const Box box = bounds(outline);
  std::vector<Box> runs;
  std::vector<Inches> cuts;
  for_each_cell(Box{centres_.left, box.top, centres_.left, box.bottom}, [&](std::size_t /*cell*/, Point row) {
    cuts.clear();
    Point from = outline.back();
    for (const Point to : outline) {
      if ((from.y > row.y) != (to.y > row.y)) cuts.push_back(between(from, to, (row.y - from.y) / (to.y - from.y)).x);
      from = to;
    }
    std::ranges::sort(cuts);
    for (std::size_t cut = 0; cut + 1 < cuts.size(); cut += 2) runs.push_back({cuts[cut], row.y, cuts[cut + 1], row.y});
  });
  return runs;
}

void GoingMap::lay_area(const Polygon& outline, Going going) {
  for_each_cell(outline, [&](std::size_t cell, Point /*centre*/) { going_[cell] = std::max(going_[cell], going); });
  // A rough area slows a base whose centre is on it, but even a thin wall has to be climbed.
  if (going == Going::Rough && outline.size() > 8) return;
  lay_line(outline, kKeptOff, going);
  lay_line(std::array{outline.back(), outline.front()}, kKeptOff, going);
}

void GoingMap::lay_line(std::span<const Point> line, Inches radius, Going going) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    for_each_cell(bounds(line[i - 1], line[i]).grown(radius), [&](std::size_t cell, Point centre) {
      if ((going == Going::Open || going_[cell] < going) &&
          squared_length(nearest_on_segment(line[i - 1], line[i], centre) - centre) < radius * radius)
        going_[cell] = going;
    });
  }
}

/// A flood fill by runs of cells along a row, which is several times quicker than one by single cells.
Regions::Regions(const GoingMap& map) : of_cell(map.size()) {
  const std::size_t down = map.stride();
  const auto is_new = [&](std::size_t cell) { return of_cell[cell] == 0 && map.going(cell) != Going::Impassable; };
  std::vector<std::pair<std::size_t, std::size_t>> waiting;
  // Takes the whole run that a cell lies in, and returns the cell past its end.
  const auto take_run = [&](std::size_t cell) {
    std::size_t first = cell;
    while (is_new(first - 1)) --first;
    for (cell = first; map.going(cell) != Going::Impassable; ++cell) of_cell[cell] = sizes.size() - 1;
    sizes.back() += cell - first;
    return waiting.emplace_back(first, cell).second;
  };
  const auto take_runs = [&](std::size_t first, std::size_t last) {
    for (std::size_t cell = first; cell <= last;) cell = is_new(cell) ? take_run(cell) : cell + 1;
  };
  for (std::size_t start = 0; start < map.size(); ++start) {
    if (!is_new(start)) continue;
    sizes.push_back(0);
    start = take_run(start);
    while (!waiting.empty()) {
      const auto [first, past] = waiting.back();
      waiting.pop_back();
      take_runs(first - down - 1, past - down);
      take_runs(first + down - 1, past + down);
    }
  }
}

Polyline cut_off_land(const GoingMap& map, const Box& land) {
  constexpr std::size_t kLargestNook = 12;
  const Regions regions(map);
  const auto largest = static_cast<std::size_t>(std::ranges::max_element(regions.sizes) - regions.sizes.begin());
  Polyline centres;
  map.for_each_cell(land, [&](std::size_t cell, Point centre) {
    const std::size_t region = regions.of_cell[cell];
    if (region != largest && regions.sizes[region] > kLargestNook) centres.push_back(centre);
  });
  return centres;
}

Walks::Walks(const GoingMap& map, const std::vector<Polygon>& starts)
    : map_(&map), costs_(map.size()), came_from_(map.size()) {
  for (std::size_t cell = 0; cell < costs_.size(); ++cell)
    costs_[cell] = map.going(cell) == Going::Impassable ? -1 : kUnreached;
  std::vector<std::uint32_t> first;
  const auto start_at = [&](std::size_t cell, Inches walked) {
    const auto cost = static_cast<std::int32_t>(walked * kCostOfInch);
    if (cost >= costs_[cell]) return;
    costs_[cell] = cost;
    came_from_[cell] = first.emplace_back(static_cast<std::uint32_t>(cell));
  };
  for (const Polygon& outline : starts) {
    map.for_each_cell(outline, [&](std::size_t cell, Point /*centre*/) { costs_[cell] = std::min(costs_[cell], 0); });
    // Every walk leaves by the border, from the very line and not from a cell's centre.
    Point from = outline.back();
    for (const Point to : outline) {
      map.for_each_cell(bounds(from, to).grown(1), [&](std::size_t cell, Point centre) {
        if (const Inches away = distance(nearest_on_segment(from, to, centre), centre); away < 1) {
          if (costs_[cell] == 0) came_from_[cell] = first.emplace_back(static_cast<std::uint32_t>(cell));
          start_at(cell, away);
        }
      });
      from = to;
    }
  }
  spread(std::move(first));
}

/// Dijkstra's method, with Dial's buckets: no step is shorter than a bucket is wide, so one needs no order within it.
void Walks::spread(std::vector<std::uint32_t> starts) {
  constexpr auto kBucket = static_cast<std::int32_t>(kCostOfInch);
  constexpr std::array<std::int32_t, 3> kSlowness{1, 2, 100};
  constexpr std::int32_t kSlowestStep = 8;
  const std::array<Stride, 16> strides = strides_for(static_cast<std::ptrdiff_t>(map_->stride()));
  const auto slowness_at = [&](std::ptrdiff_t cell) {
    return kSlowness[static_cast<std::size_t>(map_->going(static_cast<std::size_t>(cell)))];
  };
  std::array<std::vector<std::uint32_t>, 8> buckets{std::move(starts)};
  std::size_t waiting = buckets[0].size();
  const auto step = [&](std::uint32_t cell, const Stride& stride) {
    const std::ptrdiff_t here = cell;
    const auto next = static_cast<std::size_t>(here + stride.to);
    const std::int32_t slowness = slowness_at(here) + slowness_at(here + stride.to) +
                                  slowness_at(here + stride.past[0]) + slowness_at(here + stride.past[1]);
    const std::int32_t total = costs_[cell] + (slowness * stride.length);
    if (slowness > kSlowestStep || total >= costs_[next]) return;
    const bool is_listed = costs_[next] / kBucket == total / kBucket;
    costs_[next] = total;
    came_from_[next] = cell;
    if (is_listed) return;
    buckets[static_cast<std::size_t>(total / kBucket) % buckets.size()].push_back(static_cast<std::uint32_t>(next));
    ++waiting;
  };
  for (std::int32_t bucket = 0; waiting > 0; ++bucket) {
    std::vector<std::uint32_t>& due = buckets.at(static_cast<std::size_t>(bucket) % buckets.size());
    for (const std::uint32_t cell : due) {
      const std::int32_t* const around = &costs_[cell];
      const std::int32_t cost = *around;
      if (cost < bucket * kBucket) continue;
      // Nearly every step would be too long even over open ground, so that test is unrolled.
      const auto try_step = [&](const Stride& stride) {
        if (around[stride.to] > cost + (4 * stride.length)) step(cell, stride);
      };
      std::apply([&](const auto&... each) { (try_step(each), ...); }, strides);
    }
    waiting -= due.size();
    due.clear();
  }
}

std::pair<std::size_t, Inches> Walks::approach_to(Point place) const {
  constexpr Inches kWithinReach = 1.25;
  std::pair best{std::size_t{0}, kNoWay};
  map_->for_each_cell(Box{}.grown(kWithinReach).moved(place), [&](std::size_t cell, Point centre) {
    if (to_cell(cell) >= best.second) return;
    const Inches walk = to_cell(cell) + (costs_[cell] == 0 ? 0 : distance(centre, place));
    if (walk < best.second) best = {cell, walk};
  });
  return best;
}

Inches Walks::to(Point place) const { return approach_to(place).second; }

Inches Walks::to(const Polygon& outline) const {
  Inches least = kNoWay;
  Point from = outline.back();
  for (const Point corner : outline) {
    least = std::min(least, to(corner));
    if (outline.size() <= 8) least = std::min(least, to(between(std::exchange(from, corner), corner, 0.5)));
  }
  return least;
}

Polyline Walks::way_to(Point place) const {
  auto [cell, walk] = approach_to(place);
  if (walk == kNoWay) return {};
  Polyline way{place, map_->centre_of(cell)};
  while (costs_[cell] > 0 && came_from_[cell] != cell) {
    cell = came_from_[cell];
    way.push_back(map_->centre_of(cell));
  }
  std::ranges::reverse(way);
  return way;
}

}  // namespace terrain
