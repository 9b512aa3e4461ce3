#include "core/placement/by_hand/placed_pieces.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/placer/outline.h"

namespace terrain {
namespace {

std::optional<Id> hill_under(const Piece& piece, const std::vector<const Piece*>& hills, const RuleTables& rules) {
  if (piece.outline->empty()) return std::nullopt;
  const Piece* const* found = find_where(hills, [&](const Piece* hill) {
    if ((!piece.is_placed() && !hill->is_placed()) || !inside(*hill->outline, piece.centre)) return false;
    const bool may_stand =
        piece.is_placed() || (rules.type(piece.type).suits_hill && !piece.is_dressing() && !piece.house());
    return may_stand && area_of(*hill->outline) > area_of(*piece.outline);
  });
  return found != nullptr ? std::optional((*found)->id) : std::nullopt;
}

/// Takes the last piece out of `waiting`, with all that lie together with it.
std::vector<Piece*> take_group(std::vector<Piece*>& waiting) {
  std::vector<Piece*> group{waiting.back()};
  waiting.pop_back();
  for (std::size_t member = 0; member < group.size(); ++member) {
    const Box near = bounds(*group[member]->outline).grown(kBase);
    const auto is_near = [&near](const Piece* piece) { return near.touches(bounds(*piece->outline)); };
    std::ranges::copy_if(waiting, std::back_inserter(group), is_near);
    std::erase_if(waiting, is_near);
  }
  return group;
}

}  // namespace

Anchor anchor_of_placed(const Piece& piece, const Board& board, const RuleTables& rules) {
  const Loose loose = piece.as<Loose>() != nullptr ? *piece.as<Loose>() : Loose{};
  if (rules.kind(piece.kind).loose) return loose;
  if (!board.land.box().contains(piece.centre)) return Loose{loose.locked, true};
  InSquare place = piece.as<InSquare>() != nullptr ? *piece.as<InSquare>() : InSquare{};
  place.square = board.square_at(piece.centre);
  return place;
}

void stand_on_hills(Board& board, const RuleTables& rules) {
  std::vector<Piece>& pieces = board.pieces;
  std::vector<const Piece*> hills;
  for (const Piece& piece : pieces) {
    if (piece.traits.is_hill && !piece.outline->empty()) hills.push_back(&piece);
  }
  std::ranges::sort(hills, {}, [](const Piece* hill) { return std::pair{area_of(*hill->outline), hill->id}; });
  for (Piece& piece : pieces) {
    const Piece* old = piece.hill() ? board.find(piece.hill().value_or(Id{})) : nullptr;
    if (old == nullptr || old->is_placed() || piece.is_placed()) piece.stands_on = hill_under(piece, hills, rules);
  }
  for (auto piece = pieces.begin(); piece != pieces.end();) {
    const auto later = piece->hill() ? std::ranges::find(piece, pieces.end(), piece->hill(), &Piece::id) : pieces.end();
    if (later == pieces.end()) {
      ++piece;
    } else {
      std::rotate(piece, later, later + 1);
    }
  }
}

std::optional<Point> shift_between(const Box& old_table, const Box& table) {
  const bool is_same = distance({old_table.width(), old_table.height()}, {table.width(), table.height()}) < 0.02;
  return is_same ? std::optional(table.corner() - old_table.corner()) : std::nullopt;
}

bool keeps_its_spot(const Piece& piece) { return piece.is_placed() && piece.needs == Needs::Land; }

void carry_placed_pieces(Board& board, TableSize from, TableSize to, std::optional<Point> shift) {
  std::vector<Piece*> waiting;
  for (Piece& piece : board.pieces) {
    const Piece* hill = board.find(piece.hill().value_or(Id{}));
    if (!piece.is_placed() && (hill == nullptr || !hill->is_placed())) continue;
    if (!shift || piece.needs != Needs::Land) {
      waiting.push_back(&piece);
    } else if (*shift != Point{}) {
      set_pose(piece, piece.centre + *shift, piece.turn);
    }
  }
  while (from != to && !waiting.empty()) {
    const std::vector<Piece*> group = take_group(waiting);
    const Box centres =
        bounds(mapped(group, [&from](const Piece* piece) { return from.box().nearest(piece->centre); }));
    const Box room = to.box().room_for(centres);
    const Point along = stretched(centres.centre(), from, to) - centres.centre();
    for (Piece* piece : group) {
      // A group that is larger than the new land cannot keep its shape.
      const Point ashore = from.box().nearest(piece->centre);
      set_pose(*piece, piece->centre + (room.is_empty() ? stretched(ashore, from, to) - ashore : room.nearest(along)),
               piece->turn);
    }
  }
}

}  // namespace terrain
