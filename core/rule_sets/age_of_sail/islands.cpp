#include "core/rule_sets/age_of_sail/islands.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/placement/loose_placement.h"

namespace terrain::sail {
namespace {

constexpr Inches kChannel = 6;
constexpr Inches kOffing = 8;
constexpr double kMostCovered = 0.25;
constexpr Inches kLeastAcross = 4;
/// In the closest packing, no outline reaches further than this from its centre.
constexpr Inches kLeastReach = 2.3;
constexpr int kMostOfAKind = 6;
constexpr int kShrinkings = 8;
constexpr int kDarts = 40;

/// Where pieces may lie. A square table's long edges are its top and bottom.
Box waters_of(TableSize table) {
  return table.width >= table.height ? Box{0, kOffing, table.width, table.height - kOffing}
                                     : Box{kOffing, 0, table.width - kOffing, table.height};
}

double covered_share_of(const Board& board) {
  double area = 0;
  for (const Piece& piece : board.pieces) area += area_in(*piece.outline, board.land.box());
  return area / (board.land.width * board.land.height);
}

bool keeps_off_edges(const Piece& piece, TableSize table) {
  return waters_of(table).room_for(bounds(*piece.outline)).contains({});
}

bool keeps_apart(const Board& board, const Piece& piece) {
  const Box near = bounds(*piece.outline).grown(kChannel);
  return std::ranges::none_of(board.pieces, [&](const Piece& other) {
    return other.id != piece.id && other.kind != kScatter && near.touches(bounds(*other.outline)) &&
           within_reach(*piece.outline, *other.outline, kChannel);
  });
}

/// Rows of spots, straight or staggered, whichever way holds most.
std::vector<Point> close_packing(TableSize table) {
  constexpr Inches kPitch = kChannel + (2 * kLeastReach);
  const Box centres = waters_of(table).grown(-kLeastReach);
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

bool try_to_drop(Board& board, const Piece& unplaced, Chance& chance) {
  const Box waters = waters_of(board.land);
  for (int dart = 0; dart < kDarts; ++dart) {
    const Point place{chance.between(waters.left, waters.right), chance.between(waters.top, waters.bottom)};
    const Piece piece = with_pose(unplaced, place, chance.between(0, 360));
    const std::optional<Shore> shore = board.shore();
    const auto is_inshore = [&shore](Point corner) { return shore && shore->offshore(corner) < kChannel / 2; };
    if (!keeps_off_edges(piece, board.land) || !keeps_apart(board, piece) || !has_room(board, piece) ||
        std::ranges::any_of(*piece.outline, is_inshore))
      continue;
    board.pieces.push_back(piece);
    return true;
  }
  return false;
}

bool try_scattering(Board& board, const RuleTables& rules, const std::vector<std::string_view>& kinds, double share,
                    Chance& chance) {
  for (const std::string_view kind : kinds) {
    if (!try_to_drop(board, sized_piece(board, rules, kind, share, chance), chance)) return false;
  }
  return covered_share_of(board) <= kMostCovered;
}

}  // namespace

std::string option_for(std::string_view kind) { return std::string(kind) + (kind.ends_with('s') ? "" : "s"); }

std::vector<std::string_view> chosen_kinds(const Plan& plan) {
  std::vector<std::string_view> kinds;
  for (const std::string_view kind : kKinds)
    kinds.insert(kinds.end(), static_cast<std::size_t>(whole_number_in(plan.option(option_for(kind)), 0, kMostOfAKind)),
                 kind);
  return kinds;
}

std::vector<std::string_view> wanted_kinds(const Plan& plan) {
  std::vector<std::string_view> kinds = chosen_kinds(plan);
  for (const std::string_view kind : kKinds) {
    const int rolled = whole_number_in(plan.result(StepKey(kHowMany, option_for(kind))), 0, kMostOfAKind);
    for (int piece = 0; piece < rolled && kinds.size() < most_that_fit(plan.board.land); ++piece) kinds.push_back(kind);
  }
  return kinds;
}

std::size_t most_that_fit(TableSize table) { return close_packing(table).size(); }

void lay_islands(Plan& plan, const RuleTables& rules) {
  std::vector<std::string_view> kinds = wanted_kinds(plan);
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

std::vector<BrokenRule> island_faults(const Board& board) {
  std::vector<BrokenRule> broken;
  for (const Piece& piece : board.pieces) {
    if (piece.kind == kScatter) continue;
    const std::string name = lower_case(piece.name);
    if (!keeps_off_edges(piece, board.land))
      broken.push_back({piece.id, fmt::format("The {} should be {} or more from the long edges.", name,
                                              board.unit.exact_text(kOffing))});
    if (!keeps_apart(board, piece))
      broken.push_back({piece.id, fmt::format("The {} should be {} or more from the other pieces.", name,
                                              board.unit.exact_text(kChannel))});
  }
  if (covered_share_of(board) > kMostCovered)
    broken.push_back({{}, "Three quarters of the table should be open water."});
  return broken;
}

}  // namespace terrain::sail
