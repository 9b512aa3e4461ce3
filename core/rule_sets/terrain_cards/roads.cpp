#include "core/rule_sets/terrain_cards/terrain_cards.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/geometry/curve.h"
#include "core/placement/routes_and_shore/route_sketch.h"
#include "core/rule_sets/terrain_cards/way_finder.h"
#include "core/rules/catalogue.h"

namespace terrain::terrain_cards {
namespace {

/// A road lines up with a street this far outside the settlement.
constexpr Inches kApproach = 3.5;
constexpr int kEdgeSpotsTried = 12;

/// A place that a road is to pass, and the ways into it. A chosen spot is its own only gate.
struct Stop {
  Point middle;
  std::vector<Point> gates;
};

void extend(Polyline& line, const Polyline& more) {
  for (const Point point : more) {
    if (line.empty() || distance(line.back(), point) > 0.05) line.push_back(point);
  }
}

/// A road may cross water and other roads, so only the pieces are in its way.
Board pieces_alone(Board board) {
  board.routes.clear();
  board.crossings.clear();
  return board;
}

class RoadBuilder {
 public:
  RoadBuilder(Board& board, Chance chance)
      : board_(board), chance_(chance), finder_(board, Obstacles(pieces_, Piece{}, board.land.box()), chance_) {}

  void build(std::optional<Point> chosen_spot) {
    std::vector<Stop> settlements =
        mapped(filtered(board_.pieces, &Piece::takes_road), [this](const Piece& piece) { return stop_at(piece); });
    chance_.shuffle(settlements);
    const auto on_the_way = std::ranges::find_if(settlements, [](const Stop& stop) { return stop.gates.size() > 1; });
    if (chosen_spot || on_the_way == settlements.end()) {
      lay_first(open_stop(chosen_spot));
    } else {
      lay_first(*on_the_way);
      settlements.erase(on_the_way);
    }
    for (const Stop& stop : settlements) lay_branch(stop);
  }

 private:
  /// A street's end is a gate if open ground lies straight before it.
  [[nodiscard]] Stop stop_at(const Piece& piece) const {
    Stop stop{piece.centre, {}};
    for (const Degrees side : {0, 90, 180, 270}) {
      const Inches wall = (std::fmod(side, 180) == 0 ? piece.depth : piece.width) / 2;
      const Point gate = piece.centre + heading(piece.turn + side) * (wall + kApproach);
      Piece street = piece;
      street.outline =
          Shared(moved(turned(Box{-kRoadWidth / 2, -wall - kApproach, kRoadWidth / 2, 0}.corners(), piece.turn + side),
                       piece.centre));
      if (finder_.is_open(gate) && has_room(pieces_, street)) stop.gates.push_back(gate);
    }
    return stop;
  }

  /// Open ground at or near the chosen spot, or else by the top edge.
  Stop open_stop(std::optional<Point> spot) {
    const Box inland = board_.land.box().grown(-kApproach);
    const Point preferred =
        inland.nearest(spot.value_or(Point{inland.centre().x + (chance_.between(-0.3, 0.3) * inland.width()), 0}));
    Point place = preferred;
    for (int step = 1; step < 400 && !(finder_.is_open(place) && inland.contains(place)); ++step)
      place = preferred + heading(137.5 * step) * std::sqrt(step);
    place = inland.nearest(place);
    return {place, {place, place}};
  }

  /// From a gate to the edge that lies `outwards` from it.
  WayFinder::Way way_to_edge(Point gate, Point outwards) {
    const Box table = board_.land.box();
    WayFinder::Way found;
    for (int tried = 0; tried < kEdgeSpotsTried; ++tried) {
      const Point edge = table.nearest(gate + outwards * (table.width() + table.height()));
      const Inches spread = (0.35 * std::max(0.0, distance(gate, edge) - kApproach)) + (1.5 * tried);
      const Point end =
          table.grown(-2.2).nearest(edge + Point{-outwards.y, outwards.x} * chance_.between(-spread, spread));
      if (!finder_.is_open(end) && tried + 1 < kEdgeSpotsTried) continue;
      found = finder_.way(gate, end);
      found.is_clear = found.is_clear && finder_.is_open(end + outwards * 1.5);
      extend(found.points, {table.nearest(end + outwards * kApproach)});
      if (found.is_clear) break;
    }
    return found;
  }

  void lay_first(const Stop& stop) {
    std::vector<Point> gates = stop.gates;
    std::ranges::sort(gates, {}, [](Point gate) { return std::pair{std::round(gate.y), gate.x}; });
    Polyline line = way_to_edge(gates.front(), {0, -1}).points;
    std::ranges::reverse(line);
    finder_.keep_off(line);
    extend(line, resampled({gates.front(), stop.middle}, 1));
    extend(line, resampled({stop.middle, gates.back()}, 1));
    extend(line, way_to_edge(gates.back(), {0, 1}).points);
    put_down(line);
  }

  /// The nearest place on a road that has open ground all round it.
  [[nodiscard]] Point junction_for(Point gate) const {
    const auto drawback = [&](Point point) {
      const auto is_roomy = [&](Degrees way) { return finder_.is_open(point + heading(way) * 2); };
      return std::pair{!finder_.is_open(point) || !std::ranges::all_of(std::array{0.0, 90.0, 180.0, 270.0}, is_roomy),
                       distance(point, gate)};
    };
    Polyline all;
    for (const Route& road : board_.routes_of(kRoad)) all.insert(all.end(), road.points->begin(), road.points->end());
    return std::ranges::min(all, {}, drawback);
  }

  /// From the network into the settlement, and out on the far side to an edge if there is a way.
  void lay_branch(const Stop& stop) {
    const Point junction = junction_for(stop.middle);
    std::vector<Point> gates = stop.gates.empty() ? std::vector{stop.middle} : stop.gates;
    std::ranges::sort(gates, {},
                      [junction](Point gate) { return std::tuple{distance(gate, junction), gate.x, gate.y}; });
    Polyline line = finder_.way(junction_for(gates.front()), gates.front()).points;
    finder_.keep_off(line);
    extend(line, resampled({gates.front(), stop.middle}, 1));
    if (gates.size() > 1) {
      const WayFinder::Way onwards = way_to_edge(gates.back(), edgewards(gates.back(), gates.back() - stop.middle));
      if (onwards.is_clear) extend(line, resampled({stop.middle, gates.back()}, 1));
      if (onwards.is_clear) extend(line, onwards.points);
    }
    if (line.size() > 1) put_down(line);
  }

  /// The way to the nearest edge that does not lie back through the settlement.
  [[nodiscard]] Point edgewards(Point gate, Point street) const {
    const auto drawback = [&](Edge edge) {
      return std::pair{dot(inwards_from(edge), street) > 1, distance_from(edge, gate, board_.land.box())};
    };
    return inwards_from(std::ranges::min(kEdges, {}, drawback)) * -1;
  }

  void put_down(const Polyline& guides) {
    const Polyline line = sketch_route({{guides}}, {}, board_.land, chance_).front();
    finder_.keep_off(line);
    board_.add_route(route_kind(kRoad), line, roads_key()).width = kRoadWidth;
  }

  Board& board_;
  Board pieces_ = pieces_alone(board_);
  Chance chance_;
  WayFinder finder_;
};

}  // namespace

void lay_roads(Plan& plan) {
  plan.board.remove_routes(kRoad);
  const Answer* answer = plan.answer(roads_key());
  if (answer != nullptr) RoadBuilder(plan.board, plan.chance(roads_key(), "ways")).build(answer->spot);
}

bool lacks_road(const Board& board, const Piece& piece) {
  if (!piece.takes_road) return false;
  const std::optional<Point> road = board.nearest_route_point(piece.centre, kRoad);
  return !road || distance(*road, piece.centre) > kRoadWidth / 2;
}

}  // namespace terrain::terrain_cards
