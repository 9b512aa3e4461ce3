#include "core/analysis/table_check.h"
#include <gmock/gmock.h>
#include "core/analysis/open_strip.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/advice.h"
#include "core/play/history.h"
#include "core/play/remedy.h"
#include "core/play/status.h"
#include "tests/support/boards.h"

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

TEST(TableCheck, FindsARiverWithNoWayOver) {
  Plan plan = apply_action(typed("C C C C C\nC C C C C\nC C C C C\nC C C C C"), AddRoute{"river", {19.2, 18}});
  EXPECT_EQ(finding_text(Check::RiverWithoutCrossing, plan), "There is no way over the river.");
  plan = apply_action(plan, AddRoute{"road", {24, 18}});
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

TEST(TableCheck, ExplainsShelterWhereItIsLopsided) {
  const Plan plan = typed(
      "Church Church Church Church Church\nChurch - - - Church\nLedges - - - Ledges\nLedges Ledges Ledges Ledges "
      "Ledges");
  EXPECT_THAT(finding_text(Check::UnevenShelter, plan),
              testing::AllOf(HasSubstr("The bottom half has far less shelter"),
                             HasSubstr("is hidden from most of the other half")));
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

TEST_P(CheckIn, PassesMostBoardsAndMendsTheRestWithoutSpoilingThePoints) {
  const Seed count = seeds(60);
  Seed passed = 0;
  int findings = 0;
  int mended = 0;
  for (Seed seed = 0; seed < count; ++seed) {
    const Plan plan = balanced(played_out(GetParam(), seed));
    passed += findings_on(plan).empty() ? 1 : 0;
    for (const Finding& finding : findings_on(plan)) {
      ++findings;
      const std::optional<Remedy> remedy = remedy_for(plan, finding);
      if (!remedy) continue;
      ++mended;
      const Plan result = apply_actions(plan, remedy->actions);
      EXPECT_FALSE(finding_of(finding.check, result)) << seed;
      EXPECT_EQ(status_of(result).phase, Phase::Ready) << seed;
    }
  }
  EXPECT_GE(passed + 1, count * 6 / 10);
  EXPECT_GE(mended + 1, findings * 8 / 10);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, CheckIn, testing::ValuesIn(rule_set_ids()));

TEST(Remedy, FillsAnEmptyTableEvenlyAndLeavesLockedSquaresAlone) {
  Plan plan = typed(kEmptyGrid);
  for (const char* square : {"B2", "C2", "D3"}) plan = apply_action(plan, Lock{at(square)});
  const Plan result = apply_actions(
      plan, value_or_fail(remedy_for(plan, value_or_fail(finding_of(Check::LittleTerrain, plan)))).actions);
  double area = 0;
  for (const Piece& piece : result.board.pieces) area += area_of(*piece.outline);
  EXPECT_GE(area, 0.17 * 48 * 36);
  EXPECT_TRUE(score(result.board).gaps().within(2));
  for (const Square square : plan.board.locked_squares) EXPECT_TRUE(result.board.is_empty(square));
}

TEST(Advice, SaysWhatAndWhy) {
  const Advice first = advice_for(typed(kPublishedExample), 0, 3).at(0);
  EXPECT_THAT(first.what, testing::MatchesRegex("Add .* at C2\\."));
  EXPECT_EQ(first.why, "The top half is 5 behind, and this evens it.");
  EXPECT_THAT(first.rank, HasSubstr("the rules prefer adding"));
}

TEST(Advice, PutsTheFewestChangesBesideTheFirst) {
  int longer = 0;
  for (Seed seed = 0; seed < seeds(120); ++seed) {
    const Plan plan = dealt(seed);
    const std::vector<Advice> advice = advice_for(plan, 0, 3);
    if (advice.size() < 2) continue;
    const std::size_t fewest = std::ranges::min(suggestions_for(plan, 30), {}, &Suggestion::length).length();
    if (advice[0].suggestion.length() == fewest) continue;
    ++longer;
    EXPECT_EQ(advice[1].suggestion.length(), fewest) << seed;
    EXPECT_EQ(advice[1].rank, "Fewest changes");
  }
  EXPECT_GT(longer, 0);
}

TEST(Advice, PrefersAnEquallyShortFixThatMendsAFinding) {
  // The top is 3 behind and the sides are level, so the rules alone would add to column C. The zone needs column A.
  Plan plan = typed("- S - - S\n- S - - S\n- S S - S\n- S - - S");
  plan = apply_actions(plan, {SetMarkers{{Zone::strip("West", Edge::Left, 6)}, {}}, IgnoreFinding{"open-lane"}});
  const Suggestion by_rules = suggestions_for(apply_action(plan, SetMarkers{}), 1).at(0);
  ASSERT_EQ(by_rules.changes.at(0).square.column, 2);
  ASSERT_TRUE(finding_of(Check::ZoneWithoutCover, plan));
  const Advice first = advice_for(plan, 0, 1).at(0);
  EXPECT_EQ(first.suggestion.length(), by_rules.length());
  EXPECT_EQ(balanced(plan), apply_action(plan, AcceptSuggestion{first.suggestion}));
  EXPECT_EQ(first.suggestion.changes.at(0).square.column, 0);
  EXPECT_THAT(first.why, HasSubstr("It also gives a deployment zone cover."));
}

}  // namespace
}  // namespace terrain::test
