#include "core/analysis/table_check.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <functional>

#include "core/analysis/balance/additions.h"
#include "core/analysis/open_strip.h"
#include "core/analysis/sides/side_words.h"
#include "core/analysis/sides/sides.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/board/coverage.h"
#include "core/geometry/curve.h"
#include "core/placement/placer/obstacles.h"
#include "core/plan/scenario_needs.h"

namespace terrain {
namespace {

/// Gathers the faults of one check. The worst gives the words and the place.
struct Faults {
  Finding sum;
  double worst = 0;

  void add(double shortfall, std::string text, std::vector<Polygon> places) {
    if (shortfall > worst) sum = {sum.check, std::move(text), std::move(places), sum.shortfall};
    sum.shortfall += std::max(0.0, shortfall);
    worst = std::max(worst, shortfall);
  }
};

/// A crossing by a fork is near two branches, and is a way over only the nearer.
const Route* water_under(const Crossing& crossing, const Board& board) {
  const auto nearest = std::ranges::min_element(board.routes, {}, [&crossing](const Route& route) {
    return std::pair{!route.is_water(), distance(nearest_on_line(*route.points, crossing.centre), crossing.centre)};
  });
  return nearest != board.routes.end() ? &*nearest : nullptr;
}

void check_rivers(const Plan& plan, Faults& faults) {
  const Board& board = plan.board;
  // Rules that have no crossings let a river be crossed anywhere.
  if (plan.rules().crossings.empty()) return;
  for (const Route& river : board.routes) {
    const auto spans_it = [&](const Crossing& crossing) { return water_under(crossing, board) == &river; };
    if (!river.is_water() || river.kind->is_shallow || std::ranges::any_of(board.crossings, spans_it)) continue;
    Polygon banks = alongside(*river.points, river.width / 2);
    const Polyline other_bank = alongside(*river.points, -river.width / 2);
    banks.insert(banks.end(), other_bank.rbegin(), other_bank.rend());
    const Point middle = place_along(*river.points, line_length(*river.points) / 2).at;
    faults.add(1,
               board.routes_of(river.kind->id).size() == 1
                   ? "There is no way over the river."
                   : fmt::format("There is no way over the branch of the river {}.", place_words(middle, board)),
               {banks});
  }
}

void check_crowding(const Plan& plan, Faults& faults) {
  const Board& board = plan.board;
  const std::vector<Piece> pieces = filtered(board.pieces, std::mem_fn(&Piece::wants_room));
  if (pieces.empty()) return;
  const auto placed = std::ranges::find_if(pieces, &Piece::is_placed);
  const Piece& first = placed != pieces.end() ? *placed : pieces.front();
  const std::string named = name_in_sentence(first) + " " + place_words(first.centre, board);
  const std::string under = first.is_placed() ? obstruction_words(board, first) : "";
  const std::size_t count = pieces.size();
  faults.add(static_cast<double>(count),
             under.empty() ? fmt::format("There is no room for the {}{}.", named,
                                         count > 1 ? ", nor for " + counted(count - 1, "other piece") : "")
                           : fmt::format("The {} overlaps {}.", named, under),
             mapped(pieces, [](const Piece& piece) { return *piece.outline; }));
}

void check_coverage(const Plan& plan, Faults& faults) {
  const Box table = plan.board.land.box();
  const double share = coverage(plan.board);
  faults.add(plan.info().check.least_coverage - share,
             fmt::format("Terrain covers only {:.0f}% of the table, where players aim for a quarter.", 100 * share),
             {table.corners()});
}

void check_quarters(const Plan& plan, Faults& faults) {
  for (const Square quarter : kQuarters.squares()) {
    const Box box = quarter_box(quarter, plan.board.land);
    const double share = coverage(plan.board, box);
    faults.add(plan.info().check.least_in_quarter - share,
               fmt::format("The {} quarter is {}bare.", quarter_name(box.centre(), plan.board.land),
                           share > 0 ? "nearly " : ""),
               {box.corners()});
  }
}

void check_lanes(const Plan& plan, Faults& faults) {
  const Board& board = plan.board;
  std::vector<const Polygon*> cover;
  for (const Piece& piece : board.pieces) {
    if (gives_cover(piece) && board.land.box().contains(piece.centre)) cover.push_back(&*piece.outline);
  }
  for (const bool runs_down : {true, false}) {
    const Strip lane = widest_open_strip(cover, board.land, runs_down);
    faults.add((lane.width / (runs_down ? board.land.width : board.land.height)) - plan.info().check.widest_lane,
               fmt::format("A lane {:.0f}{} wide runs from {} with no cover in it.", lane.width * board.unit.per_inch,
                           board.unit.sign, runs_down ? "top to bottom" : "left to right"),
               {lane.corners});
  }
}

void check_zones(const Plan& plan, Faults& faults) {
  for (const Zone& zone : plan.board.zones) {
    // A landing party is on an open beach, as it expects to be.
    if (zone.shape == Zone::Shape::Landing) continue;
    const Polygon outline = plan.board.outline_of(zone);
    const double share = coverage(plan.board, outline, gives_cover);
    const std::string where = zone.shape == Zone::Shape::Strip ? fmt::format("on the {} edge", name_of(zone.edge))
                                                               : place_words(bounds(outline).centre(), plan.board);
    faults.add(plan.info().check.least_in_zone - share,
               fmt::format("The deployment zone {} has {} cover.", where, share > 0 ? "almost no" : "no"), {outline});
  }
}

void check_reach(const Plan& plan, Faults& faults) {
  if (is_sea(plan.board.ground) || finding_of(Check::RiverWithoutCrossing, plan)) return;
  const Polyline land = cut_off_land(GoingMap(plan.board), plan.board.land.box());
  if (land.empty()) return;
  faults.add(
      static_cast<double>(land.size()),
      fmt::format("There is ground {} that an army cannot walk to.", place_words(land[land.size() / 2], plan.board)),
      {bounds(land).grown(0.5).corners()});
}

void check_sides(const Plan& plan, Faults& faults) {
  const std::optional<Sides> sides = sides_of(plan);
  if (sides && sides->favoured()) faults.add(sides->distance_from_fair(), verdict_text(*sides, plan.board.unit), {});
}

struct Checker {
  std::string_view id;
  void (*look)(const Plan&, Faults&);
  /// It is about open ground, and so says nothing of a table that is all forest.
  bool needs_open_ground;
};

/// In the order of `Check`.
constexpr std::array<Checker, 8> kCheckers{{{kRiverWithoutCrossing, check_rivers, false},
                                            {kCutOff, check_reach, false},
                                            {kOneSided, check_sides, false},
                                            {"crowded", check_crowding, false},
                                            {"little-terrain", check_coverage, true},
                                            {"bare-quarter", check_quarters, true},
                                            {"open-lane", check_lanes, true},
                                            {"zone-without-cover", check_zones, true}}};

}  // namespace

std::string_view id_of(Check check) { return kCheckers.at(static_cast<std::size_t>(check)).id; }

std::optional<Finding> finding_of(Check check, const Plan& plan) {
  const Checker& checker = kCheckers.at(static_cast<std::size_t>(check));
  Faults faults{{check, "", {}}};
  if (!checker.needs_open_ground || !is_among(plan.board.ground, plan.info().check.covering_grounds))
    checker.look(plan, faults);
  return faults.sum.shortfall > 0 ? std::optional(std::move(faults.sum)) : std::nullopt;
}

std::vector<Finding> findings_on(const Plan& plan, std::span<const Check> checks) {
  std::vector<Finding> findings;
  for (const Check check : checks) {
    if (plan.ignored_findings.contains(id_of(check))) continue;
    if (std::optional<Finding> finding = finding_of(check, plan)) findings.push_back(*std::move(finding));
  }
  return findings;
}

std::vector<std::string> obstacles_to_play(const Plan& plan) {
  std::vector<std::string> sentences;
  if (std::string lack = scenario_lack(plan); !lack.empty()) sentences.push_back(std::move(lack));
  for (const Check check : {Check::RiverWithoutCrossing, Check::Crowded}) {
    if (std::optional<Finding> finding = finding_of(check, plan)) sentences.push_back(std::move(finding->text));
  }
  return sentences;
}

}  // namespace terrain
