#include "core/rule_sets/bolt_action/steps.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/geometry/curve.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/placer/outline.h"
#include "core/rule_sets/bolt_action/plots.h"
#include "core/rule_sets/bolt_action/route_lines.h"
#include "core/steps/prompt_builder.h"

namespace terrain::bolt {
namespace {

constexpr std::string_view kRoadsideTopic = "roadside";
/// From the road's centre line to the near side of a fence.
constexpr Inches kVerge = 1.85;
/// Room is looked for as if for the thickest, so that any roll fits.
constexpr Inches kThickest = 1;
constexpr std::size_t kFewestPoints = 3;

/// The first road's stretch within the square.
Polyline road_in(const Board& board, Square square) {
  for (const Route& route : board.routes) {
    if (!route.is(kRoad)) continue;
    for (const Polyline& part : clipped(*route.points, board.box_of(square).grown(-0.25))) {
      if (line_length(part) > 3) return resampled(part, 1);
    }
  }
  return {};
}

/// True when neither line strays from the other by enough to crowd a fence beside it.
bool runs_alike(const Polyline& one, const Polyline& other) {
  if (one.empty() || other.empty()) return one.empty() == other.empty();
  const auto keeps_to = [](const Polyline& line, const Polyline& guide) {
    return std::ranges::all_of(line, [&guide](Point at) { return distance(nearest_on_line(guide, at), at) < 0.2; });
  };
  return keeps_to(one, other) && keeps_to(other, one);
}

StepKey side_key(Square square, bool is_right) {
  return StepKey(kRoadsideTopic, square, is_right ? RoadSide::Right : RoadSide::Left);
}

bool has_piece_on_side(const Board& board, Square square, const Polyline& road, bool is_right) {
  return std::ranges::any_of(board.pieces_in(square),
                             [&](const Piece* piece) { return is_right_of(road, piece->centre) == is_right; });
}

/// The longest free run of verge on one side, as a line along the road's side of it.
Polyline free_verge(const Board& board, const Polyline& road, bool is_right) {
  const double side = is_right ? 1 : -1;
  const Polyline near = alongside(road, side * kVerge);
  const Polyline far = alongside(road, side * (kVerge + kThickest));
  const Obstacles obstacles(board, Piece{}, bounds(far).grown(kThickest));
  Polyline longest;
  Polyline run;
  for (std::size_t i = 1; i < road.size(); ++i) {
    const Polygon quad{near[i - 1], near[i], far[i], far[i - 1]};
    const bool is_free = obstacles.admits(quad, Spacing::Clear);
    if (!is_free) run.clear();
    if (is_free && run.empty()) run.push_back(near[i - 1]);
    if (is_free) run.push_back(near[i]);
    if (run.size() > longest.size()) longest = run;
  }
  return longest.size() >= kFewestPoints && line_length(longest) >= 2 ? longest : Polyline();
}

std::string side_name(const Polyline& road, bool is_right) {
  const Degrees way = normalised(bearing(road.back() - road.front()) + (is_right ? 90 : -90) + 45);
  return std::array{"north", "east", "south", "west"}.at(static_cast<std::size_t>(way / 90));
}

/// The fence, wall or hedge, bent to follow the verge.
Piece strip_along(Piece piece, const Polyline& verge, bool is_right) {
  Polygon outline = alongside(verge, (is_right ? 1 : -1) * std::min(piece.depth, kThickest - 0.05));
  outline.insert(outline.end(), verge.rbegin(), verge.rend());
  piece.turn = whole_degrees(bearing(verge.back() - verge.front()) - 90);
  const Box own = bounds(turned(outline, -piece.turn));
  piece.centre = rounded(turned(own.centre(), piece.turn));
  piece.width = rounded(own.width());
  piece.depth = rounded(own.height());
  piece.outline = Shared(rounded(std::move(outline)));
  return piece;
}

/// The longest part of the strip that leaves room for a base beside each piece that it does not touch.
Piece playable_strip(const Board& board, const Piece& straight, const Polyline& verge, bool is_right) {
  Piece whole = strip_along(straight, verge, is_right);
  const Obstacles obstacles(board, whole, bounds(*whole.outline).grown(kThickest));
  for (std::size_t points = verge.size(); points >= 2; --points) {
    for (std::size_t start = 0; start + points <= verge.size(); ++start) {
      const std::span<const Point> part = std::span(verge).subspan(start, points);
      // Set back a little from the road, it may touch what it would nearly have touched.
      for (int step = 0; step <= 12; ++step) {
        const Inches back = 0.07 * step;
        Piece strip = strip_along(straight, alongside({part.begin(), part.end()}, is_right ? back : -back), is_right);
        if (obstacles.admits(*strip.outline, Spacing::Touching)) return strip;
      }
    }
  }
  return whole;
}

class RollRoadsides : public Step {
 public:
  RollRoadsides() {
    traits.topics = {std::string(kRoadsideTopic)};
    traits.rerolled_with_routes = {std::string(kRoad)};
    traits.affects_score = true;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    for (const Square square : squares_of(due.stage().half, plan.board.grid)) {
      if (due.is_full() || !is_road_square(plan.board, square)) continue;
      for (const bool is_right : {false, true}) list_side(plan, square, is_right, due);
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const Square square = prompt.square.value_or(Square{});
    const bool is_right = prompt.key == side_key(square, true);
    const Polyline road = road_in(plan.board, square);
    entry.note =
        fmt::format("{} roadside, rolled {}: {}", capitalised(side_name(road, is_right)), answer.roll, answer.result);
    entry.outcome = rolled_row(plan, entry).label + ".";
    if (const TerrainKind* kind = plan.rules().find_kind(answer.result)) {
      const Piece straight = loose_piece(plan.board, *kind, regional_type(plan.board, plan.rules(), *kind),
                                         plan.chance(prompt.key, "look").bits());
      plan.board.pieces.push_back(
          playable_strip(plan.board, straight, free_verge(plan.board, road, is_right), is_right));
      plan.board.pieces.back().placed_by = prompt.key;
    }
    return Changed::Facts;
  }

  /// All are rolled for again once a route is laid afresh, and after a bend only those where the road has moved.
  void revise_for_routes(Plan& plan, const RouteChange& change) const override {
    const bool is_relaid = change.how == RouteChange::How::Relaid && plan.board.routes != change.before.board.routes;
    if (!is_relaid && !change.has_shaped(kRoad)) return;
    for (const Square square : plan.board.grid.squares()) {
      if (!is_relaid && runs_alike(road_in(plan.board, square), road_in(change.before.board, square))) continue;
      plan.erase_answers(StepKey(kRoadsideTopic, square));
      remove_roadsides(plan.board, square);
    }
  }

 private:
  static void list_side(const Plan& plan, Square square, bool is_right, PromptList& due) {
    if (due.is_full() || plan.is_answered(side_key(square, is_right))) return;
    const Polyline road = road_in(plan.board, square);
    if (road.empty() || has_piece_on_side(plan.board, square, road, is_right) ||
        free_verge(plan.board, road, is_right).empty())
      return;
    const std::string side = side_name(road, is_right);
    due.add(PromptBuilder{side_key(square, is_right), side + " of the road", square}.roll(
        plan.rules(), plan.board.ground == "normandy" ? "normandy-roadside" : kRoadsideTopic,
        fmt::format("Roll for {}’s {} roadside", square.name(), side)));
  }
};

}  // namespace

SharedStep roll_roadsides() { return std::make_shared<RollRoadsides>(); }

Board with_verges_kept(const Plan& plan, Square square) {
  Board board = plan.board;
  const TerrainKind& wall = plan.rules().kind("wall");
  const Piece thickest = loose_piece(board, wall, regional_type(board, plan.rules(), wall), {}, {0, kThickest});
  for (const Square near : board.grid.squares()) {
    if (std::max(std::abs(near.row - square.row), std::abs(near.column - square.column)) != 1) continue;
    const Polyline road = road_in(board, near);
    for (const bool is_right : {false, true}) {
      if (road.empty() || plan.is_answered(side_key(near, is_right)) ||
          has_piece_on_side(plan.board, near, road, is_right))
        continue;
      board.pieces.push_back(strip_along(thickest, alongside(road, is_right ? kVerge : -kVerge), is_right));
    }
  }
  return board;
}

void remove_roadsides(Board& board, Square square) {
  std::erase_if(board.pieces, [sides = StepKey(kRoadsideTopic, square)](const Piece& piece) {
    return !piece.has_own_lock() && piece.placed_by.is_within(sides);
  });
}

}  // namespace terrain::bolt
