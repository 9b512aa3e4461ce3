#pragma once

#include <string_view>
#include <vector>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

/// What is left of the terrain that players own, and which of it to take next.
namespace terrain {

/// How many of an owned type are on the board, by themselves or as parts of a piece.
int used_of(std::string_view type, const Board& board);

/// How many of an owned type are not on the board. On a symmetric board, one without a twin does not count.
int left_of(const PieceType& type, const Board& board);

/// How many owned pieces of a kind are not on the board.
int left_of(const TerrainKind& kind, const Board& board, const RuleTables& rules);

/// True when there is enough left for one more of an owned type, or of one that is made of several.
bool is_left(const PieceType& type, const Board& board, const RuleTables& rules);

/// The piece of the catalogue with this id, or any building if the id is empty. With a collection it is an owned one
/// that is drawn as that, if any is left.
std::optional<PieceChoice> choice_drawn_as(const std::string& id, const Board& board, const RuleTables& rules);

struct SizeWish {
  /// That of the piece whose place is to be taken, where its size means something.
  Point size;
  /// That of its type in the catalogue, beside which it is large or small.
  Point usual;
  /// Sizes that have found no room, so that nothing as large is worth a try.
  std::vector<Point> too_large;
};

/// An owned type of this kind, or null. Every row has its chance, and the same board always gets the same one. A wall
/// that is too short comes as several end to end, and a village that is not owned as houses.
const PieceType* owned_type_left(const TerrainKind& kind, const Board& board, const RuleTables& rules,
                                 const SizeWish& wish = {});

}  // namespace terrain
