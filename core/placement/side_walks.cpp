#include "core/placement/side_walks.h"

#include <algorithm>

#include "core/board/coverage.h"
#include "core/placement/markers.h"

namespace terrain {
namespace {

struct WorthWeights {
  double anywhere = 0;
  double at_objective = 0;
};

WorthWeights weights_of(const Piece& piece) {
  if (piece.traits.is_hill) return {0.55, 0.65};
  if (is_building(piece)) return {0.75, 2.5};
  if (gives_cover(piece)) return piece.blocks_sight ? WorthWeights{0.25, 1.25} : WorthWeights{0.1, 0.8};
  return covers_ground(piece) && piece.traits.going != Going::Open ? WorthWeights{-0.1, -0.5} : WorthWeights{};
}

Board rivers_of(const Board& board) {
  Board rivers;
  rivers.land = board.land;
  rivers.routes = board.routes_of(kRiver);
  return rivers;
}

}  // namespace

BySide<Start> starts_on(const Board& board) {
  const auto is_second = [&board](const Zone& zone) { return board.side_of(zone) == 1; };
  const bool is_marked = std::ranges::any_of(board.zones, is_second);
  BySide<Start> starts;
  for (const Zone& zone : is_marked ? board.zones : zones_for(board, "long-edges", Chance(0, ""))) {
    Start& start = starts.at(is_marked ? board.side_of(zone) : starts[0].zones.size());
    if (start.zones.empty()) start = {is_marked ? zone.name : std::string(name_of(zone.edge)), {}, is_marked};
    start.zones.push_back(board.outline_of(zone));
  }
  return starts;
}

SideWalks::SideWalks(const Board& board)
    : starts(starts_on(board)), map(board), walks{Walks(map, starts[0].zones), Walks(map, starts[1].zones)} {}

double SideWalks::claim_on(std::size_t cell) const {
  return std::clamp(0.5 + (head_start(to_cell(cell)) / 2), 0.0, 1.0);
}

Banks::Banks(const Board& board, const BySide<Start>& starts)
    : map_(rivers_of(board)), regions_(map_), leads_(regions_.sizes.size()) {
  for (std::size_t side = 0; side < 2; ++side) {
    std::vector<std::size_t> under;
    for (const Polygon& zone : starts.at(side).zones)
      map_.for_each_cell(zone, [&](std::size_t cell, Point /*centre*/) { under.push_back(regions_.of_cell[cell]); });
    std::erase(under, 0);
    for (const std::size_t region : under) leads_[region] += (side == 0 ? 1 : -1) / static_cast<double>(under.size());
  }
}

TerrainWorth::TerrainWorth(const Piece& piece, Point centre)
    : centre_(centre), radius_((piece.width + piece.depth) / 4) {
  constexpr Inches kUsualLength = 6;
  const WorthWeights weights = weights_of(piece);
  const double size =
      std::clamp(std::max(piece.width, piece.depth) / kUsualLength, is_building(piece) ? 1.0 : 0.0, 2.0);
  alone_ = size * weights.anywhere;
  at_objective_ = size * weights.at_objective;
}

double TerrainWorth::gain_from(Point objective) const {
  constexpr Inches kWithinUse = 15;
  const double nearness = std::clamp(1 - ((distance(centre_, objective) - radius_) / kWithinUse), 0.0, 1.0);
  return at_objective_ * nearness * nearness;
}

double TerrainWorth::with(std::span<const Objective> objectives) const {
  double worth = alone_;
  for (const Objective& objective : objectives) worth += gain_from(objective.at);
  return worth;
}

double hold_on(BySide<Inches> walks) {
  constexpr Inches kFirm = 10;
  const Inches lead = head_start(walks);
  return std::copysign(std::clamp((std::abs(lead) - SideWalks::kContested) / (kFirm - SideWalks::kContested), 0.0, 1.0),
                       lead);
}

std::optional<std::size_t> first_there(BySide<Inches> walks) {
  if (std::abs(head_start(walks)) < SideWalks::kContested) return std::nullopt;
  return head_start(walks) > 0 ? 0 : 1;
}

}  // namespace terrain
