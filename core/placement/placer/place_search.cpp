#include "core/placement/placer/place_search.h"

#include <algorithm>
#include <tuple>

#include "core/placement/placer/landmarks.h"
#include "core/placement/placer/moulding.h"
#include "core/placement/placer/outline.h"
#include "core/placement/placer/where_rule.h"
#include "core/plan/chance.h"

namespace terrain {
namespace {

constexpr Inches kTableMargin = 0.1;
/// Rounding may move a centre this far.
constexpr Inches kRounding = 0.008;
/// An area may go this much further than its overhang to meet one that it joins.
constexpr Inches kReachPastHome = 1.5;

/// A place in each cell of a lattice. A slight pull towards one place of the piece's own keeps pieces with nothing to
/// draw them out of rows.
std::vector<Candidate> lattice_in(const Box& box, int steps, double random_bias, Chance& chance) {
  const Point favoured{chance.between(0.15, 0.85), chance.between(0.15, 0.85)};
  const Point offset{chance.between(0, 1), chance.between(0, 1)};
  std::vector<Candidate> candidates;
  candidates.reserve(static_cast<std::size_t>(steps) * static_cast<std::size_t>(steps) * 2);
  for (int row = 0; row < steps; ++row) {
    for (int column = 0; column < steps; ++column) {
      const Point share{(column + offset.x) / steps, (row + offset.y) / steps};
      candidates.push_back({box.corner() + Point{box.width() * share.x, box.height() * share.y}, std::nullopt,
                            -random_bias * distance(share, favoured)});
    }
  }
  return candidates;
}

/// Places on ever wider rings, which are further apart the wider they are.
std::vector<Candidate> rings_round(Point centre, const Box& box) {
  constexpr Inches kFurthestShift = 24;
  constexpr int kWaysRound = 24;
  const Point step = turned(Point{1, 0}, 360.0 / kWaysRound);
  const Inches furthest = std::min(kFurthestShift, length({box.width(), box.height()}));
  std::vector<Candidate> candidates;
  Inches radius = 0;
  while (radius < furthest) {
    radius += 0.3 + (radius * 0.12);
    Point way{radius, 0};
    for (int each = 0; each < kWaysRound; ++each) {
      if (box.contains(centre + way)) candidates.push_back({centre + way});
      way = step * way.x + Point{-step.y, step.x} * way.y;
    }
  }
  return candidates;
}

/// The piece's own turn, then the nearest right angles, where routes leave most room, and then others.
std::vector<Degrees> turns_from(Degrees own, Degrees step) {
  if (step == 0) return {own};
  const Degrees upright = std::round(own / 90) * 90;
  std::vector<Degrees> turns{own, upright, upright + 90};
  for (int each = 1; each * step < 180; ++each) {
    if (each * step != 90) turns.push_back(upright + (each * step));
  }
  if (own == upright) turns.erase(turns.begin());
  return turns;
}

Piece scaled_piece(const PlaceRequest& request, const PieceType& type, double scale) {
  Piece piece = request.at_scale ? request.at_scale(scale) : request.piece;
  if (request.at_scale) {
    set_pose(piece, request.piece.centre, request.piece.turn);
  } else if (scale != 1 && type.shape == Shape::Corner) {
    // The arms of a corner keep their thickness.
    set_size(piece, type.shape, Point{piece.width, piece.depth} * scale);
  } else if (scale != 1 && request.area == 0) {
    set_pose(piece, piece.centre, piece.turn, scale);
  }
  return piece;
}

/// A pose that has room and keeps the rules, and the appeal of its candidate.
struct FoundPose {
  Pose pose;
  double appeal = 0;
};

class PlaceSearch {
 public:
  PlaceSearch(const Board& board, const RuleTables& rules, const PlaceRequest& request, const Relaxation& rung,
              std::span<const Id> lifted)
      : board_(board),
        request_(request),
        rung_(rung),
        type_(type_of(request.piece, rules)),
        piece_(scaled_piece(request, type_, rung.scale)),
        shape_(moved(*piece_.outline, piece_.centre * -1)),
        area_(request.area * rung.scale * rung.scale),
        reach_(area_ > 0 || shape_.empty() ? (2 * std::sqrt(area_)) + 3
                                           : length(std::ranges::max(shape_, {}, squared_length))),
        ground_(ground_for(board, piece_)
                    .grown(-kTableMargin)
                    .within(ground_within(request.where, board))
                    .within(request.home.grown(rung.overhang + (area_ > 0 ? kReachPastHome : 0)))),
        centres_(request.home.within(ground_).within(centres_within(request.where, board, piece_, reach_))),
        obstacles_(board, rules, piece_, centres_.grown(reach_ + kReachPastHome).within(ground_), lifted),
        hill_(piece_.hill() && rung.spacing != Spacing::Crowded ? board.find(piece_.hill().value_or(Id{})) : nullptr),
        chance_(piece_.look_seed, "pose") {
    if (area_ > 0) core_ = 0.5;
    if (area_ == 0 && !shape_.empty() && inside(shape_, {})) core_ = gap_to_sides(shape_, {}) - (2 * kRounding);
    if (request.candidates.empty() && (request.appeal.habit != 0 || request.appeal.room != 0 || area_ > 0))
      landmarks_.emplace(board, rules, piece_, centres_, lifted);
    // A piece that nothing draws lies nearly square with the table, as boundaries do.
    idle_turn_ = area_ > 0 ? chance_.between(0, 360) : 90.0 * chance_.from(0, 3);
    idle_turn_ += chance_.between(-14, 14);
  }

  std::optional<Placement> run() && {
    std::optional<FoundPose> found = search();
    if (!found) return std::nullopt;
    piece_.pose() = std::move(found->pose);
    piece_.crowded = rung_.spacing == Spacing::Crowded;
    return std::make_optional<Placement>(std::move(piece_), found->appeal, rung_.scale);
  }

 private:
  /// A place this near to where the piece may lie is pressed onto the boundary, where a tight fit often is.
  static constexpr Inches kPress = 0.5;
  /// Between candidates along a border.
  static constexpr Inches kAlongStep = 1.2;

  std::optional<FoundPose> search() {
    if (centres_.is_empty() || (area_ == 0 && shape_.empty())) return std::nullopt;
    if (!request_.candidates.empty()) return first_with_room(sorted(request_.candidates));
    constexpr Inches kThoroughPitch = 0.3;
    const int finest =
        static_cast<int>(std::clamp(std::max(centres_.width(), centres_.height()) / kThoroughPitch, 2.0, 48.0));
    if (seeks_nearest() && area_ == 0) {
      // Most pieces have room where they are, so no other place is listed until that has been tried.
      if (std::optional<FoundPose> found = fitted_at({piece_.centre}, piece_.turn, kUnbounded)) return found;
      const Point start = ground_.room_for(bounds(shape_)).within(centres_).nearest(piece_.centre);
      return first_with_room(rung_.is_thorough ? ranked(finest) : rings_round(start, centres_.grown(kPress)));
    }
    if (rung_.is_thorough) return first_with_room(ranked(finest));
    if (std::optional<FoundPose> found = first_with_room(ranked(request_.steps))) return found;
    return first_with_room(ranked((2 * request_.steps) + 1));
  }

  [[nodiscard]] bool seeks_nearest() const { return request_.appeal.is_nearness() && request_.candidates.empty(); }

  /// A building whose entrance has yet to be rolled for needs room to turn.
  [[nodiscard]] bool needs_turning_room() const {
    return type_.building && !piece_.entrance && !request_.turn_at && rung_.spacing == Spacing::Playable;
  }

  /// A quick test of a centre, which passes wherever the piece could lie at any turn.
  [[nodiscard]] bool is_open(Point centre) const {
    const Inches radius = needs_turning_room() ? reach_ : core_;
    return (radius <= 0 || obstacles_.blocker_of(centre, radius, rung_.spacing) == nullptr) &&
           (hill_ == nullptr || hill_->outline->empty() || inside(*hill_->outline, centre)) &&
           (!request_.allows || request_.allows(centre));
  }

  void keep_open_ones(std::vector<Candidate>& candidates) {
    if (!are_all_open_)
      std::erase_if(candidates, [this](const Candidate& each) { return !is_open(rounded(each.centre)); });
    are_all_open_ = true;
  }

  static std::vector<Candidate> sorted(std::vector<Candidate> candidates) {
    // The candidate breaks a tie, so that every library sorts alike.
    std::ranges::sort(candidates, [](const Candidate& one, const Candidate& other) {
      if (one.appeal != other.appeal) return one.appeal > other.appeal;
      return std::tuple(one.centre.x, one.centre.y, one.turn) < std::tuple(other.centre.x, other.centre.y, other.turn);
    });
    return candidates;
  }

  /// A lattice of candidates, and those along what the piece likes, the most appealing first.
  std::vector<Candidate> ranked(int steps) {
    const Appeal& appeal = request_.appeal;
    const Inches inset =
        area_ > 0 && !seeks_nearest() && !rung_.is_thorough ? 0.13 * std::min(centres_.width(), centres_.height()) : 0;
    std::vector<Candidate> candidates = lattice_in(centres_.grown(-inset), steps, seeks_nearest() ? 0 : 0.9, chance_);
    if (appeal.habit != 0 && appeal.room == 0 && area_ == 0)
      add_along_borders(candidates, rung_.spacing != Spacing::Playable || steps != request_.steps);
    // Where the first few places are likely to have room, the rest are never tested.
    are_all_open_ = false;
    if (appeal.extra || appeal.room != 0 || steps != request_.steps || rung_.scale != 1) keep_open_ones(candidates);
    std::optional<Point> to_door;
    if (type_.building && request_.turn_at) to_door = heading(request_.turn_at(centres_.centre())) * piece_.depth;
    for (Candidate& candidate : candidates) candidate.appeal += appeal_at(candidate.centre, to_door);
    return sorted(std::move(candidates));
  }

  [[nodiscard]] double appeal_at(Point centre, std::optional<Point> to_door) const {
    constexpr Inches kEnoughRoom = 9;
    /// An area lies best with its centre this share of its radius from what it is pressed against.
    constexpr double kPressed = 0.72;
    constexpr double kForEachInchShort = 1.6;
    const Appeal& appeal = request_.appeal;
    double total = appeal.extra ? appeal.extra(centre) : 0;
    if (seeks_nearest()) total = -distance(centre, piece_.centre);
    if (!landmarks_) return total;
    const Inches radius =
        area_ > 0 ? kPressed * std::sqrt(area_ / std::numbers::pi) : std::min(piece_.width, piece_.depth) / 2;
    if (appeal.habit != 0)
      total += appeal.habit * landmarks_->appeal(centre, radius, centre + to_door.value_or(Point{}));
    if (appeal.room != 0) total += appeal.room * std::min(landmarks_->room_at(centre), kEnoughRoom);
    if (area_ == 0) return total;
    if (!rung_.is_thorough) return total - (kForEachInchShort * std::max(0.0, radius - landmarks_->room_at(centre)));
    // Where room is short, an area needs all of it far more than it needs anything that it likes.
    const Inches to_edge = std::min(
        {centre.x - ground_.left, centre.y - ground_.top, ground_.right - centre.x, ground_.bottom - centre.y});
    return total + (10 * obstacles_.room_at(centre, rung_.spacing, std::min(to_edge, radius / kPressed)));
  }

  /// Poses that lie along each border which the piece likes, as close to it as they may. Where room is short, any will
  /// do.
  void add_along_borders(std::vector<Candidate>& candidates, bool is_short_of_room) const {
    constexpr double kForLyingAlong = 0.3;
    Point last{-kAlongStep, -kAlongStep};
    for (const Border& border : obstacles_.borders()) {
      const double liking = std::max(type_.habit.liking_for(border.feature), is_short_of_room ? 0.1 : 0);
      const Inches clearance = border.clearance(rung_.spacing);
      if (liking <= 0 || clearance < 0) continue;
      const Box near = centres_.grown(clearance + reach_ + kBase);
      border.for_each_segment([&](Point from, Point to) {
        const Point middle = between(from, to, 0.5);
        if (from == to || !bounds(from, to).touches(near) ||
            std::max(distance(middle, last), distance(from, to)) < kAlongStep)
          return;
        last = middle;
        add_along(border, from, to, kForLyingAlong * liking, candidates);
      });
    }
  }

  void add_along(const Border& border, Point from, Point to, double appeal, std::vector<Candidate>& candidates) const {
    const Point middle = between(from, to, 0.5);
    const Point along = (to - from) * (1 / distance(from, to));
    // Along a long wall it may also lie flush with either end.
    const Inches slack = distance(from, to) > 2 * kAlongStep ? std::abs(distance(from, to) - piece_.width) / 2 : 0;
    const Inches setback = border.clearance(rung_.spacing) + (type_.building && border.piece == nullptr ? 0.48 : 0.08);
    for (const Point out : {Point{along.y, -along.x}, Point{-along.y, along.x}}) {
      if (border.piece != nullptr && dot(out, middle - border.piece->centre) < 0) continue;
      const Box ray = bounds(middle + out * (setback + core_), middle + out * (setback + reach_));
      if (!centres_.grown(kBase + slack).touches(ray)) continue;
      const Point centre = middle + out * (setback + reach_towards(out * -1, middle));
      for (const double end : {0, -1, 1}) {
        const Point at = centre + along * (slack * end);
        if ((end == 0 || slack > 0) && centres_.grown(kBase).contains(at))
          candidates.push_back(
              {centres_.nearest(at), bearing(type_.habit.faces(border.feature) ? out : out * -1), appeal});
      }
    }
  }

  /// How far the outline reaches from its centre in this direction, when it lies near `place`.
  [[nodiscard]] Inches reach_towards(Point way, Point place) const {
    if (needs_turning_room()) return reach_;
    if (!request_.turn_at) return piece_.depth / 2;
    const Point own = turned(way, piece_.turn - request_.turn_at(place - way * piece_.depth));
    return dot(std::ranges::max(shape_, {}, [own](Point corner) { return dot(corner, own); }), own);
  }

  /// `own` is the turn that it keeps unless something decides another.
  [[nodiscard]] Degrees turn_for(const Candidate& candidate, Point centre, Degrees own) const {
    if (request_.turn_at) return request_.turn_at(centre);
    if (candidate.turn || request_.appeal.habit == 0 || !landmarks_) return candidate.turn.value_or(own);
    const Landmarks::Landmark* favourite = landmarks_->favourite_at(centre);
    if (favourite == nullptr) return idle_turn_;
    const Degrees towards = bearing(favourite->centre - centre);
    // An area lies along a route, with its top side to it.
    if (area_ > 0)
      return favourite->feature == Feature::River || favourite->feature == Feature::Road ? towards : idle_turn_;
    const Degrees facing = towards + (type_.habit.faces(favourite->feature) ? 180 : 0);
    const Degrees square = favourite->turn();
    return square + (90 * std::round(turn_between(square, facing) / 90));
  }

  std::optional<FoundPose> first_with_room(std::vector<Candidate> candidates) {
    if (area_ > 0) return largest_moulded(candidates);
    const std::vector<Degrees> turns = turns_from(piece_.turn, rung_.turn_step);
    if (turns.size() > 1) keep_open_ones(candidates);
    for (const Degrees turn : turns) {
      if (seeks_nearest() && turn != piece_.turn) {
        if (std::optional<FoundPose> found = fitted_at({piece_.centre}, turn, kUnbounded)) return found;
      }
      for (const Candidate& candidate : candidates) {
        if (std::optional<FoundPose> found = fitted_at(candidate, turn, seeks_nearest() ? kPress : 0)) return found;
      }
    }
    return std::nullopt;
  }

  /// The centres that keep the outline on its ground at this turn. It leaves that outline in `turned_`.
  const Box& turn_to(Degrees turn) {
    if (turned_by_ != turn) {
      turned_by_ = turn;
      turned_ = rounded(turn == piece_.turn ? shape_ : turned(shape_, turn - piece_.turn));
      turned_centres_ = ground_.room_for(needs_turning_room() ? Box{}.grown(reach_) : bounds(turned_)).within(centres_);
    }
    return turned_centres_;
  }

  /// The piece in this candidate, if it has room. It may move by up to `press` to keep to its ground.
  std::optional<FoundPose> fitted_at(const Candidate& candidate, Degrees own_turn, Inches press) {
    const auto turn_at = [&](Point centre) { return whole_degrees(turn_for(candidate, centre, own_turn)); };
    const Point pressed = press > 0 ? turn_to(turn_at(candidate.centre)).nearest(candidate.centre) : candidate.centre;
    if (distance(pressed, candidate.centre) > press) return std::nullopt;
    const Point centre = rounded(pressed);
    if ((press > 0 || !are_all_open_) && !is_open(centre)) return std::nullopt;
    const Degrees turn = turn_at(centre);
    if (!turn_to(turn).grown(kRounding).contains(centre)) return std::nullopt;
    if (type_.building && !is_clear_before(centre + (heading(turn) * (piece_.depth / 2)), heading(turn)))
      return std::nullopt;
    if (!obstacles_.admits(moved(turned_, centre), rung_.spacing)) return std::nullopt;
    Pose pose = piece_.pose();
    set_pose(pose, centre, turn);
    if (!keeps_rules(pose)) return std::nullopt;
    return FoundPose{request_.softens && type_.is_moulded() ? softened(pose) : pose, candidate.appeal};
  }

  /// A model can stand at the door, and walk on from there without meeting water or the table's edge.
  [[nodiscard]] bool is_clear_before(Point door, Point out) const {
    constexpr std::array kDryGround{2.6, 2.1, 1.2};
    const bool is_players = piece_.entrance && piece_.entrance->cause == Entrance::Cause::Player;
    const bool has_no_say = rung_.spacing == Spacing::Clear && (!piece_.entrance || is_players);
    if (rung_.spacing > Spacing::Clear || needs_turning_room() || has_no_say) return true;
    const Point step = door + (out * (kBase / 2));
    const Point beyond = door + (out * (kDryGround.at(static_cast<std::size_t>(rung_.spacing)) - (kBase / 2)));
    return board_.land.box().grown(-kBase / 2).contains(beyond) &&
           (rung_.spacing == Spacing::Clear ||
            obstacles_.can_stand_at(step, kBase / 2, [](const Piece& /*any*/) { return true; })) &&
           obstacles_.can_stand_at(beyond, kBase / 2, is_wet);
  }

  bool keeps_rules(Pose pose) {
    std::swap(piece_.pose(), pose);
    const bool keeps = keeps_to(request_.where, board_, piece_);
    std::swap(piece_.pose(), pose);
    return keeps;
  }

  /// The area with a natural outline that follows any bank or neighbour, and is no larger.
  Pose softened(const Pose& plain) {
    constexpr double kLeastShare = 0.87;
    const Box around = bounds(*plain.outline).grown(kReachPastHome);
    for (const double share : {0.98, 0.89, 0.8}) {
      const Mould mould{share * area_of(*plain.outline),
                        plain.width / plain.depth,
                        around,
                        around.within(ground_),
                        rung_.spacing,
                        piece_.look_seed};
      const std::optional<Pose> area = moulded(plain.centre, plain.turn, mould, obstacles_);
      if (area && area->width <= plain.width && area->depth <= plain.depth &&
          area->width >= kLeastShare * plain.width && area->depth >= kLeastShare * plain.depth &&
          obstacles_.admits(*area->outline, rung_.spacing) && keeps_rules(*area))
        return *area;
    }
    return plain;
  }

  /// The first of the candidates in which an area has enough room, or else the one of the first few that has most.
  std::optional<FoundPose> largest_moulded(std::vector<Candidate> candidates) {
    constexpr double kLeastArea = 2.5;
    if (seeks_nearest())
      candidates.insert(candidates.begin(), {centres_.within(ground_.grown(-kBase)).nearest(piece_.centre)});
    const Box limit = ground_.within(centres_.grown(reach_));
    const Mould mould{area_,         type_.width / type_.depth, request_.home.grown(rung_.overhang), limit,
                      rung_.spacing, piece_.look_seed};
    double most = std::min(kLeastArea, area_ / 2);
    const double enough = (seeks_nearest() ? 0.3 : 0.62) * area_;
    int tries = rung_.is_thorough ? 14 : 5;
    std::optional<FoundPose> best;
    for (const Candidate& candidate : candidates) {
      if (tries == 0 || (best && most >= enough)) break;
      if (!is_open(rounded(candidate.centre))) continue;
      --tries;
      const Degrees turn = turn_for(candidate, candidate.centre, piece_.turn);
      std::optional<Pose> found = moulded(candidate.centre, turn, mould, obstacles_);
      if (!found || area_of(*found->outline) <= most || !keeps_rules(*found)) continue;
      most = area_of(*found->outline);
      best = {*std::move(found), candidate.appeal};
    }
    return best;
  }

  const Board& board_;
  const PlaceRequest& request_;
  const Relaxation& rung_;
  const PieceType& type_;
  Piece piece_;
  /// Its outline round the origin, at its own turn.
  Polygon shape_;
  /// In square inches, for a piece that is moulded.
  double area_;
  /// The radii round its centre that hold all of the piece, and that lie wholly in it.
  Inches reach_;
  Inches core_ = 0;
  /// Its outline lies in the ground, and its centre in the centres.
  Box ground_;
  Box centres_;
  Obstacles obstacles_;
  std::optional<Landmarks> landmarks_;
  const Piece* hill_;
  Chance chance_;
  Degrees idle_turn_ = 0;
  std::optional<Degrees> turned_by_;
  Polygon turned_;
  Box turned_centres_;
  bool are_all_open_ = false;
};

}  // namespace

std::optional<Placement> place_on(const Relaxation& rung, const Board& board, const RuleTables& rules,
                                  const PlaceRequest& request, std::span<const Id> lifted) {
  return PlaceSearch(board, rules, request, rung, lifted).run();
}

}  // namespace terrain
