#include "core/document/history.h"

#include <gmock/gmock.h>

#include "core/io/plan_file/plan_file.h"
#include "core/play/stepping/stepping.h"
#include "tests/support/boards.h"
#include "tests/support/random_actions.h"

namespace terrain::test {
namespace {

TEST(History, UndoesAndRedoesAnyRunOfActions) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    Chance chance(seed, "history");
    History history(fresh(seed));
    std::vector<std::string> states{write_plan(history.plan())};
    for (int count = 0; count < 60; ++count) {
      if (history.change_to(apply_action(history.plan(), random_action(history.plan(), chance))))
        states.push_back(write_plan(history.plan()));
    }
    for (std::size_t index = states.size() - 1; index > 0; --index) {
      history.undo();
      ASSERT_EQ(write_plan(history.plan()), states[index - 1]);
    }
    EXPECT_FALSE(history.can_undo());
    while (history.can_redo()) history.redo();
    EXPECT_EQ(write_plan(history.plan()), states.back());
  }
}

TEST(History, UndoesTheLastStepOfAnOpenedBoardAndNotItsOpening) {
  const Plan opened = finish_from_seed(fresh(5));
  History history(fresh(6));
  history.begin_board(opened);
  history.undo();
  EXPECT_EQ(history.plan().seed, 5);
  EXPECT_EQ(history.plan().log.size(), opened.log.size() - 1);
  history.redo();
  EXPECT_EQ(history.plan(), opened);
}

TEST(Back, GoesOneStepAfterFinishAll) {
  History history(fresh(5));
  history.change_to(finish_from_seed(history.plan()));
  EXPECT_EQ(value_or_fail(history.one_step_back()).log.size(), history.plan().log.size() - 1);
}

TEST(Back, GoesThroughEditsAndRollsAlikeToTheStart) {
  History history(fresh(5));
  for (const Action& action :
       std::vector<Action>{NextStep{}, FillSquare{at("E4"), {{"cover", ""}}}, NextStep{}, NextStep{}}) {
    history.change_to(apply_action(history.plan(), action));
  }
  for (int back = 0; back < 4; ++back) history.change_to(value_or_fail(history.one_step_back()));
  EXPECT_EQ(history.plan(), fresh(5));
  EXPECT_FALSE(history.one_step_back());
}

TEST(Back, ThenNextShowsTheRerollAgain) {
  History history(fresh(5));
  for (const Action& action : std::vector<Action>{NextStep{}, RerollLast{}, RerollLast{}})
    history.change_to(apply_action(history.plan(), action));
  EXPECT_EQ(apply_action(value_or_fail(history.one_step_back()), NextStep{}), history.plan());
}

TEST(Back, TakesAFixAndTheRollsThatItRaisedAsOne) {
  History history(typed(kPublishedExample));
  history.change_to(apply_action(history.plan(), AcceptSuggestion{{{FillSquare{at("C2"), {{"structure", ""}}}}}}));
  ASSERT_GT(history.plan().log.size(), 1U);
  EXPECT_EQ(history.one_step_back(), typed(kPublishedExample));
}

}  // namespace
}  // namespace terrain::test
