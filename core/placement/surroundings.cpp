#include "core/placement/surroundings.h"

#include "core/placement/landmarks.h"
#include "core/placement/route_intersections.h"

namespace terrain {
namespace {

/// Each of these has a little to spare for rounding.
constexpr Inches kVerge = 0.3;
constexpr Inches kJoint = 0.18;
constexpr Inches kLane = kBase + 0.04;
/// The rim of a hill that shows round what stands on it.
constexpr Inches kSlope = 1.2;
/// The ground before a door, and at each end of a crossing, is a disc this far out.
constexpr Inches kApron = 0.9;

bool is_near(const Border& border, Point place, Inches room) {
  const Inches reach = border.clearance + room;
  return border.box.grown(reach).contains(place) &&
         squared_length(nearest_on_segment(border.from, border.to, place) - place) < reach * reach;
}

bool is_near(const Border& border, const Polygon& outline) {
  const Box near = border.box.grown(border.clearance);
  Point last = outline.back();
  for (const Point corner : outline) {
    const Border side{last, corner, border.clearance};
    last = corner;
    if (side.box.touches(near) &&
        (is_near(border, corner, 0) || is_near(side, border.from, 0) || is_near(side, border.to, 0) ||
         intersection(side.from, side.to, border.from, border.to)))
      return true;
  }
  return false;
}

/// The board's crossings, and the shallows that the dice may yet put in the empty squares of this area.
std::vector<Crossing> crossings_to_spare(const Board& board, const RuleTables& rules, const Piece& piece,
                                         const Box& area) {
  std::vector<Crossing> crossings = board.crossings;
  const auto shallows = std::ranges::find(rules.crossings, false, &CrossingKind::has_landings);
  if (shallows == rules.crossings.end() || !piece.square() || !board.has_route(kRiver)) return crossings;
  const Box near = board.box_of(piece.square().value_or(Square{})).grown(1).within(area);
  for (const Square square : board.grid.squares()) {
    if (board.box_of(square).touches(near) && board.is_empty(square) && board.length_in(square, kRiver) >= 2 * kBase)
      crossings.push_back(crossing_at(place_for_crossing(board, board.box_of(square)), {}, *shallows));
  }
  return crossings;
}

}  // namespace

bool nearly_touch(const Polygon& one, const Polygon& other) {
  return bounds(one).grown(kLane).touches(bounds(other)) && !within_reach(one, other, kTouch - 0.02) &&
         within_reach(one, other, kLane - 0.02);
}

bool leaves_room_for_bases(const Board& board, const Piece& piece, const Polygon& outline) {
  const auto is_hampered = [&](const Piece& other) {
    return is_in_way_of(other, piece) &&
           (nearly_touch(outline, *other.outline) ||
            (other.entrance &&
             within_reach(outline, door_of(other) + heading(other.entrance->faces) * (kBase / 2), kBase / 2)));
  };
  return std::ranges::none_of(board.pieces, is_hampered);
}

Surroundings::Surroundings(const Board& board, const RuleTables& rules, const Piece& piece, const Box& area)
    : table_(board.land.box()) {
  constexpr std::size_t kUsualBorders = 96;
  borders_.reserve(kUsualBorders);
  add_routes(board, crossings_to_spare(board, rules, piece, area), area);
  const PieceType& own = rules.type(piece.type);
  for (const Piece& other : board.pieces) {
    if (!area.grown(other.width + other.depth).contains(other.centre)) continue;
    if (piece.hill() == other.id && !own.is_rigid())
      add_piece(other, rules.type(other.type), own.is_moulded() ? kSlope : kSlope / 2, area);
    if (!is_in_way_of(other, piece) || !area.grown(2 * kLane).touches(bounds(*other.outline))) continue;
    const PieceType& type = rules.type(other.type);
    const bool may_touch = own.habit.may_touch(type.habit.is) && !other.hill() && !piece.hill();
    neighbours_.push_back(&other);
    extents_.push_back(bounds(*other.outline));
    if (may_touch) joined_.push_back(&other);
    add_piece(other, type, may_touch ? kJoint : kLane, area);
  }
}

void Surroundings::add_routes(const Board& board, const std::vector<Crossing>& crossings, const Box& area) {
  for (const Route& route : board.routes) {
    const Inches clearance = (route.width / 2) + kVerge;
    for (const Polyline& part : clipped(*route.points, area.grown(clearance))) {
      for (std::size_t i = 1; i < part.size(); ++i)
        borders_.push_back({part[i - 1], part[i], clearance, route.is_water() ? Feature::River : Feature::Road});
    }
  }
  for (const Crossing& crossing : crossings) {
    for (const double bank : {-1.0, 1.0}) {
      const Point landing = crossing.centre + heading(crossing.direction) * (bank * ((crossing.span / 2) + kApron));
      if (area.grown(crossing.width).contains(landing))
        borders_.push_back({landing, landing, crossing.has_landings ? (crossing.width / 2) + kJoint : kLane});
    }
  }
}

void Surroundings::add_piece(const Piece& other, const PieceType& type, Inches clearance, const Box& area) {
  if (type.building && !other.entrance) {
    // Its entrance has yet to be rolled for, so it needs room to turn.
    borders_.push_back({other.centre, other.centre, (length({other.width, other.depth}) / 2) + kLane});
    return;
  }
  if (other.entrance) {
    const Point apron = door_of(other) + heading(other.entrance->faces) * kApron;
    borders_.push_back({apron, apron, kApron});
  }
  const Box near = area.grown(kLane);
  Point last = other.outline->back();
  for (const Point corner : *other.outline) {
    const Border border{last, corner, clearance, type.habit.is, &other};
    if (border.box.grown(border.clearance).touches(near)) borders_.push_back(border);
    last = corner;
  }
}

bool Surroundings::is_on_neighbour(Point place) const {
  for (std::size_t i = 0; i < neighbours_.size(); ++i) {
    if (extents_[i].contains(place) && inside(*neighbours_[i]->outline, place)) return true;
  }
  return false;
}

bool Surroundings::is_open(Point place, Inches room) const {
  return !is_on_neighbour(place) &&
         std::ranges::none_of(borders_, [&](const Border& border) { return is_near(border, place, room); });
}

bool Surroundings::has_room_for(const Polygon& outline) const {
  const Box box = bounds(outline);
  return std::ranges::none_of(borders_,
                              [&](const Border& border) {
                                return box.touches(border.box.grown(border.clearance)) && is_near(border, outline);
                              }) &&
         !is_on_neighbour(outline.front()) &&
         std::ranges::none_of(neighbours_,
                              [&](const Piece* other) {
                                return box.contains(other->centre) && inside(outline, other->outline->front());
                              }) &&
         nearly_touched_by(outline) == nullptr;
}

bool Surroundings::is_doorstep(Point place) const {
  return table_.grown(-kBase / 2).contains(place) && !is_on_neighbour(place) &&
         std::ranges::none_of(borders_, [place](const Border& border) {
           return (border.feature == Feature::River || border.piece != nullptr) &&
                  is_near(border, place, (kBase / 2) - (border.piece != nullptr ? border.clearance : kVerge));
         });
}

const Piece* Surroundings::nearly_touched_by(const Polygon& outline) const {
  const auto found =
      std::ranges::find_if(joined_, [&outline](const Piece* other) { return nearly_touch(outline, *other->outline); });
  return found != joined_.end() ? *found : nullptr;
}

void Surroundings::join_all() {
  for (Border& border : borders_) {
    if (std::ranges::count(neighbours_, border.piece) == 0) continue;
    border.clearance = kJoint;
    if (!joins(border.piece)) joined_.push_back(border.piece);
  }
}

void Surroundings::keep_apart_from(const Piece* other) {
  std::erase(joined_, other);
  for (Border& border : borders_) {
    if (border.piece == other) border.clearance = kLane;
  }
}

}  // namespace terrain
