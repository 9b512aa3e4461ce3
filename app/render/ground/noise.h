#pragma once

#include <array>
#include <cmath>

#include "core/board/piece.h"
#include "core/plan/chance.h"

namespace terrain {

/// Random values that depend only on a seed and a place, so that any part of the ground can be painted again alone.
class Noise {
 public:
  explicit Noise(LookSeed seed) {
    Chance chance(seed, "ground");
    for (float& value : values_) value = static_cast<float>(chance.between(0, 1));
  }

  /// From 0 to 1, for one cell of a lattice. Each `draw` gives another value.
  [[nodiscard]] float at(int column, int row, int draw = 0) const {
    return values_.at(
        (((static_cast<std::uint32_t>(column) * 0x9E3779B1U) ^ (static_cast<std::uint32_t>(row) * 0x85EBCA77U)) +
         (static_cast<std::uint32_t>(draw) * 0x27D4EB2FU)) *
            0xC2B2AE3DU >>
        kSpareBits);
  }

  /// From -1 to 1, with about one hill or hollow to each unit of distance. Neither coordinate is below 0.
  [[nodiscard]] float smooth(float x, float y, int draw) const {
    const auto eased = [](float share) { return share * share * (3 - (2 * share)); };
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const float across = eased(x - static_cast<float>(column));
    const auto along = [&](int at_row) {
      return at(column, at_row, draw) + ((at(column + 1, at_row, draw) - at(column, at_row, draw)) * across);
    };
    const float upper = along(row);
    return (2 * (upper + ((along(row + 1) - upper) * eased(y - static_cast<float>(row))))) - 1;
  }

  [[nodiscard]] double smooth(Point place, int draw) const {
    return static_cast<double>(smooth(static_cast<float>(place.x), static_cast<float>(place.y), draw));
  }

 private:
  static constexpr unsigned kSpareBits = 22;
  std::array<float, std::size_t{1} << (32 - kSpareBits)> values_{};
};

}  // namespace terrain
