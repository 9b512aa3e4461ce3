#include "core/play/advice/balancing.h"

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>

#include "core/analysis/balance/additions.h"
#include "core/analysis/balance/moves.h"
#include "core/placement/pieces/fit.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/placer/where_rule.h"
#include "core/plan/scenario_needs.h"
#include "core/play/actions.h"

namespace terrain {
namespace {

/// After so many fixes or moves have failed their trials, the rest are taken to be no better.
constexpr std::size_t kMostFailedTrials = 12;
constexpr std::size_t kEqualsCompared = 5;

/// Makes the best move that does as it promises, and returns false where there is none.
bool make_best_move(TriedFix& fix, const BalanceConstraints& constraints) {
  const Plan& plan = fix.result;
  const Standing standing = judge(plan);
  const std::vector<BalancingMove> moves =
      helpful_moves(plan.board, standing, slots_on(plan.board, standing, constraints));
  std::multimap<std::tuple<int, int, double>, BalancingMove> ranked;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    // Starting somewhere else for each seed keeps the tables of an event from looking alike.
    const BalancingMove& move = moves[(index + plan.dice_seed()) % moves.size()];
    ranked.emplace(std::tuple{move.distance, move.lopsidedness, move.disturbance}, move);
  }
  for (BalancingMove& move : std::views::values(ranked) | std::views::take(kMostFailedTrials)) {
    if (MovePiece* loose = std::get_if<MovePiece>(&move.edit)) {
      const std::optional<Point> place =
          open_place(plan.board, plan.rules(), *plan.board.find(loose->id), quarter_at(loose->to, plan.board.land));
      if (!place) continue;
      loose->to = *place;
    }
    Plan moved = apply_action(plan, AcceptSuggestion{{{move.edit}}});
    if (judge(moved).distance_from_even() > move.distance || is_worse_laid(moved, plan)) continue;
    const SwapPieces* swap = std::get_if<SwapPieces>(&move.edit);
    if (swap != nullptr && (lies_badly(moved, swap->one) || lies_badly(moved, swap->other))) continue;
    fix.suggestion.edits.push_back(move.edit);
    fix.result = std::move(moved);
    return true;
  }
  return false;
}

TriedFix best_moves(const Plan& plan, const BalanceConstraints& constraints) {
  constexpr std::size_t kMostMoves = 20;
  TriedFix fix{{}, plan};
  bool can_move = !plan.board.is_symmetric && judge(plan).limits_gaps();
  while (can_move && fix.suggestion.length() < kMostMoves) can_move = make_best_move(fix, constraints);
  return fix;
}

std::ptrdiff_t cramped_pieces(const Plan& plan) {
  return std::ranges::count_if(plan.board.pieces, [&plan](const Piece& piece) { return is_cramped(plan, piece); });
}

/// Takes suggestions from the search that suits the board, and keeps those that pass their trials.
class FixFinder {
 public:
  /// They last as long as the finder.
  using Fixes = std::vector<TriedFix*>;

  FixFinder(const Plan& plan, const Standing& standing)
      : plan_(plan), standing_(standing), constraints_(constraints_on(plan)) {}

  /// In the rules' order, unless some ground is `wanting` terrain.
  Fixes find(std::size_t count, const std::vector<Polygon>& wanting) {
    constraints_.wanting = wanting;
    count_ = count;
    found_.clear();
    if (plan_.board.goes_by_cover) {
      find_for_cover();
    } else {
      const auto search = plan_.board.grid.has_squares() ? suggest : suggest_additions;
      // The first few nearly always pass, and are quicker to find than many.
      if (try_each(search(plan_.board, plan_.rules(), standing_, constraints_, count)) > 0)
        try_each(search(plan_.board, plan_.rules(), standing_, constraints_, count + kMostFailedTrials));
    }
    return std::move(found_);
  }

  /// With no squares the searches only add pieces. This puts two fixes that move different pieces after the first that
  /// adds, or in its place if they come nearer to even.
  void add_moves(Fixes& fixes, std::size_t count) {
    const auto distance = [](const TriedFix* fix) { return judge(fix->result).distance_from_even(); };
    for (std::size_t place = 1; place <= 2 && (place < count || fixes.empty() || distance(fixes[0]) > 0); ++place) {
      const Suggestion moves = best_moves(plan_, constraints_).suggestion;
      TriedFix* fix = moves.edits.empty() ? nullptr : tried(moves);
      if (fix == nullptr) break;
      const SwapPieces* swap = std::get_if<SwapPieces>(&moves.edits.front());
      constraints_.unmoved.insert(swap != nullptr ? swap->one : std::get<MovePiece>(moves.edits.front()).id);
      const bool leads = fixes.empty() || distance(fix) < distance(fixes[0]);
      // What falls short of even is offered only where nothing does better.
      if (leads) fixes.clear();
      if (leads || distance(fix) == 0)
        fixes.insert(fixes.begin() + static_cast<std::ptrdiff_t>(std::min(place, fixes.size())), fix);
    }
    fixes.resize(std::min(fixes.size(), count));
  }

 private:
  /// Only the shortest that pass are offered, and first those that keep to the guide.
  void find_for_cover() {
    constexpr std::size_t kLongestCoverFix = 6;
    constexpr std::size_t kLongestGuidedFix = 4;
    const std::ptrdiff_t cramped = cramped_pieces(plan_);
    for (std::size_t length = 1; length <= kLongestCoverFix && found_.empty(); ++length) {
      for (const bool is_guided : {true, false}) {
        const auto aim_of = [is_guided](const Standing& standing) {
          return is_guided ? standing.with_guide() : standing;
        };
        const Standing aim = aim_of(standing_);
        if (found_.size() == count_ || (is_guided && length > kLongestGuidedFix)) continue;
        try_each(
            suggest_for_cover(plan_.board, plan_.rules(), aim, constraints_, count_ + kMostFailedTrials, length),
            [&](const Plan& result) { return aim_of(judge(result)).is_even() && cramped_pieces(result) <= cramped; });
      }
    }
  }

  /// Returns how many failed.
  std::size_t try_each(const std::vector<Suggestion>& suggestions,
                       const std::function<bool(const Plan&)>& is_good = {}) {
    std::size_t failed = 0;
    for (const Suggestion& suggestion : suggestions) {
      if (found_.size() == count_ || failed == kMostFailedTrials) break;
      TriedFix* fix = tried(suggestion);
      if (fix == nullptr || (is_good && !is_good(fix->result))) {
        ++failed;
      } else if (!is_among(fix, found_)) {
        found_.push_back(fix);
      }
    }
    return failed;
  }

  /// It is null where the suggestion leaves the board worse laid.
  TriedFix* tried(const Suggestion& suggestion) {
    const auto known = std::ranges::find(trials_, suggestion, &TriedFix::suggestion);
    TriedFix& fix = known != trials_.end()
                        ? *known
                        : trials_.emplace_back(TriedFix{suggestion, apply_action(plan_, AcceptSuggestion{suggestion})});
    return is_worse_laid(fix.result, plan_) ? nullptr : &fix;
  }

  const Plan& plan_;
  const Standing& standing_;
  BalanceConstraints constraints_;
  std::size_t count_ = 0;
  Fixes found_;
  /// Searches often give the same suggestions, and a trial costs more than a search.
  std::deque<TriedFix> trials_;
};

/// Among the first few that are as short, add as much, are as even and as good for bare ground as the first.
void put_fairest_first(FixFinder::Fixes& fixes, const std::function<std::ptrdiff_t(const TriedFix*)>& bare_ground_in) {
  const auto merits_of = [](const TriedFix* fix) {
    const Standing standing = judge(fix->result);
    return std::tuple{fix->suggestion.length(), fix->suggestion.is_move(), fix->result.board.pieces.size(),
                      standing.with_guide().distance_from_even(), standing.tallies.front().figures.gaps().gap_sum()};
  };
  const auto unfairness_of = [](const TriedFix* fix) {
    return sides_of(fix->result).value_or(Sides{}).distance_from_fair();
  };
  std::optional<double> least;
  std::size_t fairest = 0;
  for (std::size_t index = 1; index < std::min(fixes.size(), kEqualsCompared) && least != 0; ++index) {
    if (merits_of(fixes[index]) != merits_of(fixes[0]) || bare_ground_in(fixes[index]) > bare_ground_in(fixes[0]))
      continue;
    if (!least) least = unfairness_of(fixes[0]);
    if (const double unfairness = least == 0 ? 0 : unfairness_of(fixes[index]); unfairness < least) {
      least = unfairness;
      fairest = index;
    }
  }
  const auto place = fixes.begin() + static_cast<std::ptrdiff_t>(fairest);
  if (fairest > 0) std::rotate(fixes.begin(), place, place + 1);
}

}  // namespace

std::vector<ChangeText> changes_of(const TriedFix& fix, const Plan& plan) {
  return describe(AcceptSuggestion{fix.suggestion}, plan.board, fix.result.board, plan.rules());
}

std::vector<TriedFix> fixes_for(const Plan& plan, std::size_t count) {
  const Standing standing = judge(plan);
  if (standing.is_even() || count == 0) return {};
  FixFinder finder(plan, standing);
  FixFinder::Fixes best = finder.find(1, {});
  const std::vector<Finding> findings = best.empty() ? std::vector<Finding>() : findings_on(plan, kChecksOfBareGround);
  const auto left_by = [&findings](const TriedFix* fix) {
    return std::ranges::count_if(
        findings, [fix](const Finding& each) { return finding_of(each.check, fix->result).has_value(); });
  };
  // The first fix alone decides which ground the rest are aimed at.
  std::ptrdiff_t fewest_left = best.empty() ? 0 : left_by(best.front());
  std::vector<Polygon> wanting;
  for (const Finding& finding : findings) {
    if (fewest_left == 0) break;
    FixFinder::Fixes aimed = finder.find(1, finding.places);
    if (aimed.empty() || aimed == best || aimed[0]->suggestion.length() > best[0]->suggestion.length()) continue;
    if (const std::ptrdiff_t left = left_by(aimed.front()); left < fewest_left) {
      best = std::move(aimed);
      fewest_left = left;
      wanting = finding.places;
    }
  }
  const bool is_judged = has_sides(plan) && !is_raid(plan) && !plan.board.is_symmetric;
  const std::size_t listed = is_judged ? std::max(count, kEqualsCompared) : count;
  if (listed > 1) best = finder.find(listed, wanting);
  if (is_judged) put_fairest_first(best, left_by);
  if (!plan.board.grid.has_squares()) finder.add_moves(best, count);
  best.resize(std::min(best.size(), count));
  return mapped(best, [](TriedFix* fix) { return std::move(*fix); });
}

Plan made_fair(Plan plan) {
  std::vector<TriedFix> first = fair_fixes_for(plan, 1);
  return std::move(first.empty() ? plan : first.front().result);
}

Plan evened(Plan plan) {
  // A fix that only comes nearer is followed by another.
  for (std::vector<TriedFix> first = fixes_for(plan, 1); !first.empty(); first = fixes_for(plan, 1)) {
    if (judge(first.front().result).distance_from_even() >= judge(plan).distance_from_even()) break;
    plan = std::move(first.front().result);
  }
  return plan;
}

Plan balance_by_moves(const Plan& plan) { return best_moves(plan, constraints_on(plan)).result; }

BalanceConstraints constraints_on(const Plan& plan) {
  BalanceConstraints constraints{plan.board.locked_squares, {}, {}};
  for (const Piece& piece : plan.board.pieces) {
    if (!piece.is_placed()) continue;
    constraints.unmoved.insert(piece.id);
    if (const std::optional<Square> square = piece.square()) constraints.locked.insert(*square);
  }
  for (const Piece* needed : scenario_needs(plan).met_by) {
    if (const std::optional<Square> square = needed->square()) constraints.locked.insert(*square);
  }
  return constraints;
}

bool lies_badly(const Plan& plan, Id id) {
  const Piece& piece = *plan.board.find(id);
  return !piece.square() &&
         !(has_room(plan.board, piece, Spacing::Touching) && keeps_to(plan.rules().usual_where, plan.board, piece));
}

bool is_cramped(const Plan& plan, const Piece& piece) {
  return is_under_size(piece, plan.board, plan.rules()) || !has_room(plan.board, piece, Spacing::Touching);
}

bool is_worse_laid(const Plan& after, const Plan& before) {
  const auto faults = [](const Plan& plan) {
    const auto is_at_fault = [&plan](const Piece& piece) {
      return piece.wants_room() || is_door_barred(plan.board, piece);
    };
    return std::ranges::count_if(plan.board.pieces, is_at_fault) + std::ssize(plan.broken_rules());
  };
  const std::ptrdiff_t now = faults(after);
  return now > 0 && now > faults(before);
}

}  // namespace terrain
