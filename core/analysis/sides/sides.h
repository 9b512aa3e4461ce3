#pragma once

#include "core/base/find.h"
#include "core/board/coverage.h"
#include "core/placement/side_walks.h"
#include "core/plan/plan.h"

/// Which side players would pick, measured from where the armies start. It is a guide to the ground, and no game's own
/// rule.
namespace terrain {

/// The id of the table check's finding. Players ignore it to say that a table is meant to be uneven.
inline constexpr std::string_view kOneSided = "one-sided";
/// The ids of the findings of land that cannot be reached. Where players ignore either, none counts as cut off.
inline constexpr std::string_view kCutOff = "cut-off";
inline constexpr std::string_view kRiverWithoutCrossing = "river-without-crossing";

enum class SideMeasure : std::uint8_t {
  Objectives,
  Ground,
  StartingCover,
  Hiding,
  Buildings,
  HighGround,
  Terrain,
  Banks,
  /// The leads of all the others, by how much each decides players' choice.
  Together
};

inline bool is_about_objectives(SideMeasure measure) {
  return measure == SideMeasure::Objectives || measure == SideMeasure::Banks;
}

struct Comparison {
  SideMeasure measure = SideMeasure::Ground;
  /// Inches for the objectives, a count for the buildings, the terrain and the banks, and otherwise a share from 0
  /// to 1.
  BySide<double> values{};
  /// The widest gap that is always even.
  double allowed = 1;
  /// How far the first side leads, or below 0 the second. From -1 to 1 the sides are even.
  double lead = 0;
  /// What each side's value counts: its cover, its buildings or its hills, and the points of the mesh of sight where it
  /// is hidden or that it overlooks.
  BySide<std::vector<Id>> pieces;
  BySide<Polyline> points;

  [[nodiscard]] bool is_even() const { return std::abs(lead) <= 1; }
  [[nodiscard]] double excess() const { return std::max(0.0, std::abs(lead) - 1); }
  [[nodiscard]] std::size_t leader() const { return lead > 0 ? 0 : 1; }
  friend bool operator==(const Comparison&, const Comparison&) = default;
};

struct Sides {
  BySide<Start> starts;
  /// A board with no objectives has no comparison of them, and one with no river, or with a landing, none of its banks.
  std::vector<Comparison> comparisons;
  /// A raid is meant to be uneven, and is given no verdict.
  bool is_raid = false;
  /// See `cut_off_land`.
  Polyline cut_off;

  [[nodiscard]] const Comparison* find(SideMeasure measure) const {
    return find_in(comparisons, measure, &Comparison::measure);
  }
  /// How far all the leads are past even, and more where land is cut off. The leads of a raid do not count.
  [[nodiscard]] double distance_from_fair() const;
  [[nodiscard]] std::optional<std::size_t> favoured() const;
  friend bool operator==(const Sides&, const Sides&) = default;
};

/// There are none in a game at sea.
std::optional<Sides> sides_of(const Plan& plan);
Sides sides_of(const Plan& plan, const SideWalks& walks);
/// True with a landing or a defended centre, and where players have said so.
bool is_raid(const Plan& plan);
/// False at sea and for a blank table, whose sides are not compared.
bool has_sides(const Plan& plan);
/// True for a table on land that favours a side or has land cut off.
bool is_unfair(const Plan& plan);

/// What a lead of 1 in this measure adds to `SideMeasure::Together`.
double weight_of(SideMeasure measure);
/// The leads, from what each side has. Those of the other measures are the gap over what is allowed.
double cover_lead(BySide<double> shares);
double buildings_lead(BySide<double> buildings, BySide<double> strong_points);
/// A hill overlooks the ground between the zones for this far.
inline Inches reach_of_hills(const Board& board) { return std::max(board.land.width, board.land.height) * 0.42; }

}  // namespace terrain
