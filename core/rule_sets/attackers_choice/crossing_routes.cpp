#include "core/rule_sets/attackers_choice/crossing_routes.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/geometry/curve.h"
#include "core/rule_sets/attackers_choice/arrangements.h"
#include "core/rules/rules_toml.h"

namespace terrain::attack {
namespace {

constexpr Inches kWidth = 3;
/// From a town's centre piece to the middle of a street.
constexpr Inches kStreetOffset = 2.3;

struct RouteChoice {
  std::string_view id;
  std::string_view phrase;
};

constexpr std::array kRouteChoices{RouteChoice{"road", "a road from edge to edge"},
                                   RouteChoice{"corner-road", "a road from corner to corner"},
                                   RouteChoice{"middle-road", "a road down the middle"},
                                   RouteChoice{"river", "a river"},
                                   RouteChoice{"one-street", "one street"},
                                   RouteChoice{"two-streets", "two streets"}};

/// From edge to edge through the spot. `slant` is how far each end lies to one side of it.
Polyline across_table(TableSize table, Point spot, bool runs_down, Inches slant) {
  const Box ends = table.box().grown(-kWidth);
  if (runs_down)
    return {{ends.nearest(spot - Point{slant, 0}).x, 0}, spot, {ends.nearest(spot + Point{slant, 0}).x, table.height}};
  return {{0, ends.nearest(spot - Point{0, slant}).y}, spot, {table.width, ends.nearest(spot + Point{0, slant}).y}};
}

Route winding(std::string_view kind, const Polyline& corners, Inches sway, Chance& chance) {
  const Meander meander{
      .sway = sway * chance.between(0.7, 1.2), .wavelength = chance.between(22, 30), .phase = chance.between(0, 360)};
  return {
      {}, route_kind(kind), kWidth, Shared(rounded(meandered(resampled(filleted(corners, 6), 1), meander))), {}, false,
      {}};
}

std::vector<Route> streets(const Board& board, bool has_two, std::optional<Point> spot, Chance& chance) {
  const Piece* centre = board.made_by(centre_key());
  const Point middle = board.land.box().centre();
  const Box block = (centre != nullptr ? bounds(*centre->outline) : Box{}.moved(middle)).grown(kStreetOffset);
  const Point corner{chance.coin() ? block.left : block.right, chance.coin() ? block.top : block.bottom};
  const Point through = board.land.box().grown(-kWidth).nearest(spot.value_or(corner));
  const Point beyond = through - block.nearest(through);
  const bool runs_down = spot ? std::abs(beyond.x) > std::abs(beyond.y) : chance.coin();
  std::vector<Route> routes{winding(kRoad, across_table(board.land, through, runs_down, 0), 0.2, chance)};
  if (has_two) routes.push_back(winding(kRoad, across_table(board.land, through, !runs_down, 0), 0.2, chance));
  return routes;
}

}  // namespace

bool is_route(std::string_view choice) { return !route_phrase(choice).empty(); }

std::string_view route_phrase(std::string_view choice) {
  const RouteChoice* found = find_in(kRouteChoices, choice, &RouteChoice::id);
  return found == nullptr ? std::string_view() : found->phrase;
}

std::vector<Route> sketched_routes(const Board& board, std::string_view choice, std::optional<Point> spot,
                                   Chance& chance) {
  if (choice == "one-street" || choice == "two-streets") return streets(board, choice == "two-streets", spot, chance);
  const TableSize table = board.land;
  const bool is_straight = choice == "middle-road";
  // Two draws in one expression would come in an order that depends on the compiler.
  const Inches off_centre = chance.between(0, is_straight ? 1.2 : 2.2);
  const Point proposed = table.box().centre() + heading(chance.between(0, 360)) * off_centre;
  const Point through = table.box().grown(-2 * kWidth).nearest(spot.value_or(proposed));
  const bool runs_down = chance.coin();
  if (choice == "corner-road") {
    return {winding(kRoad, {{0, runs_down ? 0 : table.height}, through, {table.width, runs_down ? table.height : 0}},
                    0.8, chance)};
  }
  const Polyline corners = across_table(table, through, runs_down, is_straight ? 0 : chance.between(-5, 5));
  if (choice == kRiver) return {winding(kRiver, corners, 1.3, chance)};
  return {winding(kRoad, corners, is_straight ? 0.35 : 0.8, chance)};
}

}  // namespace terrain::attack
