#include "core/analysis/sight/lanes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include "core/analysis/sight/obstacle.h"

namespace terrain {
namespace {

constexpr int kLaneEnds = 48;
constexpr int kRangeSides = 120;
constexpr std::size_t kLanesEachWay = 3;

Lane lane_between(int first, int last, Point along, Point across) {
  const auto end = [along](int index) { return rounded(along * ((index + 0.5) / kLaneEnds)); };
  return {end(first), rounded(end(last) + across)};
}

bool is_clear(const Lane& lane, const std::vector<Obstacle>& obstacles) {
  return std::ranges::none_of(obstacles, [from = dot_at(lane.from), to = dot_at(lane.to)](const Obstacle& obstacle) {
    return obstacle.blocks(from, to);
  });
}

void add_lanes(std::vector<Lane>& lanes, const std::vector<Obstacle>& obstacles, Point along, Point across) {
  std::vector<std::pair<int, int>> found;
  for (int slant = kLaneEnds - 1; slant >= 0 && found.size() < kLanesEachWay; --slant) {
    for (int start = 0; start < 2 * (kLaneEnds - slant) && found.size() < kLanesEachWay; ++start) {
      const int first = (start / 2) + (start % 2 == 0 ? 0 : slant);
      const int last = (start / 2) + (start % 2 == 0 ? slant : 0);
      const auto is_beside = [=](std::pair<int, int> other) {
        return std::abs(other.first - first) + std::abs(other.second - last) < kLaneEnds / 2;
      };
      const Lane lane = lane_between(first, last, along, across);
      if (std::ranges::any_of(found, is_beside) || !is_clear(lane, obstacles)) continue;
      found.emplace_back(first, last);
      lanes.push_back(lane);
    }
  }
}

/// A lane runs from edge to edge, so an outline that lies between those edges blocks just the lanes that end within its
/// shadow on the far one.
void add_clear_lanes(std::vector<Lane>& lanes, std::size_t most, const std::vector<const Polygon*>& outlines,
                     Point along, Point across) {
  const auto hundredths = [](Point place, Point way) { return std::round(100 * dot(place, way) / length(way)); };
  const double depth = hundredths(across, across);
  // In whole hundredths of an inch along the near edge and across from it, so that a touch is told exactly.
  std::vector<Polygon> projected;
  std::vector<Obstacle> others;
  for (const Polygon* outline : outlines) {
    Polygon& corners = projected.emplace_back();
    for (const Point corner : *outline) corners.push_back({hundredths(corner, along), hundredths(corner, across)});
    if (bounds(corners).top > 0 && bounds(corners).bottom <= depth) continue;
    projected.pop_back();
    others.emplace_back(*outline);
  }
  std::array<double, kLaneEnds> ends{};
  for (int end = 0; end < kLaneEnds; ++end)
    ends.at(static_cast<std::size_t>(end)) = hundredths(lane_between(end, end, along, across).from, along);
  const auto ends_up_to = [&ends](auto last) { return (std::uint64_t{1} << (last - ends.begin())) - 1; };
  for (int first = 0; first < kLaneEnds && lanes.size() < most; ++first) {
    const double start = ends.at(static_cast<std::size_t>(first));
    std::uint64_t open = ends_up_to(ends.end());
    for (auto corners = projected.begin(); corners != projected.end() && open != 0; ++corners) {
      double least = std::numeric_limits<double>::max();
      double furthest = -least;
      for (const Point corner : *corners) {
        const double shadow = (corner.x - start) * depth / corner.y;
        least = std::min(least, shadow);
        furthest = std::max(furthest, shadow);
      }
      open &= ends_up_to(std::ranges::upper_bound(ends, start + least)) |
              ~ends_up_to(std::ranges::lower_bound(ends, start + furthest));
    }
    for (; open != 0; open &= open - 1) {
      const Lane lane = lane_between(first, std::countr_zero(open), along, across);
      if (is_clear(lane, others)) lanes.push_back(lane);
    }
  }
}

}  // namespace

std::vector<Lane> longest_lanes(const Board& board) {
  const std::vector<Obstacle> obstacles = obstacles_of(board);
  std::vector<Lane> lanes;
  add_lanes(lanes, obstacles, {board.land.width, 0}, {0, board.land.height});
  add_lanes(lanes, obstacles, {0, board.land.height}, {board.land.width, 0});
  std::erase_if(lanes, [&board](const Lane& lane) {
    return board.sight_range && distance(lane.from, lane.to) > *board.sight_range;
  });
  return lanes;
}

std::vector<Lane> clear_lanes(const Board& board, std::size_t most) {
  std::vector<const Polygon*> outlines;
  for (const Piece& piece : board.pieces) {
    if (piece.blocks_sight && piece.outline->size() > 2) outlines.push_back(&*piece.outline);
  }
  const std::optional<Polygon> land = land_at_sea(board);
  if (land) outlines.push_back(&*land);
  std::vector<Lane> lanes;
  add_clear_lanes(lanes, most, outlines, {board.land.width, 0}, {0, board.land.height});
  add_clear_lanes(lanes, most, outlines, {0, board.land.height}, {board.land.width, 0});
  return lanes;
}

std::vector<Polygon> shadows_from(const Board& board, Point eye) {
  const Inches far = 2 * (board.table().width() + board.table().height());
  std::vector<Polygon> shadows;
  for (int part = 0; board.sight_range && part < kRangeSides; ++part) {
    // Each reaches into the next, so that no seam shows.
    const Point one = heading(360.0 * part / kRangeSides);
    const Point other = heading(360.0 * (part + 2) / kRangeSides);
    shadows.push_back(
        {eye + one * *board.sight_range, eye + one * far, eye + other * far, eye + other * *board.sight_range});
  }
  std::vector<Polygon> outlines;
  for (const Piece& piece : board.pieces) {
    if (piece.blocks_sight) outlines.push_back(*piece.outline);
  }
  if (std::optional<Polygon> land = land_at_sea(board)) outlines.push_back(*std::move(land));
  for (const Polygon& outline : outlines) {
    if (inside(outline, eye)) continue;
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const Point from = outline[i];
      const Point to = outline[(i + 1) % outline.size()];
      // Every ray that meets the outline meets a side that runs this way round the eye.
      if (cross(from - eye, to - eye) <= 0) continue;
      const Degrees first = bearing(from - eye);
      const Degrees sweep = normalised(bearing(to - eye) - first);
      shadows.push_back({to, from, eye + heading(first) * far, eye + heading(first + (sweep / 2)) * far,
                         eye + heading(first + sweep) * far});
    }
  }
  return shadows;
}

}  // namespace terrain
