#include "core/analysis/sight/coverage.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace terrain {

double coverage_of(const Board& board) {
  constexpr Inches kSlice = 0.1;
  std::vector<std::vector<std::pair<Inches, int>>> slices(
      static_cast<std::size_t>(std::ceil(board.land.height / kSlice)));
  const Inches thickness = board.land.height / static_cast<double>(slices.size());
  for (const Piece& piece : board.pieces) {
    const Polygon& outline = *piece.outline;
    double twice_area = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) twice_area += cross(outline[i], outline[(i + 1) % outline.size()]);
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const Point from = outline[i];
      const Point to = outline[(i + 1) % outline.size()];
      const auto slice_at = [&](Inches y) {
        return static_cast<std::size_t>(
            std::clamp(std::ceil((y / thickness) - 0.5), 0.0, static_cast<double>(slices.size())));
      };
      for (std::size_t slice = slice_at(std::min(from.y, to.y)); slice < slice_at(std::max(from.y, to.y)); ++slice) {
        const Inches x =
            between(from, to, (((static_cast<double>(slice) + 0.5) * thickness) - from.y) / (to.y - from.y)).x;
        slices[slice].emplace_back(std::clamp(x, 0.0, board.land.width), (to.y < from.y) == (twice_area > 0) ? 1 : -1);
      }
    }
  }
  Inches covered = 0;
  for (std::vector<std::pair<Inches, int>>& edges : slices) {
    std::ranges::sort(edges);
    int depth = 0;
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
      depth += edges[i].second;
      covered += depth > 0 ? edges[i + 1].first - edges[i].first : 0;
    }
  }
  return covered * thickness / (board.land.width * board.land.height);
}

}  // namespace terrain
