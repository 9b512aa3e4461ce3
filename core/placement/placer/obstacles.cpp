#include "core/placement/placer/obstacles.h"

#include <algorithm>
#include <limits>

#include "core/base/find.h"
#include "core/geometry/curve.h"
#include "core/placement/routes_and_shore/route_intersections.h"
#include "core/placement/routes_and_shore/shore_shaping.h"

namespace terrain {
namespace {

constexpr Inches kIgnored = Border::kIgnored;
/// These two have a little to spare for rounding.
constexpr Inches kTouching = kTouch - 0.02;
constexpr Inches kLane = kBase + 0.02;
constexpr Inches kHair = 0.05;
constexpr Inches kRouteVerge = 0.27;
/// The ground before a door, and at each end of a crossing, is a disc this far out.
constexpr Inches kApron = 0.85;

/// The shallows that the dice may yet put in the empty squares beside a piece's own.
std::vector<Crossing> shallows_to_spare(const Board& board, const RuleTables& rules, const Piece& piece) {
  std::vector<Crossing> crossings;
  const auto shallows = std::ranges::find(rules.crossings, false, &CrossingKind::has_landings);
  if (shallows == rules.crossings.end() || !piece.square()) return crossings;
  const Box near = board.box_of(piece.square().value_or(Square{})).grown(1);
  for (const Square square : board.grid.squares()) {
    if (board.box_of(square).touches(near) && board.is_empty(square) && board.length_in(square, kRiver) >= 2 * kBase)
      crossings.push_back(crossing_at(place_for_crossing(board, board.box_of(square)), {}, *shallows));
  }
  return crossings;
}

/// True when the outline lies as far in the water, and as far out of it, as the piece needs.
bool suits_shore(const Board& board, Needs needs, const Polygon& outline) {
  const Shore shore(board.coast.value_or(Coast{}), board.table());
  const Polyline edge = closed(outline);
  Inches driest = std::numeric_limits<Inches>::max();
  Inches wettest = std::numeric_limits<Inches>::lowest();
  for (const Polyline& points : {edge, resampled(edge, 0.4)}) {
    for (const Point point : points) {
      driest = std::min(driest, shore.offshore(point));
      wettest = std::max(wettest, shore.offshore(point));
    }
  }
  const bool is_on_beach = shore.bank_at(shore.along(bounds(edge).centre())) == Bank::Sand;
  const std::array<bool, 4> suits_need{wettest < -0.15, driest < -0.3 && driest > -3 && wettest > 0.8,
                                       driest > (is_on_beach ? -3.5 : 0.1) && wettest > 0.3, driest > 0.3};
  const bool has_strip = board.table() != board.land.box();
  return suits_need.at(static_cast<std::size_t>(needs)) &&
         (needs == Needs::Land || !has_strip || area_in(edge, board.land.box()) < 0.4);
}

/// `box` is the outline's bounds. Nothing but a rim may hold the outline, and a rim must.
bool is_within(const Border& border, const Polygon& outline, const Box& box, Inches reach) {
  const Box near = box.grown(reach);
  if (!near.touches(border.box)) return border.is_rim;
  const Point start = border.line.empty() ? border.box.corner() : border.line.front();
  if (border.piece != nullptr &&
      (border.box.contains(outline.front()) && inside(border.line, outline.front())) != border.is_rim)
    return true;
  return (box.contains(start) && inside(outline, start)) || border.any_segment([&](Point from, Point to) {
    return bounds(from, to).touches(near) && sides_within_reach(outline, from, to, reach);
  });
}

bool is_within(const Border& border, Point place, Inches reach) {
  if (!border.box.grown(reach).contains(place)) return false;
  return border.any_segment([&](Point from, Point to) {
    return squared_length(nearest_on_segment(from, to, place) - place) < reach * reach;
  }) || (border.piece != nullptr && !border.is_rim && border.box.contains(place) && inside(border.line, place));
}

/// True where two pieces, of which players have placed one, only meet, or one stands high on the other.
bool lie_together(const Piece& one, const Piece& other) {
  // The square inches that two walls share where they join.
  constexpr double kJoint = 0.45;
  const auto is_above = [](const Piece& upper, const Piece& lower) {
    return upper.hill() && lower.traits.is_hill && inside(*lower.outline, upper.centre);
  };
  return (one.is_placed() || other.is_placed()) &&
         (is_above(one, other) || is_above(other, one) || area_in(*one.outline, *other.outline) < kJoint);
}

/// Only a piece that players have placed can hang over the table's edge, or lie on the wrong side of the shore.
Obstruction wrong_ground_of(const Board& board, const Piece& piece) {
  constexpr double kMostAstray = 0.1;
  const Polygon& outline = *piece.outline;
  if (!piece.is_placed() || outline.empty() || (piece.needs == Needs::Land && board.land.box().holds(bounds(outline))))
    return Obstruction::None;
  if (area_in(outline, board.table()) < (1 - kMostAstray) * area_of(outline)) return Obstruction::Edge;
  const std::optional<Shore> shore = board.shore();
  if (!shore || board.table() == board.land.box()) return Obstruction::None;
  const double wet = area_in(outline, shore->sea()) / area_of(outline);
  if (piece.needs == Needs::Land) return wet > kMostAstray ? Obstruction::Sea : Obstruction::None;
  return wet <= (piece.needs == Needs::Water ? 1 - kMostAstray : 0) ? Obstruction::Land : Obstruction::None;
}

}  // namespace

Obstacles::Obstacles(const Board& board, const Piece& piece, const Box& area)
    : Obstacles(board, no_habits(), piece, area) {}

Obstacles::Obstacles(const Board& board, const RuleTables& rules, const Piece& piece, const Box& area,
                     std::span<const Id> lifted)
    : board_(board),
      needs_(piece.needs),
      ways_(board.land.box().holds(area) ? std::vector<Route>() : ways_to_water(board)) {
  constexpr std::size_t kUsualBorders = 24;
  borders_.reserve(kUsualBorders);
  for (const Route& route : board.routes) add_route(route, piece, area);
  for (const Route& way : ways_) add_route(way, piece, area);
  for (const Crossing& crossing : board.crossings) add_landings(crossing, piece, area);
  if (std::ranges::count(borders_, Feature::River, &Border::feature) > 0) {
    for (const Crossing& crossing : shallows_to_spare(board, rules, piece)) add_landings(crossing, piece, area);
  }

  const PieceType& own = type_of(piece, rules);
  for (const Piece& other : board.pieces) {
    if (!area.grown(other.width + other.depth + kLane).contains(other.centre)) continue;
    // Some of a hill shows round what stands on it. A building needs only its centre there.
    if (piece.hill() == other.id && !own.id.empty() && !own.is_rigid() && !other.outline->empty())
      borders_.push_back({*other.outline,
                          bounds(*other.outline),
                          {own.is_moulded() ? 1.17 : 0.6, kTouching, kHair, kIgnored},
                          &other,
                          type_of(other, rules).habit.is,
                          true});
    if (!is_in_way_of(other, piece, lifted)) continue;
    const Box box = bounds(*other.outline);
    if (!area.grown(2 * kLane).touches(box)) continue;
    const PieceType& type = type_of(other, rules);
    add_neighbour(other, box, type, own.habit.may_touch(type.habit.is) && !other.hill() && !piece.hill());
  }
}

void Obstacles::add_route(const Route& route, const Piece& piece, const Box& area) {
  const Inches half = route.width / 2;
  std::array clearances{half + kRouteVerge, half + kClearance, half + kClearance, half + kHair};
  // A road may run through a village, and onto a dock.
  if (!route.is_water() && (piece.takes_road || piece.needs == Needs::Shore))
    clearances = {clearances[0], kIgnored, kIgnored, kIgnored};
  for (const Run& run : runs_of(*route.points)) {
    if (run.box.touches(area.grown(half + kLane)))
      borders_.push_back({run.points, run.box, clearances, nullptr, route.is_water() ? Feature::River : Feature::Road});
  }
}

void Obstacles::add_landings(const Crossing& crossing, const Piece& piece, const Box& area) {
  const Inches half = crossing.width / 2;
  std::array clearances{half + kClearance, half + kClearance, half, half - (2 * kHair)};
  // Shallows are only a place to wade, and are rolled for among finished terrain.
  if (!crossing.has_landings) clearances = {kLane, kLane, kIgnored, kIgnored};
  if (piece.takes_road) clearances = {clearances[0], kIgnored, kIgnored, kIgnored};
  for (const double bank : {-1.0, 1.0}) {
    const Point landing = crossing.centre + heading(crossing.direction) * (bank * ((crossing.span / 2) + kApron));
    if (area.grown(crossing.width).contains(landing)) add_point(landing, clearances);
  }
}

void Obstacles::add_neighbour(const Piece& other, const Box& box, const PieceType& type, bool is_joined) {
  std::array clearances{is_joined ? kClearance : kLane, kClearance, kClearance, kHair};
  if (other.entrance) {
    add_point(door_of(other) + heading(other.entrance->faces) * (kBase / 2),
              {kApron + 0.3, kBase / 2, kIgnored, kIgnored});
  } else if (type.building) {
    // Its entrance has yet to be rolled for, so it needs room to turn.
    add_point(other.centre, {(length({other.width, other.depth}) / 2) + kLane, kIgnored, kIgnored, kIgnored});
    clearances[0] = kIgnored;
  }
  borders_.push_back({*other.outline, box, clearances, &other, type.habit.is});
}

void Obstacles::add_point(Point place, const std::array<Inches, 4>& clearances) {
  borders_.push_back({{}, Box{}.moved(place), clearances});
}

bool Obstacles::admits(const Polygon& outline, Spacing spacing) const {
  return spacing == Spacing::Crowded || (blocker_of(outline, spacing) == nullptr &&
                                         narrow_gap_beside(outline, spacing) == nullptr && is_on_ground(outline));
}

bool Obstacles::is_on_ground(const Polygon& outline) const {
  const Box box = bounds(outline).grown(-0.01);
  if (board_.land.box().holds(box) && (needs_ == Needs::Land || !board_.coast)) return true;
  return board_.coast && board_.table().holds(box) && suits_shore(board_, needs_, outline);
}

template <typename Test>
const Border* Obstacles::find_border(const Test& blocks) const {
  if (likely_ < borders_.size() && blocks(borders_[likely_])) return &borders_[likely_];
  const Border* found = find_where(borders_, blocks);
  if (found != nullptr) likely_ = static_cast<std::size_t>(found - borders_.data());
  return found;
}

const Border* Obstacles::blocker_of(const Polygon& outline, Spacing spacing) const {
  return find_border([&, box = bounds(outline)](const Border& border) {
    return border.clearance(spacing) > 0 && is_within(border, outline, box, border.clearance(spacing));
  });
}

const Border* Obstacles::blocker_of(Point centre, Inches radius, Spacing spacing) const {
  return find_border([&](const Border& border) {
    return border.clearance(spacing) > 0 && is_within(border, centre, border.clearance(spacing) + radius);
  });
}

const Border* Obstacles::under(const Piece& piece) const {
  constexpr Inches kOnVerge = 0.16;
  const Polygon& outline = *piece.outline;
  if (outline.empty()) return nullptr;
  return find_border([&, box = bounds(outline)](const Border& border) {
    const Inches clearance = border.clearance(Spacing::Apart);
    if (clearance <= 0 || !is_within(border, outline, box, clearance)) return false;
    if (border.piece != nullptr) return !lie_together(piece, *border.piece);
    return !piece.is_placed() || (!border.line.empty() && is_within(border, outline, box, clearance - kOnVerge));
  });
}

const Border* Obstacles::narrow_gap_beside(const Polygon& outline, Spacing spacing) const {
  return find_where(borders_, [&, box = bounds(outline)](const Border& border) {
    return border.is_joined(spacing) && is_within(border, outline, box, kLane) &&
           !is_within(border, outline, box, kTouching);
  });
}

Inches Obstacles::room_at(Point place, Spacing spacing, Inches most) const {
  Inches room = most;
  for (const Border& border : borders_) {
    const Inches clearance = border.clearance(spacing);
    if (clearance < 0 || !border.box.grown(clearance + room).contains(place)) continue;
    border.for_each_segment([&](Point from, Point to) {
      room = std::min(room, distance(nearest_on_segment(from, to, place), place) - clearance);
    });
  }
  return room;
}

bool Obstacles::can_stand_at(Point place, Inches radius, bool (*bars_way)(const Piece&)) const {
  return std::ranges::none_of(borders_, [&](const Border& border) {
    const bool bars = border.piece != nullptr ? bars_way(*border.piece) : border.feature == Feature::River;
    return bars && is_within(border, place, border.clearance(Spacing::Apart) - kHair + radius);
  });
}

const RuleTables& no_habits() {
  static const RuleTables none;
  return none;
}

const PieceType& type_of(const Piece& piece, const RuleTables& rules) {
  static const PieceType plain;
  const PieceType* type = rules.types.empty() ? nullptr : rules.find_any_type(piece.type);
  return type != nullptr ? *type : plain;
}

bool is_door_barred(const Board& board, const Piece& piece) {
  if (!piece.entrance || piece.outline->empty()) return false;
  const Point step = door_of(piece) + (heading(piece.entrance->faces) * (0.6 * kBase));
  return !board.table().grown(-kBase / 2).contains(step) ||
         !Obstacles(board, piece, Box{}.moved(step).grown(kBase)).can_stand_at(step, 0.4 * kBase, is_wet);
}

Point door_of(const Piece& piece) {
  const Polygon& walls = *piece.outline;
  const Point far =
      piece.centre + heading(piece.entrance ? piece.entrance->faces : piece.turn) * (piece.width + piece.depth);
  Point door = piece.centre;
  for (std::size_t i = 0; i < walls.size(); ++i)
    door = intersection(piece.centre, far, walls[i], walls[(i + 1) % walls.size()]).value_or(door);
  return door;
}

bool is_in_way_of(const Piece& other, const Piece& piece, std::span<const Id> lifted) {
  const auto lifts_it = [&other](Id id) { return id == other.id || id == other.hill() || id == other.house(); };
  return !lifts_it(piece.id) && !other.outline->empty() && piece.hill() != other.id &&
         std::ranges::none_of(lifted, lifts_it) && (!other.is_dressing() || piece.is_dressing());
}

Box ground_for(const Board& board, const Piece& piece) {
  const bool is_inland = piece.square() || (piece.needs == Needs::Land && board.land.box().contains(piece.centre));
  return is_inland ? board.land.box() : board.table();
}

bool has_room(const Board& board, const Piece& piece, Spacing spacing) {
  const Box box = bounds(*piece.outline);
  return ground_for(board, piece).holds(box) && Obstacles(board, piece, box).admits(*piece.outline, spacing);
}

Obstruction obstruction_of(const Board& board, const Piece& piece, std::span<const Id> lifted) {
  const Obstacles obstacles(board, no_habits(), piece, bounds(*piece.outline), lifted);
  const Border* blocker = obstacles.under(piece);
  if (blocker == nullptr) return wrong_ground_of(board, piece);
  if (blocker->piece != nullptr) return Obstruction::Piece;
  return blocker->line.empty() ? Obstruction::Landing : Obstruction::Route;
}

std::string obstruction_words(const Board& board, const Piece& piece) {
  const Obstacles obstacles(board, piece, bounds(*piece.outline));
  const Border* blocker = obstacles.under(piece);
  if (blocker == nullptr) {
    const Obstruction ground = wrong_ground_of(board, piece);
    if (ground == Obstruction::Edge) return "the table’s edge";
    if (ground == Obstruction::Sea) return "the sea";
    return ground == Obstruction::Land ? "dry land" : "";
  }
  if (blocker->piece != nullptr) return "the " + name_in_sentence(*blocker->piece);
  if (blocker->line.empty()) return "the end of a crossing";
  const Route& route = *std::ranges::min_element(board.routes, {}, [place = blocker->line.back()](const Route& each) {
    return distance(nearest_on_line(*each.points, place), place);
  });
  return "the " + route.kind->id;
}

void mark_held_pieces(Board& board) {
  for (Piece& piece : board.pieces) {
    if (board.is_held(piece)) piece.crowded = is_obstructed(board, piece);
  }
}

}  // namespace terrain
