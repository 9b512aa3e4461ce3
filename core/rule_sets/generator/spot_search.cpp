#include "core/rule_sets/generator/spot_search.h"

#include <algorithm>

#include "core/analysis/balance/scores.h"
#include "core/analysis/sight/lanes.h"
#include "core/analysis/sight/obstacle.h"
#include "core/base/limits.h"
#include "core/placement/collection_limits.h"
#include "core/placement/composition.h"
#include "core/placement/landmarks.h"
#include "core/placement/loose_placement.h"
#include "core/placement/moulding.h"
#include "core/placement/proposal.h"
#include "core/placement/where_rule.h"
#include "core/plan/prompt.h"

namespace terrain::generator {
namespace {

constexpr int kSpotsTried = 240;
/// Of this many spots with room, the piece takes the best.
constexpr int kSpotsCompared = 14;
constexpr int kSpotsComparedForLanes = 60;
constexpr std::size_t kLanesCounted = 240;
constexpr Inches kEdgeMargin = 0.06;
/// A door faces a road that is this close.
constexpr Inches kRoadInSight = 8;

Piece sized_piece(const Board& board, const TerrainKind& kind, const PieceType& type, Point size, LookSeed look) {
  if (type.owned) size = {};
  if ((size.x < size.y) != (type.width < type.depth)) std::swap(size.x, size.y);
  return loose_piece(board, kind, type, look, size);
}

class SpotSearch {
 public:
  SpotSearch(const Board& board, const RuleTables& rules, const Wanted& wanted, Piece unplaced,
             const std::vector<Lane>& lanes, Chance& chance)
      : board_(board),
        rules_(rules),
        wanted_(wanted),
        where_(wanted.where),
        unplaced_(std::move(unplaced)),
        type_(rules.type(unplaced_.type)),
        lanes_(lanes),
        chance_(chance),
        ground_(ground_within(where_, board).within(board.land.box().grown(-kEdgeMargin))),
        home_(where_.in.empty() ? board.land.box() : box_of_part(chance.one_of(where_.in), board)),
        landmarks_(board, rules, unplaced_, board.land.box()),
        surroundings_(board, rules, unplaced_, board.land.box()),
        gaps_(score(board).gaps()) {
    if (!where_.scatter) return;
    const Dice dice = where_.scatter->dice;
    const int inches =
        std::max(0, (dice.count > 0 ? dice.roll_of(seeded_faces(dice, Chance(chance.bits(), "scatter"))) : 0) +
                        where_.scatter->plus);
    target_ = home_.nearest(home_.centre() + heading(chance.between(0, 360)) * inches);
  }

  std::optional<Piece> best() {
    std::optional<Piece> best;
    double most = 0;
    int left = lanes_.empty() ? kSpotsCompared : kSpotsComparedForLanes;
    if (target_) left = 1;
    for (int tried = 0; tried < (lanes_.empty() ? 1 : 2) * kSpotsTried && left > 0; ++tried) {
      const Piece piece = posed_at(likely_spot(tried));
      if (!suits(piece) || (!lanes_.empty() && lanes_cut_by(piece) == 0)) continue;
      --left;
      const double appeal = appeal_of(piece);
      if (best && appeal <= most) continue;
      best = piece;
      most = appeal;
    }
    if (!best || !lanes_.empty()) return best;
    if (type_.is_moulded()) return moulded_if_it_suits(*best);
    return target_ || wanted_.is_centrepiece ? *best : composed_if_it_suits(*best);
  }

  /// From now on the piece may touch its neighbours, though it still leaves no gap that is too narrow for a base.
  SpotSearch& squeezed() {
    surroundings_.join_all();
    return *this;
  }

 private:
  Point anywhere_in(const Box& box) {
    return {chance_.between(box.left, box.right), chance_.between(box.top, box.bottom)};
  }

  /// A point on each thing that the piece is to be near.
  Polyline landmark_points() {
    Polyline points;
    for (const Route& route : board_.routes) {
      if (where_.near_to == (route.is_water() ? kRiver : kRoad)) points.push_back(chance_.one_of(*route.points));
    }
    for (const Piece& piece : board_.pieces) {
      if (piece.kind == where_.near_to) points.push_back(chance_.one_of(*piece.outline));
    }
    return points;
  }

  /// A place that is likely to keep the rule.
  Point likely_spot(int tried) {
    const Point way = heading(chance_.between(0, 360));
    const Inches within = where_.within.value_or(Where::kUsualWithin);
    if (target_) return *target_ + way * (0.1 * tried);
    if (where_.near_to == "centre") return board_.land.box().centre() + way * chance_.between(0, within);
    if (!lanes_.empty() && !where_.near_to) {
      const Lane& lane = chance_.one_of(lanes_);
      const Point on_lane = between(lane.from, lane.to, chance_.between(0, 1));
      return on_lane + way * chance_.between(0, unplaced_.depth / 2);
    }
    const Point place = anywhere_in(home_);
    if (!where_.near_to) return place;
    if (const Polyline points = landmark_points(); !points.empty()) {
      const Point point = chance_.one_of(points);
      return point + way * ((unplaced_.depth / 2) + chance_.between(0.5, within + 2));
    }
    // Places beyond the ground are pressed onto its edge.
    const bool is_by_edge =
        where_.near_to->ends_with("edge") || where_.near_to == "corner" || where_.near_to == "coast";
    return is_by_edge && tried % 2 == 1 ? place + way * board_.land.width : place;
  }

  Degrees turn_at(Point place) {
    const Degrees square = 90.0 * chance_.from(0, 3);
    if (type_.shape == Shape::Blob) return chance_.between(0, 360);
    const std::optional<Point> road = board_.nearest_route_point(place, kRoad);
    if (road && distance(*road, place) < kRoadInSight) return bearing(*road - place);
    const Landmarks::Landmark* favourite = landmarks_.favourite_at(place);
    return square + (favourite != nullptr ? favourite->turn : chance_.between(-12, 12));
  }

  Piece posed_at(Point place) {
    const Degrees turn = turn_at(place);
    const Box extent = bounds(turned(*unplaced_.outline, whole_degrees(turn)));
    return with_pose(unplaced_, ground_.grown(-0.02).room_for(extent).nearest(place), turn);
  }

  [[nodiscard]] bool suits(const Piece& piece) const {
    const bool has_way_in =
        !piece.entrance || surroundings_.is_doorstep(door_of(piece) + heading(piece.turn) * (kBase / 2));
    return has_way_in && home_.contains(piece.centre) && surroundings_.is_open(piece.centre, 0) &&
           keeps_to(where_, board_, piece) && surroundings_.has_room_for(*piece.outline) && has_room(board_, piece) &&
           board_.land.box().room_for(bounds(*piece.outline)).contains({});
  }

  [[nodiscard]] double lanes_cut_by(const Piece& piece) const {
    const Obstacle obstacle(*piece.outline);
    return static_cast<double>(std::ranges::count_if(
        lanes_, [&obstacle](const Lane& lane) { return obstacle.blocks(dot_at(lane.from), dot_at(lane.to)); }));
  }

  [[nodiscard]] double appeal_of(const Piece& piece) const {
    constexpr Inches kEnoughRoom = 9;
    constexpr double kForEachInchOfRoom = 0.7;
    constexpr double kForEachPointOfGap = 0.8;
    constexpr double kForAllLanes = 100;
    Scores own;
    own.add(wanted_.is_centrepiece ? 0 : piece.value, piece.centre, board_.land);
    const double unevenness = kForEachPointOfGap * (gaps_ + own.gaps()).gap_sum();
    if (!lanes_.empty()) return (kForAllLanes * lanes_cut_by(piece) / static_cast<double>(lanes_.size())) - unevenness;
    return (landmarks_.appeal(piece.centre, piece.depth / 2) / 2) +
           (kForEachInchOfRoom * std::min(landmarks_.room_at(piece.centre), kEnoughRoom)) - unevenness;
  }

  /// The area with a natural outline that follows any bank or neighbour, and is no larger.
  [[nodiscard]] Piece moulded_if_it_suits(const Piece& piece) const {
    const Box around = bounds(*piece.outline).grown(1.5);
    const Surroundings surroundings(board_, rules_, piece, around);
    for (const double share : {0.9, 0.8}) {
      const std::optional<Piece> shaped =
          moulded(piece, {share * area_of(*piece.outline), piece.width / piece.depth, around, around.within(ground_)},
                  surroundings);
      const bool keeps_size = shaped && shaped->width <= piece.width && shaped->depth <= piece.depth &&
                              shaped->width >= 0.88 * piece.width && shaped->depth >= 0.88 * piece.depth;
      if (keeps_size && has_room(board_, *shaped) && keeps_to(where_, board_, *shaped)) return *shaped;
    }
    return piece;
  }

  /// The piece along the road, field or wall that it likes best nearby.
  [[nodiscard]] Piece composed_if_it_suits(const Piece& piece) const {
    constexpr Inches kLeeway = 3;
    const Point middle = board_.land.box().centre();
    const Box quarter = box_of_part(
        std::string(piece.centre.y < middle.y ? "top" : "bottom") + (piece.centre.x < middle.x ? "-left" : "-right"),
        board_);
    const Box home = Box{}.grown(kLeeway).moved(piece.centre).within(home_).within(quarter);
    if (std::min(home.width(), home.height()) < kBase) return piece;
    const std::optional<Composed> found =
        best_placed(board_, rules_, unplaced_, {home, std::max(piece.width, piece.depth), {}, {}});
    return found && suits(found->piece) ? found->piece : piece;
  }

  const Board& board_;
  const RuleTables& rules_;
  const Wanted& wanted_;
  const Where& where_;
  Piece unplaced_;
  const PieceType& type_;
  const std::vector<Lane>& lanes_;
  Chance& chance_;
  /// All of the outline lies in the ground, and the centre in the home.
  Box ground_;
  Box home_;
  Landmarks landmarks_;
  Surroundings surroundings_;
  ScoreGaps gaps_;
  std::optional<Point> target_;
};

}  // namespace

Piece unplaced_piece(const Board& board, const RuleTables& rules, const TerrainKind& kind, Chance& chance) {
  const PieceType& type = proposed_type(board, rules, kind, {}, false, {}, chance);
  const Point size = kind.sizes.empty() ? Point{} : chance.one_of(kind.sizes);
  return sized_piece(board, kind, type, size, chance.bits());
}

std::optional<Piece> best_spot(const Board& board, const RuleTables& rules, const Wanted& wanted, Chance chance) {
  constexpr std::size_t kMostOwnedTried = 4;
  constexpr std::size_t kMostPieces = limits::kPieces / 5;
  const TerrainKind& kind = *wanted.kind;
  const Piece first = unplaced_piece(board, rules, kind, chance);
  if (board.pieces.size() >= kMostPieces) return std::nullopt;
  std::vector<Lane> lanes = wanted.cuts_lanes && first.blocks_sight
                                ? clear_lanes(board, std::numeric_limits<std::size_t>::max())
                                : std::vector<Lane>();
  chance.shuffle(lanes);
  lanes.resize(std::min(lanes.size(), kLanesCounted));
  if (std::optional<Piece> found = SpotSearch(board, rules, wanted, first, lanes, chance).best()) return found;

  const PieceType& type = rules.type(first.type);
  const Point smallest = kind.sizes.empty()
                             ? Point{type.width, type.depth}
                             : std::ranges::min(kind.sizes, {}, [](Point size) { return size.x * size.y; });
  for (const double scale : {1.0, 0.8, 0.65}) {
    if (scale < 1 && (type.shape != Shape::Blob || type.owned)) break;
    if (std::optional<Piece> found =
            SpotSearch(board, rules, wanted, sized_piece(board, kind, type, smallest * scale, first.look_seed), lanes,
                       chance)
                .best())
      return found;
  }
  SizeWish smaller{{}, {}, {{first.width, first.depth}}};
  while (const PieceType* owned = type.owned && smaller.too_large.size() < kMostOwnedTried
                                      ? owned_type_left(kind, board, rules, smaller)
                                      : nullptr) {
    const Piece other = sized_piece(board, kind, *owned, {}, first.look_seed);
    if (std::optional<Piece> found = SpotSearch(board, rules, wanted, other, lanes, chance).best()) return found;
    smaller.too_large.push_back({other.width, other.depth});
  }
  for (const double scale : {1.0, 0.6}) {
    if (lanes.empty() || (scale < 1 && type.is_rigid())) break;
    if (std::optional<Piece> found =
            SpotSearch(board, rules, wanted, sized_piece(board, kind, type, smallest * scale, first.look_seed), lanes,
                       chance)
                .squeezed()
                .best())
      return found;
  }
  return std::nullopt;
}

}  // namespace terrain::generator
