#include "core/placement/markers.h"

#include <algorithm>

#include "core/placement/symmetry/mirror.h"

namespace terrain {
namespace {

constexpr std::string_view kSideA = "Side A";
constexpr std::string_view kSideB = "Side B";
constexpr Inches kLandingDepth = 2;

Zone strip_along(const Board& board, std::string_view name, Edge edge, double share) {
  Inches depth = std::round(share * (runs_across(edge) ? board.land.height : board.land.width));
  // At sea a fleet has as much water by the land as by the open edge.
  if (board.coast && board.coast->is_at_sea() && edge == opposite(board.coast->sea_edge)) {
    const Shore shore(*board.coast, board.table());
    depth += std::round(area_of(shore.dry_ground()) / shore.length());
  }
  return Zone::strip(std::string(name), edge, depth);
}

/// The ground that has the corners to set up in. At sea it stops short of the land's furthest point.
Box ground_for_corners(const Board& board) {
  const Box whole = board.land.box();
  if (!board.coast || !board.coast->is_at_sea()) return whole;
  const Shore shore(*board.coast, board.table());
  const Inches water = std::ranges::min(*board.coast->shore, {}, &ShorePoint::water).water;
  return whole.moved(shore.inland() * -std::ceil(shore.breadth() - water)).within(whole);
}

Zone outlined(std::string_view name, Polygon outline) {
  return {std::string(name), Edge::Top, 0, Zone::Shape::Outline, rounded(std::move(outline))};
}

std::vector<Zone> corner_zones(const Box& ground, bool from_top_left) {
  const Inches side = std::round(std::min(ground.width(), ground.height()) * 0.6);
  const Inches left = from_top_left ? ground.left : ground.right;
  const Polygon corner{
      {left, ground.top}, {left + (from_top_left ? side : -side), ground.top}, {left, ground.top + side}};
  return {outlined(kSideA, corner), outlined(kSideB, moved(turned(corner, 180), ground.centre() * 2))};
}

}  // namespace

std::vector<Zone> zones_for(const Board& board, std::string_view deployment, Chance chance) {
  const bool is_wide = board.land.width >= board.land.height;
  const Edge long_edge = is_wide ? Edge::Top : Edge::Left;
  const Edge short_edge = is_wide ? Edge::Left : Edge::Top;
  if (deployment == "corners") return corner_zones(ground_for_corners(board), chance.coin());
  if (deployment == "landing" && board.coast) {
    const Edge sea_edge = board.coast->sea_edge;
    return {{"Landing party", sea_edge, kLandingDepth, Zone::Shape::Landing, {}},
            strip_along(board, "Defenders", opposite(sea_edge), 0.25)};
  }
  if (deployment == "centre") {
    Polygon disc;
    for (int angle = 0; angle < 360; angle += 10)
      disc.push_back(board.land.box().centre() +
                     (heading(angle) * std::round(std::min(board.land.width, board.land.height) / 5)));
    return {outlined(kSideA, disc), strip_along(board, kSideB, short_edge, 0.125),
            strip_along(board, kSideB, opposite(short_edge), 0.125)};
  }
  const Edge edge = deployment == "short-edges" ? short_edge : long_edge;
  return {strip_along(board, kSideA, edge, 0.25), strip_along(board, kSideB, opposite(edge), 0.25)};
}

std::vector<Polyline> inner_border(const Board& board, const Zone& zone) {
  Polyline outline = board.outline_of(zone);
  outline.push_back(outline.front());
  return clipped(outline, (zone.shape == Zone::Shape::Landing ? board.table() : board.land.box()).grown(-0.03));
}

Zone dragged(const Board& board, Zone zone, Point by) {
  if (zone.shape == Zone::Shape::Outline) {
    zone.outline = rounded(moved(zone.outline, board.table().room_for(bounds(zone.outline)).nearest(by)));
  } else {
    const Inches most = runs_across(zone.edge) ? board.land.height : board.land.width;
    zone.depth =
        std::clamp(std::round(2 * (zone.depth + dot(by, inwards_from(zone.edge)))) / 2, Zone::kLeastDepth, most);
  }
  return zone;
}

}  // namespace terrain
