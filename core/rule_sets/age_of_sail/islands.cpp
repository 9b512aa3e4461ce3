#include "core/rule_sets/age_of_sail/age_of_sail.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"
#include "core/board/coverage.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/placer/placer.h"
#include "core/placement/placer/where_rule.h"
#include "core/steps/prompt_builder.h"

namespace terrain::sail {
namespace {

constexpr double kMostCovered = 0.25;
constexpr Inches kLeastAcross = 4;
/// In the closest packing, no outline reaches further than this from its centre.
constexpr Inches kLeastReach = 2.3;
constexpr int kMostOfAKind = 6;
constexpr int kShrinkings = 8;

Where island_rule() {
  Where rule;
  rule.apart = kChannel;
  rule.from_long_edges = kLongEdgeMargin;
  rule.from_coast = kChannel / 2;
  return rule;
}

/// Rows of spots, straight or staggered, whichever way holds most.
std::vector<Point> close_packing(TableSize table) {
  constexpr Inches kPitch = kChannel + (2 * kLeastReach);
  Board sea;
  sea.land = table;
  const Box centres = ground_within(island_rule(), sea).grown(-kLeastReach);
  std::vector<Point> best;
  for (const bool runs_down : {false, true}) {
    const Point room = runs_down ? Point{centres.height(), centres.width()} : Point{centres.width(), centres.height()};
    for (const Point row_step : {Point{0, kPitch}, Point{kPitch / 2, kPitch * 0.867}}) {
      std::vector<Point> spots;
      for (int row = 0; row * row_step.y <= room.y; ++row) {
        for (Point at{(row % 2) * row_step.x, row * row_step.y}; at.x <= room.x; at = at + Point{kPitch, 0})
          spots.push_back(runs_down ? Point{at.y, at.x} : at);
      }
      if (spots.size() > best.size()) best = std::move(spots);
    }
  }
  return moved(best, centres.centre() - bounds(best).centre());
}

/// `share` runs from 0 for the least size to 1 for about the catalogue's.
Piece sized_piece(const Board& board, const RuleTables& rules, std::string_view kind, double share, Chance& chance) {
  const PieceType& type = rules.type(kind);
  const Inches across = kLeastAcross + ((type.width - kLeastAcross) * share * chance.between(0.55, 1.12));
  Piece piece = loose_piece(board, rules.kind(kind), type, chance.bits(),
                            {across, std::max(kLeastAcross, across * type.depth / type.width)});
  piece.placed_by = islands_key();
  return piece;
}

bool try_scattering(Board& board, const RuleTables& rules, const std::vector<std::string>& kinds, double share,
                    Chance& chance) {
  for (const std::string& kind : kinds) {
    const Piece piece = sized_piece(board, rules, kind, share, chance);
    PlaceRequest request(with_pose(piece, {}, chance.between(0, 360)), ground_within(island_rule(), board));
    request.where = island_rule();
    request.steps = 4;
    request.appeal.extra = [&chance](Point /*centre*/) { return chance.between(0, kUnbounded); };
    const std::optional<Placement> found = place(board, rules, request);
    if (!found) return false;
    put(board, *found);
  }
  return coverage(board) <= kMostCovered;
}

}  // namespace

std::vector<std::string> chosen_kinds(const Plan& plan) {
  std::vector<std::string> kinds;
  for (const SeaKind& kind : kKinds)
    kinds.insert(kinds.end(), static_cast<std::size_t>(whole_number_in(plan.option(kind.option), 0, kMostOfAKind)),
                 std::string(kind.id));
  return kinds;
}

std::vector<std::string> wanted_kinds(const Plan& plan) {
  std::vector<std::string> kinds = chosen_kinds(plan);
  for (const SeaKind& kind : kKinds) {
    const int rolled = whole_number_in(plan.result(StepKey(kHowMany, kind.option)), 0, kMostOfAKind);
    for (int piece = 0; piece < rolled && kinds.size() < most_that_fit(plan.board.land); ++piece)
      kinds.emplace_back(kind.id);
  }
  return kinds;
}

std::size_t most_that_fit(TableSize table) { return close_packing(table).size(); }

void lay_islands(Plan& plan) {
  const RuleTables& rules = plan.rules();
  std::vector<std::string> kinds = wanted_kinds(plan);
  for (const Piece& kept : plan.board.pieces) {
    if (const auto same = std::ranges::find(kinds, kept.kind); kept.placed_by == islands_key() && same != kinds.end())
      kinds.erase(same);
  }
  Chance chance = plan.chance(islands_key(), "spots");
  for (int shrinking = 0; shrinking <= kShrinkings; ++shrinking) {
    Board board = plan.board;
    if (!try_scattering(board, rules, kinds, 1 - (static_cast<double>(shrinking) / kShrinkings), chance)) continue;
    plan.board = std::move(board);
    return;
  }
  std::vector<Point> spots = close_packing(plan.board.land);
  chance.shuffle(spots);
  for (std::size_t each = 0; each < kinds.size(); ++each) {
    Piece piece = sized_piece(plan.board, rules, kinds[each], 0, chance);
    while (length(std::ranges::max(*piece.outline, {}, squared_length)) > kLeastReach - 0.03)
      piece = sized_piece(plan.board, rules, kinds[each], 0, chance);
    plan.board.pieces.push_back(
        moved_to_free_space(plan.board, with_pose(piece, spots.at(each), chance.between(0, 360))));
  }
}

std::vector<BrokenRule> island_faults(const Plan& plan) {
  const Board& board = plan.board;
  std::array<Where, 2> rules;
  rules[0].from_long_edges = kLongEdgeMargin;
  rules[1].apart = kChannel;
  std::vector<BrokenRule> broken;
  for (const Piece& piece : board.pieces) {
    for (const Where& rule : rules) {
      if (piece.kind != kScatter && !keeps_to(rule, board, piece))
        broken.push_back(broken_rule(plan, piece.id, piece.name, rule));
    }
  }
  if (coverage(board) > kMostCovered)
    broken.push_back({{}, "Islands and the like should cover a quarter of the table at most."});
  return broken;
}

}  // namespace terrain::sail
