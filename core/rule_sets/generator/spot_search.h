#pragma once

#include <optional>
#include "core/rule_sets/generator/recipe.h"

namespace terrain::generator {

/// What a spot is sought for.
struct Wanted {
  const TerrainKind* kind = nullptr;
  Where where;
  bool is_centrepiece = false;
  /// It is to cut as many clear lanes as it can.
  bool cuts_lanes = false;
};

/// A piece of the kind around the origin, in one of its sizes.
Piece unplaced_piece(const Board& board, const RuleTables& rules, const TerrainKind& kind, Chance& chance);
/// A piece where it keeps its rule, leaves room for bases, suits its habit and evens the halves. Where room is short it
/// takes the smallest size, and an area then shrinks. There is no result where nothing has room.
std::optional<Piece> best_spot(const Board& board, const RuleTables& rules, const Wanted& wanted, Chance chance);

}  // namespace terrain::generator
