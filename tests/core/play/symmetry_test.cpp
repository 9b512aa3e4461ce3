#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "core/base/errors.h"
#include "core/document/history.h"
#include "core/geometry/curve.h"
#include "core/io/plan_file/plan_file.h"
#include "core/placement/symmetry/mirror.h"
#include "core/play/actions.h"
#include "core/play/advice/status.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/stepping.h"
#include "tests/support/attempts.h"
#include "tests/support/boards.h"
#include "tests/support/collections.h"
#include "tests/support/hand.h"
#include "tests/support/random_actions.h"
#include "tests/support/statements.h"

namespace terrain::test {
namespace {

using testing::IsEmpty;

class SymmetryIn : public testing::TestWithParam<std::string> {
 protected:
  static BoardSettings settings(bool is_symmetric) {
    BoardSettings settings = owning({}, GetParam());
    settings.rule_set = rule_set_named(GetParam());
    if (is_symmetric) settings.options["symmetric"] = "yes";
    return settings;
  }
};

TEST_P(SymmetryIn, HoldsAfterEveryStepAndGivesAsMuchTerrainAsUsual) {
  double pieces = 0;
  double usual = 0;
  for (Seed seed = 0; seed < std::max<Seed>(3, seeds(8)); ++seed) {
    Plan plan = new_plan(settings(true), seed);
    while (next_prompt(plan)) {
      plan = apply_action(plan, NextStep{});
      ASSERT_THAT(without_twins(plan.board), IsEmpty()) << seed << " " << plan.log.back()->key;
    }
    EXPECT_TRUE(judge(plan).is_even()) << seed;
    EXPECT_FALSE(has_edits(plan)) << seed;
    EXPECT_TRUE(plan.board == finish_from_seed(new_plan(settings(true), seed)).board) << seed;
    EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan) << seed;
    pieces += static_cast<double>(plan.board.pieces.size());
    usual += static_cast<double>(finish_from_seed(new_plan(settings(false), seed)).board.pieces.size());
    while (can_undo_step(plan)) {
      plan = undo_last_step(plan);
      ASSERT_THAT(without_twins(plan.board), IsEmpty()) << seed;
    }
    EXPECT_THAT(plan.board.pieces, IsEmpty()) << seed;
  }
  EXPECT_NEAR(pieces / usual, 1.1, 0.4);
}

TEST_P(SymmetryIn, HoldsAfterAnyRunOfActions) {
  Attempts attempt;
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    Chance chance(seed, "twins");
    BoardSettings own = settings(true);
    if (seed % 3 == 2) own.rule_set = owning(clubs_cupboard(), GetParam()).rule_set;
    Plan plan = seed % 4 == 3 ? new_plan(own, seed) : finish_from_seed(new_plan(own, seed));
    for (int turn = 0; turn < 25 && plan.board.is_symmetric; ++turn) {
      Action action;
      attempt([&] {
        action = random_table_action(plan, chance);
        plan = apply_action(plan, action);
      });
      ASSERT_THAT(without_twins(plan.board), IsEmpty()) << seed << ", action " << action.index();
      ASSERT_EQ(error_message_of<FileError>([&plan] { read_plan(write_plan(plan), "plan"); }), "")
          << seed << ", action " << action.index();
    }
  }
}

TEST_P(SymmetryIn, CopyingAHalfKeepsThatHalfAndIsDoneOnce) {
  for (Seed seed = 0; seed < 4; ++seed) {
    const Plan plan = finish_from_seed(new_plan(settings(false), seed));
    const Half half = kHalves.at(seed);
    const Plan copied = apply_action(plan, CopyHalf{half});
    ASSERT_THAT(without_twins(copied.board), IsEmpty()) << seed;
    EXPECT_FALSE(copied.board.is_symmetric);
    EXPECT_TRUE(read_plan(write_plan(copied), "plan") == copied) << seed;
    for (const Piece& piece : plan.board.pieces) {
      const bool must_stay = counts_for(half, piece, plan.board) && (piece.square() || !plan.board.grid.has_squares());
      EXPECT_TRUE(!must_stay || copied.board.find(piece.id) != nullptr) << seed << piece.name;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(RuleSets, SymmetryIn, testing::ValuesIn(rule_set_ids()));

TEST(Symmetry, KeepsTheTopHalfsCardsAndDice) {
  const Plan usual = dealt(36, no_routes());
  ByName<std::string> options = no_routes();
  options["symmetric"] = "yes";
  const Plan plan = dealt(36, options);
  for (const Square square : squares_of(Half::Top, plan.board.grid))
    EXPECT_EQ(plan.board.value_of(square), usual.board.value_of(square)) << square.name();
}

TEST(Symmetry, AnEditToEitherTwinIsMadeToBothUntilItIsTurnedOff) {
  Plan plan = apply_action(dealt(36, no_routes()), SetOption{"symmetric", "yes"});
  plan = apply_action(plan, FillSquare{at("E4"), {{"structure", "hut"}}});
  EXPECT_EQ(plan.board.pieces_in(at("A1")).at(0)->name, "Hut");
  plan = apply_action(plan, RemovePiece{plan.board.pieces_in(at("A1")).at(0)->id});
  EXPECT_TRUE(plan.board.is_empty(at("E4")));
  const Plan free = apply_action(plan, SetOption{"symmetric", "no"});
  EXPECT_EQ(free.board.pieces, plan.board.pieces);
  EXPECT_TRUE(apply_action(free, FillSquare{at("E4"), {{"structure", "hut"}}}).board.is_empty(at("A1")));
}

TEST(Symmetry, AnObjectiveThatIsMovedAddedOrRemovedTakesItsTwinAlong) {
  Plan plan = dealt(36, {{"symmetric", "yes"}, {"objectives", "2"}});
  const auto objectives_after = [&plan](std::vector<Objective> objectives, std::set<std::size_t> edited) {
    plan = apply_action(plan, SetMarkers{{}, std::move(objectives), {{}, std::move(edited)}});
    return plan.board.objectives;
  };
  const Objective first{"Objective A", {38, 30}};
  const Objective second{"Objective B", {10, 6}};
  EXPECT_EQ(objectives_after({plan.board.objectives.at(0), second}, {1}), (std::vector{first, second}));
  const Objective third{"Objective C", {4, 20}};
  const Objective fourth{"Objective D", {44, 16}};
  EXPECT_EQ(objectives_after({first, second, third}, {2}), (std::vector{first, second, third, fourth}));
  EXPECT_EQ(objectives_after({second, third, fourth}, {}), (std::vector{third, fourth}));
  EXPECT_EQ(objectives_after({{third.name, {24.3, 18}}, fourth}, {0}),
            (std::vector<Objective>{{third.name, {24, 18}}}));
}

TEST(Symmetry, AZoneThatIsDraggedAddedOrRemovedTakesItsTwinAlong) {
  Plan plan =
      apply_action(dealt(36, {{"symmetric", "yes"}}), SetMarkers{{Zone::strip("Side A", Edge::Top, 9)}, {}, {{0}, {}}});
  EXPECT_EQ(plan.board.zones,
            (std::vector{Zone::strip("Side A", Edge::Top, 9), Zone::strip("Side B", Edge::Bottom, 9)}));
  plan =
      apply_action(plan, SetMarkers{{plan.board.zones.at(0), Zone::strip("Side B", Edge::Bottom, 6)}, {}, {{1}, {}}});
  EXPECT_EQ(plan.board.zones.at(0), Zone::strip("Side A", Edge::Top, 6));
  EXPECT_THAT(apply_action(plan, SetMarkers{{plan.board.zones.at(1)}, {}}).board.zones, IsEmpty());
}

TEST(Symmetry, GivesEveryCrossingAndObjectiveATwin) {
  EXPECT_THAT(without_twins(dealt(104, {{"symmetric", "yes"}}).board), IsEmpty());
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const ByName<std::string> options{{"symmetric", "yes"}, {"road", "any"}, {"river", "any"}, {"objectives", "3"}};
    EXPECT_THAT(without_twins(dealt(seed, options).board), IsEmpty()) << seed;
  }
}

TEST(Symmetry, APieceThatLeavesTheCentreGetsATwin) {
  Plan plan =
      empty_plan({.rule_set = rule_set_named("attackers-choice"), .table = {}, .options = {{"symmetric", "yes"}}}, 1);
  plan = apply_action(plan, AddPiece{{"structure", "hut"}, {24, 18}});
  ASSERT_EQ(plan.board.pieces.size(), 1U);
  plan = apply_action(plan, moving(plan, plan.board.pieces.front().id, {10, 10}));
  EXPECT_EQ(plan.board.pieces.size(), 2U);
  EXPECT_THAT(without_twins(plan.board), IsEmpty());
}

TEST(Symmetry, ThePieceThatWasEditedLeadsItsTwinWhicheverHalfItIsIn) {
  const Plan plan = played_out("skirmish", 3, {{"symmetric", "yes"}});
  int renamed = 0;
  for (const Piece& piece : plan.board.pieces) {
    if (!piece.twin) continue;
    const Plan changed = apply_action(plan, RenamePiece{piece.id, "Ours"});
    const Piece& twin = *changed.board.find(value_or_fail(piece.twin));
    EXPECT_EQ(twin.name, "Ours");
    EXPECT_EQ(twin.twin, piece.id);
    EXPECT_EQ(apply_action(changed, RemovePiece{twin.id}).board.pieces.size(), plan.board.pieces.size() - 2);
    ++renamed;
  }
  EXPECT_GE(renamed + 1, std::ssize(plan.board.pieces));
}

TEST(Symmetry, ACollectionWithRoadForOneOfTwoTwinsTakesBothAway) {
  int pairs = 0;
  for (Seed seed = 0; seed < 30; ++seed) {
    const Plan plan = dealt(seed, {{"symmetric", "yes"}, {"river", "none"}});
    if (plan.board.routes.size() != 2 ||
        !coincide(plan.board.routes[0], reflected(plan.board.routes[1], plan.board.land, kHalfTurn), 0.1))
      continue;
    ++pairs;
    Collection owned = sample_collection();
    owned.routes = {{"road", std::round(1.5 * line_length(*plan.board.routes[0].points))}};
    EXPECT_THAT(with_other_collection(plan, owned).board.routes, IsEmpty()) << seed;
  }
  EXPECT_GT(pairs, 0);
}

TEST(Symmetry, ALockIsPutOnASquaresTwinAndTakenOffIt) {
  const Plan locked = apply_action(dealt(36, {{"symmetric", "yes"}}), Lock{at("A1"), true});
  EXPECT_EQ(locked.board.locked_squares, (std::set{at("A1"), at("E4")}));
  EXPECT_THAT(apply_action(locked, Lock{at("E4"), false}).board.locked_squares, IsEmpty());
}

TEST(Symmetry, BackToASymmetricBoardKeepsAnObjectiveThatWasMovedSince) {
  const Plan start = dealt(36, {{"symmetric", "yes"}, {"objectives", "2"}});
  History history{Document(start)};
  const auto perform = [&history](const Action& action) {
    std::vector<std::string> losses;
    history.change_to(with_action(history.document(), action, losses));
  };
  perform(FillSquare{at("E4"), {{"structure", "hut"}}});
  perform(SetOption{"symmetric", "no"});
  const Objective moved{"Objective B", {10, 6}};
  perform(SetMarkers{{}, {history.plan().board.objectives.at(0), moved}, {{}, {1}}});
  EXPECT_THAT(history.one_step_back().value_or(start).board.objectives,
              testing::AllOf(testing::SizeIs(2), testing::Contains(moved)));
}

TEST(Symmetry, IsRefusedWithACoast) {
  EXPECT_THAT(error_message_of<ChoiceError>([] { fresh(1, {{"symmetric", "yes"}, {"coast", "bay"}}, {48, 48}); }),
              testing::HasSubstr("its sea has no twin"));
}

}  // namespace
}  // namespace terrain::test
