#include "core/placement/by_hand/placed_pieces.h"

#include <algorithm>

#include "core/base/find.h"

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

}  // namespace terrain
