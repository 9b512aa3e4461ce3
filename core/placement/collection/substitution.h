#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/board/board.h"
#include "core/plan/chance.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// What putting owned pieces on a board goes by.
struct Substitution {
  const RuleTables& rules;
  /// A stand-in of another value is rolled for on this, where there is one.
  const RollTable* table = nullptr;
  Chance& chance;
  /// Where a piece that changes its size may go. The test may be empty.
  std::function<SpotTest(const Piece&)> spots;
  /// False for a piece that is to stay even if it has no room.
  std::function<bool(const Piece&)> must_fit;
};

/// Puts an owned piece in the place of each that is not one, that there are too few of, or that has no room. It is of
/// the same kind if any that fits is left, and else the nearest like. In a square the same value comes before likeness.
/// Failing all, the place is left empty. Returns a sentence for each that is not of the same kind.
std::vector<std::string> substitute_owned_pieces(Board& board, const Substitution& how);

}  // namespace terrain
