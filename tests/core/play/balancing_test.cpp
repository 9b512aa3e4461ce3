#include "core/play/advice/balancing.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/io/reports/reports.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/placer/where_rule.h"
#include "core/play/advice/advice.h"
#include "core/play/set_up/change_settings.h"
#include "tests/support/hand.h"
#include "tests/support/procedure.h"

namespace terrain::test {
namespace {

std::multiset<std::string> types_on(const Board& board) {
  std::multiset<std::string> types;
  for (const Piece& piece : board.pieces) types.insert(piece.type);
  return types;
}

class LooseSuggestions : public testing::TestWithParam<std::string> {};

/// How far the two gaps are over 1, together.
int excess_of(const Plan& plan) {
  const ScoreGaps gaps = score(plan.board).gaps();
  return std::max(0, gaps.top_bottom_gap() - 1) + std::max(0, gaps.left_right_gap() - 1);
}

/// Tries every swap of two pieces, and names those that come nearer to even, keep the rules and leave room for bases.
std::vector<std::string> swaps_that_help(const Plan& plan) {
  std::vector<std::string> swaps;
  for (const Piece& one : plan.board.pieces) {
    for (const Piece& other : plan.board.pieces) {
      const auto may_move = [](const Piece& piece) { return piece.kind != kScatter && !piece.is_centrepiece(); };
      if (one.id >= other.id || one.value == other.value || !may_move(one) || !may_move(other)) continue;
      const Plan after = apply_action(plan, swapping(plan, one.id, other.id));
      const auto lies_well = [&after](const Piece& piece) {
        const Piece& moved = *after.board.find(piece.id);
        return has_room(after.board, moved, Spacing::Touching) &&
               keeps_to(after.rules().usual_where, after.board, moved);
      };
      if (excess_of(after) < excess_of(plan) && !is_worse_laid(after, plan) && lies_well(one) && lies_well(other))
        swaps.push_back(one.name + " and " + other.name);
    }
  }
  return swaps;
}

TEST_P(LooseSuggestions, HelpEveryUnevenBoardAndTheirMovesKeepItsPiecesAndItsRules) {
  int moves = 0;
  for (Seed seed = 0; seed < 24; ++seed) {
    const Plan plan = apply_action(played_out(GetParam(), seed), SetMaxGap{1});
    const std::vector<Suggestion> suggestions = suggestions_for(plan, 3);
    EXPECT_EQ(suggestions.empty(), excess_of(plan) == 0) << seed;
    for (const Suggestion& suggestion : suggestions) {
      const Plan result = apply_action(plan, AcceptSuggestion{suggestion});
      EXPECT_LT(excess_of(result), excess_of(plan)) << seed;
      EXPECT_LE(faults_of(result).size(), faults_of(plan).size()) << seed;
      if (!suggestion.is_move()) continue;
      ++moves;
      EXPECT_EQ(types_on(result.board), types_on(plan.board)) << seed;
    }
  }
  EXPECT_GT(moves, 0);
}

TEST_P(LooseSuggestions, OfferAMoveWheneverMovesCanEvenTheBoardAndMissNoSwapThatHelps) {
  int uneven = 0;
  int evened = 0;
  for (Seed seed = 0; seed < 24; ++seed) {
    const Plan plan = apply_action(played_out(GetParam(), seed), SetMaxGap{1});
    if (excess_of(plan) == 0) continue;
    ++uneven;
    const Plan moved = balance_by_moves(plan);
    if (excess_of(moved) == 0) {
      ++evened;
      EXPECT_TRUE(std::ranges::any_of(suggestions_for(plan, 3), &Suggestion::is_move)) << seed;
    } else {
      EXPECT_THAT(swaps_that_help(moved), testing::IsEmpty()) << seed;
    }
  }
  EXPECT_GE(uneven, 4);
  // Attacker's choice ties most pieces to a place, so it has fewer moves that keep its rules.
  EXPECT_GE(4 * evened, (GetParam() == "attackers-choice" ? 2 : 3) * uneven);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, LooseSuggestions, testing::Values("attackers-choice", "skirmish", "open-battle"));

/// The top left has two hills and the bottom right two thickets, so the top and the left are 2 ahead.
Plan hills_against_thickets() {
  Plan plan = empty_plan({.rule_set = rule_set_named("attackers-choice"), .table = {}, .options = {}}, 1);
  for (const Point place : {Point{7, 7}, Point{18, 11}})
    plan = apply_action(plan, as_fix(AddPiece{{"hill", plan.rules().kind("hill").types.front()}, place}));
  for (const Point place : {Point{30, 25}, Point{41, 29}})
    plan = apply_action(plan, as_fix(AddPiece{{"thicket", plan.rules().kind("thicket").types.front()}, place}));
  return apply_action(plan, SetMaxGap{0});
}

TEST(BalanceByMoves, SwapsTwoLoosePiecesAndSaysSo) {
  const Plan plan = hills_against_thickets();
  ASSERT_EQ(score(plan.board), (Scores{4, 2, 4, 2}));
  EXPECT_EQ(score(balance_by_moves(plan).board), (Scores{3, 3, 3, 3}));
  EXPECT_THAT(balance_advice(plan, 0, 3).at(1).sentence,
              testing::MatchesRegex("Swap the .* in the top left with the .* in the bottom right\\."));
  const nlohmann::json swap = nlohmann::json::parse(board_json(plan, fixes_for(plan, 3))).at("suggestions").at(1);
  EXPECT_EQ(swap.at("move"), true);
  EXPECT_EQ(swap.at("changes").at(0).at("moved-from").at("x"), swap.at("changes").at(1).at("x"));
}

TEST(BalanceByMoves, LeavesLockedPiecesWhereTheyAre) {
  Plan plan = hills_against_thickets();
  const std::vector<Piece> pieces = plan.board.pieces;
  for (const Piece& piece : {pieces.at(0), pieces.at(3)}) plan = apply_action(plan, Lock{piece.id});
  const Board result = balance_by_moves(plan).board;
  EXPECT_LE(larger_gap(score(result)), 0);
  for (const Piece& piece : {pieces.at(0), pieces.at(3)}) EXPECT_EQ(result.find(piece.id)->centre, piece.centre);
}

TEST(BalanceByMoves, GoesByCoverWhereTheVerdictDoes) {
  const Plan plan =
      typed("walled-field - - - - walled-field\n- - - - - -\n- gentle-hill - - gentle-hill -\n- - - - - -");
  ASSERT_EQ(figures_text(judge(plan)), "top 2 hard, 0 soft; bottom 0 hard, 0 soft");
  EXPECT_EQ(figures_text(judge(balance_by_moves(plan))), "top 1 hard, 0 soft; bottom 1 hard, 0 soft");
}

}  // namespace
}  // namespace terrain::test
