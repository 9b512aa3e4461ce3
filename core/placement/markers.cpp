#include "core/placement/markers.h"

#include <algorithm>

#include "core/placement/placer/obstacles.h"
#include "core/placement/symmetry/mirror.h"

namespace terrain {
namespace {

constexpr std::string_view kSideA = "Side A";
constexpr std::string_view kSideB = "Side B";
constexpr Inches kLandingDepth = 2;
constexpr Inches kBetweenObjectives = 8;
constexpr Inches kFromEdge = 4;

Zone strip_along(const Board& board, std::string_view name, Edge edge, double share) {
  Inches depth = std::round(share * (runs_across(edge) ? board.land.height : board.land.width));
  // At sea a fleet has as much water by the land as by the open edge.
  if (board.coast && board.coast->is_at_sea() && edge == opposite(board.coast->sea_edge)) {
    const Shore shore(*board.coast, board.table());
    depth += std::round(area_of(shore.dry_ground()) / shore.length());
  }
  return Zone::strip(std::string(name), edge, depth);
}

/// The ground that has the corners to set up in. At sea it stops short of the land's furthest point.
Box ground_for_corners(const Board& board) {
  const Box whole = board.land.box();
  if (!board.coast || !board.coast->is_at_sea()) return whole;
  const Shore shore(*board.coast, board.table());
  const Inches water = std::ranges::min(*board.coast->shore, {}, &ShorePoint::water).water;
  return whole.moved(shore.inland() * -std::ceil(shore.breadth() - water)).within(whole);
}

Zone outlined(std::string_view name, Polygon outline) {
  return {std::string(name), Edge::Top, 0, Zone::Shape::Outline, rounded(std::move(outline))};
}

std::vector<Zone> corner_zones(const Box& ground, bool from_top_left) {
  const Inches side = std::round(std::min(ground.width(), ground.height()) * 0.6);
  const Inches left = from_top_left ? ground.left : ground.right;
  const Polygon corner{
      {left, ground.top}, {left + (from_top_left ? side : -side), ground.top}, {left, ground.top + side}};
  return {outlined(kSideA, corner), outlined(kSideB, moved(turned(corner, 180), ground.centre() * 2))};
}

/// What is in a marker's way. It may lie on a road, and keeps off dressing, as dressing itself does.
Obstacles obstacles_to_marker(const Board& board) {
  Piece marker;
  marker.takes_road = true;
  marker.placed_by = StepKey(kDressing);
  return {board, marker, board.land.box()};
}

/// True where a marker can lie, with so much room on each side of it.
bool is_open_ground(const Board& board, const Obstacles& obstacles, Point place, Inches room) {
  const bool is_ashore =
      board.coast && board.coast->is_at_sea() && Shore(*board.coast, board.table()).offshore(place) < room;
  return !is_ashore && obstacles.blocker_of(place, room, Spacing::Apart) == nullptr;
}

bool is_impassable(const Piece& piece) { return piece.value < -1; }

/// True where no model could come to a marker: in water that has no crossing there, or on impassable ground.
bool is_out_of_reach(const Board& board, Point place) {
  const auto carries_it = [place](const Crossing& crossing) { return distance(crossing.centre, place) < kBase; };
  return !obstacles_to_marker(board).can_stand_at(place, 0, is_impassable) &&
         std::ranges::none_of(board.crossings, carries_it);
}

/// The places of a mesh that are open, and that can be walked to from an edge. The mesh is the same under a half turn.
Polyline reachable_places(const Board& board) {
  constexpr double kMostPlaces = 2400;
  const Inches step = std::max(1.0, std::sqrt(board.land.width * board.land.height / kMostPlaces));
  const Grid mesh{Grid::Type::Squares, (2 * static_cast<int>(board.land.width / step / 2)) + 1,
                  (2 * static_cast<int>(board.land.height / step / 2)) + 1};
  const auto place_of = [&](Square cell) {
    return rounded(board.land.box().centre() +
                   (Point{cell.column - ((mesh.columns - 1) / 2.0), cell.row - ((mesh.rows - 1) / 2.0)} * step));
  };
  std::vector<Square> waiting = mesh.squares();
  std::erase_if(waiting, [&mesh](Square cell) {
    return cell.row % (mesh.rows - 1) != 0 && cell.column % (mesh.columns - 1) != 0;
  });
  std::set<Square> seen(waiting.begin(), waiting.end());
  const Obstacles obstacles = obstacles_to_marker(board);
  const auto bars_way = [](const Piece& piece) { return piece.entrance || is_impassable(piece); };
  Polyline places;
  while (!waiting.empty()) {
    const Square cell = waiting.back();
    waiting.pop_back();
    const Point place = place_of(cell);
    if (!obstacles.can_stand_at(place, kBase / 2, bars_way)) continue;
    if (is_open_ground(board, obstacles, place, 1.5 * kBase)) places.push_back(place);
    for (const Square next : {Square{cell.row - 1, cell.column},
                              {cell.row + 1, cell.column},
                              {cell.row, cell.column - 1},
                              {cell.row, cell.column + 1}}) {
      if (mesh.holds(next) && seen.insert(next).second) waiting.push_back(next);
    }
  }
  return places;
}

class ObjectiveSearch {
 public:
  explicit ObjectiveSearch(const Board& board) : middle_(board.land.box().centre()), is_symmetric_(board.is_symmetric) {
    // With no zones, the sides start from the long edges.
    Board sides = board;
    if (sides.zones.size() < 2) sides.zones = zones_for(board, "long-edges", Chance(0, ""));
    for (const Zone& zone : sides.zones) zones_.at(sides.side_of(zone)).push_back(board.outline_of(zone));
    for (const Point place : reachable_places(board)) {
      const bool is_awkward =
          std::min(to_side(0, place), to_side(1, place)) < kBase || !board.land.box().grown(-kFromEdge).contains(place);
      places_.push_back({place, lead_at(place), is_awkward ? 100.0 : 0.0});
    }
  }

  /// The odd one comes first, and then the first of each pair.
  Polyline near(const Polyline& wanted, bool has_odd_one) {
    for (const Point ideal : places_.empty() ? Polyline() : wanted) {
      if (has_odd_one && taken_.empty() && is_symmetric_) {
        take_at(middle_);
        continue;
      }
      if (has_odd_one && taken_.empty()) {
        take([ideal](const Place& each) { return (8 * std::abs(each.lead)) + distance(each.at, ideal); });
        continue;
      }
      const Place first = take([&](const Place& each) {
        const Point twin = twin_of(each.at);
        const auto is_twin = [twin](const Place& other) { return squared_length(other.at - twin) < 0.01; };
        return distance(each.at, ideal) + (2 * std::abs(each.lead + lead_at(twin))) +
               (std::ranges::any_of(places_, is_twin) ? 0 : 8) +
               (distance(each.at, twin) < kBetweenObjectives ? 50 : 0);
      });
      if (is_symmetric_) {
        take_at(twin_of(first.at));
        continue;
      }
      take([&](const Place& each) {
        return (8 * std::abs(each.lead + first.lead)) + distance(each.at, twin_of(first.at));
      });
    }
    return taken_;
  }

 private:
  struct Place {
    Point at;
    /// How much nearer it is to the second side than to the first.
    Inches lead = 0;
    double cost = 0;
  };

  [[nodiscard]] Inches to_side(std::size_t side, Point place) const {
    Inches least = zones_.at(side).empty() ? 0 : std::numeric_limits<Inches>::max();
    for (const Polygon& zone : zones_.at(side)) least = std::min(least, gap(zone, place));
    return least;
  }

  [[nodiscard]] Inches lead_at(Point place) const { return to_side(0, place) - to_side(1, place); }
  [[nodiscard]] Point twin_of(Point place) const { return (middle_ * 2) - place; }

  Place take(const std::function<double(const Place&)>& cost_of) {
    Place best;
    double least = std::numeric_limits<double>::max();
    for (const Place& each : places_) {
      const double cost = each.cost < least ? each.cost + cost_of(each) : least;
      if (cost >= least) continue;
      least = cost;
      best = each;
    }
    take_at(best.at);
    return best;
  }

  void take_at(Point place) {
    for (Place& each : places_) each.cost += 12 * std::max(0.0, kBetweenObjectives - distance(each.at, place));
    taken_.push_back(rounded(place));
  }

  Point middle_;
  bool is_symmetric_;
  std::array<std::vector<Polygon>, 2> zones_;
  std::vector<Place> places_;
  Polyline taken_;
};

}  // namespace

std::vector<Zone> zones_for(const Board& board, std::string_view deployment, Chance chance) {
  const bool is_wide = board.land.width >= board.land.height;
  const Edge long_edge = is_wide ? Edge::Top : Edge::Left;
  const Edge short_edge = is_wide ? Edge::Left : Edge::Top;
  if (deployment == "corners") return corner_zones(ground_for_corners(board), chance.coin());
  if (deployment == "landing" && board.coast) {
    const Edge sea_edge = board.coast->sea_edge;
    return {{"Landing party", sea_edge, kLandingDepth, Zone::Shape::Landing, {}},
            strip_along(board, "Defenders", opposite(sea_edge), 0.25)};
  }
  if (deployment == "centre") {
    Polygon disc;
    for (int angle = 0; angle < 360; angle += 10)
      disc.push_back(board.land.box().centre() +
                     (heading(angle) * std::round(std::min(board.land.width, board.land.height) / 5)));
    return {outlined(kSideA, disc), strip_along(board, kSideB, short_edge, 0.125),
            strip_along(board, kSideB, opposite(short_edge), 0.125)};
  }
  const Edge edge = deployment == "short-edges" ? short_edge : long_edge;
  return {strip_along(board, kSideA, edge, 0.25), strip_along(board, kSideB, opposite(edge), 0.25)};
}

std::vector<Polyline> inner_border(const Board& board, const Zone& zone) {
  Polyline outline = board.outline_of(zone);
  outline.push_back(outline.front());
  return clipped(outline, (zone.shape == Zone::Shape::Landing ? board.table() : board.land.box()).grown(-0.03));
}

Zone dragged(const Board& board, Zone zone, Point by) {
  if (zone.shape == Zone::Shape::Outline) {
    zone.outline = rounded(moved(zone.outline, board.table().room_for(bounds(zone.outline)).nearest(by)));
  } else {
    const Inches most = runs_across(zone.edge) ? board.land.height : board.land.width;
    zone.depth =
        std::clamp(std::round(2 * (zone.depth + dot(by, inwards_from(zone.edge)))) / 2, Zone::kLeastDepth, most);
  }
  return zone;
}

void lay_objectives(Board& board, std::size_t count, Chance chance) {
  const Point middle = board.land.box().centre();
  if (board.is_symmetric && is_out_of_reach(board, middle)) count += count % 2;
  Polyline wanted(count % 2, middle);
  const Degrees start = chance.between(0, 180);
  for (std::size_t pair = 0; pair < count / 2; ++pair) {
    const Point way = heading(start + (90.0 * static_cast<double>(pair))) * chance.between(0.5, 0.65);
    wanted.push_back(middle + Point{way.x * middle.x, way.y * middle.y});
  }
  board.objectives.clear();
  for (const Point place : ObjectiveSearch(board).near(wanted, count % 2 == 1))
    board.objectives.push_back({"Objective " + column_name(static_cast<int>(board.objectives.size())), place});
}

void keep_objectives_open(Board& board) {
  std::vector<Objective>& objectives = board.objectives;
  const auto lies_well = [&, obstacles = obstacles_to_marker(board)](const Objective& each) {
    const bool is_own_twin = board.is_symmetric && each.at == rounded(board.land.box().centre());
    if (board.is_symmetric && twin_among(objectives, each, board.land) == nullptr) return false;
    return is_own_twin || is_open_ground(board, obstacles, each.at, kBase);
  };
  if (std::ranges::all_of(objectives, lies_well)) return;
  const std::size_t odd = objectives.size() % 2;
  Polyline wanted(odd, objectives.front().at);
  for (std::size_t first = odd; first < objectives.size(); first += 2) wanted.push_back(objectives[first].at);
  const Polyline places = ObjectiveSearch(board).near(wanted, odd == 1);
  for (std::size_t each = 0; each < places.size(); ++each) objectives[each].at = places[each];
}

void stretch_markers(Board& board, TableSize old_land) {
  const auto stretch = [&](Point& place) {
    place = rounded(board.table().nearest(stretched(place, old_land, board.land)));
  };
  for (Objective& objective : board.objectives) stretch(objective.at);
  for (Zone& zone : board.zones) std::ranges::for_each(zone.outline, stretch);
}

}  // namespace terrain
