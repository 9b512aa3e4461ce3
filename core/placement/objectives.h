#pragma once

#include "core/board/board.h"
#include "core/plan/chance.h"

namespace terrain {

/// Lays objectives on open ground, well out from both sides' zones: in pairs, where each side's walk to one is the
/// other's walk to the other, and any odd one as far a walk from both. Neither side has more of them on its bank of a
/// river, or better terrain with them, where that can be helped. On a symmetric board the odd one lies at the very
/// centre, or where no model could come there, is made up to a pair.
void lay_objectives(Board& board, std::size_t count, Chance chance);

/// Lays them again in the same way, as near as may be to where they are.
void lay_objectives_again(Board& board);

/// Does that if a piece or water has come to lie on any, or one lacks the twin that it should have.
/// Returns whether they were laid again.
bool keep_objectives_open(Board& board);

}  // namespace terrain
