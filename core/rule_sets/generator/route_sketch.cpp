#include "core/rule_sets/generator/route_sketch.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/geometry/curve.h"
#include "core/placement/free_space.h"
#include "core/placement/route_intersections.h"
#include "core/rules/rules_toml.h"

namespace terrain::generator {
namespace {

constexpr int kSketches = 80;

/// Guide points from a spot to each of the four edges, clockwise from the top. They lean, so that a route is not square
/// with the table.
std::array<Point, 4> ends_round(Point spot, const Box& land, const Box& inner, Chance& chance) {
  const Inches reach = std::min(land.width(), land.height()) / 8;
  const Inches lean = chance.between(-reach, reach);
  const Point before = inner.nearest(spot - Point{-lean, lean});
  const Point after = inner.nearest(spot + Point{-lean, lean});
  return {Point{before.x, land.top}, {land.right, after.y}, {after.x, land.bottom}, {land.left, before.y}};
}

/// The corners of each branch. One that ends at the spot is to end on the branch before it.
std::vector<Polyline> guides_for(std::string_view shape, Point spot, const Box& land, const Box& inner,
                                 Chance& chance) {
  const std::array<Point, 4> ends = ends_round(spot, land, inner, chance);
  auto side = static_cast<std::size_t>(chance.from(0, 3));
  if (shape == "across" || shape == "down") side = shape == "across" ? 1 : 0;
  if (shape == "dead-end")
    side = static_cast<std::size_t>(
        std::ranges::min_element(ends, {}, [spot](Point end) { return distance(end, spot); }) - ends.begin());
  const auto end = [&](std::size_t turns) { return ends.at((side + turns) % ends.size()); };
  if (shape == "diagonal") {
    const Inches inset = inner.top - land.top;
    const bool falls = side % 2 == 0;
    return {
        {{land.left, falls ? inset : land.bottom - inset}, spot, {land.right, falls ? land.bottom - inset : inset}}};
  }
  if (shape == "bend") return {{end(0), spot, end(1)}};
  if (shape == "dead-end") return {{end(0), between(end(0), spot, 0.5), spot}};
  const Polyline through{end(0), spot, end(2)};
  if (shape == "t-junction") return {through, {end(1), between(end(1), spot, 0.5), spot}};
  if (shape == "crossroads") return {through, {end(1), spot, end(3)}};
  return {through};
}

/// There is no result where a branch meets another route badly.
std::optional<std::vector<Polyline>> sketch(const Board& board, const RouteKind& kind, std::string_view shape,
                                            const Box& through, Chance& chance) {
  const Box land = board.land.box();
  const Box inner = land.grown(-std::min(land.width(), land.height()) / 5);
  const Point spot =
      inner.nearest({chance.between(through.left, through.right), chance.between(through.top, through.bottom)});
  const bool is_water = kind.medium == RouteKind::Medium::Water;
  std::vector<Polyline> lines;
  for (Polyline& guides : guides_for(shape, spot, land, inner, chance)) {
    if (!lines.empty() && guides.back() == spot) guides.back() = nearest_on_line(lines.front(), spot);
    const Meander meander{(is_water ? 1.3 : 0.7) * chance.between(0.7, 1.2), chance.between(20, 30),
                          chance.between(0, 360)};
    Polyline line = squared_up(meandered(resampled(filleted(guides, 7), 1), meander), board.routes);
    for (Point& point : line) point = rounded(land.nearest(point));
    const auto crosses_water = [&line](const Route& other) {
      return other.is_water() && !intersections_of(line, *other.points).empty();
    };
    if (!meets_well(line, kind.usual_width, board.routes, board.land) ||
        (is_water && std::ranges::any_of(board.routes, crosses_water)))
      return std::nullopt;
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace

std::vector<std::string> route_shape_names() {
  return {"any", "across", "down", "diagonal", "bend", "t-junction", "crossroads", "dead-end"};
}

bool lay_route(Board& board, std::string_view kind, std::string_view shape, const Box& through,
               const StepKey& placed_by, Chance chance) {
  if (board.routes.size() + 2 > limits::kRoutes) return false;
  std::optional<Board> best;
  std::ptrdiff_t fewest = 0;
  for (int tried = 0; tried < kSketches && (!best || fewest > 0); ++tried) {
    std::optional<std::vector<Polyline>> lines = sketch(board, *route_kind(kind), shape, through, chance);
    if (!lines) continue;
    Board laid = board;
    for (Polyline& line : *lines) laid.add_route(route_kind(kind), std::move(line), placed_by);
    const std::ptrdiff_t overrun =
        std::ranges::count_if(laid.pieces, [&laid](const Piece& piece) { return lies_on_route(laid, piece); });
    if (best && overrun >= fewest) continue;
    best = std::move(laid);
    fewest = overrun;
  }
  if (best) board = *best;
  return best.has_value();
}

}  // namespace terrain::generator
