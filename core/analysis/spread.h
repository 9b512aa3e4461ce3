#pragma once

#include <vector>

namespace terrain {

/// The chance of each whole number, from `lowest` upwards. As it is made, it is certain to be 0.
struct Spread {
  int lowest = 0;
  std::vector<double> chances{1};

  /// One with no chance of anything, to `add` to.
  static Spread none() { return {0, {0}}; }

  [[nodiscard]] int highest() const { return lowest + static_cast<int>(chances.size()) - 1; }
  [[nodiscard]] double at(int value) const {
    return value < lowest || value > highest() ? 0 : chances[static_cast<std::size_t>(value - lowest)];
  }
  [[nodiscard]] double mean() const;
  [[nodiscard]] Spread negated() const { return {-highest(), {chances.rbegin(), chances.rend()}}; }
  /// Mixes in another outcome, which has this chance.
  void add(const Spread& other, double chance);
};

/// The sum of two that do not depend on each other. Tails that are too unlikely for a double to show are dropped.
Spread sum_of(const Spread& one, const Spread& other);

}  // namespace terrain
