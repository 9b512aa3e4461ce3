#include "tests/support/slow_sight.h"

#include <algorithm>
#include "core/placement/pieces/loose_placement.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

bool is_strictly_in(const Polygon& outline, Point point) {
  double winding = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point from = outline[i] - point;
    const Point to = outline[(i + 1) % outline.size()] - point;
    if (std::abs(cross(from, to)) < 1e-9 && dot(from, to) < 1e-9) return false;
    winding += std::atan2(cross(from, to), dot(from, to));
  }
  return std::abs(winding) > 1;
}

/// The segment is cut wherever it meets a side, and the middle of each part is tried.
bool passes_through(const Polygon& outline, Point from, Point to) {
  std::vector<double> cuts{0, 1};
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point side = outline[(i + 1) % outline.size()] - outline[i];
    const double slant = cross(to - from, side);
    if (std::abs(slant) < 1e-9) continue;
    const double along_side = cross(outline[i] - from, to - from) / slant;
    if (along_side > -1e-9 && along_side < 1 + 1e-9)
      cuts.push_back(std::clamp(cross(outline[i] - from, side) / slant, 0.0, 1.0));
  }
  if (cuts.size() == 2) return false;
  std::ranges::sort(cuts);
  return std::ranges::adjacent_find(cuts, [&](double a, double b) {
           return b - a > 1e-11 && is_strictly_in(outline, between(from, to, (a + b) / 2));
         }) != cuts.end();
}

std::vector<Sight::Viewpoint> viewpoints_on(const Board& board) {
  std::vector<Sight::Viewpoint> points;
  for (int y = 1; y < board.land.height; y += 2) {
    for (int x = 1; x < board.land.width; x += 2) {
      const Point at{1.0 * x, 1.0 * y};
      if (std::ranges::none_of(board.pieces, [at](const Piece& piece) {
            return piece.blocks_sight && is_strictly_in(*piece.outline, at);
          }))
        points.push_back({at, 0});
    }
  }
  return points;
}

}  // namespace

bool slow_sees(const Board& board, Point from, Point to) {
  if (board.sight_range && distance(from, to) > *board.sight_range) return false;
  return std::ranges::none_of(
      board.pieces, [&](const Piece& piece) { return piece.blocks_sight && passes_through(*piece.outline, from, to); });
}

Sight slow_sight(const Board& board) {
  Sight sight;
  sight.points = viewpoints_on(board);
  const auto halves_of = [middle = board.land.box().centre()](Point at) {
    return std::array{(at.y < middle.y), (at.y > middle.y), (at.x < middle.x), (at.x > middle.x)};
  };
  const auto others = static_cast<double>(sight.points.size() - 1);
  std::array<double, 4> sizes{};
  for (std::size_t half = 0; half < 4; ++half) {
    sizes.at(half) = static_cast<double>(std::ranges::count_if(
        sight.points, [&](const Sight::Viewpoint& point) { return halves_of(point.at).at(half); }));
  }
  for (Sight::Viewpoint& eye : sight.points) {
    std::array<int, 4> watchers{};
    for (const Sight::Viewpoint& other : sight.points) {
      if (&other == &eye || !slow_sees(board, eye.at, other.at)) continue;
      eye.exposure += 1 / others;
      for (std::size_t half = 0; half < 4; ++half) watchers.at(half) += halves_of(other.at).at(half) ? 1 : 0;
    }
    sight.open += eye.exposure / (others + 1);
    for (std::size_t half = 0; half < 4; ++half) {
      if (halves_of(eye.at).at(half) && 2 * watchers.at(half ^ 1U) < sizes.at(half ^ 1U))
        sight.sheltered.at(half) += 1 / sizes.at(half);
    }
  }
  return sight;
}

Board sight_board(TableSize table, int pieces, std::uint32_t seed) {
  Chance chance(seed, "sight");
  Board board;
  board.land = table;
  const RuleTables& rules = plunder_rules();
  for (int each = 0; each < pieces; ++each) {
    const PieceType& type = rules.type(
        chance.one_of(std::vector<std::string>{"house", "church", "dense-jungle", "hill", "dense-tree-line"}));
    const Point place{chance.between(0, table.width), chance.between(0, table.height)};
    board.pieces.push_back(moved_to_free_space(
        board, with_pose(loose_piece(board, rules.kind_of(type), type, chance.bits()), place, chance.between(0, 360))));
  }
  return board;
}

}  // namespace terrain::test
