#include "core/placement/composition.h"

#include <algorithm>
#include <tuple>

#include "core/placement/landmarks.h"
#include "core/placement/loose_placement.h"
#include "core/placement/moulding.h"
#include "core/plan/chance.h"

namespace terrain {
namespace {

constexpr Inches kTableEdge = 0.12;
/// A centre stays plainly inside its square.
constexpr Inches kInsideHome = 0.3;
/// An area is given up where it would have less than this share of its size, unless no place is better.
constexpr double kEnoughArea = 0.62;
constexpr double kLeastArea = 2.5;

struct Candidate {
  Point centre;
  /// Without one, the piece lies square with what draws it.
  std::optional<Degrees> turn;
  double appeal = 0;
};

/// A place in each cell of a lattice. A slight pull towards one place of the piece's own keeps pieces with nothing to
/// draw them out of rows.
std::vector<Candidate> lattice_in(const Box& home, int steps, Chance& chance) {
  constexpr double kWhim = 0.9;
  const auto place = [&home](double across, double down) {
    return Point{home.left + (home.width() * across), home.top + (home.height() * down)};
  };
  const Point whim{chance.between(0.15, 0.85), chance.between(0.15, 0.85)};
  const Point offset{chance.between(0, 1), chance.between(0, 1)};
  std::vector<Candidate> candidates;
  candidates.reserve(static_cast<std::size_t>(steps) * static_cast<std::size_t>(steps) * 2);
  for (int row = 0; row < steps; ++row) {
    for (int column = 0; column < steps; ++column) {
      const Point share{(column + offset.x) / steps, (row + offset.y) / steps};
      candidates.push_back({place(share.x, share.y), std::nullopt, -kWhim * distance(share, whim)});
    }
  }
  return candidates;
}

void sort_by_appeal(std::vector<Candidate>& candidates) {
  // The place breaks a tie, so that every library sorts alike.
  std::ranges::sort(candidates, std::greater(),
                    [](const Candidate& each) { return std::tuple(each.appeal, each.centre.x, each.centre.y); });
}

class PoseSearch {
 public:
  PoseSearch(const Board& board, const RuleTables& rules, const Piece& piece, const Leeway& leeway)
      : piece_(piece),
        type_(rules.type(piece.type)),
        leeway_(leeway),
        area_(leeway.home.grown(leeway.overhang).within(board.land.box().grown(-kTableEdge))),
        centres_(leeway.home.grown(-kInsideHome)),
        landmarks_(board, rules, piece, leeway.home),
        surroundings_(board, rules, piece, area_),
        chance_(piece.look_seed, "pose"),
        own_turn_(90.0 * chance_.from(0, 3)) {
    own_turn_ += chance_.between(-14, 14);
  }

  std::optional<Composed> best(int steps) {
    std::vector<Candidate> candidates = lattice_in(centres_, steps, chance_);
    add_against_borders(candidates);
    const Inches radius = std::min(piece_.width, piece_.depth) / 2;
    const std::optional<Point> front = type_.building && leeway_.turn_at
                                           ? std::optional(heading(leeway_.turn_at(centres_.centre())) * piece_.depth)
                                           : std::nullopt;
    for (Candidate& each : candidates)
      each.appeal += landmarks_.appeal(each.centre, radius, front ? std::optional(each.centre + *front) : std::nullopt);
    sort_by_appeal(candidates);
    for (const Candidate& each : candidates) {
      const Point centre = rounded(each.centre);
      if (type_.shape != Shape::Corner && !surroundings_.is_open(centre, 0.85 * radius)) continue;
      const Degrees turn = whole_degrees(turn_for(each, centre));
      if (suits(centre, turn)) return Composed{with_pose(piece_, centre, turn), each.appeal};
    }
    return std::nullopt;
  }

  /// For a place with little room: the piece may touch any neighbour, and a building gets no room to turn.
  void squeeze() {
    is_squeezed_ = true;
    surroundings_.join_all();
  }

 private:
  /// Between poses along a border.
  static constexpr Inches kSpacing = 1.2;

  [[nodiscard]] bool awaits_entrance() const {
    return type_.building && !piece_.entrance && !leeway_.turn_at && !is_squeezed_;
  }

  /// Poses that lie along each border which the piece likes, as close to it as they may.
  void add_against_borders(std::vector<Candidate>& candidates) const {
    constexpr double kForLyingAlong = 0.3;

    Point last{-kSpacing, -kSpacing};
    for (const Border& border : surroundings_.borders()) {
      const double liking = std::max(type_.habit.liking_for(border.feature), is_squeezed_ ? 0.1 : 0);
      const Point middle = between(border.from, border.to, 0.5);
      if (liking <= 0 || border.from == border.to ||
          (distance(middle, last) < kSpacing && distance(border.from, border.to) < kSpacing))
        continue;
      last = middle;
      add_against(border, kForLyingAlong * liking, candidates);
    }
  }

  void add_against(const Border& border, double appeal, std::vector<Candidate>& candidates) const {
    const Point middle = between(border.from, border.to, 0.5);
    const Point along = (border.to - border.from) * (1 / distance(border.from, border.to));
    // Along a long wall it may also lie flush with either end.
    const Inches slack = std::abs(distance(border.from, border.to) - piece_.width) / 2;
    const Inches setback = type_.building && border.piece == nullptr ? 0.45 : 0.06;
    for (const Point out : {Point{along.y, -along.x}, Point{-along.y, along.x}}) {
      if (border.piece != nullptr && dot(out, middle - border.piece->centre) < 0) continue;
      const Point centre = middle + out * (border.clearance + reach_towards(out * -1, middle) + setback);
      for (const double end : {0, -1, 1}) {
        const Point at = centre + along * (slack * end);
        if ((end == 0 || distance(border.from, border.to) > 2 * kSpacing) && centres_.grown(kBase).contains(at))
          candidates.push_back(
              {centres_.nearest(at), bearing(type_.habit.faces(border.feature) ? out : out * -1), appeal});
      }
    }
  }

  /// How far the outline reaches from its centre in this direction, when it lies near `place`.
  [[nodiscard]] Inches reach_towards(Point way, Point place) const {
    if (awaits_entrance()) return length({piece_.width, piece_.depth}) / 2;
    if (!leeway_.turn_at) return piece_.depth / 2;
    const Point own = turned(way, -leeway_.turn_at(place - way * piece_.depth));
    Inches reach = 0;
    for (const Point corner : *piece_.outline) reach = std::max(reach, dot(corner, own));
    return reach;
  }

  [[nodiscard]] Degrees turn_for(const Candidate& candidate, Point centre) const {
    if (leeway_.turn_at) return leeway_.turn_at(centre);
    if (candidate.turn) return *candidate.turn;
    const Landmarks::Landmark* favourite = landmarks_.favourite_at(centre);
    if (favourite == nullptr) return own_turn_;
    const Degrees towards = bearing(favourite->centre - centre) + (type_.habit.faces(favourite->feature) ? 180 : 0);
    return favourite->turn + (90 * std::round(turn_between(favourite->turn, towards) / 90));
  }

  [[nodiscard]] bool suits(Point centre, Degrees turn) const {
    if (awaits_entrance()) {
      const Inches sweep = length({piece_.width, piece_.depth}) / 2;
      return area_.grown(-sweep).contains(centre) && surroundings_.is_open(centre, sweep);
    }
    const Polygon outline = moved(turned(*piece_.outline, turn), centre);
    return area_.room_for(bounds(outline)).contains({}) &&
           (!type_.building || surroundings_.is_doorstep(centre + heading(turn) * ((piece_.depth + kBase) / 2))) &&
           surroundings_.has_room_for(outline) && (!leeway_.allows || leeway_.allows(centre));
  }

  const Piece& piece_;
  const PieceType& type_;
  const Leeway& leeway_;
  Box area_;
  Box centres_;
  Landmarks landmarks_;
  Surroundings surroundings_;
  Chance chance_;
  /// A piece that nothing draws lies nearly square with the table, as boundaries do.
  Degrees own_turn_;
  bool is_squeezed_ = false;
};

class AreaSearch {
 public:
  AreaSearch(const Board& board, const RuleTables& rules, const Piece& piece, double area, const Leeway& leeway)
      : leeway_(leeway),
        mould_{area, rules.type(piece.type).width / rules.type(piece.type).depth, leeway.home.grown(leeway.overhang),
               leeway.home.grown(leeway.overhang + kReachPastHome).within(board.land.box().grown(-kTableEdge))},
        surroundings_(board, rules, piece, mould_.limit) {}

  /// The first of the candidates that has enough room, or else the one that has most.
  [[nodiscard]] std::optional<Piece> first_with_room(Piece piece, const std::vector<Candidate>& candidates,
                                                     double enough) const {
    constexpr int kMostMoulded = 5;
    std::optional<Piece> best;
    double most = kLeastArea;
    int tried = 0;
    for (const Candidate& each : candidates) {
      if (tried == kMostMoulded || most >= std::max(enough * mould_.area, kLeastArea * 1.01)) break;
      if (!surroundings_.is_open(each.centre, 0.5) || (leeway_.allows && !leeway_.allows(rounded(each.centre))))
        continue;
      piece.centre = each.centre;
      piece.turn = each.turn.value_or(piece.turn);
      std::optional<Piece> found = moulded(piece, mould_, surroundings_);
      ++tried;
      if (!found || area_of(*found->outline) <= most) continue;
      most = area_of(*found->outline);
      best = std::move(found);
    }
    return best;
  }

 private:
  /// An area may go this much further to meet one that it joins.
  static constexpr Inches kReachPastHome = 1.5;

  const Leeway& leeway_;
  Mould mould_;
  Surroundings surroundings_;
};

}  // namespace

std::optional<Composed> best_placed(const Board& board, const RuleTables& rules, const Piece& piece,
                                    const Leeway& leeway) {
  constexpr int kCoarse = 6;
  constexpr int kFine = 13;
  PoseSearch search(board, rules, piece, leeway);
  std::optional<Composed> found = search.best(kCoarse);
  if (!found) found = search.best(kFine);
  if (found || !leeway.may_squeeze) return found;
  search.squeeze();
  return search.best(kFine);
}

std::optional<Piece> best_moulded(const Board& board, const RuleTables& rules, const Piece& piece, double area,
                                  const Leeway& leeway) {
  constexpr int kSteps = 6;
  /// An area lies best with its centre this share of its radius from what it is pressed against.
  constexpr double kPressed = 0.72;
  constexpr double kForEachInchShort = 1.6;
  const Inches radius = kPressed * std::sqrt(area / std::numbers::pi);
  const Landmarks landmarks(board, rules, piece, leeway.home);
  Chance chance(piece.look_seed, "pose");
  std::vector<Candidate> candidates =
      lattice_in(leeway.home.grown(-0.16 * std::min(leeway.home.width(), leeway.home.height())), kSteps, chance);
  for (Candidate& each : candidates)
    each.appeal += landmarks.appeal(each.centre, radius) -
                   (kForEachInchShort * std::max(0.0, radius - landmarks.room_at(each.centre)));
  sort_by_appeal(candidates);
  Piece turned_piece = piece;
  turned_piece.turn = chance.between(0, 360);
  const Point centre = candidates.front().centre;
  const Landmarks::Landmark* favourite = landmarks.favourite_at(centre);
  // It lies along a route, with its top side to it.
  if (favourite != nullptr && (favourite->feature == Feature::River || favourite->feature == Feature::Road))
    turned_piece.turn = bearing(favourite->centre - centre);
  if (leeway.turn_at) turned_piece.turn = leeway.turn_at(centre);
  return AreaSearch(board, rules, piece, area, leeway).first_with_room(turned_piece, candidates, kEnoughArea);
}

std::optional<Piece> moulded_nearby(const Board& board, const RuleTables& rules, const Piece& piece, double area,
                                    const Leeway& leeway) {
  constexpr int kSteps = 8;
  constexpr double kEnoughWhereAsked = 0.3;
  const Box centres = leeway.home.grown(-kInsideHome).within(board.land.box().grown(-kBase));
  const Landmarks landmarks(board, rules, piece, leeway.home);
  Chance chance(piece.look_seed, "pose");
  std::vector<Candidate> candidates = lattice_in(centres, kSteps, chance);
  for (Candidate& each : candidates)
    each.appeal = (2 * std::min(landmarks.room_at(each.centre), 2 * kBase)) - distance(each.centre, piece.centre);
  sort_by_appeal(candidates);
  candidates.insert(candidates.begin(), {centres.nearest(piece.centre), std::nullopt, 0});
  return AreaSearch(board, rules, piece, area, leeway).first_with_room(piece, candidates, kEnoughWhereAsked);
}

}  // namespace terrain
