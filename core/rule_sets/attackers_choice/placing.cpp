#include "core/rule_sets/attackers_choice/placing.h"

#include <algorithm>

#include "core/placement/landmarks.h"
#include "core/placement/loose_placement.h"
#include "core/placement/moulding.h"
#include "core/placement/outline.h"
#include "core/placement/proposal.h"
#include "core/rule_sets/attackers_choice/crossing_routes.h"
#include "core/rule_sets/attackers_choice/distances.h"
#include "core/rule_sets/attackers_choice/extras.h"

namespace terrain::attack {
namespace {

constexpr double kUsualGround = 48 * 36;
constexpr int kAttempts = 72;
/// The article's distances come first, so later attempts only spread the pieces out, and need not leave room for bases.
constexpr int kPlayableAttempts = 24;
constexpr int kSpotsTried = 90;
/// Of this many legal spots, the piece takes the one that it likes best.
constexpr int kSpotsCompared = 5;
/// A door faces a road that is this close.
constexpr Inches kRoadInSight = 8;

Inches span_of(const Polygon& outline) {
  Inches span = 0;
  for (const Point one : outline) {
    for (const Point other : outline) span = std::max(span, distance(one, other));
  }
  return span;
}

/// The article's thickets are up to 12″ across, and its hills up to 8″. Fields and clearings are ours.
Inches widest_of(std::string_view kind) {
  if (kind == "hill") return 8;
  return kind == "field" ? 10 : 12;
}

/// Area terrain comes in several sizes. Later attempts keep to the smaller ones.
Point size_for(const TerrainKind& kind, const PieceType& type, LookSeed look, int attempt, Chance& chance) {
  Point size{type.width, type.depth};
  if (type.owned || (kind.id != "thicket" && kind.id != "hill" && kind.id != "clearing" && kind.id != "field"))
    return size;
  if (type.shape == Shape::Blob) size.y = size.x * chance.between(0.84, 1);
  const Inches span = (widest_of(kind.id) - 0.05) * (kind.id == "hill" ? 1 : chance.between(0.87, 1)) *
                      std::max(0.72, 1 - (0.015 * attempt));
  return size * (span / span_of(outline_of(type.shape, size.x, size.y, look)));
}

/// The area with a natural outline that follows any bank or neighbour, if that keeps its rule and its width.
Piece moulded_if_legal(const Board& board, const RuleTables& rules, const Piece& piece, const DistanceRule& rule) {
  const Box near = bounds(*piece.outline).grown(1.5);
  const Surroundings surroundings(board, rules, piece, near);
  for (const double share : {1.05, 0.95, 0.85}) {
    const Mould mould{share * area_of(*piece.outline), piece.width / piece.depth, near,
                      near.within(board.land.box().grown(-0.2))};
    const std::optional<Piece> area = moulded(piece, mould, surroundings);
    if (area && span_of(*area->outline) <= widest_of(piece.kind) && area->depth >= 0.85 * piece.depth &&
        rule.holds_for(*area))
      return *area;
  }
  return piece;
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
  return loose_piece(board, kind, type, look, size_for(kind, type, look, attempt, chance) * room);
}

Point by_edge(const Piece& piece, TableSize table, int edge, Chance& chance) {
  const Box centres = table.box().grown(-chance.between(kNextTo + 0.3, kNear - 1.5)).room_for(bounds(*piece.outline));
  const Point along{chance.between(centres.left, centres.right), chance.between(centres.top, centres.bottom)};
  return centres.nearest(along + heading(90.0 * edge) * (table.width + table.height));
}

/// A place that is likely to keep the rule. The piece lies around the origin.
Point likely_spot(const Board& board, const DistanceRule& rule, const Piece& piece, Chance& chance) {
  const Point middle = board.land.box().centre();
  const Point way = heading(chance.between(0, 360));
  const auto beside = [&](Point edge, Inches least, Inches most) {
    return edge + way * ((piece.depth / 2) + chance.between(least, most));
  };
  const auto centre_edge = [&] {
    return nearest_on_line(rule.centre(), middle + way * 11) + way * rule.centre_reach();
  };
  switch (rule.where()) {
    case Where::Middle:
      return middle + way * chance.between(0, 3.5);
    case Where::NearCentre:
    case Where::OwnSide:
      return beside(centre_edge(), kNextTo, kNear + 1);
    case Where::NextToCentre:
      return beside(centre_edge(), 0.3, kNextTo + 1);
    case Where::NextToCentreNearMiddle:
    case Where::NearMiddle:
      return beside(middle, 2, kNear + 0.5);
    case Where::Edge:
    case Where::OneEdge:
    case Where::OppositeEdge:
      return by_edge(piece, board.land, rule.edge().value_or(chance.from(0, 3)), chance);
    case Where::ThroughTown:
    case Where::Anywhere:
      break;
  }
  if (piece.kind == "scatter" && !board.pieces.empty()) {
    const Piece& neighbour = chance.one_of(board.pieces);
    return beside(neighbour.centre + way * (neighbour.width / 2), 1, 3);
  }
  const Box ground =
      piece.entrance || piece.value == 0 || chance.from(0, 9) == 0 ? board.land.box() : neediest_quarter(board);
  return {chance.between(ground.left, ground.right), chance.between(ground.top, ground.bottom)};
}

/// A building faces the road, or else the middle.
Degrees door_bearing(const Board& board, Point place) {
  const std::optional<Point> road = board.nearest_route_point(place, kRoad);
  return bearing((road && distance(*road, place) < kRoadInSight ? *road : board.land.box().centre()) - place);
}

Inches elbow_room_at(const Board& board, Point place) {
  Inches room = board.land.width;
  for (const Piece& other : board.pieces) room = std::min(room, distance(other.centre, place));
  return room;
}

/// A base can reach its door, and pass between it and its neighbours.
bool lets_bases_by(const Surroundings& surroundings, const Piece& piece) {
  const bool has_way_in =
      !piece.entrance || surroundings.is_doorstep(door_of(piece) + heading(piece.turn) * (kBase / 2));
  return has_way_in && surroundings.has_room_for(*piece.outline);
}

class Placer {
 public:
  Placer(const Plan& plan, const RuleTables& rules) : plan_(plan), rules_(rules), turns_(turns_of(plan)) {}

  /// The same attempt on the same board gives the same result. So an attempt that once found room for all the turns
  /// to come finds it again at each of them.
  bool try_turn(Board& board, const PlacementTurn& turn, std::string_view choice, int attempt) const {
    Chance chance = plan_.chance(turn.key, std::to_string(attempt));
    const DistanceRule rule(board, turns_, turn);
    return is_route(choice) ? try_routes(board, turn, choice, rule, chance)
                            : try_piece(board, turn, piece_for(board, rules_, choice, attempt, chance), rule, chance,
                                        attempt < kPlayableAttempts);
  }

  [[nodiscard]] bool try_rest(Board board, int attempt) const {
    return std::ranges::all_of(turns_, [&](const PlacementTurn& turn) {
      return plan_.is_answered(turn.key) || try_turn(board, turn, proposed_choice(plan_, turn), attempt);
    });
  }

  static void add(Board& board, const PlacementTurn& turn, std::vector<Route> routes) {
    for (Route& route : routes) {
      route.id = board.unused_id();
      route.placed_by = turn.key;
      board.routes.push_back(std::move(route));
    }
  }

  static void add(Board& board, const PlacementTurn& turn, Piece piece) {
    piece.placed_by = turn.key;
    piece.anchor = Loose{.locked = false, .is_centrepiece = turn.is_centre()};
    board.pieces.push_back(std::move(piece));
  }

 private:
  static int spots_to_compare(Where where, bool is_area) {
    if (where == Where::Middle) return 1;
    return is_area && where == Where::Anywhere ? 3 * kSpotsCompared : kSpotsCompared;
  }

  static bool try_routes(Board& board, const PlacementTurn& turn, std::string_view choice, const DistanceRule& rule,
                         Chance& chance) {
    const std::size_t others = board.routes.size();
    for (int tried = 0; tried < kSpotsTried / 4; ++tried) {
      add(board, turn, sketched_routes(board, choice, std::nullopt, chance));
      const auto is_in_way = [&board](const Piece& piece) { return !has_room(board, piece); };
      if (rule.holds_for(board.routes.back()) && std::ranges::none_of(board.pieces, is_in_way)) return true;
      board.routes.resize(others);
    }
    return false;
  }

  bool try_piece(Board& board, const PlacementTurn& turn, const Piece& unplaced, const DistanceRule& rule,
                 Chance& chance, bool is_playable) const {
    const Landmarks landmarks(board, rules_, unplaced, board.land.box());
    const Surroundings surroundings(board, rules_, unplaced, board.land.box());
    const bool is_area = rules_.type(unplaced.type).is_moulded();
    const bool turns_door = unplaced.entrance && rule.where() != Where::Middle;
    const double for_elbow_room = is_area || !is_playable ? 0.6 : 0;
    std::optional<Piece> best;
    double most = 0;
    int wanted = spots_to_compare(rule.where(), is_area);
    for (int tried = 0; tried < kSpotsTried && wanted > 0; ++tried) {
      const Piece loose =
          with_pose(unplaced, {}, unplaced.entrance ? 90.0 * chance.from(0, 3) : chance.between(0, 360));
      const Point place = likely_spot(board, rule, loose, chance);

      Piece piece = with_pose(unplaced, place, turns_door ? door_bearing(board, place) : loose.turn);
      if (!has_room(board, piece) || !rule.holds_for(piece)) continue;
      if (is_playable && !lets_bases_by(surroundings, piece)) continue;
      --wanted;
      // The list gives few areas, so they spread over the table before they gather.
      const double appeal =
          (is_playable ? landmarks.appeal(place, piece.depth / 2) : 0) + (for_elbow_room * elbow_room_at(board, place));
      if (best && appeal <= most) continue;
      best = std::move(piece);
      most = appeal;
    }
    if (best) add(board, turn, is_area ? moulded_if_legal(board, rules_, *best, rule) : *best);
    return best.has_value();
  }

  const Plan& plan_;
  const RuleTables& rules_;
  std::vector<PlacementTurn> turns_;
};

/// There is no result where earlier edits have left no legal spot.
std::optional<Board> with_proposal(const Plan& plan, const RuleTables& rules, const PlacementTurn& turn,
                                   std::string_view choice) {
  const Placer placer(plan, rules);
  std::optional<Board> legal;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    Board board = plan.board;
    if (!placer.try_turn(board, turn, choice, attempt)) continue;
    if (placer.try_rest(board, attempt)) return board;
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
  return type != nullptr ? type->phrase : "a " + rules.kind(choice).name;
}

void place(Plan& plan, const RuleTables& rules, const PlacementTurn& turn, std::string_view choice,
           std::optional<Point> spot) {
  std::optional<Board> proposal = with_proposal(plan, rules, turn, choice);
  Board& board = plan.board;
  Chance chance = plan.chance(turn.key, "0");
  if (proposal && !spot) {
    board = *std::move(proposal);
  } else if (is_route(choice)) {
    Placer::add(board, turn, sketched_routes(board, choice, spot, chance));
    LoosePlacer(board, rules).make_way();
  } else {
    const Piece piece = proposal ? proposal->pieces.back() : piece_for(board, rules, choice, kAttempts, chance);
    Placer::add(board, turn,
                moved_to_free_space(board, with_pose(piece, spot.value_or(board.land.box().centre()), piece.turn)));
  }
}

}  // namespace terrain::attack
