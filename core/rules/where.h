#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>
#include "core/board/piece.h"
#include "core/rules/dice.h"

namespace terrain {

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

  explicit Nearness(To thing, Inches most = kUsualWithin, Inches least = 0, StepKey key = {})
      : to(thing), within(most), beyond(least), placed_by(std::move(key)) {}

  To to;
  Inches within;
  /// The gap to the nearest such thing must also be over this.
  Inches beyond;
  std::string kind;
  StepKey placed_by;
};

/// A part of a rule that only one rule set has.
struct Condition {
  explicit Condition(std::function<bool(const Piece&)> test, std::string told = "")
      : holds(std::move(test)), words(std::move(told)) {}

  std::function<bool(const Piece&)> holds;
  /// It follows "should be", as in "on a side of its own". It is empty if players are not told of it.
  std::string words;
};

/// A rule for where a piece may lie. Whatever is left out does not limit it.
struct Where {
  Where() = default;
  explicit Where(std::vector<Nearness> nearnesses, std::vector<Condition> further = {})
      : near_to(std::move(nearnesses)), conditions(std::move(further)) {}

  /// The names of parts of the table, one of which holds its centre.
  std::vector<std::string> in;
  std::vector<Nearness> near_to;
  /// The least gaps to other pieces, to the middle of the table, to its edges and to the land of a game at sea.
  std::optional<Inches> apart;
  std::optional<Inches> from_centre;
  std::optional<Inches> from_long_edges;
  std::optional<Inches> from_short_edges;
  std::optional<Inches> from_coast;
  /// It starts in the middle of its part of the table, and moves so many inches in any direction. With no sides to the
  /// dice, the distance is fixed.
  std::optional<DiceSum> scatter;
  std::vector<Condition> conditions;

  /// This rule, with whatever the other says in place of what it says itself.
  [[nodiscard]] Where overruled_by(Where other) const {
    if (other.in.empty()) other.in = in;
    if (other.near_to.empty()) other.near_to = near_to;
    if (other.conditions.empty()) other.conditions = conditions;
    if (!other.scatter) other.scatter = scatter;
    for (const auto gap :
         {&Where::apart, &Where::from_centre, &Where::from_long_edges, &Where::from_short_edges, &Where::from_coast}) {
      if (!(other.*gap)) other.*gap = this->*gap;
    }
    return other;
  }
};

/// The words of a rule file for what a piece may be near, in the order of `Nearness::To`.
inline std::vector<std::string> landmark_names() {
  return {"centre", "edge", "long-edge", "short-edge", "corner", "road", "river", "coast"};
}

}  // namespace terrain
