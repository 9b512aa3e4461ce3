#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>

namespace terrain {

/// Lower is better. Tie-breaks are packed into one number, the weightiest in the highest bits, so that they add up.
using FixCost = std::int64_t;
/// It outweighs all other tie-breaks.
inline constexpr FixCost kGapCost = FixCost{1} << 50U;

/// The gaps that a search closes, each with its sign. Any that the caller has no use for stays at 0.
using Leads = std::array<int, 3>;
inline Leads plus(const Leads& leads, const Leads& more, int times = 1) {
  return {leads[0] + (times * more[0]), leads[1] + (times * more[1]), leads[2] + (times * more[2])};
}

/// How many pieces there are to hand of each value, in the caller's order of values.
using FixStock = std::array<std::int8_t, 8>;

struct FixOption {
  /// What it does to the gaps.
  Leads shift{};
  FixCost cost = 0;
  /// What it does to the stock: it takes a piece, and gives back what the square held.
  FixStock stock{};
};

/// The ways in which one square may be changed.
using FixSquare = std::vector<FixOption>;

struct FixGoal {
  Leads start{};
  /// The widest gaps that are even.
  Leads allowed{};
  /// For each point of the gaps that a fix leaves.
  FixCost gap_cost = kGapCost;
  /// No fix takes more than there is of this, where it is given.
  std::optional<FixStock> stock = std::nullopt;
  /// Fixes of fewer changes than this are passed over.
  std::size_t shortest = 1;
};

struct FixStep {
  std::uint8_t square = 0;
  std::uint8_t option = 0;

  friend std::strong_ordering operator<=>(FixStep, FixStep) = default;
};
using Fix = std::vector<FixStep>;

/// Lists the ways to bring the gaps within what is allowed: fewest changes first, then cheapest, and none
/// that holds a needless change. The least cost of finishing from each state is worked out exactly and remembered, so a
/// best-first walk meets whole fixes in order without listing the millions that come later.
class FixSearch {
 public:
  FixSearch(std::vector<FixSquare> squares, const FixGoal& goal);

  /// The next fix of at most `longest` changes.
  std::optional<Fix> next(std::size_t longest);

 private:
  /// How far the gaps may lie in each direction, and still be brought within what is allowed.
  using Reach = std::array<int, 10>;

  struct State {
    Leads gaps{};
    FixStock stock{};
  };

  /// A state with the squares and the changes that are left, packed.
  using StateKey = std::pair<std::uint64_t, std::uint64_t>;
  struct StateHash {
    std::size_t operator()(StateKey key) const noexcept { return key.first ^ (key.second * 0x9E3779B97F4A7C15U); }
  };

  struct Partial {
    /// The cost of the best whole fix that starts this way.
    FixCost promise;
    Fix steps;
    FixCost spent;
    State state;

    friend bool operator<(const Partial& a, const Partial& b) {
      return a.promise != b.promise ? a.promise > b.promise : a.steps > b.steps;
    }
  };

  void allow_one_more_change();
  [[nodiscard]] bool in_reach(std::size_t first_square, std::size_t changes, const Leads& gaps) const;
  [[nodiscard]] State after(State state, const FixOption& option) const;
  [[nodiscard]] bool is_fixed(const State& state) const;
  FixCost least_cost(std::size_t first_square, std::size_t changes, State state);
  [[nodiscard]] bool part_is_enough(const Fix& steps) const;
  void extend(const Partial& partial);

  std::vector<FixSquare> squares_;
  FixGoal goal_;
  State start_;
  /// For each number of changes and first square.
  std::vector<Reach> reach_;
  std::unordered_map<StateKey, FixCost, StateHash> least_costs_;
  std::size_t length_ = 0;
  std::priority_queue<Partial> open_;
};

}  // namespace terrain
