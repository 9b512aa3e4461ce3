#pragma once

#include <optional>
#include <string>
#include <vector>
#include "core/geometry/point.h"
#include "core/rules/dice.h"

namespace terrain {

/// A generator's rule for where a piece may lie. Whatever is left out asks nothing.
struct Where {
  static constexpr Inches kUsualWithin = 6;

  /// The names of parts of the table, one of which holds its centre.
  std::vector<std::string> in;
  /// One of `landmark_names`, or a kind.
  std::optional<std::string> near_to;
  std::optional<Inches> within;
  /// The least gaps to other pieces, to the middle of the table and to its edges.
  std::optional<Inches> apart;
  std::optional<Inches> from_centre;
  std::optional<Inches> from_long_edges;
  std::optional<Inches> from_short_edges;
  /// It starts in the middle of its part of the table, and moves so many inches in any direction. With no sides to the
  /// dice, the distance is fixed.
  std::optional<DiceSum> scatter;

  /// This rule, with whatever the other says in place of what it says itself.
  [[nodiscard]] Where overruled_by(const Where& other) const {
    const auto either = []<typename Value>(const std::optional<Value>& first, const std::optional<Value>& second) {
      return first ? first : second;
    };
    return {other.in.empty() ? in : other.in,
            either(other.near_to, near_to),
            either(other.within, within),
            either(other.apart, apart),
            either(other.from_centre, from_centre),
            either(other.from_long_edges, from_long_edges),
            either(other.from_short_edges, from_short_edges),
            either(other.scatter, scatter)};
  }
};

inline std::vector<std::string> landmark_names() {
  return {"centre", "edge", "long-edge", "short-edge", "corner", "road", "river", "coast"};
}

}  // namespace terrain
