#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// What becomes of a new loose piece on a symmetric board.
enum class Arrival : std::uint8_t {
  GetsTwin,
  /// It was dealt for ground that only copies the other half.
  IsLeftOff,
  /// The twin of an earlier piece may count for it, so that the table gets no more terrain than it would have had.
  TakesTurns,
};

struct Twinning {
  /// Of two twins, the one that has changed more since this board leads.
  const Board& before;
  /// Where this is given, its pieces lead, and all others go.
  std::optional<Half> leading;
  std::function<Arrival(const Piece&)> arrival_of;
  /// True for a piece that gets a new twin when its own has gone, and does not go too.
  std::function<bool(const Piece&)> outlives_twin;
  /// True where the twin of what this key placed may count for a later piece.
  std::function<bool(const StepKey&)> lends_twin;
};

struct Twinned {
  /// The squares that now hold other kinds than they did.
  std::vector<Square> filled;
  /// What became of the new pieces that are not on the board.
  std::vector<std::string> clauses;
};

/// Gives each piece a twin under a half turn, and moves one that would lie on its twin. One at the centre is its own.
Twinned give_pieces_twins(Board& board, const RuleTables& rules, const Twinning& how);

}  // namespace terrain
