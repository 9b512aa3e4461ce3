#include <gmock/gmock.h>

#include <set>

#include "core/analysis/sight/sight.h"
#include "core/analysis/table_check.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/advice/status.h"
#include "tests/support/collections.h"
#include "tests/support/procedure.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// The top half's hard and soft cover less the bottom's, by the list on the rule page.
std::pair<int, int> cover_leads(const Board& board) {
  const std::set<std::string> hard{"ruin",         "house",          "tall-house",    "large-building",
                                   "walled-field", "walled-orchard", "walled-garden", "wall"};
  const std::set<std::string> soft{"fenced-field", "fenced-orchard", "dense-wood", "fenced-garden", "fence"};
  std::pair<int, int> leads;
  for (const Piece& piece : board.pieces) {
    const Point place = piece.house() ? board.find(value_or_fail(piece.house()))->centre : piece.centre;
    const int lead = place.y < board.land.height / 2 ? 1 : -1;
    leads.first += hard.contains(piece.kind) ? lead : 0;
    leads.second += soft.contains(piece.kind) ? lead : 0;
  }
  return leads;
}

bool is_fair(const Board& board) {
  const auto [hard, soft] = cover_leads(board);
  return std::abs(hard) <= 1 && std::abs(soft) <= 2;
}

TEST(BoltCover, DecidesTheVerdictWhateverThePointsAndTheShortSidesSay) {
  // Both walled fields are on the left, and the top is 6 points ahead.
  const Plan even = typed(
      "walled-field gentle-hill gentle-hill - - -\n- - - - - -\nwalled-field - - rough-field rough-field -\n- - - - - "
      "-");
  EXPECT_TRUE(status_of(even).standing.is_even());
  EXPECT_EQ(status_of(apply_action(even, IgnoreFinding{"one-sided"})).phase, Phase::Ready);
  EXPECT_EQ(figure_text(judge(even), Half::Top), "1 hard, 0 soft");
  const Plan uneven =
      typed("walled-field - - - - walled-field\n- - - - - -\ndense-wood dense-wood - - - dense-wood\n- - - - - -");
  EXPECT_EQ(status_of(uneven).phase, Phase::Balancing);
  EXPECT_EQ(headline(judge(uneven)), "The bottom half is 2 behind in hard cover, and the top 3 in soft");
  const std::vector<Suggestion> fixes = suggestions_for(uneven, 1);
  EXPECT_EQ(fixes.at(0).length(), 1U);
  EXPECT_TRUE(is_fair(apply_action(uneven, AcceptSuggestion{fixes.at(0)}).board));
}

TEST(BoltCover, IsEvenedOnNineteenBoardsInTwentyAndMostlyThePointsWithIt) {
  // A share says little of a few boards, so the sanitizers take them all too.
  constexpr Seed kBoards = 200;
  Seed fair = 0;
  Seed within_aim = 0;
  Seed left_alone = 0;
  for (Seed seed = 0; seed < kBoards; ++seed) {
    const Plan as_dealt = played_out("bolt-action", seed, {{"river", seed % 2 == 0 ? "any" : "none"}});
    const Plan plan = evened(as_dealt);
    fair += is_fair(plan.board) ? 1 : 0;
    if (is_fair(as_dealt.board)) {
      ++left_alone;
      EXPECT_TRUE(plan == as_dealt) << seed;
    } else {
      within_aim += score(plan.board).gap_of(Half::Top) <= 2 ? 1 : 0;
    }
  }
  EXPECT_GE(20 * fair, 19 * kBoards);
  EXPECT_GE(4 * within_aim, 3 * (kBoards - left_alone));
  EXPECT_GT(left_alone, 0U);
}

TEST(BoltCover, OfEquallyShortFixesPutsFirstOneThatEvensThePointsToo) {
  const Plan plan = typed("walled-field - - - - walled-field\n- - - - - -\n- - - - - -\n- - - - - -");
  ASSERT_GT(score(plan.board).gap_of(Half::Top), 2);
  const Plan fixed = balanced(plan);
  EXPECT_TRUE(is_fair(fixed.board));
  EXPECT_LE(score(fixed.board).gap_of(Half::Top), 2);
}

/// Whether emptying or filling any one square would do.
bool one_change_would_do(const Plan& plan) {
  for (const Square square : plan.board.grid.squares()) {
    for (const Contents& contents : {Contents(), Contents{{"walled-field", ""}}, Contents{{"dense-wood", ""}}}) {
      const Board board = apply_action(plan, FillSquare{square, contents}).board;
      const bool has_routes = board.length_in(square, kRoad) > 0;
      if (!has_routes && is_fair(board)) return true;
    }
  }
  return false;
}

TEST(BoltCover, TakesOneChangeWhereverOneWouldDo) {
  int compared = 0;
  for (Seed seed = 0; seed < 40; ++seed) {
    const Plan plan = apply_action(started("bolt-action", seed), FinishAll{});
    if (is_fair(plan.board) || !one_change_would_do(plan)) continue;
    ++compared;
    EXPECT_EQ(suggestions_for(plan, 1).at(0).length(), 1U) << seed;
  }
  EXPECT_GE(compared, 5);
}

TEST(BoltCover, IsSettledBeforeTheRollForSides) {
  const Plan plan = apply_action(started("bolt-action", 7), FinishAll{});
  ASSERT_FALSE(is_fair(plan.board));
  EXPECT_EQ(status_of(plan).phase, Phase::Balancing);
  EXPECT_FALSE(plan.is_answered(StepKey("roll-off/1/first")));
  for (const Action& action : {Action(KeepUnbalanced{true}), Action(AcceptSuggestion{suggestions_for(plan, 1).at(0)})})
    EXPECT_EQ(value_or_fail(next_prompt(apply_action(plan, action))).key.text(), "roll-off/1/first");
  EXPECT_EQ(balanced(played_out("bolt-action", 7)).log.back()->key.text(), "side");
}

/// Its least width, measured at every other degree.
Inches least_width(const Piece& piece) {
  Inches least = across(piece);
  for (int turn = 0; turn < 180; turn += 2) least = std::min(least, bounds(turned(*piece.outline, turn)).width());
  return least;
}

bool has_narrow_area(const Plan& plan) {
  return std::ranges::any_of(plan.board.pieces, [](const Piece& piece) {
    const std::string_view sort = split(piece.kind, '-').back();
    return (sort == "field" || sort == "wood" || sort == "orchard" || sort == "hill") && least_width(piece) < 6;
  });
}

TEST(BoltSizes, AreSeldomUnderSixInches) {
  int narrow_by_river = 0;
  int narrow = 0;
  for (Seed seed = 1; seed <= seeds(200); ++seed) {
    narrow_by_river += has_narrow_area(played_out("bolt-action", seed, {{"river", "any"}})) ? 1 : 0;
    narrow += has_narrow_area(played_out("bolt-action", seed)) ? 1 : 0;
  }
  EXPECT_LE(narrow_by_river, 10);
  EXPECT_LE(narrow, 10);
}

TEST(BoltSizes, AWoodBetweenRoadAndRiverIsWhole) {
  EXPECT_FALSE(has_narrow_area(played_out("bolt-action", 38, {{"river", "any"}})));
}

Plan dealt_from(std::string_view sheet, Seed seed) {
  const Collection collection = read_collection(sheet, "box.csv", rule_set_named("bolt-action")->rules);
  return finish_from_seed(new_plan(
      {.rule_set = customised(*rule_set_named("bolt-action"), "", collection), .table = {}, .options = {}}, seed));
}

TEST(NamedCards, LayTheirOwnPiecesAndGiveEachSideLikeCover) {
  const std::map<std::string, std::string> cards{{"Church", "QD"}, {"Barn", "KH"}, {"Oaks", "5H"}, {"Firs", "2S"}};
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    const Plan plan = dealt_from(
        "Name,Kind,Count,Card\nChurch,large building,1,Queen of diamonds\nBarn,house,1,kh\n"
        "Oaks,dense wood,1,5♥\nFirs,dense wood,1,2 of spades\n",
        seed);
    ASSERT_EQ(plan.board.pieces.size(), 4U) << seed;
    for (const Piece& piece : plan.board.pieces)
      EXPECT_EQ(value_or_fail(plan.answer(StepKey("card", value_or_fail(piece.square())))->card).code(),
                cards.at(piece.name));
    EXPECT_EQ(cover_leads(plan.board), (std::pair{0, 0})) << seed;
    EXPECT_THAT(faults_of(plan), IsEmpty()) << seed;
    EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan) << seed;
  }
}

TEST(NamedCards, ThatAreNoCardsOrAreGivenTwiceAreRefusedByLine) {
  const auto complaint = [](const std::string& last) {
    return error_message_of<FileError>(
        [&last] { dealt_from("Name,Kind,Count,Card\nChurch,house,1,QD\nMill,house,1,3C\nBarn,house,1," + last, 1); });
  };
  EXPECT_THAT(complaint("Q♦"), testing::AllOf(HasSubstr("row 4"), HasSubstr("already the card of 'Church'")));
  EXPECT_THAT(complaint("eleven of cups"), testing::AllOf(HasSubstr("row 4"), HasSubstr("is not a playing card")));
}

TEST(BoltCollection, IsSharedBetweenTheHalves) {
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    const Plan plan = dealt_from("Name,Kind,Count\nCottage,house,2\nOaks,dense wood,2\n", seed);
    EXPECT_EQ(plan.board.pieces.size(), 4U) << seed;
    EXPECT_EQ(cover_leads(plan.board), (std::pair{0, 0})) << seed;
  }
}

}  // namespace
}  // namespace terrain::test
