#include "core/analysis/sides/sides.h"

#include <algorithm>

#include "core/analysis/sight/sight_mesh.h"
#include "core/base/find.h"
#include "core/board/coverage.h"

namespace terrain {
namespace {

constexpr Inches kObjectiveGap = 3;
constexpr double kGroundGap = 0.08;
constexpr double kCoverGap = 0.08;
constexpr double kOverlookedGap = 0.5;
constexpr double kTerrainGap = 1.2;
constexpr double kBankGap = 0.7;

Comparison blank_comparison(SideMeasure measure, double allowed) { return {measure, {}, allowed, 0, {}, {}}; }

Comparison by_gap(Comparison comparison) {
  comparison.lead = (comparison.values[0] - comparison.values[1]) / comparison.allowed;
  return comparison;
}

Comparison compare_objectives(const Board& board, const SideWalks& both) {
  BySide<std::vector<Inches>> walks;
  for (std::size_t side = 0; side < 2; ++side) {
    for (const Objective& objective : board.objectives) walks.at(side).push_back(both.to(objective.at).at(side));
    std::ranges::sort(walks.at(side));
  }
  // The pair that differs most speaks for them all.
  Comparison worst = blank_comparison(SideMeasure::Objectives, kObjectiveGap);
  for (std::size_t rank = 0; rank < board.objectives.size(); ++rank) {
    const BySide<Inches> pair{walks[0][rank], walks[1][rank]};
    if (rank == 0 || std::abs(head_start(pair)) > std::abs(head_start(worst.values))) worst.values = pair;
  }
  // A side that has no way there is only so far behind, so that the other measures still count.
  worst.lead = std::clamp(head_start(worst.values) / kObjectiveGap, -8.0, 8.0);
  return worst;
}

Comparison compare_ground(const Board& board, const SideWalks& both) {
  double first = 0;
  double all = 0;
  both.map.for_each_cell(board.land.box(), [&](std::size_t cell, Point /*centre*/) {
    if (std::ranges::min(both.to_cell(cell)) >= SideWalks::kLongest) return;
    first += both.claim_on(cell);
    all += 1;
  });
  Comparison ground = blank_comparison(SideMeasure::Ground, kGroundGap);
  ground.values = all > 0 ? BySide<double>{first / all, 1 - (first / all)} : BySide<double>{0.5, 0.5};
  return by_gap(ground);
}

Comparison compare_cover(const Board& board, const BySide<Start>& starts) {
  Comparison cover = blank_comparison(SideMeasure::StartingCover, kCoverGap);
  for (std::size_t side = 0; side < 2; ++side) {
    double area = 0;
    for (const Polygon& zone : starts.at(side).zones) {
      cover.values.at(side) += area_of(zone) * coverage(board, zone, gives_cover);
      area += area_of(zone);
      for (const Piece& piece : board.pieces) {
        if (gives_cover(piece) && within_reach(*piece.outline, zone, 0)) cover.pieces.at(side).push_back(piece.id);
      }
    }
    cover.values.at(side) /= std::max(area, 1.0);
  }
  cover.lead = cover_lead(cover.values);
  return cover;
}

/// The places that a side looks out from: a lattice over each of its zones, which is the same under a half turn.
std::vector<Eye> lookouts_of(const Start& start, const Board& board) {
  constexpr double kLookouts = 16;
  std::vector<Eye> eyes;
  for (const Polygon& zone : start.zones) {
    const Box box = bounds(zone);
    const Inches pitch = std::max(1.0, std::sqrt(area_of(zone) * static_cast<double>(start.zones.size()) / kLookouts));
    const int columns = std::max(1, static_cast<int>(std::lround(box.width() / pitch)));
    const int rows = std::max(1, static_cast<int>(std::lround(box.height() / pitch)));
    for (int spot = 0; spot < rows * columns; ++spot) {
      const int row = spot / columns;
      const Point at =
          box.corner() + Point{box.width() * ((spot % columns) + 0.5) / columns, box.height() * (row + 0.5) / rows};
      if (inside(zone, at)) eyes.push_back(eye_at(board, at));
    }
  }
  return eyes;
}

/// A point of the mesh of sight, and each side's walk to it.
struct MeshPoint {
  std::size_t row = 0;
  std::size_t column = 0;
  Point at;
  BySide<Inches> walks{};
};

std::vector<MeshPoint> points_of(const SightMesh& mesh, const SideWalks& both) {
  std::vector<MeshPoint> points;
  points.reserve(mesh.free().size() * mesh.columns());
  for (std::size_t row = 0; row < mesh.free().size(); ++row) {
    for (std::size_t column = 0; column < mesh.columns(); ++column) {
      // It lies at the corner of four cells, and takes the nearer of two that are opposite.
      const Point at = in_inches(mesh.eye_at(row, column).at);
      const BySide<Inches> one = both.to_cell(both.map.cell_at(at + Point{0.25, 0.25}));
      const BySide<Inches> other = both.to_cell(both.map.cell_at(at - Point{0.25, 0.25}));
      points.push_back({row, column, at, {std::min(one[0], other[0]), std::min(one[1], other[1])}});
    }
  }
  return points;
}

/// It is the same under a half turn.
SightMesh mesh_over(const Board& board) {
  const auto first_along = [](Inches side) { return (side - (kMeshStep * (std::round(side / kMeshStep) - 1))) / 2; };
  return {board, {first_along(board.land.width), first_along(board.land.height)}};
}

/// Each point of the ground that a side reaches first counts by the share of the enemy's lookouts that do not see it. A
/// piece that the enemy reaches first hides nothing, as he can look out of it or round it.
Comparison compare_hiding(const Board& board, const SideWalks& both, std::span<const MeshPoint> points,
                          double allowed) {
  Comparison hiding = blank_comparison(SideMeasure::Hiding, allowed);
  BySide<Board> screened;
  for (const Piece& piece : board.pieces) {
    if (piece.outline->empty() || (!piece.blocks_sight && !piece.traits.is_hill && !piece.hill())) continue;
    const std::optional<std::size_t> holder = first_there(both.to(*piece.outline));
    for (std::size_t side = 0; side < 2; ++side) {
      if (holder.value_or(side) == side) screened.at(side).pieces.push_back(piece);
    }
  }
  for (std::size_t side = 0; side < 2; ++side) {
    Board& own = screened.at(side);
    own.land = board.land;
    own.sight_range = board.sight_range;
    const SightMesh mesh = mesh_over(own);
    const std::vector<SightMesh::Mask> views =
        mapped(lookouts_of(both.starts.at(1 - side), board), [&mesh](Eye eye) { return mesh.seen_from(eye); });
    double all = 0;
    for (const MeshPoint& point : points) {
      if (first_there(point.walks) != side) continue;
      const std::ptrdiff_t blind =
          std::ranges::count_if(views, [&](const SightMesh::Mask& view) { return !view[point.row][point.column]; });
      all += 1;
      hiding.values.at(side) += views.empty() ? 1 : static_cast<double>(blind) / static_cast<double>(views.size());
      if (2 * blind >= std::ssize(views)) hiding.points.at(side).push_back(point.at);
    }
    hiding.values.at(side) /= std::max(all, 1.0);
  }
  return by_gap(hiding);
}

Comparison compare_buildings(const Board& board, const SideWalks& both) {
  Comparison strong = blank_comparison(SideMeasure::Buildings, 2);
  BySide<double> buildings{};
  for (const Piece& piece : board.pieces) {
    const std::optional<std::size_t> side =
        is_strong_point(piece) ? first_there(both.to(*piece.outline)) : std::nullopt;
    if (!side) continue;
    strong.pieces.at(*side).push_back(piece.id);
    strong.values.at(*side) += 1;
    buildings.at(*side) += is_building(piece) ? 1 : 0;
  }
  strong.lead = buildings_lead(buildings, strong.values);
  // Where the buildings alone tip it, they alone are counted.
  if (!strong.is_even() && strong.lead == buildings_lead(buildings, {})) {
    strong.values = buildings;
    for (std::vector<Id>& ids : strong.pieces) std::erase_if(ids, [&](Id id) { return !is_building(*board.find(id)); });
  }
  return strong;
}

struct HillView {
  Point from;
  double hold = 0;
  SightMesh::Mask seen;
};

/// The hold on the most firmly held of the hills that overlook a point, or 0.
double firmest_over(const MeshPoint& point, std::span<const HillView> views, Inches reach) {
  double firmest = 0;
  for (const HillView& view : views) {
    if (view.seen[point.row][point.column] && distance(view.from, point.at) <= reach)
      firmest = std::max(firmest, view.hold);
  }
  return firmest;
}

/// The share of the ground between the zones that is seen from a side's hills, by how firmly it holds each.
Comparison compare_high_ground(const Board& board, const SideWalks& both, const SightMesh& mesh,
                               std::span<const MeshPoint> points) {
  Comparison high = blank_comparison(SideMeasure::HighGround, kOverlookedGap);
  BySide<std::vector<HillView>> views;
  for (const Piece& hill : board.pieces) {
    const bool is_climbed = hill.traits.is_hill && hill.traits.going != Going::Impassable && !hill.outline->empty();
    const double hold = is_climbed ? hold_on(both.to(*hill.outline)) : 0;
    if (hold == 0) continue;
    // Models stand at the brow that faces the middle, in front of anything on the hill.
    const Point middle = board.land.box().centre();
    const Point edge = std::ranges::min(*hill.outline, {}, [middle](Point corner) { return distance(corner, middle); });
    const Point brow = between(hill.centre, edge, 0.85);
    high.pieces.at(hold > 0 ? 0 : 1).push_back(hill.id);
    views.at(hold > 0 ? 0 : 1).push_back({brow, std::abs(hold), mesh.seen_from(eye_at(board, brow))});
  }
  if (views[0].empty() && views[1].empty()) return high;
  double all = 0;
  for (const MeshPoint& point : points) {
    if (!mesh.free()[point.row][point.column] || std::ranges::min(point.walks) == 0) continue;
    all += 1;
    for (std::size_t side = 0; side < 2; ++side) {
      const double firmest = firmest_over(point, views.at(side), reach_of_hills(board));
      high.values.at(side) += firmest;
      if (firmest > 0) high.points.at(side).push_back(point.at);
    }
  }
  for (double& value : high.values) value /= std::max(all, 1.0);
  return by_gap(high);
}

Comparison compare_terrain(const Board& board, const SideWalks& both) {
  // By chance alone, the gap grows with the root of the number of pieces.
  constexpr double kLargestUsualArea = 72 * 48;
  const double scale = std::max(1.0, std::sqrt(board.land.width * board.land.height / kLargestUsualArea));
  Comparison terrain = blank_comparison(SideMeasure::Terrain, kTerrainGap * scale);
  for (const Piece& piece : board.pieces) {
    const double worth = TerrainWorth(piece, piece.centre).with(board.objectives);
    const double hold = worth == 0 || piece.outline->empty() ? 0 : hold_on(both.to(*piece.outline));
    if (hold == 0) continue;
    terrain.pieces.at(hold > 0 ? 0 : 1).push_back(piece.id);
    terrain.values.at(hold > 0 ? 0 : 1) += std::abs(hold) * worth;
  }
  return by_gap(terrain);
}

Comparison compare_banks(const Board& board, const SideWalks& both, std::span<const MeshPoint> points) {
  Comparison comparison = blank_comparison(SideMeasure::Banks, kBankGap);
  const Banks banks(board, both.starts);
  for (const Objective& objective : board.objectives) {
    const double lead = banks.lead_at(objective.at);
    comparison.values.at(lead > 0 ? 0 : 1) += std::abs(lead);
  }
  for (const auto& [row, column, at, walks] : points) {
    if (const double lead = banks.lead_at(at); std::abs(lead) > 0.25)
      comparison.points.at(lead > 0 ? 0 : 1).push_back(at);
  }
  return by_gap(comparison);
}

Comparison compare_together(std::span<const Comparison> others) {
  Comparison together = blank_comparison(SideMeasure::Together, 1);
  for (const Comparison& each : others) {
    together.values.at(each.leader()) += weight_of(each.measure) * std::abs(each.lead);
    if (each.measure == SideMeasure::Terrain) together.pieces = each.pieces;
  }
  return by_gap(together);
}

}  // namespace

double weight_of(SideMeasure measure) {
  // In the order of `SideMeasure`.
  constexpr std::array kWeights{0.3, 0.1, 0.25, 0.35, 0.1, 0.55, 1.1, 1.8, 0.0};
  return kWeights.at(static_cast<std::size_t>(measure));
}

double cover_lead(BySide<double> shares) {
  // A lead is too great only where it is over the gap, and over the whole of the other side's share too.
  return (shares[0] - shares[1]) / std::max(kCoverGap, std::ranges::min(shares));
}

double buildings_lead(BySide<double> buildings, BySide<double> strong_points) {
  // Two buildings to none are too many, and so are three more of either sort.
  const double by_buildings = (buildings[0] - buildings[1]) / (std::ranges::min(buildings) == 0 ? 1.5 : 2.5);
  const double by_all = (strong_points[0] - strong_points[1]) / 2.5;
  return std::abs(by_all) > std::abs(by_buildings) ? by_all : by_buildings;
}

double Sides::distance_from_fair() const {
  // What is left is a little nearer to fair for each part that is opened up.
  double sum = cut_off.empty() ? 0 : 1 + (std::log(static_cast<double>(cut_off.size())) / 2);
  for (const Comparison& each : comparisons) sum += is_raid ? 0 : each.excess();
  return sum;
}

std::optional<std::size_t> Sides::favoured() const {
  if (is_raid || std::ranges::all_of(comparisons, &Comparison::is_even)) return std::nullopt;
  if (const Comparison& together = *find(SideMeasure::Together); !together.is_even()) return together.leader();
  return std::ranges::max(
             comparisons, {},
             [](const Comparison& each) { return each.is_even() ? 0 : weight_of(each.measure) * std::abs(each.lead); })
      .leader();
}

bool has_sides(const Plan& plan) { return !is_sea(plan.board.ground) && !plan.info().is_blank(); }

std::optional<Sides> sides_of(const Plan& plan) {
  return !has_sides(plan) ? std::nullopt : std::optional(sides_of(plan, SideWalks(plan.board)));
}

Sides sides_of(const Plan& plan, const SideWalks& walks) {
  const Board& board = plan.board;
  const SightMesh mesh = mesh_over(board);
  const std::vector<MeshPoint> points = points_of(mesh, walks);
  Sides sides{walks.starts, {}, is_raid(plan), {}};
  if (!plan.ignored_findings.contains(kCutOff) && !plan.ignored_findings.contains(kRiverWithoutCrossing))
    sides.cut_off = cut_off_land(walks.map, board.land.box());
  if (!board.objectives.empty()) sides.comparisons.push_back(compare_objectives(board, walks));
  sides.comparisons.push_back(compare_ground(board, walks));
  sides.comparisons.push_back(compare_cover(board, walks.starts));
  sides.comparisons.push_back(compare_hiding(board, walks, points, std::max(0.01, plan.info().check.shelter_gap)));
  sides.comparisons.push_back(compare_buildings(board, walks));
  sides.comparisons.push_back(compare_high_ground(board, walks, mesh, points));
  sides.comparisons.push_back(compare_terrain(board, walks));
  if (!board.objectives.empty() && board.has_route(kRiver) &&
      !is_among(Zone::Shape::Landing, board.zones, &Zone::shape))
    sides.comparisons.push_back(compare_banks(board, walks, points));
  sides.comparisons.push_back(compare_together(sides.comparisons));
  return sides;
}

bool is_raid(const Plan& plan) {
  const std::vector<Zone>& zones = plan.board.zones;
  return plan.ignored_findings.contains(kOneSided) || is_among(Zone::Shape::Landing, zones, &Zone::shape) ||
         (!zones.empty() && plan.option_or("deployment", "") == "centre");
}

bool is_unfair(const Plan& plan) {
  const std::optional<Sides> sides = sides_of(plan);
  return sides && sides->distance_from_fair() > 0;
}

}  // namespace terrain
