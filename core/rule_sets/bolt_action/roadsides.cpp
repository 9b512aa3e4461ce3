#include "core/rule_sets/bolt_action/roadsides.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/geometry/curve.h"
#include "core/placement/free_space.h"
#include "core/rule_sets/bolt_action/plots.h"

namespace terrain::bolt {
namespace {

/// From the road's centre line to the near side of a fence.
constexpr Inches kVerge = 1.85;
/// Room is looked for as if for the thickest, so that any roll fits.
constexpr Inches kThickest = 1;
constexpr std::size_t kFewestPoints = 3;

/// The first road's stretch within the square.
Polyline road_in(const Board& board, Square square) {
  for (const Route& route : board.routes) {
    if (route.kind != kRoad) continue;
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

std::string side_key(Square square, bool is_right) {
  return square_key(kRoadsideTopic, square) + (is_right ? "/right" : "/left");
}

/// The longest free run of verge on one side, as a line along the road's side of it.
Polyline free_verge(const Board& board, Square square, const Polyline& road, bool is_right) {
  const double side = is_right ? 1 : -1;
  const Polyline near = alongside(road, side * kVerge);
  const Polyline far = alongside(road, side * (kVerge + kThickest));
  const Box home = board.box_of(square).grown(0.3).within(board.table.box().grown(-0.1));
  const FreeSpace ground(board, Piece{}, home);
  Polyline longest;
  Polyline run;
  for (std::size_t i = 1; i < road.size(); ++i) {
    const Polygon quad{near[i - 1], near[i], far[i], far[i - 1]};
    const bool is_free = home.room_for(bounds(quad)).contains({}) && ground.is_free(quad, bounds(quad), {});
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

Piece strip_along(const Board& board, const RuleTables& rules, const TerrainKind& kind, const Polyline& verge,
                  bool is_right, LookSeed look) {
  const PieceType& type = regional_type(board, rules, kind);
  Polygon outline = alongside(verge, (is_right ? 1 : -1) * std::min(type.depth, kThickest - 0.05));
  outline.insert(outline.end(), verge.rbegin(), verge.rend());
  Piece piece = loose_piece(board, kind, type, look);
  piece.turn = whole_degrees(bearing(verge.back() - verge.front()) - 90);
  const Box own = bounds(turned(outline, -piece.turn));
  piece.centre = rounded(turned(own.centre(), piece.turn));
  piece.width = rounded(own.width());
  piece.depth = rounded(own.height());
  piece.outline = Shared(rounded(std::move(outline)));
  return piece;
}

}  // namespace

std::vector<Prompt> roadside_prompts(const Plan& plan, const RuleTables& rules, const PromptBuilder& builder,
                                     Square square) {
  std::vector<Prompt> prompts;
  for (const bool is_right : {false, true}) {
    if (plan.is_answered(side_key(square, is_right))) continue;
    const Polyline road = road_in(plan.board, square);
    const auto is_on_side = [&](const Piece* piece) { return is_right_of(road, piece->centre) == is_right; };
    if (road.empty() || std::ranges::any_of(plan.board.pieces_in(square), is_on_side) ||
        free_verge(plan.board, square, road, is_right).empty())
      continue;
    const std::string side = side_name(road, is_right);
    const PromptBuilder ask{side_key(square, is_right), builder.stage,
                            fmt::format("{}: {} of the road", square.name(), side), square, builder.who};
    prompts.push_back(ask.roll(rules, plan.option("region") == "normandy" ? "normandy-roadside" : kRoadsideTopic,
                               fmt::format("Roll for {}’s {} roadside", square.name(), side)));
  }
  return prompts;
}

void apply_roadside_roll(Plan& plan, const RuleTables& rules, Square square, LogEntry& entry) {
  const TableRow& row = rules.table(entry.table).row_for(entry.roll);
  const bool is_right = entry.key == side_key(square, true);
  const Polyline road = road_in(plan.board, square);
  entry.note =
      fmt::format("{} roadside, rolled {}: {}", capitalised(side_name(road, is_right)), entry.roll, row.result);
  entry.outcome = row.label + ".";
  const TerrainKind* kind = rules.find_kind(row.result);
  if (kind == nullptr) return;
  Piece piece = strip_along(plan.board, rules, *kind, free_verge(plan.board, square, road, is_right), is_right,
                            plan.chance(entry.key, "look").bits());
  piece.key = entry.key;
  plan.board.pieces.push_back(std::move(piece));
}

void clear_roadsides(Plan& plan) {
  plan.erase_answers(kRoadsideTopic);
  std::erase_if(plan.board.pieces,
                [](const Piece& piece) { return !piece.locked && piece.key.starts_with(kRoadsideTopic); });
}

void clear_changed_roadsides(Plan& plan, const Board& before) {
  for (const Square square : plan.board.grid.squares()) {
    if (runs_alike(road_in(plan.board, square), road_in(before, square))) continue;
    const std::string topic = square_key(kRoadsideTopic, square);
    plan.erase_answers(topic);
    std::erase_if(plan.board.pieces,
                  [&topic](const Piece& piece) { return !piece.locked && piece.key.starts_with(topic); });
  }
}

}  // namespace terrain::bolt
