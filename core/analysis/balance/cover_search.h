#pragma once

#include <map>

#include "core/analysis/balance/standing.h"
#include "core/analysis/balance/suggestions.h"

namespace terrain {

/// Lists changes to the squares that should even the cover of the top and the bottom. It cannot foresee the gardens and
/// roadsides that a change has rolled for, so each must be tried before it is offered.
class CoverSearch {
 public:
  CoverSearch(const Board& board, const RuleTables& rules, const Standing& standing,
              const BalanceConstraints& constraints);

  /// Fixes of just this length, the least disturbing first. With `keeps_points` they also leave the points of the top
  /// and the bottom within the largest allowed gap.
  std::vector<Suggestion> fixes(std::size_t length, bool keeps_points);

 private:
  /// Top less bottom.
  struct Leads {
    int hard = 0;
    int soft = 0;
    int points = 0;

    [[nodiscard]] Leads plus(Leads other, int times = 1) const {
      return {hard + (times * other.hard), soft + (times * other.soft), points + (times * other.points)};
    }
    friend std::strong_ordering operator<=>(Leads, Leads) = default;
  };
  struct Move {
    BoardEdit edit;
    /// The squares that it changes, which are the same unless it is an exchange.
    std::array<Square, 2> squares;
    int cost = 0;
  };
  /// All the moves that do the same to the leads, the cheapest first.
  struct Effect {
    Leads shift;
    std::vector<Move> moves;
  };

  void list_effects(const Board& board, const RuleTables& rules, const BalanceConstraints& constraints);
  bool can_finish(Leads leads, std::size_t moves);
  void extend(Leads leads, std::size_t moves, std::size_t first_effect);
  void keep_fix(Leads leads);

  Leads start_;
  Leads allowed_;
  std::vector<Effect> effects_;
  /// The most that one move shifts each lead.
  Leads reach_;

  bool keeps_points_ = false;
  std::map<std::pair<Leads, std::size_t>, bool> finishable_;
  std::vector<const Move*> taken_;
  std::multimap<int, Suggestion> found_;
  int steps_left_ = 0;
};

}  // namespace terrain
