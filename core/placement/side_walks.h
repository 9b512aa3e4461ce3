#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/board/walks.h"

namespace terrain {

/// Something that each of the two sides has.
template <typename Value>
using BySide = std::array<Value, 2>;

/// Where an army starts.
struct Start {
  /// That of its zones, or else of its edge: "Side A" or "top".
  std::string name;
  std::vector<Polygon> zones;
  bool is_marked = false;

  friend bool operator==(const Start&, const Start&) = default;
};
/// The zones, or strips along the long edges where fewer than two sides have any.
BySide<Start> starts_on(const Board& board);

/// The walks of both sides over one board.
class SideWalks {
 public:
  /// Something is neither side's if their walks to it differ by less than this.
  static constexpr Inches kContested = 2;
  /// A walk to where there is no way counts as this long.
  static constexpr Inches kLongest = 999;

  explicit SideWalks(const Board& board);
  SideWalks(const SideWalks&) = delete;
  SideWalks(SideWalks&&) = delete;
  SideWalks& operator=(const SideWalks&) = delete;
  SideWalks& operator=(SideWalks&&) = delete;
  ~SideWalks() = default;

  /// To a place or an outline.
  template <typename Goal>
  [[nodiscard]] BySide<Inches> to(const Goal& goal) const {
    return {std::min(kLongest, walks[0].to(goal)), std::min(kLongest, walks[1].to(goal))};
  }
  [[nodiscard]] BySide<Inches> to_cell(std::size_t cell) const {
    return {std::min(kLongest, walks[0].to_cell(cell)), std::min(kLongest, walks[1].to_cell(cell))};
  }
  /// How much of a cell is the first side's, from 0 to 1. It is a half where they get there together.
  [[nodiscard]] double claim_on(std::size_t cell) const;

  BySide<Start> starts;
  GoingMap map;
  BySide<Walks> walks;
};

/// The banks of a table's rivers, and how much of each side's zones lies on each.
class Banks {
 public:
  Banks(const Board& board, const BySide<Start>& starts);

  /// The share of the first side's zones that lies on this place's bank, less that of the second's. It is 0 in the
  /// river.
  [[nodiscard]] double lead_at(Point place) const { return leads_[regions_.of_cell[map_.cell_at(place)]]; }

 private:
  GoingMap map_;
  Regions regions_;
  std::vector<double> leads_;
};

/// What a piece is worth to the side that holds it: most for a building by an objective, less for a hill and for cover,
/// and below 0 for bad going. The weights were fitted to blind choices of side: see docs/guide/sides.md.
class TerrainWorth {
 public:
  TerrainWorth(const Piece& piece, Point centre);

  /// With the gain from each of these objectives that it lies near.
  [[nodiscard]] double with(std::span<const Objective> objectives) const;
  [[nodiscard]] double gain_from(Point objective) const;

 private:
  Point centre_;
  Inches radius_;
  double alone_ = 0;
  double at_objective_ = 0;
};

/// How much sooner the first side gets there.
inline Inches head_start(BySide<Inches> walks) { return walks[1] - walks[0]; }
/// The side that gets there well before the other, if either does.
std::optional<std::size_t> first_there(BySide<Inches> walks);
/// How firmly the first side holds a piece, up to 1, or below 0 the second. It is 0 where they get there together.
double hold_on(BySide<Inches> walks);

}  // namespace terrain
