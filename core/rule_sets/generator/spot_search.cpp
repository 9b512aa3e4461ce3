#include "core/rule_sets/generator/tasks.h"

#include <algorithm>

#include "core/analysis/balance/scores.h"
#include "core/analysis/sight/lanes.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/placement/pieces/proposal.h"
#include "core/placement/placer/landmarks.h"
#include "core/placement/placer/outline.h"
#include "core/placement/placer/placer.h"
#include "core/placement/placer/where_rule.h"

namespace terrain::generator {
namespace {

constexpr int kSpotsOnLanes = 220;
constexpr std::size_t kLanesCounted = 80;
/// A door faces a road that is this close.
constexpr Inches kRoadInSight = 8;

Piece sized_piece(const Board& board, const TerrainKind& kind, const PieceType& type, Point size, LookSeed look) {
  if (type.in_collection) size = {};
  if ((size.x < size.y) != (type.width < type.depth)) std::swap(size.x, size.y);
  return loose_piece(board, kind, type, look, size);
}

/// The piece, and then those that may stand in for it where it has no room: its smallest size, an area shrunk, and
/// smaller pieces of the collection.
std::vector<Piece> sizes_to_try(const Board& board, const RuleTables& rules, const TerrainKind& kind,
                                const Piece& first) {
  constexpr std::size_t kMostOwnedTried = 4;
  const PieceType& type = rules.type(first.type);
  std::vector<Piece> pieces{first};
  SizeWish smaller{{}, {}, {{first.width, first.depth}}};
  while (const PieceType* owned = type.in_collection && pieces.size() < kMostOwnedTried
                                      ? owned_type_left(kind, board, rules, smaller)
                                      : nullptr) {
    pieces.push_back(sized_piece(board, kind, *owned, {}, first.look_seed));
    smaller.too_large.push_back({owned->width, owned->depth});
  }
  if (type.in_collection || kind.sizes.empty()) return pieces;
  const Point smallest = std::ranges::min(kind.sizes, {}, [](Point size) { return size.x * size.y; });
  if (smallest.x * smallest.y < 0.99 * first.width * first.depth)
    pieces.push_back(sized_piece(board, kind, type, smallest, first.look_seed));
  return pieces;
}

/// A piece faces a road that is near, and otherwise lies square with what it likes best.
Degrees turn_at(Point place, const Board& board, const Landmarks& landmarks, Chance& chance) {
  const std::optional<Point> road = board.nearest_route_point(place, kRoad);
  if (road && distance(*road, place) < kRoadInSight) return bearing(*road - place);
  const Degrees square = 90.0 * chance.from(0, 3);
  const Landmarks::Landmark* favourite = landmarks.favourite_at(place);
  return square + (favourite != nullptr ? favourite->turn() : chance.between(-12, 12));
}

Point scattered_in(const Box& home, const DiceSum& scatter, Chance& chance) {
  const Dice dice = scatter.dice;
  const int roll = dice.count > 0 ? dice.roll_of(seeded_faces(dice, Chance(chance.bits(), "scatter"))) : 0;
  return home.nearest(home.centre() + heading(chance.between(0, 360)) * std::max(0, roll + scatter.plus));
}

/// A lane runs from edge to edge, so it crosses any outline that has corners on both sides of it.
bool cuts(const Polygon& outline, const Lane& lane) {
  const auto has_corner_on = [&](double side) {
    return std::ranges::any_of(outline,
                               [&](Point corner) { return side * cross(lane.to - lane.from, corner - lane.from) > 1; });
  };
  return has_corner_on(-1) && has_corner_on(1);
}

/// Poses on the lanes, which appeal by the share of them that they would cut.
std::vector<Candidate> on_lanes(const std::vector<Lane>& lanes, const PlaceRequest& request, bool is_round,
                                const Box& ground, Chance& chance) {
  constexpr double kForAllLanes = 100;
  // Each lane as the unit step square to it, and its distance from the origin along that.
  const std::vector<std::pair<Point, Inches>> lines = mapped(lanes, [](const Lane& lane) {
    const Point normal = Point{lane.from.y - lane.to.y, lane.to.x - lane.from.x} * (1 / distance(lane.from, lane.to));
    return std::pair{normal, dot(normal, lane.from)};
  });
  const Piece& piece = request.piece;
  std::vector<Candidate> candidates;
  for (int spot = 0; spot < kSpotsOnLanes; ++spot) {
    const Lane& lane = chance.one_of(lanes);
    const Point on_lane = between(lane.from, lane.to, chance.between(0, 1));
    const Degrees turn = whole_degrees(request.turn_at(on_lane));
    const Point front = heading(turn);
    const Point wide = Point{-front.y, front.x} * (piece.width / 2);
    const Point deep = front * (piece.depth / 2);
    const Point half{std::abs(wide.x) + std::abs(deep.x), std::abs(wide.y) + std::abs(deep.y)};
    const Point deep_shift = deep * chance.between(-0.7, 0.7);
    const Point wide_shift = wide * chance.between(-0.7, 0.7);
    const Point centre = ground.room_for(bounds(half * -1, half)).nearest(on_lane + wide_shift + deep_shift);
    const auto cut = std::ranges::count_if(lines, [&](const std::pair<Point, Inches>& line) {
      return std::abs(dot(line.first, centre) - line.second) <
             (is_round ? 0.75 : 1) * (std::abs(dot(line.first, wide)) + std::abs(dot(line.first, deep)));
    });
    candidates.push_back(
        {centre, turn,
         (kForAllLanes * static_cast<double>(cut) / static_cast<double>(lanes.size())) + request.appeal.extra(centre)});
  }
  return candidates;
}

/// The piece along the road, field or wall that it likes best nearby, in the same quarter.
Piece settled(const Board& board, const RuleTables& rules, const Piece& piece, const PlaceRequest& first) {
  constexpr Inches kFurthest = 3;
  PlaceRequest request(piece, Box{}.grown(kFurthest).moved(piece.centre).within(first.home));
  request.where = first.where;
  request.allows = in_quarter_of(piece.centre, board);
  request.appeal.habit = 1;
  const std::optional<Placement> found = place(board, rules, request);
  return found ? found->piece : piece;
}

std::optional<Piece> spot_for(const Piece& piece, const Ladder& ladder, const Board& board, const RuleTables& rules,
                              const Task& task, const std::vector<Lane>& lanes, Chance& chance) {
  constexpr double kForEachPointOfGap = 1.4;
  const Where& where = task.where;
  const PieceType& type = rules.type(piece.type);
  const Box home = where.in.empty() ? board.land.box() : box_of_part(chance.one_of(where.in), board);
  const auto evenness = [gaps = gaps_left_by(task.is_centrepiece ? 0 : piece.value, board)](Point centre) {
    return -kForEachPointOfGap * gaps(centre);
  };
  const Landmarks landmarks(board, rules, piece, home);
  PlaceRequest request(piece, home.grown(-0.02), ladder);
  request.where = where;
  request.appeal = {0.5, 0.7, evenness};
  request.steps = 8;
  request.softens = lanes.empty();
  request.turn_at = [&](Point centre) {
    return type.shape == Shape::Blob ? chance.between(0, 360) : turn_at(centre, board, landmarks, chance);
  };
  if (where.scatter) {
    const Point target = scattered_in(home, *where.scatter, chance);
    request.piece = with_pose(piece, target, request.turn_at(target));
    request.turn_at = nullptr;
    request.appeal = {};
  } else if (!lanes.empty() && where.near_to.empty()) {
    request.candidates = on_lanes(lanes, request, type.shape == Shape::Blob,
                                  ground_within(where, board).within(board.land.box().grown(-0.12)), chance);
    request.turn_at = nullptr;
  }
  const auto cuts_any = [&lanes](const Piece& there) {
    return lanes.empty() ||
           std::ranges::any_of(lanes, [&there](const Lane& lane) { return cuts(*there.outline, lane); });
  };
  request.where.conditions.emplace_back(cuts_any);
  const std::optional<Placement> found = place(board, rules, request);
  if (!found) return std::nullopt;
  const bool stays = !lanes.empty() || type.is_moulded() || where.scatter || task.is_centrepiece;
  return stays ? found->piece : settled(board, rules, found->piece, request);
}

}  // namespace

Piece unplaced_piece(const Plan& plan, const TerrainKind& kind, Chance& chance) {
  const PieceType& type = proposed_type(plan.board, plan.rules(), kind, {}, false, {}, chance);
  const Point size = kind.sizes.empty() ? Point{} : chance.one_of(kind.sizes);
  return sized_piece(plan.board, kind, type, size, chance.bits());
}

std::optional<Piece> best_spot(const Plan& plan, const Task& task, const TerrainKind& kind, bool cuts_lanes) {
  constexpr std::size_t kMostPieces = limits::kPieces / 5;
  const Board& board = plan.board;
  const RuleTables& rules = plan.rules();
  Chance chance = plan.chance(task.key, "piece");
  const Piece first = unplaced_piece(plan, kind, chance);
  if (board.pieces.size() >= kMostPieces) return std::nullopt;
  std::vector<Lane> lanes;
  if (cuts_lanes && first.blocks_sight) lanes = clear_lanes(board, std::numeric_limits<std::size_t>::max());
  if (lanes.size() > kLanesCounted) {
    std::vector<Lane> sample(kLanesCounted);
    std::ranges::generate(sample, [&] { return chance.one_of(lanes); });
    lanes = std::move(sample);
  }

  const std::vector<Piece> pieces = sizes_to_try(board, rules, kind, first);
  for (const Piece& piece : pieces) {
    Ladder ladder{{Spacing::Playable}};
    if (!task.where.near_to.empty()) ladder.push_back({.is_thorough = true});
    if (&piece == &pieces.back() && rules.type(piece.type).shape == Shape::Blob)
      ladder.insert(ladder.end(), {{Spacing::Playable, 0.8}, {Spacing::Playable, 0.65}});
    // To close a lane it may touch its neighbours, though it still leaves no gap that is too narrow for a base.
    if (&piece == &pieces.back() && !lanes.empty())
      ladder.insert(ladder.end(), {{Spacing::Touching}, {Spacing::Touching, 0.6}});
    if (std::optional<Piece> found = spot_for(piece, ladder, board, rules, task, lanes, chance)) return found;
  }
  return std::nullopt;
}

}  // namespace terrain::generator
