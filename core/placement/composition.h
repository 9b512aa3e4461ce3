#pragma once

#include <functional>
#include <optional>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

/// Choosing where a piece lies, by the likes and dislikes in resources/habits.toml.
namespace terrain {

/// The choice that is left to the program about where a piece lies.
struct Leeway {
  /// Its centre lies in this.
  Box home;
  /// How far its outline may reach past that.
  Inches overhang = 0;
  /// Its turn at a place, where the rules decide that.
  std::function<Degrees(Point)> turn_at;
  SpotTest allows;
  /// Where nothing else has room, it may touch neighbours that it does not join.
  bool may_squeeze = false;
};

struct Composed {
  Piece piece;
  /// How much the piece likes it there.
  double appeal = 0;
};

/// The piece, which lies unturned around the origin, where its habit likes best and the table stays playable. It keeps
/// its outline. A building with no entrance yet gets room to turn.
std::optional<Composed> best_placed(const Board& board, const RuleTables& rules, const Piece& piece,
                                    const Leeway& leeway);

/// An area of about so many square inches, moulded to the ground where its habit likes best.
std::optional<Piece> best_moulded(const Board& board, const RuleTables& rules, const Piece& piece, double area,
                                  const Leeway& leeway);
/// An area with its own turn, moulded to the ground as near to its own centre as there is room.
std::optional<Piece> moulded_nearby(const Board& board, const RuleTables& rules, const Piece& piece, double area,
                                    const Leeway& leeway);

}  // namespace terrain
