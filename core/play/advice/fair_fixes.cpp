#include <algorithm>
#include <memory>

#include "core/base/errors.h"
#include "core/placement/placer/outline.h"
#include "core/placement/placer/placer.h"
#include "core/play/actions.h"
#include "core/play/advice/balancing.h"
#include "core/play/advice/fair_moves.h"
#include "core/steps/lay_markers.h"

namespace terrain {
namespace {

constexpr std::size_t kLongestFairFix = 7;
/// For each edit of a fix, so many are tried, three times that for the first, or up to the second number while none has
/// helped.
constexpr int kUsualTrials = 5;
constexpr int kMostTrials = 28;
/// Each trial lays the board again, so the trials of all the searches may come to so many pieces.
constexpr std::size_t kMostPiecesTried = 12000;

/// A fix that has been tried, and how the sides then compare.
struct FairTrial {
  explicit FairTrial(TriedFix tried, int lost = 0)
      : fix(std::move(tried)), walks(fix.result.board), sides(sides_of(fix.result, walks)), evenness_lost(lost) {}

  TriedFix fix;
  SideWalks walks;
  Sides sides;
  /// How much further from even the halves are than they were at the start.
  int evenness_lost;
};
using SharedTrial = std::shared_ptr<const FairTrial>;

/// True where laying the objectives again might even it. They can make up for only so much terrain.
bool follows_objectives(const Comparison& each) {
  return is_about_objectives(each.measure) || each.measure == SideMeasure::Together ||
         (each.measure == SideMeasure::Terrain && std::abs(each.lead) < 2);
}

/// Leaves what an edit moves out of those that follow it.
void hold_still(const BoardEdit& edit, const Board& board, BalanceConstraints& constraints) {
  const auto hold = [&](const Piece& piece) {
    constraints.unmoved.insert(piece.id);
    if (const std::optional<Square> square = piece.square()) constraints.locked.insert(*square);
  };
  if (const auto* move = std::get_if<MovePiece>(&edit)) hold(*board.find(move->id));
  if (const auto* swap = std::get_if<SwapPieces>(&edit)) constraints.unmoved.insert({swap->one, swap->other});
  std::vector<Square> squares;
  if (const auto* exchange = std::get_if<ExchangeSquares>(&edit)) squares = {exchange->from, exchange->to};
  if (const auto* fill = std::get_if<FillSquare>(&edit)) squares = {fill->square};
  for (const Square square : squares) {
    constraints.locked.insert(square);
    for (const Piece* piece : board.pieces_in(square)) hold(*piece);
  }
}

/// Adds the edit that helps most, again and again. Objectives that the program laid are moved last of all.
class FairSearch {
 public:
  explicit FairSearch(const Plan& plan)
      : plan_(plan),
        start_(std::make_shared<FairTrial>(TriedFix{{}, plan})),
        held_(constraints_on(plan)),
        may_move_objectives_(!plan.board.objectives.empty() && markers_are_unedited(plan, objectives_key())) {
    for (const Square square : plan.board.grid.squares()) {
      if (plan.board.grid.has_squares() && is_players_square(plan, square)) held_.locked.insert(square);
    }
    for (const Piece& piece : plan.board.pieces) {
      const bool is_players = piece.by_hand && !piece.edits().is_by_fix;
      if (!plan.board.is_locked(piece) && !is_players && !was_put_by_players(plan, piece.placed_by)) continue;
      still_.push_back(&piece);
      hold_still(MovePiece{piece.hill().value_or(piece.id), {}}, plan.board, held_);
    }
  }

  [[nodiscard]] bool can_go_on() const { return left_in(*start_) > 0 && pieces_tried_ < kMostPiecesTried; }

  /// Each call gives a fix that begins otherwise than those before it. There is none where that search fails.
  std::optional<TriedFix> next() {
    bare_ground_ = findings_on(plan_, kChecksOfBareGround).size();
    SharedTrial now = with_objectives(start_);
    BalanceConstraints constraints = held_;
    while (left_in(*now) > 0) {
      now = now->fix.suggestion.length() < kLongestFairFix ? best_after(*now, constraints) : nullptr;
      if (now == nullptr) {
        ++failures_;
        return std::nullopt;
      }
      const Suggestion edits = but_for_objectives(now->fix.suggestion);
      hold_still(edits.edits.back(), plan_.board, constraints);
      for (const Piece& piece : now->fix.result.board.pieces) {
        if (plan_.board.find(piece.id) == nullptr) constraints.unmoved.insert(piece.id);
      }
      if (edits.length() > 1) continue;
      begun_.push_back(edits.edits.front());
      if (std::holds_alternative<RelayRoute>(edits.edits.front()))
        relaid_ = TriedFix{edits, apply_action(plan_, AcceptSuggestion{edits})};
    }
    TriedFix fix = shortened(now)->fix;
    // Its trial moved the objectives without a word in the log.
    if (but_for_objectives(fix.suggestion) != fix.suggestion)
      fix.result = apply_action(plan_, AcceptSuggestion{fix.suggestion});
    return fix;
  }

 private:
  static Suggestion with_edit(Suggestion suggestion, const BoardEdit& edit) {
    suggestion.edits.push_back(edit);
    return suggestion;
  }

  static double left_in(const FairTrial& trial) {
    return trial.sides.distance_from_fair() + (kForUnevenHalves * trial.evenness_lost);
  }

  /// The trial, or that with the objectives laid again where they are amiss and that helps.
  [[nodiscard]] SharedTrial with_objectives(SharedTrial trial) const {
    const auto is_amiss = [](const Comparison& each) { return follows_objectives(each) && !each.is_even(); };
    if (!may_move_objectives_ || std::ranges::none_of(trial->sides.comparisons, is_amiss)) return trial;
    TriedFix fix{with_edit(trial->fix.suggestion, MoveObjectives{}), with_objectives_laid_again(trial->fix.result)};
    const SharedTrial moved = std::make_shared<FairTrial>(std::move(fix), trial->evenness_lost);
    return left_in(*moved) < left_in(*trial) ? moved : trial;
  }

  /// The edits that decide the ground, which more may follow.
  static Suggestion but_for_objectives(Suggestion suggestion) {
    std::erase(suggestion.edits, BoardEdit(MoveObjectives{}));
    return suggestion;
  }

  /// Throws ChoiceError. A route is laid only once, however many edits are tried after it.
  [[nodiscard]] Plan result_of_fix(const Suggestion& suggestion) const {
    if (!relaid_ || suggestion.length() == 1 || suggestion.edits[0] != relaid_->suggestion.edits[0])
      return apply_action(plan_, AcceptSuggestion{suggestion});
    return apply_action(relaid_->result, AcceptSuggestion{{{suggestion.edits.begin() + 1, suggestion.edits.end()}}});
  }

  /// It is null for a fix that spoils something else. The objectives follow if it could then be nearer than `to_beat`.
  [[nodiscard]] SharedTrial tried(const Suggestion& suggestion, double to_beat) const {
    TriedFix fix;
    fix.suggestion = suggestion;
    try {
      fix.result = result_of_fix(suggestion);
    } catch (const ChoiceError&) {
      return nullptr;
    }
    const Plan& result = fix.result;
    const auto has_moved = [&result](const Piece* piece) {
      const Piece* now = result.board.find(piece->id);
      return now == nullptr || now->pose() != piece->pose();
    };
    const auto has_come_to_lie_badly = [&](const Piece& piece) {
      const Piece* was = plan_.board.find(piece.id);
      if (is_cramped(result, piece) && (was == nullptr || !is_cramped(plan_, *was))) return true;
      return !result.board.grid.has_squares() && piece.kind != kScatter &&
             (was == nullptr || was->centre != piece.centre) && lies_badly(result, piece.id);
    };
    // A collection may have too little for a longer route, or for one more crossing.
    const bool may_lose_crossings = std::holds_alternative<RelayRoute>(suggestion.edits.front());
    if (result.board.routes.size() < plan_.board.routes.size() ||
        (!may_lose_crossings && result.board.crossings.size() < plan_.board.crossings.size()))
      return nullptr;
    const int lost = std::max(0, judge(result).distance_from_even() - judge(plan_).distance_from_even());
    if (std::ranges::any_of(result.board.pieces, has_come_to_lie_badly) || lost > evenness_to_spare(failures_) ||
        is_worse_laid(result, plan_) || std::ranges::any_of(still_, has_moved))
      return nullptr;
    const SharedTrial trial = std::make_shared<FairTrial>(std::move(fix), lost);
    Sides ground = trial->sides;
    std::erase_if(ground.comparisons, follows_objectives);
    return ground.distance_from_fair() < to_beat ? with_objectives(trial) : trial;
  }

  /// A piece that is not moulded to a square goes to the nearest place that leaves ways for bases, and keeps its rule
  /// set's distances. Returns false where there is none.
  static bool find_room(BoardEdit& edit, const Plan& plan) {
    constexpr Inches kFurthest = 2.5;
    MovePiece* move = std::get_if<MovePiece>(&edit);
    const Piece* piece = move != nullptr ? plan.board.find(move->id) : nullptr;
    if (piece == nullptr || (piece->square() && plan.rules().type(piece->type).is_moulded())) return true;
    const std::optional<Square> square = piece->square();
    const Box home =
        Box{}.grown(kFurthest).moved(move->to).within(square ? plan.board.box_of(*square).grown(-0.75) : kAnywhere);
    PlaceRequest request(with_pose(*piece, move->to, piece->turn), home, {{.spacing = Spacing::Touching}});
    request.where = plan.rules().usual_where;
    const std::optional<Placement> found = place(plan.board, plan.rules(), request);
    if (found) move->to = found->piece.centre;
    return found.has_value();
  }

  /// How far from fair the edit leaves the table, with a little more for each drawback.
  [[nodiscard]] double cost_of(const FairTrial& trial, const BoardEdit& edit, const FairTrial& now) const {
    constexpr double kForBareGround = 0.5;
    const bool bares_ground = findings_on(trial.fix.result, kChecksOfBareGround).size() > bare_ground_;
    const double drawbacks = (bares_ground ? kForBareGround : 0) +
                             (std::holds_alternative<FillSquare>(edit) && left_in(trial) > 0 ? kForBareGround / 2 : 0);
    // Of those that are fair, one that is well within the limit is the better.
    const double margin = std::max(0.0, std::abs(trial.sides.find(SideMeasure::Together)->lead) - 0.5);
    return left_in(trial) + ((drawbacks + (left_in(trial) == 0 ? margin / 10 : 0)) * left_in(now));
  }

  SharedTrial best_after(const FairTrial& now, const BalanceConstraints& constraints) {
    constexpr double kLeastGain = 0.25;
    const Suggestion so_far = but_for_objectives(now.fix.suggestion);
    SharedTrial best;
    double least = left_in(now) - (kLeastGain / (1 + failures_) * std::min(1.0, left_in(now)));
    int trials = 0;
    for (BoardEdit& edit :
         fair_moves(now.fix.result, now.walks, now.sides, constraints, {failures_, now.evenness_lost})) {
      if (trials >= (best == nullptr ? kMostTrials : kUsualTrials * (so_far.edits.empty() ? 3 : 1)) || least == 0 ||
          !can_go_on())
        break;
      // A route is laid another way before all else, or not at all.
      if ((!so_far.edits.empty() && std::holds_alternative<RelayRoute>(edit)) || !find_room(edit, now.fix.result) ||
          (so_far.edits.empty() && is_among(edit, begun_)) || is_among(with_edit(so_far, edit), fruitless_))
        continue;
      ++trials;
      pieces_tried_ += plan_.board.pieces.size();
      const SharedTrial trial = tried(with_edit(so_far, edit), least);
      if (trial != nullptr ? left_in(*trial) >= left_in(now) : evenness_to_spare(failures_) > 0)
        fruitless_.push_back(with_edit(so_far, edit));
      if (trial == nullptr || left_in(*trial) >= least) continue;
      const double left = cost_of(*trial, edit, now);
      if (left >= least) continue;
      best = trial;
      least = left;
    }
    return best;
  }

  /// Without any edit that later ones have made needless.
  [[nodiscard]] SharedTrial shortened(SharedTrial whole) const {
    for (std::size_t index = 0; index + 1 < but_for_objectives(whole->fix.suggestion).length();) {
      Suggestion shorter = but_for_objectives(whole->fix.suggestion);
      shorter.edits.erase(shorter.edits.begin() + static_cast<std::ptrdiff_t>(index));
      if (SharedTrial trial = tried(shorter, std::numeric_limits<double>::min());
          trial != nullptr && left_in(*trial) == 0) {
        whole = std::move(trial);
      } else {
        ++index;
      }
    }
    return whole;
  }

  const Plan& plan_;
  SharedTrial start_;
  BalanceConstraints held_;
  /// The pieces that are locked, or that players have placed.
  std::vector<const Piece*> still_;
  bool may_move_objectives_;
  std::size_t bare_ground_ = 0;
  /// The first edit of each search so far.
  std::vector<BoardEdit> begun_;
  /// Trials whose last edit did not help, and how many searches have come to nothing.
  std::vector<Suggestion> fruitless_;
  int failures_ = 0;
  std::size_t pieces_tried_ = 0;
  std::optional<TriedFix> relaid_;
};

}  // namespace

std::vector<TriedFix> fair_fixes_for(const Plan& plan, std::size_t count) {
  constexpr std::size_t kSpareSearches = 7;
  if (!has_sides(plan)) return {};
  FairSearch search(plan);
  std::vector<TriedFix> fixes;
  for (std::size_t failed = 0; search.can_go_on() && fixes.size() < count && failed <= kSpareSearches;) {
    std::optional<TriedFix> fix = search.next();
    if (fix && !is_among(fix->suggestion, fixes, &TriedFix::suggestion)) {
      fixes.push_back(*std::move(fix));
    } else {
      ++failed;
    }
  }
  return fixes;
}

}  // namespace terrain
