#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/balance/scores.h"
#include "core/rules/rules.h"

namespace terrain {

struct Change {
  Square square;
  Contents to;
  /// On a board with no squares, the place where a piece is added.
  std::optional<Point> at = std::nullopt;

  friend bool operator==(const Change&, const Change&) = default;
};

struct Suggestion {
  /// In reading order.
  std::vector<Change> changes;
  /// The two squares exchange what they hold, so no extra terrain is needed.
  bool move = false;

  friend bool operator==(const Suggestion&, const Suggestion&) = default;
};

/// What the players are after, and what they rule out.
struct Brief {
  int aim = 2;
  std::set<Square> locked;
  std::set<std::string> missing_kinds;
};

Scores score_after(const Board& board, const Rules& rules, const Suggestion& suggestion);

/// The first `count` suggestions in the order that the rules give, and none for a board within the aim.
/// Where the brief leaves no way to reach the aim, there is at most one: the plan that is least over it.
std::vector<Suggestion> suggest(const Board& board, const Rules& rules, const Brief& brief, std::size_t count);

}  // namespace terrain
