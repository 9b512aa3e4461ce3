#include "core/play/advice/balancing.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/io/reports/reports.h"
#include "core/play/advice/advice.h"
#include "core/play/set_up/change_settings.h"
#include "tests/support/procedure.h"

namespace terrain::test {
namespace {

std::multiset<std::string> types_on(const Board& board) {
  std::multiset<std::string> types;
  for (const Piece& piece : board.pieces) types.insert(piece.type);
  return types;
}

class LooseSuggestions : public testing::TestWithParam<std::string> {};

TEST_P(LooseSuggestions, OfferMovesThatEvenTheBoardWithThePiecesThatItHas) {
  int uneven = 0;
  int with_move = 0;
  for (Seed seed = 0; seed < 24; ++seed) {
    const Plan plan = apply_action(played_out(GetParam(), seed), SetMaxGap{1});
    if (score(plan.board).gaps().within(1)) continue;
    ++uneven;
    const std::vector<Suggestion> suggestions = suggestions_for(plan, 3);
    const auto move = std::ranges::find_if(suggestions, &Suggestion::is_move);
    if (move == suggestions.end()) continue;
    const Plan result = apply_action(plan, AcceptSuggestion{*move});
    with_move += score(result.board).gaps().within(1) ? 1 : 0;
    EXPECT_EQ(types_on(result.board), types_on(plan.board)) << seed;
    EXPECT_LE(faults_of(result).size(), faults_of(plan).size()) << seed;
  }
  EXPECT_GE(uneven, 4);
  // Attacker's choice ties most pieces to a place, so it has fewer moves that keep its rules.
  EXPECT_GE(4 * with_move, (GetParam() == "attackers-choice" ? 2 : 3) * uneven);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, LooseSuggestions, testing::Values("attackers-choice", "skirmish", "open-battle"));

/// The top left has two hills and the bottom right two thickets, so the top and the left are 2 ahead.
Plan hills_against_thickets() {
  Plan plan = empty_plan({.rule_set = rule_set_named("attackers-choice"), .table = {}, .options = {}}, 1);
  for (const Point place : {Point{7, 7}, Point{18, 11}}) plan = apply_action(plan, AddPiece{{"hill", ""}, place});
  for (const Point place : {Point{30, 25}, Point{41, 29}}) plan = apply_action(plan, AddPiece{{"thicket", ""}, place});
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
  EXPECT_TRUE(score(result).gaps().within(0));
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
