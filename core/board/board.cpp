#include "core/board/board.h"
#include "core/base/find.h"
#include "core/base/text.h"

#include <algorithm>

namespace terrain {
namespace {

/// The part of a convex outline that lies on the water, found in slices square to the sea's edge. An outline with no
/// part on land, or none on the water, stays as it is.
Polygon clipped_to_water(const Polygon& outline, const Shore& shore) {
  std::set<Inches> slices;
  for (std::size_t point = 0; point < Coast::kPoints; ++point) slices.insert(shore.along_to(point));
  for (const Point corner : outline) slices.insert(shore.along(corner));
  Polyline seaward;
  Polyline landward;
  bool reaches_land = false;
  for (const Inches along : slices) {
    std::set<Inches> cuts;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
      const Point from = outline[corner];
      const Point to = outline[(corner + 1) % outline.size()];
      const double run = shore.along(to) - shore.along(from);
      const double share = run != 0 ? (along - shore.along(from)) / run : -1;
      if (share >= 0 && share <= 1) cuts.insert(shore.in(between(from, to, share)));
    }
    if (cuts.empty()) continue;
    const Inches water = shore.water_at(along);
    reaches_land = reaches_land || *cuts.rbegin() > water;
    // Where land cuts right through the outline, its two parts stay joined by a line along the shore.
    if (*cuts.begin() > water && seaward.empty()) continue;
    seaward.push_back(shore.place(along, std::min(*cuts.begin(), water)));
    landward.push_back(shore.place(along, std::min(*cuts.rbegin(), water)));
  }
  while (!seaward.empty() && seaward.back() == landward.back()) {
    seaward.pop_back();
    landward.pop_back();
  }
  if (!reaches_land || seaward.size() < 2) return outline;
  seaward.insert(seaward.end(), landward.rbegin(), landward.rend());
  return rounded(std::move(seaward));
}

}  // namespace

std::string name_in_sentence(const Piece& piece) { return piece.edits().name.value_or(lower_case(piece.name)); }

Box Board::table() const {
  if (!coast) return land.box();
  const Box out = land.box().moved(inwards_from(coast->sea_edge) * -coast->depth);
  return {std::min(0.0, out.left), std::min(0.0, out.top), std::max(land.width, out.right),
          std::max(land.height, out.bottom)};
}

std::optional<Shore> Board::shore() const { return coast ? std::optional(Shore(*coast, table())) : std::nullopt; }

Polygon Board::outline_of(const Zone& zone) const {
  if (zone.shape == Zone::Shape::Landing && coast) return rounded(Shore(*coast, table()).sea(zone.depth));
  const Inches breadth = runs_across(zone.edge) ? land.height : land.width;
  const Box strip = land.box().moved(inwards_from(zone.edge) * std::min(0.0, zone.depth - breadth)).within(land.box());
  const Polygon outline = zone.shape == Zone::Shape::Outline ? zone.outline : rounded(strip.corners());
  return coast && coast->is_at_sea() ? clipped_to_water(outline, Shore(*coast, table())) : outline;
}

Box Board::box_of(Square square) const {
  if (!grid.exists()) return land.box();
  const Inches width = land.width / grid.columns;
  const Inches height = land.height / grid.rows;
  return {square.column * width, square.row * height, (square.column + 1) * width, (square.row + 1) * height};
}

Square Board::square_at(Point point) const {
  const auto cell = [](Inches place, Inches side, int cells) {
    return static_cast<int>(std::clamp(place / side * cells, 0.0, std::max(0.0, cells - 1.0)));
  };
  return {.row = cell(point.y, land.height, grid.rows), .column = cell(point.x, land.width, grid.columns)};
}

const Piece* Board::find(Id id) const { return find_in(pieces, id, &Piece::id); }

Piece* Board::find(Id id) {
  const auto found = std::ranges::find(pieces, id, &Piece::id);
  return found == pieces.end() ? nullptr : &*found;
}

const Route* Board::find_route(Id id) const { return find_in(routes, id, &Route::id); }

std::optional<Square> Board::home_of(const Piece& piece) const {
  const Piece* house = find(piece.house().value_or(Id{}));
  return house != nullptr ? house->square() : piece.square();
}

bool Board::is_locked(const Piece& piece) const {
  if (piece.has_own_lock() || locked_squares.empty()) return piece.has_own_lock();
  const std::optional<Square> home = home_of(piece);
  return home && locked_squares.contains(*home);
}

bool Board::is_locked(std::string_view route_kind) const {
  return std::ranges::any_of(routes, [route_kind](const Route& route) { return route.locked && route.is(route_kind); });
}

bool Board::is_held(Square square) const {
  return locked_squares.contains(square) || std::ranges::any_of(pieces, [square](const Piece& piece) {
           return piece.is_placed() && piece.square() == square;
         });
}

bool Board::is_arranged_by_hand() const {
  return std::ranges::any_of(pieces, &Piece::is_placed) ||
         std::ranges::any_of(routes, [](const Route& route) { return !route.bends.empty(); });
}

bool Board::is_fixed(std::string_view route_kind) const {
  return std::ranges::any_of(routes, [route_kind](const Route& route) {
    return route.is(route_kind) && (route.locked || !route.bends.empty());
  });
}

const Piece* Board::made_by(const StepKey& key) const { return find_in(pieces, key, &Piece::placed_by); }

std::vector<const Piece*> Board::pieces_in(Square square) const {
  std::vector<const Piece*> found;
  for (const Piece& piece : pieces) {
    if (piece.square() == square) found.push_back(&piece);
  }
  return found;
}

bool Board::is_empty(Square square) const {
  return std::ranges::none_of(pieces, [square](const Piece& piece) { return piece.square() == square; });
}

int Board::value_of(Square square) const {
  int total = 0;
  for (const Piece& piece : pieces) total += piece.square() == square ? piece.value : 0;
  return total;
}

Id Board::unused_id() const {
  Id last{};
  for (const Piece& piece : pieces) last = std::max(last, piece.id);
  for (const Route& route : routes) last = std::max(last, route.id);
  return Id{static_cast<std::int32_t>(last) + 1};
}

Route& Board::add_route(const Shared<RouteKind>& kind, Polyline points, StepKey placed_by) {
  return routes.emplace_back(
      Route{unused_id(), kind, kind->usual_width, Shared(std::move(points)), std::move(placed_by), false, {}});
}

void Board::remove_routes(std::string_view kind) {
  std::erase_if(routes, [kind](const Route& route) { return route.is(kind); });
}

bool Board::has_route(std::string_view kind) const {
  return std::ranges::any_of(routes, [kind](const Route& route) { return route.is(kind); });
}

std::vector<Route> Board::routes_of(std::string_view kind) const {
  std::vector<Route> found;
  for (const Route& route : routes) {
    if (route.is(kind)) found.push_back(route);
  }
  return found;
}

Inches Board::length_in(Square square, std::string_view route_kind) const {
  Inches total = 0;
  for (const Route& route : routes) {
    if (!route.is(route_kind)) continue;
    for (const Polyline& part : clipped(*route.points, box_of(square))) total += line_length(part);
  }
  return total;
}

std::optional<Point> Board::nearest_route_point(Point point, std::string_view route_kind) const {
  std::optional<Point> nearest;
  for (const Route& route : routes) {
    if (!route.is(route_kind)) continue;
    const Point candidate = nearest_on_line(*route.points, point);
    if (!nearest || distance(candidate, point) < distance(*nearest, point)) nearest = candidate;
  }
  return nearest;
}

}  // namespace terrain
