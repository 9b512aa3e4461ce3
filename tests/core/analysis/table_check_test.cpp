#include "core/analysis/table_check.h"
#include <gmock/gmock.h>
#include "core/analysis/balance/additions.h"
#include "core/analysis/open_strip.h"
#include "core/document/history.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/advice/advice.h"
#include "core/play/advice/status.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"

namespace terrain::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view kEmptyGrid = "- - - - -\n- - - - -\n- - - - -\n- - - - -";
constexpr std::string_view kBareCorner = "- - - C C\n- - - C C\nC C C C C\nC C C C C";

std::vector<std::string> finding_ids(const Plan& plan) {
  std::vector<std::string> ids;
  for (const Finding& finding : findings_on(plan)) ids.emplace_back(id_of(finding.check));
  return ids;
}

std::string finding_text(Check check, const Plan& plan) { return value_or_fail(finding_of(check, plan)).text; }

TEST(TableCheck, FindsAnEmptyTableBareAndOpen) {
  const Plan plan = typed(kEmptyGrid);
  EXPECT_THAT(finding_ids(plan), testing::ElementsAre("little-terrain", "bare-quarter", "open-lane"));
  EXPECT_THAT(finding_text(Check::LittleTerrain, plan), HasSubstr("only 0%"));
  EXPECT_EQ(finding_text(Check::OpenLane, plan), "A lane 48″ wide runs from top to bottom with no cover in it.");
}

TEST(TableCheck, NamesAndLightsTheBareQuarter) {
  const Finding finding = value_or_fail(finding_of(Check::BareQuarter, typed(kBareCorner)));
  EXPECT_THAT(finding.text, testing::StartsWith("The top left quarter is"));
  EXPECT_EQ(finding.places.at(0), (Polygon{{0, 0}, {24, 0}, {24, 18}, {0, 18}}));
}

TEST(TableCheck, DoesNotTakeShallowsByAForkForAWayOverBothBranches) {
  const Plan plan = dealt(642881);
  ASSERT_EQ(plan.board.routes_of(kRiver).size(), 2U);
  ASSERT_EQ(plan.board.crossings.size(), 1U);
  EXPECT_THAT(finding_ids(plan), Contains("river-without-crossing"));
}

TEST(TableCheck, FindsARiverWithNoWayOver) {
  Plan plan =
      apply_action(typed("C C C C C\nC C C C C\nC C C C C\nC C C C C"), AddRoute{"river", {{19.2, 0}, {19.2, 36}}});
  EXPECT_EQ(finding_text(Check::RiverWithoutCrossing, plan), "There is no way over the river.");
  plan = apply_action(plan, drawing_straight(plan, "road", {24, 18}));
  EXPECT_THAT(finding_ids(plan), Not(Contains("river-without-crossing")));
}

TEST(TableCheck, FindsAZoneWithNoCoverAndCrowdedPieces) {
  Plan plan = typed("- - - - -\n- - - - -\nC C C C C\nS S S S S");
  plan = apply_action(plan, SetMarkers{{Zone::strip("Near", Edge::Bottom, 9)}, {}});
  EXPECT_THAT(finding_ids(plan), Not(Contains("zone-without-cover")));
  plan = apply_action(plan, SetMarkers{{Zone::strip("Near", Edge::Bottom, 9), Zone::strip("Far", Edge::Top, 9)}, {}});
  EXPECT_EQ(finding_text(Check::ZoneWithoutCover, plan), "The deployment zone on the top edge has no cover.");
  plan.board.pieces.back().crowded = true;
  EXPECT_THAT(finding_text(Check::Crowded, plan), testing::MatchesRegex("There is no room for the .* at E4."));
}

TEST(TableCheck, NamesTheSideThatALopsidedTableFavours) {
  const Plan plan = typed(
      "Church Church Church Church Church\nChurch - - - Church\nLedges - - - Ledges\nLedges Ledges Ledges Ledges "
      "Ledges");
  EXPECT_THAT(finding_text(Check::OneSided, plan), testing::StartsWith("The table favours the top side. "));
}

TEST(TableCheck, CallsNoPartOfAForestBareAndNoSeaEmpty) {
  EXPECT_THAT(finding_ids(played_out("attackers-choice", 1, {{"setup", "1"}})), IsEmpty());
  EXPECT_THAT(finding_ids(played_out("age-of-sail", 1)), IsEmpty());
}

TEST(OpenStrip, IsTheWidestGapBetweenOutlinesAndMaySlant) {
  const Polygon left{{0, 0}, {10, 0}, {10, 36}, {0, 36}};
  const Polygon right{{17, 0}, {45, 0}, {45, 36}, {17, 36}};
  EXPECT_DOUBLE_EQ(widest_open_strip({&left, &right}, {48, 36}, true).width, 7);
  EXPECT_EQ(widest_open_strip({&left, &right}, {48, 36}, false).width, 0);
  // These sides run 7.2″ across in 36″ down, and are 6″ apart along the top edge.
  const Polygon slanted_left{{0, 0}, {10, 0}, {17.2, 36}, {0, 36}};
  const Polygon slanted_right{{16, 0}, {48, 0}, {48, 36}, {23.2, 36}};
  EXPECT_NEAR(widest_open_strip({&slanted_left, &slanted_right}, {48, 36}, true).width, 6 / std::hypot(1, 0.2), 1e-9);
}

TEST(TableCheck, AnIgnoredFindingStaysIgnored) {
  const Plan rolled = apply_action(dealt(6), IgnoreFinding{"bare-quarter"});
  History history(dealt(6));
  history.change_to(rolled);
  for (const Plan& later : {read_plan(write_plan(rolled), "plan"), apply_action(rolled, SetOption{"river", "none"}),
                            apply_action(rolled, MirrorBoard{{true, false}}),
                            apply_action(rolled, Reroll{AllUnlocked{}}), value_or_fail(history.one_step_back())})
    EXPECT_THAT(later.ignored_findings, testing::ElementsAre("bare-quarter"));
  const Plan plan = apply_action(typed(kBareCorner), IgnoreFinding{"bare-quarter"});
  EXPECT_THAT(finding_ids(plan), Not(Contains("bare-quarter")));
  EXPECT_THAT(finding_ids(apply_action(plan, IgnoreFinding{})), Contains("bare-quarter"));
}

class CheckIn : public testing::TestWithParam<std::string> {};

TEST_P(CheckIn, PassesMostBoards) {
  constexpr Seed kBoards = 40;
  Seed passed = 0;
  for (Seed seed = 0; seed < kBoards; ++seed)
    passed += findings_on(balanced(played_out(GetParam(), seed))).empty() ? 1 : 0;
  EXPECT_GE(passed, kBoards * 6 / 10);
}

/// The board with nothing in its top left quarter. At sea, where no part is bare, it has a crowded piece instead.
Plan spoilt(const std::string& rule_set, Seed seed) {
  if (rule_set == "age-of-sail") {
    Plan plan = played_out(rule_set, seed, {{"islands", "3"}});
    plan.board.pieces.at(0).crowded = true;
    return plan;
  }
  Plan plan = played_out(rule_set, seed);
  const Box quarter = quarter_box({0, 0}, plan.board.land);
  const auto is_there = [&quarter](const Piece& piece) { return area_in(*piece.outline, quarter) > 0; };
  while (std::ranges::any_of(plan.board.pieces, is_there))
    plan = apply_action(plan, RemovePiece{std::ranges::find_if(plan.board.pieces, is_there)->id});
  return plan;
}

TEST_P(CheckIn, MendsMostFindingsAndLeavesTheBoardNoLessEven) {
  int findings = 0;
  int mended = 0;
  for (Seed seed = 0; seed < 8; ++seed) {
    const Plan plan = spoilt(GetParam(), seed);
    for (const Advice& advice : check_advice(plan)) {
      ++findings;
      if (advice.actions.empty()) continue;
      ++mended;
      const Plan result = apply_actions(plan, advice.actions);
      EXPECT_FALSE(finding_of(value_or_fail(advice.check), result)) << seed;
      EXPECT_LE(judge(result).distance_from_even(), judge(plan).distance_from_even()) << seed;
    }
  }
  EXPECT_GE(findings, 4);
  EXPECT_GE(10 * mended, 8 * findings);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, CheckIn, testing::ValuesIn(rule_set_ids()));

TEST(Remedy, FillsAnEmptyTableEvenlyAndLeavesLockedSquaresAlone) {
  Plan plan = typed(kEmptyGrid);
  for (const char* square : {"B2", "C2", "D3"}) plan = apply_action(plan, Lock{at(square)});
  const Plan result =
      apply_actions(plan, remedy_advice(plan, value_or_fail(finding_of(Check::LittleTerrain, plan))).actions);
  double area = 0;
  for (const Piece& piece : result.board.pieces) area += area_of(*piece.outline);
  EXPECT_GE(area, 0.17 * 48 * 36);
  EXPECT_LE(larger_gap(score(result.board)), 2);
  for (const Square square : plan.board.locked_squares) EXPECT_TRUE(result.board.is_empty(square));
}

Suggestion suggestion_in(const Advice& advice) { return std::get<AcceptSuggestion>(advice.actions.at(0)).suggestion; }

Square first_square_of(const Suggestion& suggestion) { return std::get<FillSquare>(suggestion.edits.at(0)).square; }

TEST(Advice, SaysWhatAndWhy) {
  const Advice first = balance_advice(typed(kPublishedExample), 0, 3).at(0);
  EXPECT_THAT(first.sentence, testing::MatchesRegex("Add .* at C2\\."));
  EXPECT_EQ(first.detail, "This evens the halves.");
}

TEST(Advice, PutsTheFewestChangesBesideTheFirst) {
  int longer = 0;
  for (Seed seed = 0; seed < seeds(120); ++seed) {
    const Plan plan = dealt(seed);
    const std::vector<Advice> advice = balance_advice(plan, 0, 3);
    if (advice.size() < 2) continue;
    const std::size_t fewest = std::ranges::min(suggestions_for(plan, 30), {}, &Suggestion::length).length();
    if (suggestion_in(advice[0]).length() == fewest) continue;
    ++longer;
    EXPECT_EQ(suggestion_in(advice[1]).length(), fewest) << seed;
    EXPECT_EQ(advice[1].caption, "Fewest changes");
  }
  EXPECT_GT(longer, 0);
}

TEST(Advice, PrefersAnEquallyShortFixThatMendsAFinding) {
  // The top is 3 behind and the sides are level, so the rules alone would add to column C. The zone needs column A.
  Plan plan = typed("- S - - S\n- S - - S\n- S S - S\n- S - - S");
  plan = apply_actions(plan, {SetMarkers{{Zone::strip("West", Edge::Left, 6)}, {}}, IgnoreFinding{"open-lane"}});
  const Suggestion by_rules = suggestions_for(apply_action(plan, SetMarkers{}), 1).at(0);
  ASSERT_EQ(first_square_of(by_rules).column, 2);
  ASSERT_TRUE(finding_of(Check::ZoneWithoutCover, plan));
  const Advice first = balance_advice(plan, 0, 1).at(0);
  EXPECT_EQ(suggestion_in(first).length(), by_rules.length());
  EXPECT_EQ(balanced(plan), apply_action(plan, AcceptSuggestion{suggestion_in(first)}));
  EXPECT_EQ(first_square_of(suggestion_in(first)).column, 0);
  EXPECT_THAT(first.detail, HasSubstr("gives the deployment zone cover too."));
}

}  // namespace
}  // namespace terrain::test
