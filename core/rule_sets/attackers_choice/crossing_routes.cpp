#include "core/rule_sets/attackers_choice/arrangements.h"

#include "core/base/find.h"
#include "core/placement/routes_and_shore/route_sketch.h"
#include "core/rules/catalogue.h"

namespace terrain::attack {
namespace {

constexpr Inches kWidth = 3;
/// From a town's centre piece to the middle of a street.
constexpr Inches kStreetOffset = 2.3;

struct RouteChoice {
  std::string_view id;
  std::string_view phrase;
  std::string_view kind;
  RouteShape shape;
  Inches sway;
  /// How far it may pass from the middle of the table. A street passes a corner of the centre piece instead.
  std::optional<Inches> off_centre;
  Inches lean = 0;
};

constexpr std::array kRouteChoices{
    RouteChoice{"road", "a road from edge to edge", kRoad, RouteShape::Straight, 0.8, 2.2, 5},
    RouteChoice{"corner-road", "a road from corner to corner", kRoad, RouteShape::Diagonal, 0.8, 2.2},
    RouteChoice{"middle-road", "a road down the middle", kRoad, RouteShape::Straight, 0.35, 1.2},
    RouteChoice{"river", "a river", kRiver, RouteShape::Straight, 1.3, 2.2, 5},
    RouteChoice{"one-street", "one street", kRoad, RouteShape::Straight, 0.2, std::nullopt},
    RouteChoice{"two-streets", "two streets", kRoad, RouteShape::Crossroads, 0.2, std::nullopt}};

Course course_of_streets(RouteShape shape, const Board& board, std::optional<Point> spot, Chance& chance) {
  const Piece* centre = board.made_by(centre_key());
  const Point middle = board.land.box().centre();
  const Box block = (centre != nullptr ? bounds(*centre->outline) : Box{}.moved(middle)).grown(kStreetOffset);
  const Point corner{chance.coin() ? block.left : block.right, chance.coin() ? block.top : block.bottom};
  const Point through = board.land.box().grown(-kWidth).nearest(spot.value_or(corner));
  const Point beyond = through - block.nearest(through);
  if (spot && shape == RouteShape::Straight)
    shape = std::abs(beyond.x) > std::abs(beyond.y) ? RouteShape::Down : RouteShape::Across;
  return course_through(shape, {through}, board.land, chance);
}

Course course_of(const RouteChoice& choice, const Board& board, std::optional<Point> spot, Chance& chance) {
  if (!choice.off_centre) return course_of_streets(choice.shape, board, spot, chance);
  const Box table = board.land.box();
  // Two draws in one expression would come in an order that depends on the compiler.
  const Inches off_centre = chance.between(0, *choice.off_centre);
  const Point proposed = table.centre() + heading(chance.between(0, 360)) * off_centre;
  const Waypoint through{table.grown(-2 * kWidth).nearest(spot.value_or(proposed)), choice.lean,
                         choice.shape == RouteShape::Diagonal ? 0 : kWidth};
  return course_through(choice.shape, through, board.land, chance);
}

}  // namespace

bool is_route(std::string_view choice) { return !route_phrase(choice).empty(); }

std::string_view route_phrase(std::string_view choice) {
  const RouteChoice* found = find_in(kRouteChoices, choice, &RouteChoice::id);
  return found == nullptr ? std::string_view() : found->phrase;
}

void add_routes(Board& board, const StepKey& key, std::string_view choice, std::optional<Point> spot, Chance& chance) {
  const RouteChoice& route = *find_in(kRouteChoices, choice, &RouteChoice::id);
  const RouteStyle style{6, {0.7 * route.sway, 1.2 * route.sway}, {22, 30}};
  for (Polyline& line : sketch_route(course_of(route, board, spot, chance), style, board.land, chance))
    board.add_route(route_kind(route.kind), std::move(line), key).width = kWidth;
}

}  // namespace terrain::attack
