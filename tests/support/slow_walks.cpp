#include "tests/support/slow_walks.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <queue>

#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

constexpr Inches kLatticePitch = 0.25;
constexpr double kBarred = std::numeric_limits<double>::infinity();

int lattice_index(Inches along) { return static_cast<int>(std::lround(along / kLatticePitch)); }

bool is_on_a_crossing(const Board& board, Point place, Inches radius) {
  return std::ranges::any_of(board.crossings, [&](const Crossing& crossing) {
    const Point own = turned(place - crossing.centre, -crossing.direction);
    return std::abs(own.x) <= (crossing.width / 2) + 0.4 - radius && std::abs(own.y) <= (crossing.span / 2) + 1.2;
  });
}

/// How many inches an inch counts as there.
double slowness_at(const Board& board, Point place, Inches radius) {
  double slowness = 1;
  for (const Route& route : board.routes) {
    if (route.is_water() && line_gap_to_point(*route.points, place) < (route.width / 2) + radius &&
        !is_on_a_crossing(board, place, radius))
      slowness = std::max(slowness, route.kind->is_shallow || board.rivers_are_waded ? 2 : kBarred);
  }
  for (const Piece& piece : board.pieces) {
    const bool is_near = piece.traits.going != Going::Open && bounds(*piece.outline).grown(radius).contains(place);
    if (is_near && gap_to_point(*piece.outline, place) <= radius)
      slowness = std::max(slowness, piece.traits.going == Going::Rough ? 2 : kBarred);
  }
  return slowness;
}

}  // namespace

SlowWalks::SlowWalks(const Board& board, const std::vector<Polygon>& starts, Inches radius)
    : columns_(lattice_index(board.land.width) + 1) {
  constexpr int kLongestStep = 3;
  constexpr int kStepsAcross = (2 * kLongestStep) + 1;
  const int rows = lattice_index(board.land.height) + 1;
  using Reached = std::pair<Inches, int>;
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> waiting;
  std::vector<double> slowness;
  for (int point = 0; point < rows * columns_; ++point) {
    const int row = point / columns_;
    const Point place{(point % columns_) * kLatticePitch, row * kLatticePitch};
    const auto holds_it = [place](const Polygon& zone) { return gap_to_point(zone, place) == 0; };
    if (slowness.emplace_back(slowness_at(board, place, radius)) < kBarred && std::ranges::any_of(starts, holds_it))
      waiting.emplace(0, point);
  }
  const auto cost_of = [&](int from, int across, int down) {
    const int parts = std::max(std::abs(across), std::abs(down));
    double sum = 0;
    for (int part = 1; part <= parts; ++part) {
      const double share = static_cast<double>(part) / parts;
      sum += slowness.at(
          static_cast<std::size_t>(from + std::lround(across * share) + (std::lround(down * share) * columns_)));
    }
    return sum / parts * std::hypot(across, down) * kLatticePitch;
  };
  walks_.assign(slowness.size(), kBarred);
  while (!waiting.empty()) {
    const auto [walk, point] = waiting.top();
    waiting.pop();
    if (walks_[static_cast<std::size_t>(point)] <= walk) continue;
    walks_[static_cast<std::size_t>(point)] = walk;
    for (int step = 0; step < kStepsAcross * kStepsAcross; ++step) {
      const int across = (step % kStepsAcross) - kLongestStep;
      const int down = (step / kStepsAcross) - kLongestStep;
      const int column = (point % columns_) + across;
      const int row = (point / columns_) + down;
      const int next = (row * columns_) + column;
      if (std::gcd(across, down) != 1 || column < 0 || column >= columns_ || row < 0 || row >= rows) continue;
      if (walks_[static_cast<std::size_t>(next)] == kBarred) waiting.emplace(walk + cost_of(point, across, down), next);
    }
  }
}

Inches SlowWalks::to(Point place) const {
  const int point = (lattice_index(place.y) * columns_) + lattice_index(place.x);
  return walks_.at(static_cast<std::size_t>(point));
}

}  // namespace terrain::test
