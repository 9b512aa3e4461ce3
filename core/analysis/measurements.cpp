#include "core/analysis/measurements.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <tuple>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/geometry/compass.h"
#include "core/geometry/curve.h"
#include "core/placement/pieces/waterside.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/rules/catalogue.h"
#include "core/rules/coast_shape.h"

namespace terrain {
namespace {

/// A route that is laid straight between its listed points strays no further than this from the plan's.
constexpr Inches kSlightestBend = 0.8;
/// A piece is against what it is this near to.
constexpr Inches kAgainst = 0.9;

std::string tape_number(Inches length, const Unit& unit) {
  if (unit == centimetres()) return std::to_string(std::max(0L, std::lround(length * unit.per_inch)));
  const long halves = std::max(0L, std::lround(length * unit.per_inch * 2));
  if (halves == 1) return "½";
  return std::to_string(halves / 2) + (halves % 2 == 1 ? "½" : "");
}

std::string tape_text(Inches length, const Unit& unit) { return tape_number(length, unit) + unit.sign; }

std::string size_on_tape(Inches width, Inches depth, const Unit& unit) {
  return tape_number(width, unit) + " × " + tape_text(depth, unit);
}

std::string run_words(Degrees way) {
  constexpr std::array kRuns{"north–south", "northeast–southwest", "east–west", "northwest–southeast"};
  const bool is_approximate = std::abs(std::remainder(way, 45)) > 10;
  return (is_approximate ? "roughly " : "") +
         std::string(kRuns.at(static_cast<std::size_t>(std::lround(normalised(way) / 45)) % kRuns.size()));
}

Measurements measured_at(const Board& board, Point place) {
  Measurements measurements;
  measurements.at = place;
  if (board.grid.exists() && board.land.box().contains(place))
    measurements.square = board.grid.name_of(board.square_at(place));
  measurements.across = tape_text(place.x - board.table().left, board.unit);
  measurements.down = tape_text(place.y - board.table().top, board.unit);
  return measurements;
}

/// "at the left edge", "at the river", or nothing.
std::string end_words(const Board& board, const Route& route, Point end) {
  const Edge edge = nearest_edge(end, board.table());
  if (distance_from(edge, end, board.table()) < 0.1) return fmt::format(" at the {} edge", name_of(edge));
  if (!board.land.box().grown(0.05).contains(end)) {
    const auto is_its_dock = [end](const Piece& piece) {
      return piece.needs == Needs::Shore && gap(*piece.outline, end) < kAgainst;
    };
    if (route.is_water()) return " at the sea";
    return std::ranges::any_of(board.pieces, is_its_dock) ? " at the dock" : " at the landing";
  }
  const auto met = std::ranges::find_if(board.routes, [&](const Route& other) {
    return other.id != route.id && distance(nearest_on_line(*other.points, end), end) < other.width / 2;
  });
  if (met == board.routes.end()) return "";
  return fmt::format(" at the {}{}", met->kind == route.kind ? "other " : "", met->kind->id);
}

void add_route(const Board& board, const Route& route, std::vector<Measurements>& all) {
  for (const Polyline& part : clipped(*route.points, board.table())) {
    const Polyline points = simplified(part, kSlightestBend);
    for (std::size_t i = 0; i < points.size(); ++i) {
      Measurements& row = all.emplace_back(measured_at(board, points[i]));
      row.name = capitalised(route.kind->id);
      row.size = tape_text(route.width, board.unit) + " wide";
      row.words = "bends";
      if (i == 0 || i + 1 == points.size())
        row.words = (i == 0 ? "starts" : "ends") + end_words(board, route, points[i]);
      row.point = "middle line";
      row.route = route.id;
      row.starts_line = i == 0;
    }
  }
}

/// The places where the shore bends, or its bank changes.
void add_shore(const Board& board, const Shore& shore, std::vector<Measurements>& all) {
  const Polyline line = shore.line();
  const auto bank_of = [&shore](std::size_t point) { return shore.bank_at(shore.along_to(point)); };
  const auto add = [&](Point place, std::string words) {
    Measurements& row = all.emplace_back(measured_at(board, place));
    row.name = "Shore";
    row.square.clear();
    row.words = std::move(words);
    row.point = "water’s edge";
    row.is_shore = true;
    row.starts_line = all.size() == 1;
  };
  const std::vector<std::string> banks = bank_words();
  for (std::size_t first = 0, last = 1; first + 1 < line.size(); first = last++) {
    while (last + 1 < line.size() && bank_of(last) == bank_of(first)) ++last;
    add(line[first], (first == 0 ? "starts as " : "turns to ") + banks.at(static_cast<std::size_t>(bank_of(first))));
    const Polyline bends = simplified(std::span(line).subspan(first, last - first + 1), kSlightestBend / 2);
    for (const Point bend : std::span(bends).subspan(1, bends.size() - 2)) add(bend, "bends");
  }
  add(line.back(), "ends");
}

/// "on the beach", "at the dock" and the like, for what lies beside the land.
std::string waterside_words(const Board& board, const Shore& shore, const Piece& piece) {
  if (piece.needs == Needs::Shore) return fmt::format("runs {} from the shore", compass_point(piece.turn));
  if (piece.needs == Needs::Land)
    return shore.bank_at(shore.along(piece.centre)) == Bank::Quay ? "on the quay" : "on the shore";
  const bool is_at_dock =
      std::ranges::any_of(board.pieces, [&piece](const Piece& dock) { return lies_at(piece, dock); });
  const bool is_aground =
      std::ranges::any_of(*piece.outline, [&shore](Point corner) { return shore.offshore(corner) < -0.3; });
  const std::string_view afloat = is_at_dock ? "at the dock" : "at anchor";
  return fmt::format("{}, bow to the {}", is_aground ? "on the beach" : afloat, compass_point(piece.turn));
}

/// "on the hill", "against the road", "against the dense jungle", or nothing.
std::string company_words(const Board& board, const Piece& piece) {
  if (const Piece* hill = board.find(piece.hill().value_or(Id{}))) return "on the " + name_in_sentence(*hill);
  if (const Piece* house = board.find(piece.house().value_or(Id{})))
    return fmt::format("on the {} side of the {}", compass_point(bearing(piece.centre - house->centre)),
                       name_in_sentence(*house));
  const Box near = bounds(*piece.outline).grown(kAgainst);
  std::vector<std::string> things;
  for (const Route& route : board.routes) {
    const auto is_against = [&](const Polyline& part) {
      return line_within_reach(*piece.outline, part, (route.width / 2) + kAgainst);
    };
    if (std::ranges::any_of(clipped(*route.points, near.grown(route.width)), is_against) &&
        std::ranges::count(things, "the " + route.kind->id) == 0)
      things.push_back("the " + route.kind->id);
  }
  if (piece.takes_road && !things.empty()) return "astride " + things.front();
  for (const Piece& other : board.pieces) {
    if (things.empty() && other.id != piece.id && !other.hill() && !other.house() &&
        near.grown(other.width + other.depth).contains(other.centre) &&
        within_reach(*piece.outline, *other.outline, kTouch))
      things.push_back("the " + name_in_sentence(other));
  }
  return things.empty() ? "" : "against " + listed(things, "and");
}

/// The outer corner of an L, and the ends of its long and its short arm.
std::optional<std::array<Point, 3>> corner_of(const Piece& piece) {
  constexpr std::size_t kCornersOfL = 6;
  const Polygon& outline = *piece.outline;
  if (outline.size() != kCornersOfL || piece.placed_by.square()) return std::nullopt;
  std::array<Point, 3> best{};
  const auto arms = [](const std::array<Point, 3>& at) { return distance(at[0], at[1]) + distance(at[0], at[2]); };
  for (std::size_t i = 0; i < kCornersOfL; ++i) {
    const std::array corner{outline[(i + 1) % kCornersOfL], outline[i], outline[(i + 2) % kCornersOfL]};
    if (arms(corner) > arms(best)) best = corner;
  }
  if (distance(best[0], best[1]) < distance(best[0], best[2])) std::swap(best[1], best[2]);
  return best;
}

Point middle_of_box(const Piece& piece) {
  return turned(bounds(turned(*piece.outline, -piece.turn)).centre(), piece.turn);
}

/// A piece that has been moulded into a corner of the table is measured upright, since its slanting box would hang
/// over the edge.
Piece as_measured(Piece piece, const Box& table) {
  const Point middle = middle_of_box(piece);
  const bool fits = table.grown(0.25 - (std::min(piece.width, piece.depth) / 2)).contains(middle);
  if (fits || corner_of(piece) || !inside(*piece.outline, middle)) return piece;
  piece.turn = 0;
  piece.width = bounds(*piece.outline).width();
  piece.depth = bounds(*piece.outline).height();
  return piece;
}

Measurements measured_piece(const Board& board, const Piece& piece) {
  constexpr double kPlainlyLong = 1.2;
  const std::optional<std::array<Point, 3>> corner = corner_of(piece);
  Point at = corner ? corner->front() : middle_of_box(piece);
  // The middle of a curved strip's box is bare ground.
  if (!corner && !inside(*piece.outline, at)) at = nearest_on_line(*piece.outline, at);
  Measurements row = measured_at(board, at);
  row.name = piece.name;
  row.kind = piece.kind_name;
  row.size = size_on_tape(std::max(piece.width, piece.depth), std::min(piece.width, piece.depth), board.unit);
  row.point = corner ? "corner" : "middle";
  row.piece = piece.id;
  if (const std::optional<Shore> shore = board.shore(); shore && !board.land.box().contains(piece.centre)) {
    row.words = waterside_words(board, *shore, piece);
    return row;
  }
  std::string lie;
  if (piece.entrance) {
    lie = fmt::format("door to the {}", compass_point(piece.entrance->faces));
  } else if (corner) {
    lie = fmt::format("long arm {}, short arm {}", compass_point(bearing((*corner)[1] - at)),
                      compass_point(bearing((*corner)[2] - at)));
  } else if (std::max(piece.width, piece.depth) > kPlainlyLong * std::min(piece.width, piece.depth) &&
             piece.kind != kScatter) {
    lie = "runs " + run_words(piece.turn + (piece.width >= piece.depth ? 90 : 0));
  }
  row.words = company_words(board, piece);
  row.words += (row.words.empty() || lie.empty() ? "" : ", ") + lie;
  return row;
}

std::string zone_words(const Board& board, const Zone& zone) {
  const auto place_words = [&board](Point place) {
    const Measurements measured = measured_at(board, place);
    return fmt::format("({}, {})", measured.across, measured.down);
  };
  constexpr std::size_t kMostCorners = 6;
  if (zone.shape == Zone::Shape::Landing)
    return fmt::format("the sea, and {} of the shore", tape_text(zone.depth, board.unit));
  if (zone.outline.size() > kMostCorners) {
    const Box box = bounds(zone.outline);
    return fmt::format("within {} of {}", tape_text(box.height() / 2, board.unit), place_words(box.centre()));
  }
  if (zone.shape == Zone::Shape::Outline) return "between " + listed(mapped(zone.outline, place_words), "and");
  const Inches sea = board.coast && board.coast->sea_edge == zone.edge ? board.coast->depth : 0;
  if (sea > 0)
    return fmt::format("{} to {} from the {} edge", tape_text(sea, board.unit), tape_text(sea + zone.depth, board.unit),
                       name_of(zone.edge));
  return fmt::format("{} deep from the {} edge", tape_text(zone.depth, board.unit), name_of(zone.edge));
}

/// a to z, then aa, ab and so on.
std::string letter_mark(std::size_t index) {
  constexpr std::size_t kLetters = 26;
  return (index < kLetters ? "" : letter_mark((index / kLetters) - 1)) + static_cast<char>('a' + (index % kLetters));
}

}  // namespace

std::vector<Measurements> measurements_of(const Board& board) {
  std::vector<Measurements> all;
  if (const std::optional<Shore> shore = board.shore()) add_shore(board, *shore, all);
  for (const Shared<RouteKind>& kind : route_kinds()) {
    for (const Route& route : whole_routes(board)) {
      if (route.kind == kind) add_route(board, route, all);
    }
  }
  for (std::size_t i = 0; i < board.crossings.size(); ++i) {
    const Crossing& crossing = board.crossings[i];
    Measurements& row = all.emplace_back(measured_at(board, crossing.centre));
    row.mark = letter_mark(i);
    row.name = crossing.name;
    row.kind = crossing.kind_name;
    row.size = size_on_tape(crossing.width, crossing.span, board.unit);
    row.words = "crosses " + run_words(crossing.direction);
    row.point = "middle";
    row.crossing = crossing.key;
  }

  Board ruled;
  ruled.land = board.land;
  ruled.grid = board.grid.exists() ? board.grid : Grid{Grid::Type::Squares, 6, 3};
  std::vector<std::tuple<bool, Square, Inches, std::size_t>> order;
  order.reserve(board.pieces.size());
  for (const Piece& piece : board.pieces) {
    // What lies beside the land is one more row.
    const bool is_on_land = board.land.box().contains(piece.centre);
    const Square square = is_on_land ? ruled.square_at(piece.centre) : Square{ruled.grid.rows, 0};
    const Inches along_shore = board.coast && !runs_across(board.coast->sea_edge) ? piece.centre.y : piece.centre.x;
    order.emplace_back(piece.is_dressing(), board.home_of(piece).value_or(square), is_on_land ? 0 : along_shore,
                       order.size());
  }
  std::ranges::sort(order);
  int number = 0;
  for (const auto& [is_dressing, square, along_shore, index] : order) {
    Measurements& row = all.emplace_back(measured_piece(board, as_measured(board.pieces[index], board.table())));
    row.mark = std::to_string(++number);
    row.row = 1 + (is_dressing ? ruled.grid.rows + 1 : square.row);
    if (board.grid.holds(square)) row.square = board.grid.name_of(square);
  }
  return all;
}

std::vector<std::string> marker_lines(const Board& board) {
  std::vector<std::string> lines =
      mapped(board.zones, [&](const Zone& zone) { return zone.name + ": " + zone_words(board, zone); });
  for (const Objective& objective : board.objectives) {
    const Measurements place = measured_at(board, objective.at);
    lines.push_back(fmt::format("{}: {} across, {} down", objective.name, place.across, place.down));
  }
  return lines;
}

}  // namespace terrain
