#include <gmock/gmock.h>

#include <set>

#include "core/board/errors.h"
#include "core/board/words.h"
#include "core/io/plans/plan_file.h"
#include "core/io/reports/json_report.h"
#include "core/play/assessment.h"
#include "core/play/choices.h"
#include "tests/support/procedure.h"
#include "tests/support/random_actions.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

using testing::AnyOf;
using testing::HasSubstr;
using testing::IsEmpty;

class EverySystem : public testing::TestWithParam<std::string> {
 protected:
  /// With the options that give it most to do.
  [[nodiscard]] static Plan busy(Seed seed) {
    const std::map<std::string, ByKey<std::string>> options{
        {"bolt-action", {{"river", "any"}}},
        {"terrain-cards", {{"without", "open"}, {"two-streams", "both"}}},
        {"age-of-sail", {{"islands", "2"}, {"shoals", "4"}}}};
    return started(GetParam(), seed, options.contains(GetParam()) ? options.at(GetParam()) : ByKey<std::string>());
  }
};

TEST_P(EverySystem, TakesBackEachStepToThePlanBeforeIt) {
  for (Seed seed = 0; seed < seeds(60); ++seed) {
    for (Plan plan = busy(seed); next_prompt(plan);) {
      const Plan next = after(plan, NextStep{});
      ASSERT_TRUE(system_of(plan).retract(next) == plan) << "seed " << seed << ", " << next.log.back()->key;
      plan = next;
    }
  }
}

TEST_P(EverySystem, StaysSoundSavesAndFinishesAfterAnyRunOfActions) {
  for (Seed seed = 0; seed < seeds(60); ++seed) {
    Chance chance(seed, "actions");
    Plan plan = busy(seed);
    for (int action = 0; action < 80; ++action) {
      plan = after(plan, random_action(plan, chance));
      ASSERT_THAT(layout_faults(plan.board), IsEmpty()) << "seed " << seed << ", " << plan.log.back()->note;
      ASSERT_TRUE(action % 8 != 7 || read_plan(write_plan(plan), "plan") == plan)
          << "seed " << seed << ", " << plan.log.back()->note;
    }
    ASSERT_NE(assess(finished(plan)).phase, Phase::Stepping);
  }
}

TEST_P(EverySystem, RefusesADamagedPlanOrPlaysItOnToTheEnd) {
  int opened = 0;
  for (Seed seed = 0; seed < seeds(300); ++seed) {
    Chance chance(seed, "damage");
    Plan plan = busy(seed);
    for (int step = chance.from(1, 40); step > 0; --step) plan = after(plan, NextStep{});
    const auto answer = std::next(plan.answers.begin(), chance.from(0, static_cast<int>(plan.answers.size()) - 1));
    answer->second = std::next(plan.answers.begin(), chance.from(0, static_cast<int>(plan.answers.size()) - 1))->second;
    if (chance.coin()) plan.answers.erase(answer);
    if (chance.from(0, 3) == 0) plan.facts.clear();
    if (chance.from(0, 3) == 0) plan.board.routes.clear();
    if (chance.from(0, 3) == 0) plan.board.pieces.clear();
    if (!refusal<FileError>([&plan] { plan = read_plan(write_plan(plan), "plan"); }).empty()) continue;
    ++opened;
    ASSERT_NO_THROW(board_json(balanced(finished(plan)))) << seed;
    ASSERT_NO_THROW(board_json(system_of(plan).retract(plan))) << seed;
  }
  EXPECT_GT(opened, 0);
}

TEST_P(EverySystem, LetsAPieceBeAddedMovedTurnedResizedSwappedAndRemoved) {
  Plan plan = busy(1);
  const Kind kind = kinds_on_offer(plan.board, system_of(plan).rules(), true).front();
  const Kind other = kinds_on_offer(plan.board, system_of(plan).rules(), true).at(1);
  plan = after(after(plan, AddPiece{{kind.id, ""}, {12, 14}}), AddPiece{{kind.id, ""}, {34, 20}});
  const Piece first = plan.board.pieces.at(0);
  const auto changed = [&](const Action& action) { return *after(plan, action).board.find(first.id); };
  EXPECT_EQ(first.centre, (Point{12, 14}));
  EXPECT_EQ(changed(MovePiece{first.id, {14, 24}}).centre, (Point{14, 24}));
  EXPECT_GT(gap_between(*changed(MovePiece{first.id, {34, 20}}).outline, *plan.board.pieces.at(1).outline), 0);
  EXPECT_EQ(changed(TurnPiece{first.id, 30}).turn, normalised(first.turn + 30));
  EXPECT_NEAR(slow_area(*changed(ResizePiece{first.id, 1.5}).outline), 2.25 * slow_area(*first.outline), 0.5);
  EXPECT_EQ(changed(SwapPieces{first.id, plan.board.pieces.at(1).id}).centre, (Point{34, 20}));
  EXPECT_EQ(changed(ReplacePiece{first.id, {other.id, ""}}).kind, other.id);
  EXPECT_EQ(after(plan, RemovePiece{first.id}).board.find(first.id), nullptr);
}

TEST_P(EverySystem, RefusesAnUnknownOptionOrATinyTableWithWhatWouldDo) {
  const About& about = system_named(GetParam()).about();
  EXPECT_THAT(refusal<ChoiceError>([] { started(GetParam(), 1, {{"colour", "red"}}); }),
              HasSubstr(about.options.back().key));
  EXPECT_THAT(refusal<ChoiceError>([&] { started(GetParam(), 1, {{about.options[0].key, "red"}}); }),
              HasSubstr(about.options[0].values.back()));
  EXPECT_THAT(refusal<ChoiceError>([] { started(GetParam(), 1, {}, Table{20, 20}); }),
              AnyOf(HasSubstr("48 × 36″"), HasSubstr("72 × 48″"), HasSubstr("36 × 24″")));
}

INSTANTIATE_TEST_SUITE_P(Systems, EverySystem,
                         testing::Values("attackers-choice", "bolt-action", "terrain-cards", "age-of-sail"));

TEST(Restart, KeepsATypedGridAndSquaresSetByHand) {
  const Plan grid = after(typed(kPublishedExample), SetOption{"road", "crossroads"});
  EXPECT_EQ(codes(grid), codes(typed(kPublishedExample)));
  EXPECT_EQ(grid.facts, (ByKey<std::string>{{"road", "crossroads"}, {"river", "none"}}));
  EXPECT_THAT(layout_faults(grid.board), IsEmpty());

  const Plan edited = after(played_out("bolt-action", 7), FillSquare{at("A1"), {{"dense-wood", ""}}});
  const Plan desert = after(edited, SetOption{"region", "desert"});
  EXPECT_EQ(codes(desert), codes(edited));
  EXPECT_EQ(desert.board.pieces_in(at("A1")).at(0)->name, "Palm oasis");
}

TEST(Restart, KeepsThePlayersChoicesAndStopsWhereTheyHadGot) {
  const Plan hand = stepped_to(started("attackers-choice", 2), "hand");
  const std::string second_choice = offer_ids(hand).at(1);
  const Plan plan = stepped_to(after(hand, Decide{second_choice}), "place/3");
  const Plan larger = after(plan, ResizeTable{{72, 48}});
  EXPECT_EQ(larger.fact("setup"), second_choice);
  EXPECT_EQ(present(next_prompt(larger)).key, "place/3");
}

}  // namespace
}  // namespace terrain::test
