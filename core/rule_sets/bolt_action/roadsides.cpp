#include "core/rule_sets/bolt_action/bolt_action.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/geometry/curve.h"
#include "core/placement/placer/outline.h"
#include "core/placement/placer/placer.h"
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

/// One side of a square's road.
struct Roadside {
  StepKey key;
  /// It runs the way that has this side on its right.
  Polyline road;

  Roadside(const Board& board, Square square, StepKey side) : key(std::move(side)), road(road_in(board, square)) {
    if (key == StepKey(kRoadsideTopic, square, RoadSide::Left)) std::ranges::reverse(road);
  }

  [[nodiscard]] std::string name() const {
    const Degrees way = normalised(bearing(road.back() - road.front()) + 90 + 45);
    return std::array{"north", "east", "south", "west"}.at(static_cast<std::size_t>(way / 90));
  }
};

/// The sides of the square's road that have neither an answer nor the square's piece.
std::vector<Roadside> open_sides(const Plan& plan, Square square) {
  std::vector<Roadside> sides;
  for (const RoadSide hand : {RoadSide::Left, RoadSide::Right}) {
    const StepKey key(kRoadsideTopic, square, hand);
    if (plan.is_answered(key)) continue;
    const Roadside side(plan.board, square, key);
    const auto takes_it = [&side](const Piece* piece) { return is_right_of(side.road, piece->centre); };
    if (!side.road.empty() && std::ranges::none_of(plan.board.pieces_in(square), takes_it)) sides.push_back(side);
  }
  return sides;
}

/// The longest free run of verge on the road's right, as a line along the road's side of it.
Polyline free_verge(const Board& board, const Polyline& road) {
  const Polyline near = alongside(road, kVerge);
  const Polyline far = alongside(road, kVerge + kThickest);
  const Obstacles obstacles(board, Piece{}, bounds(far).grown(kThickest));
  std::span<const Point> longest;
  for (std::size_t start = 0, i = 1; i < road.size(); ++i) {
    if (!obstacles.admits({near[i - 1], near[i], far[i], far[i - 1]}, Spacing::Clear)) start = i;
    if (i + 1 - start > longest.size()) longest = std::span(near).subspan(start, i + 1 - start);
  }
  return longest.size() >= kFewestPoints && line_length(longest) >= 2 ? Polyline(longest.begin(), longest.end())
                                                                      : Polyline();
}

/// The fence, wall or hedge, bent to follow the verge.
Piece strip_along(Piece piece, const Polyline& verge) {
  Polygon outline = alongside(verge, std::min(piece.depth, kThickest - 0.05));
  outline.insert(outline.end(), verge.rbegin(), verge.rend());
  piece.turn = whole_degrees(bearing(verge.back() - verge.front()) - 90);
  const Box own = bounds(turned(outline, -piece.turn));
  piece.centre = rounded(turned(own.centre(), piece.turn));
  piece.width = rounded(own.width());
  piece.depth = rounded(own.height());
  piece.outline = Shared(rounded(std::move(outline)));
  return piece;
}

/// The strip is shifted a little or shortened, so that it leaves room for a base beside each piece that it does not
/// touch.
Piece playable_strip(const Plan& plan, const Piece& straight, const Polyline& verge) {
  constexpr Inches kFurthestShift = 0.85;
  constexpr std::array kShares{1.0, 0.8, 0.6, 0.4, 0.2};
  const Piece whole = strip_along(straight, verge);
  PlaceRequest request(whole, bounds(*whole.outline).grown(kFurthestShift),
                       at_scales({{Spacing::Touching, 1, 0}}, kShares));
  request.at_scale = [&](double share) {
    const std::ptrdiff_t points = std::max(2L, std::lround(share * static_cast<double>(verge.size())));
    const auto first = verge.begin() + ((std::ssize(verge) - points) / 2);
    return strip_along(straight, {first, first + points});
  };
  request.where.conditions.emplace_back([&whole](const Piece& strip) {
    return std::ranges::all_of(*strip.outline,
                               [&](Point at) { return within_reach(*whole.outline, at, kFurthestShift); });
  });
  return place(plan.board, plan.rules(), request).value_or(Placement(whole)).piece;
}

class RollRoadsides : public Step {
 public:
  RollRoadsides()
      : Step({.topics = {std::string(kRoadsideTopic)},
              .rerolled_with_routes = {std::string(kRoad)},
              .affects_score = true}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    for (const Square square : squares_of(due.stage().half, plan.board.grid)) {
      if (due.is_full() || !is_road_square(plan.board, square)) continue;
      for (const Roadside& side : open_sides(plan, square)) {
        if (due.is_full() || free_verge(plan.board, side.road).empty()) continue;
        due.add(PromptBuilder{side.key, side.name() + " of the road", square}.roll(
            plan.rules(), plan.board.ground == "normandy" ? "normandy-roadside" : kRoadsideTopic,
            fmt::format("Roll for {}’s {} roadside", square.name(), side.name())));
      }
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const Roadside side(plan.board, prompt.square.value_or(Square{}), prompt.key);
    if (const TerrainKind* kind = plan.rules().find_kind(answer.result)) {
      Piece straight = loose_piece(plan.board, *kind, regional_type(plan.board, plan.rules(), *kind),
                                   plan.chance(prompt.key, "look").bits());
      straight.placed_by = prompt.key;
      plan.board.pieces.push_back(playable_strip(plan, straight, free_verge(plan.board, side.road)));
    }
    return describe(entry,
                    fmt::format("{} roadside, rolled {}: {}", capitalised(side.name()), answer.roll, answer.result),
                    drawn_label(plan, entry) + ".");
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
};

}  // namespace

SharedStep roll_roadsides() { return std::make_shared<RollRoadsides>(); }

Board with_verges_kept(const Plan& plan, Square square) {
  Board board = plan.board;
  const TerrainKind& wall = plan.rules().kind("wall");
  const Piece thickest = loose_piece(board, wall, regional_type(board, plan.rules(), wall), {}, {0, kThickest});
  for (const Square near : board.grid.squares()) {
    if (std::max(std::abs(near.row - square.row), std::abs(near.column - square.column)) != 1) continue;
    for (const Roadside& side : open_sides(plan, near))
      board.pieces.push_back(strip_along(thickest, alongside(side.road, kVerge)));
  }
  return board;
}

void remove_roadsides(Board& board, Square square) {
  std::erase_if(board.pieces, [sides = StepKey(kRoadsideTopic, square)](const Piece& piece) {
    return !piece.has_own_lock() && piece.placed_by.is_within(sides);
  });
}

}  // namespace terrain::bolt
