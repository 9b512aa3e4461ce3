#pragma once

#include "core/placement/placer.h"

namespace terrain {

struct Leeway {
  Box home;
  Inches overhang = 0;
  std::function<Degrees(Point)> turn_at;
  SpotTest allows;
  bool may_squeeze = false;
};
using Composed = Placement;

inline std::optional<Placement> best_placed(const Board& board, const RuleTables& rules, const Piece& piece,
                                            const Leeway& leeway, double area = 0) {
  Ladder ladder{{Spacing::Playable, 1, leeway.overhang + 0.3}};
  if (leeway.may_squeeze && area == 0) ladder.push_back({Spacing::Touching, 1, leeway.overhang + 0.3});
  return place(board, rules,
               {.piece = piece,
                .home = leeway.home.grown(-0.3),
                .allows = leeway.allows,
                .appeal = {.habit = 1},
                .ladder = ladder,
                .turn_at = leeway.turn_at,
                .area = area});
}

inline std::optional<Piece> best_moulded(const Board& board, const RuleTables& rules, const Piece& piece, double area,
                                         const Leeway& leeway) {
  const std::optional<Placement> found = best_placed(board, rules, piece, leeway, area);
  return found ? std::optional(found->piece) : std::nullopt;
}

}  // namespace terrain
