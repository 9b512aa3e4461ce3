#include "core/rule_sets/terrain_cards/terrain_cards.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/geometry/curve.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/placer/placer.h"
#include "core/rule_sets/terrain_cards/waters.h"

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

/// Features keep their sizes until a sector is well short of its usual side.
double scale_in(const Box& ground) {
  return std::min(1.0, std::min(ground.width(), ground.height()) / (kSectorSide - 3));
}

/// The feature as the sector's card shows it, with the card stretched over `ground`.
Piece as_shown(const Plan& plan, const Sector& sector, const Box& ground, Degrees facing) {
  const FeatureCard& card = *sector.card;
  const Piece piece =
      feature_piece(plan.board, plan.rules(), card, Point{length_of(card.size), card.width} * scale_in(ground),
                    Chance(plan.dice_seed(), "look/" + sector.id).bits());
  const Point place =
      stretched(turned(card.place, facing), {kSectorSide, kSectorSide}, {ground.width(), ground.height()});
  return with_pose(piece, ground.centre() + place, card.turn + facing);
}

/// Null where the table has no water.
const Route* nearest_water(const Board& board, Point place) {
  const auto nearest = std::ranges::min_element(board.routes, {}, [place](const Route& route) {
    return route.is_water() ? distance(nearest_on_line(*route.points, place), place) : kUnbounded;
  });
  return nearest != board.routes.end() && nearest->is_water() ? &*nearest : nullptr;
}

bool lies_in_water(Board board, const Piece& piece) {
  board.remove_routes(kRoad);
  return lies_on_route(board, piece);
}

/// It stays in its sector if it can.
void put_near(Board& board, const RuleTables& rules, Piece piece, Square square, const SpotTest& allows = {}) {
  piece.id = board.unused_id();
  piece.placed_by = feature_key(square);
  std::optional<Placement> found = place(board, rules, nearest_room(piece, board.box_of(square), allows));
  if (!found) found = place(board, rules, nearest_room(piece, board.land.box(), allows));
  board.pieces.push_back(found ? found->piece : moved_to_free_space(board, piece));
}

void split_by(const Route& water, Board& board, const RuleTables& rules, const Sector& sector, const Piece& whole) {
  const Point size =
      (sector.is_large() ? Point{length_of("medium"), 6.5} : Point{length_of("small"), whole.takes_road ? 6 : 4.8}) *
      scale_in(board.box_of(sector.square));
  const Point wet = nearest_on_line(*water.points, whole.centre);
  // A little way along the water each way gives its direction, even on a bend.
  const std::vector<Polyline> stretch = clipped(*water.points, Box{}.moved(wet).grown(3));
  const Degrees flow = stretch.empty() ? 0 : bearing(stretch.front().back() - stretch.front().front());
  // A settlement keeps its streets square with the table.
  const Degrees turn = whole.takes_road ? 90 * std::round((flow - 90) / 90) : flow - 90;
  for (const bool is_right : {false, true}) {
    const Piece part = feature_piece(board, rules, *sector.card, size, whole.look_seed + (is_right ? 1 : 2));
    const Point bank = wet + heading(flow + (is_right ? 90 : -90)) * ((water.width / 2) + (size.y / 2) + 0.7);
    put_near(board, rules, with_pose(part, bank, turn), sector.square,
             [&](Point centre) { return is_right_of(*water.points, centre) == is_right; });
  }
}

/// Lays the mill on the nearest bank that has room, with its side to the water. Returns false if none has.
bool put_on_bank(Board& board, const RuleTables& rules, const Piece& mill, Square square) {
  PlaceRequest request(mill, kAnywhere, {{Spacing::Clear}});
  request.piece.placed_by = feature_key(square);
  for (const Route& water : board.routes) {
    const Polyline line = water.is_water() ? resampled(*water.points, 1.5) : Polyline();
    for (std::size_t point = 1; point + 1 < line.size(); ++point) {
      for (const Degrees side : {-90, 90}) {
        const Degrees out = bearing(line[point + 1] - line[point - 1]) + side;
        const Point bank = line[point] + heading(out) * (((water.width + mill.depth) / 2) + 0.75);
        request.candidates.push_back({bank, out, -distance(bank, mill.centre)});
      }
    }
  }
  const std::optional<Placement> found = request.candidates.empty() ? std::nullopt : place(board, rules, request);
  if (found) put(board, *found);
  return found.has_value();
}

}  // namespace

Tile tile_of(const Sector& sector, const Plan& plan) {
  Tile tile{sector.id, capitalised(sector.name()), "", Board(), static_cast<Degrees>(sector.facing), {}};
  tile.picture.land = {kSectorSide, kSectorSide};
  const Point middle = tile.picture.land.box().centre();
  if (sector.is_stream()) {
    Chance chance(0, sector.card->id);
    add_watercourse(tile.picture, {kStream, {{0, middle.y}, {kSectorSide, middle.y}}}, chance);
  } else if (sector.is_feature()) {
    Piece piece = as_shown(plan, sector, tile.picture.land.box(), 0);
    piece.id = Id{1};
    const double scale = scale_in(plan.board.box_of(sector.square));
    tile.detail = plan.board.unit.size_text(piece.width * scale, piece.depth * scale);
    tile.picture.pieces.push_back(std::move(piece));
  }
  return tile;
}

std::string lay_feature(Plan& plan, const Sector& sector) {
  const RuleTables& rules = plan.rules();
  Board& board = plan.board;
  const Piece piece = as_shown(plan, sector, board.box_of(sector.square), sector.facing);
  if (sector.is_mill() && put_on_bank(board, rules, piece, sector.square))
    return fmt::format("The watermill goes to the {}", nearest_water(board, board.pieces.back().centre)->kind->id);
  const Route* water = lies_in_water(board, piece) ? nearest_water(board, piece.centre) : nullptr;
  if (water == nullptr || sector.card->size == "small") {
    put_near(board, rules, piece, sector.square);
    return water == nullptr ? fmt::format("The {} goes where its card shows it", sector.name())
                            : fmt::format("The {} moves the {} aside", water->kind->id, sector.name());
  }
  split_by(*water, board, rules, sector, piece);
  return fmt::format("The {} splits the {} into two {} ones", water->kind->id, sector.name(),
                     sector.is_large() ? "medium" : "small");
}

std::vector<Tile> cards_to_print(const Plan& plan) {
  std::vector<Tile> cards;
  for (const std::string& id : deck_of(plan))
    cards.push_back(tile_of({{}, plan.rules().find_feature_card(id), 0, {}, id}, plan));
  // These are set aside, and replace stream cards under the advanced rules.
  const Inches middle = kSectorSide / 2;
  const Watercourse river{kRiver, {{0, middle}, {kSectorSide, middle}}};
  const Watercourse bend{kStream, {{0, middle}, {middle, middle}, {middle, 0}}};
  for (const bool is_river : {true, true, false, false}) {
    Chance chance(static_cast<Seed>(cards.size()), "spare");
    Tile& card = cards.emplace_back(
        Tile{"spare", is_river ? "River" : "Stream bend", "set aside: not in the draw", Board(), 0, {}});
    card.picture.land = {kSectorSide, kSectorSide};
    add_watercourse(card.picture, is_river ? river : bend, chance);
  }
  return cards;
}

}  // namespace terrain::terrain_cards
