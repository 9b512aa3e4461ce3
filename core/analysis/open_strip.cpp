#include "core/analysis/open_strip.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace terrain {

Strip widest_open_strip(const std::vector<const Polygon*>& outlines, TableSize table, bool runs_down) {
  constexpr int kSlants = 10;
  constexpr double kSlantStep = 0.04;
  // The search is for a strip that runs down. Swapping x and y makes that one which runs across.
  const auto upright = [runs_down](Point point) { return runs_down ? point : Point{point.y, point.x}; };
  const Point size = upright({table.width, table.height});
  Strip widest;
  std::vector<std::pair<Inches, Inches>> spans;
  for (int step = -kSlants; step <= kSlants; ++step) {
    // Each outline shades a span of the top edge, as seen along the slant.
    const double slant = step * kSlantStep;
    const Inches drift = slant * size.y;
    const Inches last = size.x - std::max(0.0, drift);
    spans = {{last, last}};
    for (const Polygon* outline : outlines) {
      auto& [from, to] = spans.emplace_back(last, std::numeric_limits<Inches>::lowest());
      for (const Point corner : *outline) {
        const Inches along = upright(corner).x - (slant * upright(corner).y);
        from = std::min(from, along);
        to = std::max(to, along);
      }
    }
    std::ranges::sort(spans);
    Inches reached = std::max(0.0, -drift);
    for (const auto& [from, to] : spans) {
      if (const Inches width = (from - reached) / length({1, slant}); width > widest.width)
        widest = {{upright({reached, 0}), upright({from, 0}), upright({from + drift, size.y}),
                   upright({reached + drift, size.y})},
                  width};
      reached = std::max(reached, to);
    }
  }
  return widest;
}

}  // namespace terrain
