#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <queue>
#include <unordered_map>
#include <vector>

#include "core/analysis/balance/scores.h"

namespace terrain {

/// Lower is better. Tie-breaks are packed into one number, the weightiest in the highest bits, so that they add up.
using FixCost = std::int64_t;
/// Each point of the two gaps that a fix leaves costs this much, which outweighs all other tie-breaks.
inline constexpr FixCost kGapCost = FixCost{1} << 50U;

struct FixOption {
  /// The change in the square's value, which is never 0.
  int points = 0;
  FixCost cost = 0;
};

/// A square that may be changed.
struct FixSquare {
  ScoreGaps pull;
  std::vector<FixOption> options;
};

struct FixStep {
  std::uint8_t square = 0;
  std::uint8_t option = 0;

  friend std::strong_ordering operator<=>(FixStep, FixStep) = default;
};
using Fix = std::vector<FixStep>;

/// Lists the ways to bring both gaps within the largest allowed gap: fewest changes first, then cheapest, and none
/// that holds a needless change. The least cost of finishing from each state is worked out exactly and remembered, so a
/// best-first walk meets whole fixes in order without listing the millions that come later.
class FixSearch {
 public:
  FixSearch(std::vector<FixSquare> squares, ScoreGaps start, int max_gap);

  /// The next fix of at most `longest` changes.
  std::optional<Fix> next(std::size_t longest);

 private:
  struct Partial {
    /// The cost of the best whole fix that starts this way.
    FixCost promise;
    Fix steps;
    FixCost spent;
    ScoreGaps gaps;

    friend bool operator<(const Partial& a, const Partial& b) {
      return a.promise != b.promise ? a.promise > b.promise : a.steps > b.steps;
    }
  };

  void allow_one_more_change();
  [[nodiscard]] bool in_reach(std::size_t first_square, std::size_t changes, ScoreGaps gaps) const;
  FixCost least_cost(std::size_t first_square, std::size_t changes, ScoreGaps gaps);
  [[nodiscard]] bool part_is_enough(const Fix& steps) const;
  void extend(const Partial& partial);

  static constexpr std::size_t kDirections = 8;

  std::vector<FixSquare> squares_;
  ScoreGaps start_;
  int max_gap_;
  /// For each number of changes so far and first square: how far the gaps can be pushed in each of eight directions.
  std::vector<std::array<int, kDirections>> reach_;
  std::unordered_map<std::uint64_t, FixCost> least_costs_;
  std::size_t length_ = 0;
  std::priority_queue<Partial> open_;
};

}  // namespace terrain
