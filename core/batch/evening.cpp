#include "core/batch/evening.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>
#include <utility>
#include <vector>

#include "core/play/actions.h"
#include "core/play/status.h"

namespace terrain {
namespace {

/// How far a board is from even, and then how lopsided its pieces lie.
int lopsidedness(const std::vector<std::pair<int, int>>& values_and_counts, Grid grid, int max_gap) {
  ScoreGaps points;
  ScoreGaps pieces;
  const std::vector<Square> squares = grid.squares();
  for (std::size_t i = 0; i < squares.size(); ++i) {
    points = points + pull_of(squares[i], grid) * values_and_counts[i].first;
    pieces = pieces + pull_of(squares[i], grid) * values_and_counts[i].second;
  }
  const auto over = [](int gap, int allowed) { return std::max(0, gap - allowed); };
  return (100 * (over(points.top_bottom_gap(), max_gap) + over(points.left_right_gap(), max_gap))) +
         over(pieces.top_bottom_gap(), 2) + over(pieces.left_right_gap(), 2);
}

/// Makes the first of these moves that leaves no more pieces crowded. Returns false where there is none.
template <typename Rank, typename Move>
bool make_best_move(Plan& plan, const std::multimap<Rank, Move>& moves) {
  constexpr int kMostTries = 12;
  for (const Move& move : std::views::values(moves) | std::views::take(kMostTries)) {
    Plan moved = apply_action(plan, move);
    if (is_more_crowded(moved, plan)) continue;
    plan = std::move(moved);
    return true;
  }
  return false;
}

Plan with_squares_exchanged(Plan plan) {
  const Grid grid = plan.board.grid;
  const std::vector<Square> squares = grid.squares();
  for (std::size_t moves = 0; moves < squares.size(); ++moves) {
    std::vector<std::pair<int, int>> held;
    held.reserve(squares.size());
    for (const Square square : squares)
      held.emplace_back(plan.board.value_of(square), plan.board.is_empty(square) ? 0 : 1);
    const int now = lopsidedness(held, grid, plan.max_gap);
    std::multimap<int, ExchangeSquares> better;
    for (std::size_t pair = 0; now > 0 && pair < squares.size() * squares.size(); ++pair) {
      // Starting somewhere else for each seed keeps the tables from looking alike.
      const std::size_t turn = (pair * 7) + plan.dice_seed();
      const std::size_t from = turn % squares.size();
      const std::size_t to = turn / squares.size() % squares.size();
      if (held[from].second == 0) continue;
      std::swap(held[from], held[to]);
      if (const int result = lopsidedness(held, grid, plan.max_gap); result < now)
        better.emplace(result, ExchangeSquares{squares[from], squares[to], std::nullopt});
      std::swap(held[from], held[to]);
    }
    if (!make_best_move(plan, better)) break;
  }
  return plan;
}

Plan with_loose_pieces_swapped(Plan plan) {
  constexpr int kMostSwaps = 4;
  for (int swaps = 0; swaps < kMostSwaps && !needs_no_fix(plan); ++swaps) {
    const Scores scores = score(plan.board);
    std::multimap<std::tuple<int, Inches, Id, Id>, SwapPieces> better;
    for (const Piece& one : plan.board.pieces) {
      for (const Piece& other : plan.board.pieces) {
        if (one.value <= other.value || one.is_centrepiece() || other.is_centrepiece() || one.needs != other.needs)
          continue;
        Scores after = scores;
        after.add(other.value - one.value, one.centre, plan.board.land);
        after.add(one.value - other.value, other.centre, plan.board.land);
        if (after.gaps().gap_sum() >= scores.gaps().gap_sum()) continue;
        better.emplace(
            std::tuple{after.gaps().gap_sum(), std::abs(one.width - other.width) + std::abs(one.depth - other.depth),
                       one.id, other.id},
            SwapPieces{one.id, other.id});
      }
    }
    if (!make_best_move(plan, better)) break;
  }
  return plan;
}

}  // namespace

bool is_more_crowded(const Plan& after, const Plan& before) {
  return std::ranges::count_if(after.board.pieces, &Piece::crowded) >
         std::ranges::count_if(before.board.pieces, &Piece::crowded);
}

Plan balanced_without_crowding(const Plan& plan) {
  constexpr std::size_t kMostTries = 6;
  // The first fix nearly always does, and one is quicker to find than several.
  Plan first = balanced(plan);
  if (!is_more_crowded(first, plan)) return first;
  for (const Suggestion& fix : suggestions_for(plan, kMostTries)) {
    if (Plan fixed = apply_action(plan, AcceptSuggestion{fix}); !is_more_crowded(fixed, plan)) return fixed;
  }
  return plan;
}

Plan evened_by_moves(Plan plan) {
  if (plan.board.is_symmetric || !plan.info().has_points()) return plan;
  return plan.board.grid.has_squares() ? with_squares_exchanged(std::move(plan))
                                       : with_loose_pieces_swapped(std::move(plan));
}

}  // namespace terrain
