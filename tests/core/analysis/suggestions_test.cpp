#include "core/analysis/balance/suggestions.h"

#include <gmock/gmock.h>

#include "core/placement/pieces/square_placement.h"
#include "core/play/actions.h"
#include "core/rules/catalogue.h"
#include "tests/support/boards.h"
#include "tests/support/random_actions.h"
#include "tests/support/slow_suggestions.h"

namespace terrain::test {
namespace {

std::vector<Suggestion> advice(const Board& board, int max_gap, std::size_t count,
                               const BalanceConstraints& constraints = {}, const RuleTables& rules = plunder_rules()) {
  return suggest(board, rules, {{{Counted::Points, score(board), {max_gap, max_gap}}}}, constraints, count);
}

std::vector<std::string> signatures(const std::vector<Suggestion>& suggestions, const Board& board) {
  std::vector<std::string> texts;
  texts.reserve(suggestions.size());
  for (const Suggestion& suggestion : suggestions) texts.push_back(signature(suggestion, board));
  return texts;
}

Scores score_after(const Board& board, const Suggestion& suggestion) {
  Scores scores = score(board);
  for (const auto& [square, value] : new_values(suggestion, board))
    scores.add(value - board.value_of(square), square, board.grid);
  return scores;
}

TEST(Suggestions, StartWithThePublishedFix) {
  const Board board = typed(kPublishedExample).board;
  const Suggestion first = advice(board, 2, 3).at(0);
  EXPECT_EQ(first, (Suggestion{{FillSquare{at("C2"), {{"structure", ""}}}}}));
  EXPECT_EQ(score_after(board, first), (Scores{10, 12, 10, 11}));
}

TEST(Suggestions, AreNoneWithinTheAim) {
  EXPECT_THAT(advice(typed(kPublishedExample).board, 5, 3), testing::IsEmpty());
  EXPECT_THAT(advice(typed(kPublishedExample).board, 4, 3), testing::SizeIs(3));
}

TEST(Suggestions, PutAdditionsFirstThenAShorterPlanThenAMove) {
  const Board board = typed("- - - - -\n- - - - -\n- - HC - -\n- - HC - -").board;
  EXPECT_THAT(signatures(advice(board, 2, 3), board), testing::ElementsAre("A1=3 D1=3", "C3=-2", "move C1=3 C3=0"));
}

TEST(Suggestions, PreferSquaresFreeOfRoutes) {
  Board board = typed("- - - - -\n- - - - -\n- - HC - -\n- - - - -").board;
  EXPECT_EQ(signature(advice(board, 2, 1).at(0), board), "C1=3");
  board.routes.push_back({Id{99}, route_kind("road"), 3, Shared(Polyline{{0, 1}, {48, 1}}), {}, false, {}});
  EXPECT_EQ(signature(advice(board, 2, 1).at(0), board), "C2=3");
}

TEST(Suggestions, OfferALargeStructureOnlyWhenNoOtherThreeIsLeft) {
  const Board board = typed(kPublishedExample).board;
  const auto first_kind = [&board](const std::set<std::string>& missing) {
    RuleTables rules = plunder_rules();
    for (TerrainKind& kind : rules.kinds) kind.is_suggested = !missing.contains(kind.id);
    return std::get<FillSquare>(advice(board, 2, 1, {}, rules).at(0).edits.at(0)).contents.at(0).kind;
  };
  EXPECT_EQ(first_kind({"structure"}), "hard-cover");
  EXPECT_EQ(first_kind({"structure", "hard-cover"}), "large-structure");
}

TEST(Suggestions, OfferWhatIsLeastOverTheAimWhenLocksLeaveNoPlan) {
  const Board board = typed("- - - - -\n- - - - -\n- - HC - -\n- - E+HC - -").board;
  BalanceConstraints constraints;
  for (const Square square : board.grid.squares()) constraints.locked.insert(square);
  EXPECT_THAT(advice(board, 2, 3, constraints), testing::IsEmpty());
  constraints.locked.erase(at("C1"));
  EXPECT_THAT(signatures(advice(board, 2, 3, constraints), board), testing::ElementsAre("C1=3"));
}

TEST(Suggestions, MatchAnExhaustiveSearchOnDealtAndEditedBoards) {
  constexpr std::size_t kCompared = 15;
  Seed compared = 0;
  const Seed boards = seeds(240);
  for (Seed seed = 0; seed < boards; ++seed) {
    Chance chance(seed, "edits");
    Plan plan = dealt(seed);
    for (Seed edit = 0; edit < seed % 4 * 3; ++edit) {
      plan = apply_action(plan, FillSquare{chance.one_of(plan.board.grid.squares()), random_contents(plan, chance)});
    }
    const int max_gap = seed % 2 == 0 ? 2 : chance.from(0, 4);
    const std::optional<std::vector<std::string>> expected =
        slow_suggestions(plan.board, max_gap, kCompared, seed % 8 == 0 ? 4 : 3);
    if (!expected) continue;
    ++compared;
    ASSERT_EQ(signatures(advice(plan.board, max_gap, kCompared), plan.board), *expected)
        << "seed " << seed << ", aim " << max_gap << ": " << codes(plan);
  }
  EXPECT_GT(compared, boards * 3 / 4);
}

TEST(Suggestions, AreShortestOnTheMostLopsidedBoards) {
  const std::vector<std::string> grids{
      "E+HC E+HC E+HC E+HC E+HC\nE+HC E+HC E+HC E+HC E+HC\nImp Imp Imp Imp Imp\nImp Imp Imp Imp Imp",
      "S S S Imp Imp\nS S S Imp Imp\nS S Imp Imp Imp\nS S Imp Imp Imp",
      "HC HC HC HC HC\nHC HC HC HC HC\n- - - - -\n- - - - -",
      "E+HC+HC+C C+C+C - - -\nHC+HC HC+HC+HC - - -\n- - - Imp+Imp Imp+Imp+Imp\n- - R/N Imp+R/N Imp"};
  for (const std::string& grid : grids) {
    for (const int max_gap : {0, 2, 10}) {
      const Board board = typed(grid).board;
      std::pair<std::size_t, int> best{99, 0};
      for (const Suggestion& suggestion : advice(board, max_gap, 30)) {
        const ScoreGaps gaps = score_after(board, suggestion).gaps();
        EXPECT_LE(larger_gap(score_after(board, suggestion)), max_gap);
        if (!suggestion.is_move()) best = std::min(best, {suggestion.length(), gaps.gap_sum()});
      }
      EXPECT_EQ(best, fewest_changes(board, max_gap)) << grid << "\naim " << max_gap;
    }
  }
}

TEST(Suggestions, GiveTheScoresThatTheyPromise) {
  for (Seed seed = 0; seed < seeds(200); ++seed) {
    const Plan plan = dealt(seed);
    for (const Suggestion& suggestion : advice(plan.board, 2, 4)) {
      const Board fixed = apply_action(plan, AcceptSuggestion{suggestion}).board;
      ASSERT_EQ(score(fixed), score_after(plan.board, suggestion)) << seed;
      ASSERT_TRUE(larger_gap(score(fixed)) <= 2) << seed;
    }
  }
}

}  // namespace
}  // namespace terrain::test
