#include <gmock/gmock.h>

#include "core/batch/board_search.h"
#include "core/io/plan_file/plan_file.h"
#include "core/placement/placer/obstacles.h"
#include "core/play/advice/status.h"
#include "core/play/stepping/stepping.h"
#include "tests/support/boards.h"
#include "tests/support/hand.h"
#include "tests/support/slow_geometry.h"
#include "tests/support/statements.h"

namespace terrain::test {
namespace {

using testing::IsEmpty;

ByName<std::string> for_a_game() { return {{"deployment", "long-edges"}, {"objectives", "3"}}; }

/// Its points are even, and the top has both buildings.
Plan two_houses_to_none() { return typed("House - - - House\n- - - - -\n- - - - -\nLedges - - - Ledges"); }

TEST(FairFix, SwapsSquaresOfOneValueAndIsAcceptedAsAnySuggestionIs) {
  const Plan plan = two_houses_to_none();
  ASSERT_EQ(status_of(plan).phase, Phase::Balancing);
  const Advice advice = check_advice(plan).at(0);
  EXPECT_EQ(advice.check, Check::OneSided);
  EXPECT_THAT(advice.sentence, testing::MatchesRegex("Swap the house at [AE]1 with the ledges at [AE]4\\."));
  const Plan fair = apply_actions(plan, advice.actions);
  EXPECT_EQ(fair, balanced(plan));
  EXPECT_EQ(score(fair.board), score(plan.board));
  EXPECT_EQ(status_of(fair).phase, Phase::Ready);
  EXPECT_NE(check_advice(plan, 1).at(0).sentence, advice.sentence);
}

TEST(FairFix, MovesTheProgramsObjectivesAndNeverThePlayers) {
  Plan plan =
      finish_from_seed(apply_action(typed("- - - - -\n- - - - -\n- - - - -\n- - - - -"), SetOption{"objectives", "1"}));
  const Plan by_hand = apply_action(plan, SetMarkers{{}, {{"Objective A", {24, 11}}}, {{}, {0}}});
  plan.board.objectives = by_hand.board.objectives;
  EXPECT_THAT(fair_fixes_for(plan, 1).at(0).suggestion.edits, testing::ElementsAre(BoardEdit(MoveObjectives{})));
  EXPECT_EQ(balanced(by_hand).board.objectives, by_hand.board.objectives);
}

TEST(FairFix, NeverTouchesWhatIsLockedOrWasPlacedByHand) {
  int fixed = 0;
  for (Seed seed = 0; seed < seeds(60); ++seed) {
    Plan plan = evened(played_out(seed % 2 == 0 ? "blood-and-plunder" : "skirmish", seed));
    const Piece locked = plan.board.pieces.front();
    const Id placed = plan.board.pieces.back().id;
    const Point aside = plan.board.find(placed)->centre + Point{0.5, 0.5};
    plan = apply_actions(
        plan, {moving(plan, placed, aside), locked.square() ? Lock{value_or_fail(locked.square())} : Lock{locked.id}});
    for (const TriedFix& fix : fair_fixes_for(plan, 2)) {
      ++fixed;
      EXPECT_EQ(fix.result.board.find(locked.id)->pose(), plan.board.find(locked.id)->pose()) << seed;
      if (plan.board.find(placed)->edits().is_posed) {
        EXPECT_EQ(fix.result.board.find(placed)->pose(), plan.board.find(placed)->pose()) << seed;
      }
    }
  }
  EXPECT_GE(fixed, static_cast<int>(seeds(60) / 3));
}

TEST(FairFix, LeavesASquareThatPlayersFilled) {
  const Plan plan = apply_actions(two_houses_to_none(), {FillSquare{at("A1"), {{"structure", "hut"}}},
                                                         FillSquare{at("E1"), {{"structure", "hut"}}}});
  for (const TriedFix& fix : fair_fixes_for(plan, 3)) {
    for (const char* name : {"A1", "E1"}) EXPECT_EQ(fix.result.board.pieces_in(at(name)).at(0)->type, "hut");
  }
  EXPECT_THAT(fair_fixes_for(plan, 3), testing::Not(IsEmpty()));
}

TEST(FairFix, LeavesAPieceThatPlayersNamed) {
  Plan plan = two_houses_to_none();
  for (const char* name : {"A1", "E1"}) plan = apply_action(plan, RenamePiece{piece_at(plan, name).id, "Ours"});
  EXPECT_THAT(fair_fixes_for(plan, 3), testing::Not(IsEmpty()));
  for (const TriedFix& fix : fair_fixes_for(plan, 3)) {
    for (const char* name : {"A1", "E1"}) EXPECT_EQ(piece_at(fix.result, name), piece_at(plan, name));
  }
}

TEST(FairFix, KnowsWhatAFixHasMovedFromWhatPlayersHave) {
  const Plan plan = played_out("skirmish", 1);
  const Piece piece = plan.board.pieces.front();
  const MovePiece move{piece.id, piece.centre + Point{1, 1}};
  const auto is_by_fix = [&](const std::vector<Action>& actions) {
    return read_plan(write_plan(apply_actions(plan, actions)), "plan").board.find(piece.id)->edits().is_by_fix;
  };
  EXPECT_TRUE(is_by_fix({AcceptSuggestion{{{move}}}}));
  EXPECT_FALSE(is_by_fix({AcceptSuggestion{{{move}}}, RenamePiece{piece.id, "Ours"}}));
  EXPECT_FALSE(is_by_fix({RenamePiece{piece.id, "Ours"}, AcceptSuggestion{{{move}}}}));
}

TEST(FairFix, LaysNoRiverAgainOverPlayersOwnDice) {
  const auto relays = [](const Plan& plan) {
    const auto is_relay = [](const BoardEdit& edit) { return std::holds_alternative<RelayRoute>(edit); };
    return std::ranges::count_if(fair_fixes_for(plan, 1), [&](const TriedFix& fix) {
      return std::ranges::any_of(fix.suggestion.edits, is_relay);
    });
  };
  std::ptrdiff_t from_seed = 0;
  for (Seed seed = 0; seed < 16; ++seed) {
    ByName<std::string> options = for_a_game();
    options["river"] = "any";
    const Plan plan = evened(dealt(seed, options));
    from_seed += relays(plan);
    EXPECT_EQ(relays(apply_action(plan, UseOwnDice{true})), 0) << seed;
  }
  EXPECT_GT(from_seed, 0);
}

TEST(FairFix, NamesTheObjectivesThatMakeWayForIt) {
  const Plan plan = played_out("skirmish", 1, for_a_game());
  const AcceptSuggestion onto_it{{{MovePiece{plan.board.pieces.front().id, plan.board.objectives.front().at}}}};
  const TriedFix fix{onto_it.suggestion, apply_action(plan, onto_it)};
  EXPECT_THAT(instructions_text(changes_of(fix, plan)),
              testing::ContainsRegex("Move (the objectives|Objective A)\\.$"));
  EXPECT_THAT(fix.result.log.back()->note, testing::HasSubstr("The objectives make way."));
}

TEST(FairFix, GivesWhatItsTrialGaveAndThatOpensAgain) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    ByName<std::string> options = for_a_game();
    options["river"] = "any";
    const Plan plan = evened(played_out(seed % 4 == 0 ? "bolt-action" : "blood-and-plunder", seed, options));
    for (const TriedFix& fix : fair_fixes_for(plan, 1)) {
      EXPECT_TRUE(apply_action(plan, AcceptSuggestion{fix.suggestion}) == fix.result) << seed;
      EXPECT_THAT(untruths_in(fix.result), IsEmpty()) << seed;
    }
  }
}

TEST(WhereFair, SkipsSeedsUntilOneIsEvenAndFavoursNoSide) {
  BoardSearch search({}, filter_from({"fair"}, {}), 1);
  const Seed found = search.next().dice_seed();
  for (Seed seed = 1; seed <= found; ++seed)
    EXPECT_EQ(status_of(dealt(seed)).phase == Phase::Ready, seed == found) << seed;
}

void expect_doors_onto_land(const Board& board) {
  for (const Piece& piece : board.pieces) {
    if (!piece.entrance) continue;
    const Point step = door_of(piece) + heading(piece.entrance->faces);
    EXPECT_TRUE(board.table().contains(step)) << piece.name;
    for (const Route& route : board.routes)
      EXPECT_TRUE(!route.is_water() || line_gap_to_point(*route.points, step) > (route.width / 2) - 0.1) << piece.name;
  }
}

TEST(Doors, OfAStructureThatARiverHemsInOpenOntoLand) { expect_doors_onto_land(balanced(dealt(384106)).board); }

/// A rule set, and whether it has a river and objectives.
using FairCase = std::tuple<std::string, bool, bool>;
class FairFigures : public testing::TestWithParam<FairCase> {};

TEST_P(FairFigures, NearlyEveryBalancedBoardIsEvenAndFavoursNoSide) {
  const auto& [id, has_river, has_objectives] = GetParam();
  ByName<std::string> options = has_objectives ? for_a_game() : ByName<std::string>();
  if (has_river) options["river"] = "any";
  const Seed boards = seeds(300);
  // The article's dice give two rivers in five no way over, and the objectives move once one has been added.
  const std::size_t median_length = id == "blood-and-plunder" && has_river && has_objectives ? 2 : 1;
  Seed unfair = 0;
  Seed short_fixes = 0;
  for (Seed seed = 50'000; seed < 50'000 + boards; ++seed) {
    SCOPED_TRACE(seed);
    const Plan even = evened(played_out(id, seed, options));
    const std::vector<TriedFix> fixes = fair_fixes_for(even, 1);
    const Plan& plan = fixes.empty() ? even : fixes.front().result;
    EXPECT_TRUE(judge(plan).is_even());
    expect_doors_onto_land(plan.board);
    unfair += is_unfair(plan) ? 1U : 0U;
    short_fixes += !is_unfair(plan) && (fixes.empty() || fixes.front().suggestion.length() <= median_length) ? 1U : 0U;
    for (const Objective& objective : plan.board.objectives) {
      for (const Zone& zone : plan.board.zones)
        EXPECT_TRUE(is_unfair(plan) || gap_to_point(plan.board.outline_of(zone), objective.at) > 2);
    }
  }
  EXPECT_LE(unfair, std::max(1U, boards * 3 / 100));
  EXPECT_GE(2 * short_fixes, boards);
}

INSTANTIATE_TEST_SUITE_P(OnLand, FairFigures,
                         testing::Values(FairCase{"blood-and-plunder", false, false},
                                         FairCase{"blood-and-plunder", false, true},
                                         FairCase{"blood-and-plunder", true, false},
                                         FairCase{"blood-and-plunder", true, true},
                                         FairCase{"bolt-action", false, false}, FairCase{"bolt-action", true, true},
                                         FairCase{"skirmish", false, true}, FairCase{"open-battle", false, true},
                                         FairCase{"attackers-choice", false, false}));

}  // namespace
}  // namespace terrain::test
