#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// What becomes of a new loose piece on a symmetric board.
enum class TwinPolicy : std::uint8_t {
  GetsTwin,
  /// It was dealt for ground that only copies the other half.
  IsLeftOff,
  /// The twin of an earlier piece may count for it, so that the table gets no more terrain than it would have had.
  MayReuseTwin,
};

struct Twinning {
  /// Of two twins that players have not had their hands on, one that has made way since this board leads.
  const Board& before;
  /// Where this is given, its pieces lead, and all others go.
  std::optional<Half> leading;
  const std::set<Square>& edited_squares;
  std::function<bool(const Piece&)> was_edited;
  std::function<TwinPolicy(const Piece&)> policy_of;
  /// True for a piece that gets a new twin when its own has gone, and does not go too.
  std::function<bool(const Piece&)> outlives_twin;
  /// True where the twin of what this key placed may count for a later piece.
  std::function<bool(const StepKey&)> lends_twin;
};

struct Twinned {
  /// The squares that now hold other kinds than they did.
  std::vector<Square> filled;
  /// A sentence on each new piece that is not on the board.
  std::vector<std::string> remarks;
};

/// The piece that names this one as its twin, and is named by it. It is null where there is none.
const Piece* twin_of(const Piece& piece, const Board& board);

/// Gives each piece a twin under a half turn, and moves one that would lie on its twin. One at the centre is its own.
Twinned give_pieces_twins(Board& board, const RuleTables& rules, const Twinning& how);

}  // namespace terrain
