#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>
#include "core/board/piece.h"
#include "core/rules/dice.h"

namespace terrain {

// The empty defaults let a rule name only what it needs, without a warning.
// NOLINTBEGIN(readability-redundant-member-init)

/// A piece is to lie near something. This is ignored if the table has no such thing.
struct Nearness {
  static constexpr Inches kUsualWithin = 6;

  /// Those before `Kind` have a word in a rule file.
  enum class To : std::uint8_t {
    /// The middle of the table, measured from the piece's centre. All others are measured from its outline.
    Centre,
    Edge,
    LongEdge,
    ShortEdge,
    Corner,
    Road,
    River,
    Coast,
    Kind,
    /// The middle of the table.
    Middle,
    /// The piece or the first route that `placed_by` laid, or else the middle of the table.
    Centrepiece,
  };

  To to = To::Centre;
  Inches within = kUsualWithin;
  /// The gap to the nearest such thing must also be over this.
  Inches beyond = 0;
  std::string kind = {};
  StepKey placed_by = {};
};

/// A part of a rule that only one rule set has.
struct Condition {
  std::function<bool(const Piece&)> holds;
  /// It follows "should be", as in "on a side of its own". It is empty if players are not told of it.
  std::string words = {};
};

/// A rule for where a piece may lie. Whatever is left out does not limit it.
struct Where {
  /// The names of parts of the table, one of which holds its centre.
  std::vector<std::string> in = {};
  std::vector<Nearness> near_to = {};
  /// The least gaps to other pieces, to the middle of the table, to its edges and to the land of a game at sea.
  std::optional<Inches> apart = std::nullopt;
  std::optional<Inches> from_centre = std::nullopt;
  std::optional<Inches> from_long_edges = std::nullopt;
  std::optional<Inches> from_short_edges = std::nullopt;
  std::optional<Inches> from_coast = std::nullopt;
  /// It starts in the middle of its part of the table, and moves so many inches in any direction. With no sides to the
  /// dice, the distance is fixed.
  std::optional<DiceSum> scatter = std::nullopt;
  std::vector<Condition> conditions = {};

  /// This rule, with whatever the other says in place of what it says itself.
  [[nodiscard]] Where overruled_by(const Where& other) const {
    const auto either = []<typename Value>(const std::optional<Value>& first, const std::optional<Value>& second) {
      return first ? first : second;
    };
    return {other.in.empty() ? in : other.in,
            other.near_to.empty() ? near_to : other.near_to,
            either(other.apart, apart),
            either(other.from_centre, from_centre),
            either(other.from_long_edges, from_long_edges),
            either(other.from_short_edges, from_short_edges),
            either(other.from_coast, from_coast),
            either(other.scatter, scatter),
            other.conditions.empty() ? conditions : other.conditions};
  }
};

// NOLINTEND(readability-redundant-member-init)

/// The words of a rule file for what a piece may be near, in the order of `Nearness::To`.
inline std::vector<std::string> landmark_names() {
  return {"centre", "edge", "long-edge", "short-edge", "corner", "road", "river", "coast"};
}

}  // namespace terrain
