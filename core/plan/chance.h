#pragma once

#include <cstdint>
#include <pcg_random.hpp>
#include <string_view>
#include <utility>
#include <vector>
#include "core/board/step_key.h"

namespace terrain {

using Seed = std::uint32_t;

/// A seed that nobody chose, short enough to read out across a table.
Seed fresh_seed();

/// The random numbers for one question about one board. The standard library's shuffle, hash and distributions
/// differ between compilers, so none is used: a seed gives the same cards and dice everywhere, in every release.
class Chance {
 public:
  Chance(Seed seed, std::string_view key, int attempt = 0);
  Chance(Seed seed, const StepKey& key, int attempt = 0) : Chance(seed, key.text(), attempt) {}

  std::uint32_t bits() { return engine_(); }
  /// From `lowest` to `highest`, both included, each as likely as any other.
  int from(int lowest, int highest);
  double between(double lowest, double highest);
  bool coin() { return from(0, 1) == 1; }

  template <typename Item>
  const Item& one_of(const std::vector<Item>& items) {
    return items[index_below(items.size())];
  }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[index_below(left)]);
  }

 private:
  std::size_t index_below(std::size_t count) { return static_cast<std::size_t>(from(0, static_cast<int>(count) - 1)); }

  pcg32 engine_;
};

}  // namespace terrain
