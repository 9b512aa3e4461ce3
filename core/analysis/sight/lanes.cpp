#include "core/analysis/sight/lanes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include "core/analysis/sight/obstacle.h"
#include "core/base/find.h"

namespace terrain {
namespace {

constexpr int kLaneEnds = 48;
constexpr std::size_t kLanesEachWay = 3;

/// The places of the lanes' ends along an edge, in hundredths of an inch.
using LaneEnds = std::array<double, kLaneEnds>;

/// A bit for each end on the far edge that the outline does not hide from `start` on the near one. The outline lies
/// between those edges, which are `depth` apart, with x along them.
std::uint64_t ends_not_hidden(const Polygon& outline, double start, double depth, const LaneEnds& ends) {
  double least = std::numeric_limits<double>::max();
  double most = -least;
  for (const Point corner : outline) {
    const double shadow = (corner.x - start) * depth / corner.y;
    least = std::min(least, shadow);
    most = std::max(most, shadow);
  }
  const auto before = [&ends](LaneEnds::const_iterator end) { return (std::uint64_t{1} << (end - ends.begin())) - 1; };
  return before(std::ranges::upper_bound(ends, start + least)) | ~before(std::ranges::lower_bound(ends, start + most));
}

/// A lane runs from edge to edge, so an outline that lies between those edges blocks just the lanes that end in its
/// shadow on the far one. Places are in whole hundredths of an inch, so that a touch is told exactly.
void add_clear_lanes(std::vector<Lane>& lanes, std::size_t most, const Board& board, bool runs_down) {
  if (lanes.size() >= most) return;
  const Point along = runs_down ? Point{board.land.width, 0} : Point{0, board.land.height};
  const Point across = Point{board.land.width, board.land.height} - along;
  const auto framed = [runs_down](Point place) {
    return Point{std::rint(100 * (runs_down ? place.x : place.y)), std::rint(100 * (runs_down ? place.y : place.x))};
  };
  const double depth = framed(across).y;
  std::vector<Polygon> between_edges;
  std::vector<Obstacle> others;
  for (const Screen& screen : screens_of(board)) {
    Polygon corners = mapped(*screen.outline, framed);
    if (std::ranges::all_of(corners, [depth](Point corner) { return corner.y > 0 && corner.y <= depth; })) {
      between_edges.push_back(std::move(corners));
    } else {
      others.emplace_back(screen);
    }
  }
  std::array<Lane, kLaneEnds> straight{};
  LaneEnds ends{};
  for (std::size_t end = 0; end < ends.size(); ++end) {
    const Point start = rounded(along * ((static_cast<double>(end) + 0.5) / kLaneEnds));
    straight.at(end) = {start, rounded(start + across)};
    ends.at(end) = framed(straight.at(end).from).x;
  }
  for (std::size_t first = 0; first < ends.size() && lanes.size() < most; ++first) {
    std::uint64_t open = (std::uint64_t{1} << kLaneEnds) - 1;
    for (const Polygon& outline : between_edges)
      open &= open != 0 ? ends_not_hidden(outline, ends.at(first), depth, ends) : 0;
    for (; open != 0; open &= open - 1) {
      const Lane lane{straight.at(first).from, straight.at(static_cast<std::size_t>(std::countr_zero(open))).to};
      const auto blocks_it = [&lane](const Obstacle& each) {
        return each.blocks(int_point(lane.from), int_point(lane.to));
      };
      if (std::ranges::none_of(others, blocks_it)) lanes.push_back(lane);
    }
  }
}

}  // namespace

std::vector<Lane> longest_lanes(const Board& board) {
  const auto length_of = [](const Lane& lane) { return distance(lane.from, lane.to); };
  std::vector<Lane> lanes;
  for (const bool runs_down : {true, false}) {
    const Inches least_apart = 0.49 * (runs_down ? board.land.width : board.land.height);
    std::vector<Lane> clear;
    add_clear_lanes(clear, std::numeric_limits<std::size_t>::max(), board, runs_down);
    for (std::size_t found = 0; found < kLanesEachWay && !clear.empty(); ++found) {
      const Lane longest = std::ranges::max(clear, {}, length_of);
      if (!board.sight_range || length_of(longest) <= *board.sight_range) lanes.push_back(longest);
      std::erase_if(clear, [&](const Lane& lane) {
        return distance(lane.from, longest.from) + distance(lane.to, longest.to) < least_apart;
      });
    }
  }
  return lanes;
}

std::vector<Lane> clear_lanes(const Board& board, std::size_t most) {
  std::vector<Lane> lanes;
  for (const bool runs_down : {true, false}) add_clear_lanes(lanes, most, board, runs_down);
  return lanes;
}

}  // namespace terrain
