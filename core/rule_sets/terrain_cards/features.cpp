#include "core/rule_sets/terrain_cards/features.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/placement/free_space.h"
#include "core/placement/loose_placement.h"
#include "core/rules/rules_toml.h"

namespace terrain::terrain_cards {
namespace {

Inches length_of(std::string_view size) {
  if (size == "large") return 12;
  return size == "medium" ? 8 : 6;
}

Piece feature_piece(const Board& board, const RuleTables& rules, const FeatureCard& card, Point size, LookSeed look) {
  const TerrainKind& kind = rules.kind(card.feature);
  return loose_piece(board, kind, rules.type(kind.types.front()), look, size);
}

/// The feature as its card shows it, with the middle of the card at `middle`.
Piece as_shown(const Plan& plan, const RuleTables& rules, const FeatureCard& card, Point middle, Degrees facing) {
  const Piece piece = feature_piece(plan.board, rules, card, {length_of(card.size), card.width},
                                    Chance(plan.dice_seed(), "look/" + card.id).bits());
  return with_pose(piece, middle + turned(card.place, facing), card.turn + facing);
}

/// The water that the piece lies in, or null. Of two, it is the one nearer the piece's centre.
const Route* water_under(const Board& board, const Piece& piece) {
  const Route* nearest = nullptr;
  const auto away = [&piece](const Route& route) {
    return distance(nearest_on_line(*route.points, piece.centre), piece.centre);
  };
  for (const Route& route : board.routes) {
    const auto is_wet = [&](Point at) { return within_reach(*piece.outline, at, (route.width / 2) + kClearance); };
    if (route.is_water() && std::ranges::any_of(*route.points, is_wet) &&
        (nearest == nullptr || away(route) < away(*nearest)))
      nearest = &route;
  }
  return nearest;
}

/// It stays in its sector if it can.
void put_near(Board& board, Piece piece, Square square, const SpotTest& allows = {}) {
  piece.id = board.unused_id();
  piece.placed_by = feature_key(square);
  std::optional<Piece> found = in_nearest_room(board, piece, board.box_of(square), allows);
  if (!found) found = in_nearest_room(board, piece, board.land.box(), allows);
  board.pieces.push_back(found ? *found : moved_to_free_space(board, piece));
}

void split_by(const Route& water, Board& board, const RuleTables& rules, const Sector& sector, const Piece& whole) {
  const Point size =
      sector.is_large() ? Point{length_of("medium"), 6.5} : Point{length_of("small"), whole.takes_road ? 6 : 4.8};
  const Point wet = nearest_on_line(*water.points, whole.centre);
  // A little way along the water each way gives its direction, even on a bend.
  const std::vector<Polyline> stretch = clipped(*water.points, Box{}.moved(wet).grown(3));
  const Degrees flow = stretch.empty() ? 0 : bearing(stretch.front().back() - stretch.front().front());
  // A settlement keeps its streets square with the table.
  const Degrees turn = whole.takes_road ? 90 * std::round((flow - 90) / 90) : flow - 90;
  for (const bool is_right : {false, true}) {
    const Piece part = feature_piece(board, rules, *sector.card, size, whole.look_seed + (is_right ? 1 : 2));
    const Point bank = wet + heading(flow + (is_right ? 90 : -90)) * ((water.width / 2) + (size.y / 2) + 0.7);
    put_near(board, with_pose(part, bank, turn), sector.square,
             [&](Point centre) { return is_right_of(*water.points, centre) == is_right; });
  }
}

}  // namespace

StepKey feature_key(Square square) { return StepKey("feature", square); }

Tile tile_of(const Sector& sector, const Plan& plan, const RuleTables& rules) {
  Tile tile{sector.card->id, capitalised(sector.name()), "", {}, static_cast<Degrees>(sector.facing)};
  tile.picture.land = {kSectorSide, kSectorSide};
  const Point middle = tile.picture.land.box().centre();
  if (sector.is_stream()) {
    const Polyline line{{0, middle.y}, {6, middle.y - 0.4}, middle, {18, middle.y + 0.4}, {kSectorSide, middle.y}};
    tile.picture.add_route(route_kind(kStream), line);
  } else if (sector.is_feature()) {
    Piece piece = as_shown(plan, rules, *sector.card, middle, 0);
    piece.id = Id{1};
    tile.detail = plan.board.unit.size_text(piece.width, piece.depth);
    tile.picture.pieces.push_back(std::move(piece));
  }
  return tile;
}

std::string lay_feature(Plan& plan, const RuleTables& rules, const Sector& sector) {
  Board& board = plan.board;
  const Piece piece = as_shown(plan, rules, *sector.card, board.box_of(sector.square).centre(), sector.facing);
  const Route* water = water_under(board, piece);
  if (water == nullptr || sector.card->size == "small") {
    put_near(board, piece, sector.square);
    return water == nullptr ? fmt::format("The {} goes where its card shows it", sector.name())
                            : fmt::format("The {} moves the {} aside", water->kind->id, sector.name());
  }
  split_by(*water, board, rules, sector, piece);
  return fmt::format("The {} splits the {} into two {} ones", water->kind->id, sector.name(),
                     sector.is_large() ? "medium" : "small");
}

}  // namespace terrain::terrain_cards
