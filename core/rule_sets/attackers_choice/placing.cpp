#include "core/rule_sets/attackers_choice/placing.h"

#include <algorithm>

#include "core/analysis/balance/scores.h"
#include "core/base/text.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/pieces/proposal.h"
#include "core/placement/placer/outline.h"
#include "core/placement/placer/placer.h"

namespace terrain::attack {
namespace {

constexpr double kUsualGround = 48 * 36;
constexpr int kAttempts = 72;
/// The article's distances come first, so each third of the attempts lets the pieces lie closer than the last.
constexpr std::array kSpacings{Spacing::Playable, Spacing::Touching, Spacing::Clear};
constexpr int kRouteTries = 22;
/// No hill or clearing is narrower than this, however small the table.
constexpr Inches kNarrowestArea = 5;
/// A door faces a road that is this close.
constexpr Inches kRoadInSight = 8;

Inches span_of(const Polygon& outline) {
  double squared = 0;
  for (const Point one : outline) {
    for (const Point other : outline) squared = std::max(squared, squared_length(other - one));
  }
  return std::sqrt(squared);
}

/// The article's thickets are up to 12″ across, and its hills up to 8″. Fields and clearings are ours.
Inches widest_of(std::string_view kind) {
  if (kind == "hill") return 8;
  return kind == "field" ? 10 : 12;
}

/// Area terrain comes in several sizes. Later attempts keep to the smaller ones.
Point size_for(const TerrainKind& kind, const PieceType& type, LookSeed look, int attempt, Chance& chance) {
  Point size{type.width, type.depth};
  if (type.in_collection || (kind.id != "thicket" && kind.id != "hill" && kind.id != "clearing" && kind.id != "field"))
    return size;
  if (type.shape == Shape::Blob) size.y = size.x * chance.between(0.84, 1);
  const Inches span = (widest_of(kind.id) - 0.05) * (kind.id == "hill" ? 1 : chance.between(0.87, 1)) *
                      std::max(0.72, 1 - (0.015 * attempt));
  const double least = type.shape == Shape::Blob ? kNarrowestArea / size.y : 0;
  return size * std::max(least, span / span_of(outline_of(type.shape, size.x, size.y, look)));
}

Piece piece_for(const Board& board, const RuleTables& rules, std::string_view choice, int attempt, Chance& chance) {
  const PieceType* named = rules.find_type(choice);
  const TerrainKind& kind = named != nullptr ? rules.kind_of(*named) : rules.kind(choice);
  const PieceType& type = named != nullptr ? *named : proposed_type(board, rules, kind, {}, false, {}, chance);
  const LookSeed look = chance.bits();
  // Areas are smaller on a table that is smaller than the usual one.
  const double room = type.is_moulded() && kind.id != "lake"
                          ? std::min(1.0, std::sqrt(board.land.width * board.land.height / kUsualGround))
                          : 1;
  const Point size = size_for(kind, type, look, attempt, chance);
  return loose_piece(board, kind, type, look, size * std::max(room, std::min(1.0, kNarrowestArea / size.y)));
}

/// A building faces the road, or else the middle.
Degrees door_bearing(const Board& board, Point place) {
  const std::optional<Point> road = board.nearest_route_point(place, kRoad);
  return bearing((road && distance(*road, place) < kRoadInSight ? *road : board.land.box().centre()) - place);
}

/// An area's natural outline keeps to the article's sizes, and a lake's middle stays 3″ from its shore.
Condition keeps_size_of(const Piece& piece) {
  const Inches widest = std::max(widest_of(piece.kind), span_of(*piece.outline) + 0.03);
  const Inches core = piece.kind == "lake" ? std::min(3.0, gap_to_sides(*piece.outline, piece.centre) - 0.02) : 0;
  return Condition([widest, core, least = std::min(kNarrowestArea, piece.depth)](const Piece& area) {
    return area.depth >= least && span_of(*area.outline) <= widest && gap_to_sides(*area.outline, area.centre) >= core;
  });
}

PlaceRequest request_for(const Plan& plan, const Board& board, const PlacementTurn& turn, const Piece& piece,
                         Spacing spacing, Chance& chance) {
  const Point way = heading(chance.between(0, 360));
  const Point near_middle = board.land.box().centre() + way * chance.between(0, 3.5);
  const Degrees own_turn = piece.entrance ? 90.0 * chance.from(0, 3) : chance.between(0, 360);
  PlaceRequest request(with_pose(piece, near_middle, own_turn), board.land.box(), {{spacing}});
  request.where = where_for(plan, board, turn);
  request.where.conditions.push_back(keeps_size_of(piece));
  request.softens = true;
  request.steps = spacing == Spacing::Playable ? 6 : 12;
  if (turn.is_centre()) return request;

  request.turn_at = [&board, own_turn, has_door = piece.entrance.has_value()](Point centre) {
    return has_door ? door_bearing(board, centre) : own_turn;
  };
  // The list gives few areas, so they spread over the table before they gather.
  request.appeal = {.habit = 1,
                    .room = spacing != Spacing::Playable || plan.rules().type(piece.type).is_moulded() ? 0.6 : 0};
  if (piece.value == 0) return request;
  // It leans towards where it evens the halves. An extra area goes to the barest quarter, unless no room is found
  // there.
  constexpr double kForEachPoint = 0.5;
  request.appeal.extra = [gaps = gaps_left_by(piece.value, board)](Point at) { return -kForEachPoint * gaps(at); };
  if (turn.slot->near_to.empty() && !piece.entrance && spacing != Spacing::Clear)
    request.home = neediest_quarter(board).grown(-2);
  return request;
}

void add_piece(Board& board, const PlacementTurn& turn, Piece piece) {
  piece.placed_by = turn.key;
  piece.anchor = Loose{.locked = false, .is_centrepiece = turn.is_centre()};
  board.pieces.push_back(std::move(piece));
}

bool try_routes(Board& board, const PlacementTurn& turn, std::string_view choice, Chance& chance) {
  const std::size_t others = board.routes.size();
  for (int tried = 0; tried < kRouteTries; ++tried) {
    add_routes(board, turn.key, choice, std::nullopt, chance);
    const auto is_in_way = [&board](const Piece& piece) { return !has_room(board, piece); };
    if (route_keeps_to(turn, board, board.routes.back()) && std::ranges::none_of(board.pieces, is_in_way)) return true;
    board.routes.resize(others);
  }
  return false;
}

/// The same attempt on the same board gives the same result. So an attempt that once found room for all the turns to
/// come finds it again at each of them.
bool try_turn(const Plan& plan, Board& board, const PlacementTurn& turn, std::string_view choice, int attempt) {
  Chance chance = plan.chance(turn.key, std::to_string(attempt));
  if (is_route(choice)) return try_routes(board, turn, choice, chance);
  const Piece piece = piece_for(board, plan.rules(), choice, attempt, chance);
  const Spacing spacing = kSpacings.at(static_cast<std::size_t>(3 * attempt / kAttempts));
  const std::optional<Placement> found =
      place(board, plan.rules(), request_for(plan, board, turn, piece, spacing, chance));
  if (found) add_piece(board, turn, found->piece);
  return found.has_value();
}

/// There is no result where earlier edits have left no legal spot.
std::optional<Board> with_proposal(const Plan& plan, const PlacementTurn& turn, std::string_view choice) {
  std::optional<Board> legal;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    Board board = plan.board;
    if (!try_turn(plan, board, turn, choice, attempt)) continue;
    Board finished = board;
    const auto has_place = [&](const PlacementTurn& later) {
      return plan.is_answered(later.key) || try_turn(plan, finished, later, proposed_choice(plan, later), attempt);
    };
    if (std::ranges::all_of(turns_of(plan), has_place)) return board;
    if (!legal) legal = std::move(board);
  }
  return legal;
}

}  // namespace

std::string_view proposed_choice(const Plan& plan, const PlacementTurn& turn) {
  return Chance(plan.dice_seed(), turn.key).one_of(turn.slot->choices);
}

std::string choice_phrase(const RuleTables& rules, std::string_view choice) {
  if (is_route(choice)) return std::string(route_phrase(choice));
  const PieceType* type = rules.find_type(choice);
  return type != nullptr ? type->phrase : with_article(rules.kind(choice).name);
}

void take_turn(Plan& plan, const PlacementTurn& turn, std::string_view choice, std::optional<Point> spot) {
  std::optional<Board> proposal = with_proposal(plan, turn, choice);
  Board& board = plan.board;
  Chance chance = plan.chance(turn.key, "0");
  if (proposal && !spot) {
    board = *std::move(proposal);
  } else if (is_route(choice)) {
    add_routes(board, turn.key, choice, spot, chance);
  } else {
    const Piece piece = proposal ? proposal->pieces.back() : piece_for(board, plan.rules(), choice, kAttempts, chance);
    add_piece(board, turn,
              moved_to_free_space(board, with_pose(piece, spot.value_or(board.land.box().centre()), piece.turn)));
  }
}

}  // namespace terrain::attack
