#include "core/play/actions.h"

#include <gmock/gmock.h>

#include "core/base/errors.h"
#include "core/placement/pieces/square_placement.h"
#include "core/play/advice/status.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/stepping/stepping.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"
#include "tests/support/random_actions.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

TEST(Edits, RollForANewStructuresEntranceAtOnce) {
  const Plan plan = apply_action(typed(kPublishedExample), FillSquare{at("C2"), {{"structure", "hut"}}});
  EXPECT_EQ(piece_at(plan, "C2").name, "Hut");
  EXPECT_TRUE(piece_at(plan, "C2").entrance);
  EXPECT_FALSE(status_of(plan).next);
  EXPECT_TRUE(judge(plan).is_even());
}

TEST(Edits, LeaveAFaceDownSquaresCardUnseenAndTheOthersAsDealt) {
  const Plan plan = finish_from_seed(
      apply_action(apply_action(fresh(3, no_routes()), NextStep{}), FillSquare{at("B1"), {{"rough", ""}}}));
  EXPECT_FALSE(plan.is_answered(StepKey("card/B1")));
  EXPECT_EQ(codes(plan), codes(apply_action(dealt(3, no_routes()), FillSquare{at("B1"), {{"rough", ""}}})));
}

TEST(Edits, BeforeTheFirstRollTakeNoStepAndSurviveTheDeal) {
  Plan plan = apply_action(fresh(36), FillSquare{at("C2"), {{"large-structure", "manor"}}});
  plan = apply_action(plan, FillSquare{at("A1"), {}});
  EXPECT_EQ(value_or_fail(next_prompt(plan)).key.text(), "routes");
  plan = finish_from_seed(plan);
  EXPECT_EQ(piece_at(plan, "C2").name, "Manor");
  EXPECT_TRUE(plan.board.is_empty(at("A1")));
  EXPECT_THAT(layout_faults(plan.board), testing::IsEmpty());
}

TEST(Edits, SwapTwoSquaresWithTheirHillsAndEntrances) {
  const Plan plan = typed("E+C - - - -\n- - - - -\n- - - - -\n- - - - S");
  const Plan swapped = apply_action(plan, ExchangeSquares{at("A1"), at("E4")});
  EXPECT_EQ(score(swapped.board), (Scores{3, 3, 3, 3}));
  EXPECT_THAT(codes(swapped), testing::AllOf(testing::StartsWith("S "), testing::EndsWith(" E+C")));
  EXPECT_EQ(piece_at(swapped, "A1").entrance, piece_at(plan, "E4").entrance);
}

TEST(Edits, OfAFixMoveAPieceAsFarAsItsSquareAllows) {
  const Plan plan = typed("- - - - -\n- - lone tree - -\n- - - - -\n- - - - -");
  const Id id = piece_at(plan, "C2").id;
  EXPECT_EQ(piece_at(apply_action(plan, as_fix(MovePiece{id, {23, 14.5}})), "C2").centre, (Point{23, 14.5}));
  EXPECT_NEAR(piece_at(apply_action(plan, as_fix(MovePiece{id, {40, 14}})), "C2").centre.x, 28.8, 0.2);
}

TEST(Edits, TurnABuildingAndKeepItSoBesideARoad) {
  const Plan plan = apply_action(dealt(1, {{"road", "crossroads"}}), FillSquare{at("C2"), {{"structure", ""}}});
  const Piece house = piece_at(plan, "C2");
  const Plan turned = apply_action(apply_action(plan, turning(plan, house.id, 90)), LayRoute{"road", "straight"});
  EXPECT_EQ(value_or_fail(piece_at(turned, "C2").entrance).faces, normalised(value_or_fail(house.entrance).faces + 90));
}

TEST(Edits, PutAHillUnderAPieceButNotUnderAPool) {
  const Plan plan = typed("ledges,-,deep water,-,-\n-,-,-,-,-\n-,-,-,-,-\n-,-,-,-,-");
  const auto lifted = [&plan](std::string_view square) {
    const Piece piece = piece_at(plan, square);
    return *apply_action(plan, PlacePieces{PlacePieces::Verb::Add, {value_or_fail(hill_for(piece, plan))}})
                .board.find(piece.id);
  };
  EXPECT_EQ(lifted("A1").pose(), piece_at(plan, "A1").pose());
  EXPECT_TRUE(lifted("A1").hill());
  EXPECT_FALSE(lifted("C1").hill());
}

TEST(Edits, RollForTheCrossingWhenARoadIsLaidOverARiver) {
  const Plan plan =
      apply_action(dealt(4, {{"road", "none"}, {"river", "north-south"}}), LayRoute{"road", "crossroads"});
  EXPECT_FALSE(next_prompt(plan));
  const Crossing crossing = plan.board.crossings.at(0);
  ASSERT_EQ(crossing.key.topic(), "crossing");
  const std::string other = crossing.kind == "ford" ? "bridge-cover" : "ford";
  EXPECT_EQ(apply_action(plan, ChangeCrossing{crossing.key, other}).board.crossings.at(0).kind, other);
  EXPECT_THAT(apply_action(plan, LayRoute{"river", "none"}).board.crossings, testing::IsEmpty());
}

TEST(Edits, ThatAreNotOnOfferAreRefused) {
  const Plan plan = typed(kPublishedExample);
  const auto refused = [&plan](const Action& action) {
    return error_message_of<ChoiceError>([&] { apply_action(plan, action); });
  };
  EXPECT_THAT(refused(FillSquare{at("A1"), Contents(25, {"cover", ""})}), testing::HasSubstr("24"));
  EXPECT_EQ(refused(FillSquare{at("A1"), {{"cover", "church"}}}), "A1: 'church' is not a piece of that kind.");
  EXPECT_THAT(refused(LayRoute{"road", "spiral"}), testing::HasSubstr("'spiral'"));
  EXPECT_THAT(refused(ResizeTable{{24, 24}}), testing::HasSubstr("35 × 35″"));
  EXPECT_THAT(refused(ResizeTable{{241, 48}}), testing::HasSubstr("240″"));
}

TEST(KeepUnbalanced, IsRespectedUntilASquareChanges) {
  const Plan kept = apply_action(typed(kPublishedExample), KeepUnbalanced{});
  EXPECT_EQ(status_of(kept).phase, Phase::Ready);
  EXPECT_EQ(status_of(apply_action(kept, turning(kept, piece_at(kept, "C1").id, 30))).phase, Phase::Ready);
  EXPECT_EQ(status_of(apply_action(kept, FillSquare{at("C3"), {{"cover", ""}}})).phase, Phase::Balancing);
}

TEST(Edits, InAnyOrderLeaveASoundBoard) {
  for (Seed seed = 0; seed < seeds(100); ++seed) {
    Chance chance(seed, "actions");
    Plan plan = fresh(seed);
    for (int count = 0; count < 90; ++count) {
      const bool was_finished = !next_prompt(plan);
      const Action action = random_action(plan, chance);
      plan = apply_action(plan, action);
      ASSERT_THAT(layout_faults(plan.board), testing::IsEmpty())
          << "seed " << seed << ", action " << count << " of type " << action.index();
      ASSERT_TRUE(!was_finished || std::holds_alternative<RerollLast>(action) || !next_prompt(plan)) << seed;
    }
  }
}

}  // namespace
}  // namespace terrain::test
