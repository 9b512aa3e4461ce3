#include "core/play/cover_fixes.h"

#include <algorithm>

#include "core/analysis/balance/cover.h"
#include "core/analysis/balance/cover_search.h"
#include "core/placement/fit.h"
#include "core/placement/surroundings.h"
#include "core/play/actions.h"

namespace terrain {
namespace {

constexpr std::size_t kLongestCoverFix = 6;
/// After so many fixes of one length have failed their trials, the rest are taken to be no better.
constexpr int kMostFailedTrials = 12;

bool is_settled(const Plan& plan, bool with_points) {
  return cover_of(plan.board).is_even() && (!with_points || score(plan.board).gap_of(Half::Top) <= plan.max_gap);
}

std::ptrdiff_t cramped_pieces(const Plan& plan) {
  return std::ranges::count_if(plan.board.pieces, [&plan](const Piece& piece) {
    return piece.crowded || is_under_size(piece, plan.board, plan.rules()) ||
           !leaves_room_for_bases(plan.board, piece, *piece.outline);
  });
}

}  // namespace

std::vector<Suggestion> cover_fixes(const Plan& plan, const BalanceConstraints& constraints, std::size_t count) {
  std::vector<Suggestion> found;
  if (is_settled(plan, true)) return found;
  CoverSearch search(plan.board, plan.rules(), constraints);
  const std::ptrdiff_t cramped = cramped_pieces(plan);
  const auto add_fixes = [&](std::size_t length, bool with_points) {
    if (found.size() >= count) return;
    int failed = 0;
    for (const Suggestion& fix : search.fixes(length, with_points)) {
      if (found.size() >= count || failed == kMostFailedTrials) return;
      if (std::ranges::count(found, fix) > 0) continue;
      const Plan result = apply_action(plan, AcceptSuggestion{fix});
      if (is_settled(result, with_points) && cramped_pieces(result) <= cramped) {
        found.push_back(fix);
      } else {
        ++failed;
      }
    }
  };
  for (std::size_t length = 1; length <= kLongestCoverFix && found.empty(); ++length) {
    add_fixes(length, true);
    if (!is_settled(plan, false)) add_fixes(length, false);
  }
  return found;
}

}  // namespace terrain
