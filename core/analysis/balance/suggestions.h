#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/analysis/balance/scores.h"
#include "core/rules/rule_tables.h"

namespace terrain {

struct Change {
  Square square;
  Contents to;
  /// On a board with no squares, the place where a piece is added.
  std::optional<Point> at = std::nullopt;

  friend bool operator==(const Change&, const Change&) = default;
};

struct Suggestion {
  /// The exchanges come first.
  std::vector<Change> changes;
  /// How many pairs of changes are two squares that exchange what they hold, which needs no extra terrain.
  std::size_t exchanges = 0;

  [[nodiscard]] bool is_exchange(std::size_t change) const { return change < 2 * exchanges; }
  /// True where that is all that it does.
  [[nodiscard]] bool is_move() const { return changes.size() == 2 * exchanges; }
  /// A move or a swap is one change.
  [[nodiscard]] std::size_t length() const { return changes.size() - exchanges; }

  friend bool operator==(const Suggestion&, const Suggestion&) = default;
};

/// What the players are after, and what they rule out.
struct BalanceConstraints {
  int max_gap = 2;
  std::set<Square> locked;
  std::set<std::string> missing_kinds;
  /// With a collection, how many pieces of each kind are left. What a suggestion takes off the board adds to them.
  std::optional<std::map<std::string, int>> stock = std::nullopt;
  /// Ground that wants terrain. Of plans that are equally short, those that add most to it come first.
  std::vector<Polygon> wanting;

  [[nodiscard]] bool wants(Point place) const;
};

Scores score_after(const Board& board, const RuleTables& rules, const Suggestion& suggestion);

/// The first `count` suggestions in the order that the rules give, and none for a board within the largest allowed gap.
/// Where the brief leaves no way to reach the largest allowed gap, there is at most one: the plan that is least over
/// it.
std::vector<Suggestion> suggest(const Board& board, const RuleTables& rules, const BalanceConstraints& constraints,
                                std::size_t count);

}  // namespace terrain
