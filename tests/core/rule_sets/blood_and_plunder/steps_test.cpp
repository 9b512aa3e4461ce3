#include "core/play/stepping/stepping.h"

#include <gmock/gmock.h>

#include "core/play/actions.h"
#include "core/play/advice/status.h"
#include "core/play/step_view.h"
#include "tests/support/boards.h"
#include "tests/support/procedure.h"

namespace terrain::test {
namespace {

/// The top half is dealt, and A1's card is this one.
Plan with_first_card(std::string_view code) { return drawing(apply_action(fresh(1, no_routes()), NextStep{}), code); }

TEST(Steps, RunFromRoutesThroughBothHalvesToDetails) {
  Plan plan = rolling(fresh(1), 10);
  EXPECT_EQ(value_or_fail(next_prompt(plan)).key.text(), "road");
  plan = rolling(plan, 3);
  plan = rolling(plan, 1);
  EXPECT_EQ(plan.facts, (ByName<FactValue>{{"road", "straight"}, {"river", "north-south"}}));
  EXPECT_EQ(value_or_fail(next_prompt(plan)).key.text(), "deal/top");
  int stage = 0;
  while (const std::optional<Prompt> prompt = next_prompt(plan)) {
    ASSERT_GE(prompt->stage, stage);
    stage = prompt->stage;
    EXPECT_EQ(status_of(plan).has_verdicts,
              plan.rule_set->stages.at(static_cast<std::size_t>(stage)).name == "Details");
    const std::size_t logged = plan.log.size();
    plan = apply_action(plan, NextStep{});
    ASSERT_EQ(plan.log.size(), logged + 1);
  }
  EXPECT_EQ(plan.rule_set->stages.at(static_cast<std::size_t>(stage)).name, "Details");
}

TEST(Steps, RollASecondHillAgain) {
  Plan plan = rolling(rolling(with_first_card("5H"), 10), 10);
  EXPECT_THAT(codes(plan), testing::StartsWith("E -"));
  EXPECT_EQ(value_or_fail(next_prompt(plan)).key.text(), "natural/A1/3");
  plan = rolling(plan, 7);
  EXPECT_THAT(codes(plan), testing::StartsWith("E+C -"));
  EXPECT_EQ(plan.board.pieces.at(1).hill(), plan.board.pieces.at(0).id);
  EXPECT_EQ(value_or_fail(next_prompt(plan)).key.text(), "card/B1");
}

TEST(Steps, NeedNoRollForABlackCard) {
  EXPECT_EQ(value_or_fail(next_prompt(with_first_card("4C"))).key.text(), "card/B1");
}

TEST(Steps, GiveTheSameSquaresInWhateverOrderTheCardsAreTurned) {
  for (Seed seed = 0; seed < 20; ++seed) {
    Chance chance(seed, "order");
    Plan plan = fresh(seed);
    for (std::vector<Prompt> prompts = pending(plan); !prompts.empty(); prompts = pending(plan))
      plan = answer_from_seed(plan, chance.one_of(prompts));
    EXPECT_EQ(codes(plan), codes(dealt(seed)));
  }
}

TEST(RerollLast, ChangesNoOtherSquaresDice) {
  for (Seed seed = 0; seed < 20; ++seed) {
    Plan plan = fresh(seed, no_routes());
    while (!can_reroll(plan)) plan = apply_action(plan, NextStep{});
    const Square square = value_or_fail(plan.log.back()->square);
    std::set<int> rolls;
    for (int again = 0; again < 8; ++again) {
      plan = apply_action(plan, RerollLast{});
      rolls.insert(plan.log.back()->roll);
      ASSERT_EQ(plan.board.pieces.size(), 1U);
    }
    EXPECT_GT(rolls.size(), 1U);
    const FillSquare cleared{square, {}};
    EXPECT_EQ(codes(apply_action(finish_from_seed(plan), cleared)),
              codes(apply_action(dealt(seed, no_routes()), cleared)));
  }
}

TEST(Retracting, TakesBackEveryStepAndSteppingOnGivesTheSameAnswers) {
  for (Seed seed = 0; seed < seeds(100); ++seed) {
    const Plan start = fresh(seed, seed % 2 == 0 ? both_routes() : ByName<std::string>{});
    Plan plan = finish_from_seed(start);
    while (can_undo_step(plan)) {
      const Plan back = undo_last_step(plan);
      const Plan again = apply_action(back, NextStep{});
      ASSERT_EQ(again.answers, plan.answers) << seed;
      ASSERT_EQ(codes(again), codes(plan)) << seed;
      ASSERT_EQ(again.board.crossings, plan.board.crossings) << seed;
      plan = back;
    }
    ASSERT_EQ(plan, start) << seed;
  }
}

TEST(StepView, KeepsTheLastRollWithItsRowLit) {
  const StepView view = step_view(rolling(with_first_card("QD"), 5));
  EXPECT_EQ(view.title, "A1: man-made terrain");
  EXPECT_EQ(view.card, parse_card("QD"));
  EXPECT_EQ(view.roll, 5);
  const LookupRow& lit = view.rows.at(value_or_fail(view.lit_row));
  EXPECT_EQ(lit.when + " " + lit.gives + " " + lit.aside, "4–6 Hard cover +3");
}

TEST(StepView, CountsTheCardsThatAreLeft) {
  const StepView view = step_view(with_first_card("4C"));
  const LookupRow& lit = view.rows.at(value_or_fail(view.lit_row));
  EXPECT_EQ(lit.when + " " + lit.aside, "Black 3 left");
}

}  // namespace
}  // namespace terrain::test
