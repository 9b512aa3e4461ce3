#pragma once

#include "core/placement/by_hand/arranging.h"
#include "core/placement/placer/outline.h"
#include "core/play/edits/choices_by_hand.h"

/// What players do by hand, as the window asks for it.
namespace terrain::test {

inline Action dropping(const Plan& plan, const std::string& type, Point at, Degrees turn = 0) {
  const PieceChoice choice{plan.rules().kind_of(plan.rules().type(type)).id, type};
  return PlacePieces{PlacePieces::Verb::Add, {with_pose(new_piece(plan, choice, at), at, turn)}};
}

inline Action shifting(const Plan& plan, const std::vector<Id>& ids, Point by) {
  return PlacePieces{PlacePieces::Verb::Move, moved(pieces_with(ids, plan.board), by, plan.board)};
}

inline Action moving(const Plan& plan, Id id, Point to) {
  return shifting(plan, {id}, to - plan.board.find(id)->centre);
}

inline Action turning(const Plan& plan, Id id, Degrees by) {
  return PlacePieces{PlacePieces::Verb::Turn, turned(pieces_with({id}, plan.board), by)};
}

inline Action resizing(const Plan& plan, Id id, double factor) {
  return PlacePieces{PlacePieces::Verb::Resize, {enlarged(*plan.board.find(id), factor, plan.rules())}};
}

inline Action duplicating(const Plan& plan, Id id) {
  return PlacePieces{PlacePieces::Verb::Add, copies_beside(pieces_with({id}, plan.board), plan.board)};
}

inline Action swapping(const Plan& plan, Id one, Id other) {
  return PlacePieces{PlacePieces::Verb::Arrange, swapped(*plan.board.find(one), *plan.board.find(other))};
}

/// From edge to edge through this place: across the table for a road or a path, and down it for water.
inline Action drawing_straight(const Plan& plan, const std::string& kind, Point through) {
  const Box land = plan.board.land.box();
  const Point at = land.grown(-2).nearest(through);
  return AddRoute{kind, kind == kRoad || kind == "path" ? Polyline{{0, at.y}, {land.right, at.y}}
                                                        : Polyline{{at.x, 0}, {at.x, land.bottom}}};
}

/// One edit as the program makes it.
inline Action as_fix(const BoardEdit& edit) { return AcceptSuggestion{{{edit}}}; }

}  // namespace terrain::test
