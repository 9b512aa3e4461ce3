#include "core/play/advice/balancing.h"

#include <algorithm>
#include <ranges>

#include "core/analysis/balance/additions.h"
#include "core/analysis/balance/cover_search.h"
#include "core/analysis/balance/moves.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/placement/pieces/fit.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/placer/where_rule.h"
#include "core/plan/scenario_needs.h"
#include "core/play/actions.h"

namespace terrain {
namespace {

/// After so many fixes or moves have failed their trials, the rest are taken to be no better.
constexpr std::size_t kMostFailedTrials = 12;

BalanceConstraints constraints_on(const Plan& plan) {
  const RuleTables& rules = plan.rules();
  BalanceConstraints constraints;
  constraints.max_gap = plan.max_gap;
  constraints.locked = plan.board.locked_squares;
  for (const Piece* needed : scenario_needs(plan).met_by) {
    if (const std::optional<Square> square = needed->square()) constraints.locked.insert(*square);
  }
  if (rules.has_collection) constraints.stock.emplace();
  for (const TerrainKind& kind : rules.kinds) {
    if (!kind.is_suggested) constraints.missing_kinds.insert(kind.id);
    if (constraints.stock) constraints.stock->emplace(kind.id, left_of(kind, plan.board, rules));
  }
  return constraints;
}

/// A swapped piece has not chosen its place, and so may lie against the rules or leave no room for bases.
bool lies_badly(const Plan& plan, Id id) {
  const Piece& piece = *plan.board.find(id);
  return !piece.square() &&
         !(has_room(plan.board, piece, Spacing::Touching) && keeps_to(plan.rules().usual_where, plan.board, piece));
}

/// Makes the best move that does as it promises, and returns false where there is none.
bool make_best_move(TriedFix& fix, const BalanceConstraints& constraints) {
  const Plan& plan = fix.result;
  const std::vector<BalancingMove> moves = helpful_moves(plan.board, judge(plan), constraints);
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
    Plan moved = apply_action(plan, action_for(move.edit));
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
  return std::ranges::count_if(plan.board.pieces, [&plan](const Piece& piece) {
    return is_under_size(piece, plan.board, plan.rules()) || !has_room(plan.board, piece, Spacing::Touching);
  });
}

/// Gathers the fixes of one search that pass their trials.
class FixFinder {
 public:
  FixFinder(const Plan& plan, const Standing& standing, std::size_t count)
      : plan_(plan), standing_(standing), count_(count), constraints_(constraints_on(plan)) {}

  /// In the rules' order, unless some ground is `wanting` terrain.
  std::vector<TriedFix> find(std::vector<Polygon> wanting) {
    constraints_.wanting = std::move(wanting);
    found_.clear();
    if (standing_.find(Counted::HardCover) != nullptr) {
      find_for_cover();
    } else {
      const auto search = plan_.board.grid.has_squares() ? suggest : suggest_additions;
      const auto any_result = [](const Plan& /*result*/) { return true; };
      // The first few nearly always pass, and are quicker to find than many.
      if (try_each(search(plan_.board, plan_.rules(), constraints_, count_), any_result) > 0)
        try_each(search(plan_.board, plan_.rules(), constraints_, count_ + kMostFailedTrials), any_result);
    }
    return std::move(found_);
  }

  /// With no squares the searches only add pieces. This puts two fixes that move different pieces after the first that
  /// adds, or in its place if they come nearer to even.
  void add_moves(std::vector<TriedFix>& fixes) {
    const auto distance = [](const TriedFix& fix) { return judge(fix.result).distance_from_even(); };
    for (std::size_t place = 1; place <= 2 && (place < count_ || fixes.empty() || distance(fixes[0]) > 0); ++place) {
      const Suggestion moves = best_moves(plan_, constraints_).suggestion;
      std::optional<TriedFix> fix = moves.edits.empty() ? std::nullopt : tried(moves);
      if (!fix) break;
      const BoardEdit& first = moves.edits.front();
      const SwapPieces* swap = std::get_if<SwapPieces>(&first);
      constraints_.unmoved.insert(swap != nullptr ? swap->one : std::get<MovePiece>(first).id);
      const bool leads = fixes.empty() || distance(*fix) < distance(fixes[0]);
      // What falls short of even is offered only where nothing does better.
      if (leads) fixes.clear();
      if (leads || distance(*fix) == 0)
        fixes.insert(fixes.begin() + static_cast<std::ptrdiff_t>(std::min(place, fixes.size())), *std::move(fix));
    }
    while (fixes.size() > count_) fixes.pop_back();
  }

 private:
  /// Only the shortest that pass are offered.
  void find_for_cover() {
    constexpr std::size_t kLongestCoverFix = 6;
    const auto is_good = [cramped = cramped_pieces(plan_)](const Plan& result) {
      return judge(result).is_even() && cramped_pieces(result) <= cramped;
    };
    for (std::size_t length = 1; length <= kLongestCoverFix && found_.empty(); ++length)
      try_each(suggest_for_cover(plan_.board, plan_.rules(), standing_, constraints_, length), is_good);
  }

  /// Returns how many failed.
  std::size_t try_each(const std::vector<Suggestion>& suggestions, const std::function<bool(const Plan&)>& is_good) {
    std::size_t failed = 0;
    for (const Suggestion& suggestion : suggestions) {
      if (found_.size() == count_ || failed == kMostFailedTrials) break;
      if (std::ranges::count(found_, suggestion, &TriedFix::suggestion) > 0) continue;
      std::optional<TriedFix> fix = tried(suggestion);
      if (fix && is_good(fix->result)) {
        found_.push_back(*std::move(fix));
      } else {
        ++failed;
      }
    }
    return failed;
  }

  [[nodiscard]] std::optional<TriedFix> tried(const Suggestion& suggestion) const {
    TriedFix fix{suggestion, apply_action(plan_, AcceptSuggestion{suggestion})};
    return is_worse_laid(fix.result, plan_) ? std::nullopt : std::optional(std::move(fix));
  }

  const Plan& plan_;
  const Standing& standing_;
  std::size_t count_;
  BalanceConstraints constraints_;
  std::vector<TriedFix> found_;
};

/// The findings that more terrain can mend, and that are quick to look for.
std::vector<Finding> fixable_findings(const Plan& plan) {
  std::vector<Finding> findings;
  for (const Check check : {Check::BareQuarter, Check::OpenLane, Check::ZoneWithoutCover}) {
    std::optional<Finding> finding = finding_of(check, plan);
    if (finding && !plan.ignored_findings.contains(id_of(check))) findings.push_back(*std::move(finding));
  }
  return findings;
}

/// Notes a finding that each fix mends, and returns how many the first mends.
std::size_t note_mended(std::vector<TriedFix>& fixes, const std::vector<Finding>& findings) {
  std::size_t by_first = 0;
  for (TriedFix& fix : fixes) {
    for (const Finding& finding : findings) {
      if (finding_of(finding.check, fix.result)) continue;
      fix.mends = fix.mends.value_or(finding.check);
      by_first += &fix == &fixes.front() ? 1U : 0U;
    }
  }
  return by_first;
}

}  // namespace

std::vector<TriedFix> fixes_for(const Plan& plan, std::size_t count) {
  const Standing standing = judge(plan);
  if (standing.is_even() || count == 0) return {};
  FixFinder finder(plan, standing, count);
  std::vector<TriedFix> best = finder.find({});
  const std::vector<Finding> findings = best.empty() ? std::vector<Finding>() : fixable_findings(plan);
  std::size_t most = note_mended(best, findings);
  for (const Finding& finding : findings) {
    if (most == findings.size()) break;
    std::vector<TriedFix> aimed = finder.find(finding.places);
    if (aimed.empty() || aimed.front().suggestion.length() > best.front().suggestion.length()) continue;
    if (const std::size_t mended = note_mended(aimed, findings); mended > most) {
      best = std::move(aimed);
      most = mended;
    }
  }
  if (!plan.board.grid.has_squares()) finder.add_moves(best);
  return best;
}

Plan balanced(Plan plan) {
  std::vector<TriedFix> first = fixes_for(plan, 1);
  return std::move(first.empty() ? plan : first.front().result);
}

Plan balance_by_moves(const Plan& plan) { return best_moves(plan, constraints_on(plan)).result; }

bool is_worse_laid(const Plan& after, const Plan& before) {
  const auto faults = [](const Plan& plan) {
    return std::ranges::count_if(plan.board.pieces, &Piece::crowded) + std::ssize(plan.broken_rules());
  };
  const std::ptrdiff_t now = faults(after);
  return now > 0 && now > faults(before);
}

}  // namespace terrain
