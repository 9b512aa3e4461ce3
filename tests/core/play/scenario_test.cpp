#include <gmock/gmock.h>

#include "core/base/errors.h"
#include "core/batch/board_search.h"
#include "core/document/history.h"
#include "core/io/reports/reports.h"
#include "core/play/advice/status.h"
#include "tests/support/procedure.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

/// By the article's collecting guide.
bool has_what_it_needs(const Plan& plan, std::string_view scenario) {
  const auto count = [&plan](std::string_view type) {
    return std::ranges::count(plan.board.pieces, type, &Piece::type);
  };
  if (scenario == "tower-ambush") return count("tower-fort") > 0;
  if (scenario == "amphibious-escort") return plan.board.coast && count("longboat") > 0;
  if (scenario == "supply-raid") return plan.board.coast && pieces_of(plan, "dock").size() >= 2;
  return pieces_of(plan, "structure").size() + pieces_of(plan, "large-structure").size() >= 2;
}

TEST(Scenario, EveryBoardIsMadeToFitAndBalancingKeepsItSo) {
  for (const std::string id : {"blood-and-plunder", "attackers-choice"}) {
    for (const std::string scenario : {"raze", "plunder", "tower-ambush", "amphibious-escort", "supply-raid"}) {
      for (Seed seed = 0; seed < seeds(20); ++seed) {
        const Plan plan = played_out(id, seed, {{"scenario", scenario}});
        ASSERT_TRUE(has_what_it_needs(plan, scenario)) << id << scenario << seed;
        ASSERT_THAT(layout_faults(plan.board), testing::IsEmpty()) << id << scenario << seed;
        for (const Suggestion& suggestion : suggestions_for(plan, 4))
          ASSERT_TRUE(has_what_it_needs(apply_action(plan, AcceptSuggestion{suggestion}), scenario))
              << id << scenario << seed;
      }
    }
  }
}

TEST(Scenario, KeepsTheSeedsDiceAddsNoMoreThanItMustAndSaysWhat) {
  for (Seed seed = 0; seed < seeds(40); ++seed) {
    const Plan plain = dealt(seed);
    const Plan plan = dealt(seed, {{"scenario", "raze"}});
    for (const auto& [key, answer] : plain.answers) ASSERT_EQ(*plan.answer(key), answer);
    const std::size_t dealt_structures =
        pieces_of(plain, "structure").size() + pieces_of(plain, "large-structure").size();
    ASSERT_EQ(plan.board.pieces.size() - plain.board.pieces.size(), 2 - std::min<std::size_t>(2, dealt_structures));
    ASSERT_THAT(log_text(plan),
                testing::HasSubstr(dealt_structures >= 2 ? "Raze needs 2 structures, which the board has"
                                                         : "Raze needs 2 structures: added a"));
    ASSERT_FALSE(has_edits(plan));
  }
}

TEST(Scenario, IsMetAgainAfterARerollAndAnEditThatBreaksItIsNamed) {
  Plan plan = dealt(36, {{"scenario", "tower-ambush"}});
  for (const Reroll reroll : {Reroll{Half::Top}, Reroll{Half::Bottom}, Reroll{AllUnlocked{}}, Reroll{AllUnlocked{}}}) {
    plan = apply_action(plan, reroll);
    ASSERT_TRUE(has_what_it_needs(plan, "tower-ambush"));
  }
  while (has_what_it_needs(plan, "tower-ambush"))
    plan = apply_action(plan, RemovePiece{std::ranges::find(plan.board.pieces, "tower-fort", &Piece::type)->id});
  ASSERT_EQ(plan.broken_rules().size(), 1U);
  EXPECT_EQ(plan.broken_rules()[0].text, "Tower Ambush needs a tower fort.");
}

TEST(Scenario, AChosenCoastStandsAndASearchStillOnlySkipsSeeds) {
  EXPECT_EQ(played_out("blood-and-plunder", 1, {{"scenario", "supply-raid"}, {"coast", "bay"}}).fact("coast"), "bay");
  const Plan found = BoardSearch({}, filter_from({"scenario=supply-raid"}, {}), 5).next();
  EXPECT_EQ(found.board, dealt(5).board);
  EXPECT_EQ(found.notes, "Supply Raid is best with docks.");
}

void expect_objectives_in_the_open(const Board& board) {
  for (const Objective& objective : board.objectives) {
    EXPECT_TRUE(board.land.box().contains(objective.at));
    if (is_among(objective.at, board.crossings, &Crossing::centre)) continue;
    for (const Piece& piece : board.pieces) EXPECT_GE(gap_to_point(*piece.outline, objective.at), 0.99) << piece.name;
    for (const Route& route : board.routes)
      EXPECT_TRUE(!route.is_water() || line_gap_to_point(*route.points, objective.at) > route.width / 2);
  }
}

void expect_fair_objectives(const Plan& plan) {
  expect_objectives_in_the_open(plan.board);
  const SideWalks both(plan.board);
  BySide<std::vector<Inches>> walks;
  for (std::size_t side = 0; side < 2; ++side) {
    for (const Objective& objective : plan.board.objectives) walks.at(side).push_back(both.to(objective.at).at(side));
    std::ranges::sort(walks.at(side));
  }
  EXPECT_THAT(walks[0], testing::Pointwise(testing::DoubleNear(3), walks[1]));
}

TEST(Deployment, ZonesKeepApartAndObjectivesAreFairAndInTheOpen) {
  for (const std::string& id : rule_set_ids()) {
    Seed seed = 0;
    for (const std::string deployment : {"long-edges", "short-edges", "corners", "centre", "landing"}) {
      if (deployment == "landing" && rule_set_named(id)->rules.find_kind("boat") == nullptr) continue;
      SCOPED_TRACE(id);
      SCOPED_TRACE(deployment);
      const std::size_t count = 1 + ((++seed + id.size()) % 5);
      const Plan plan =
          balanced(played_out(id, seed, {{"deployment", deployment}, {"objectives", std::to_string(count)}}));
      const Board& board = plan.board;
      ASSERT_EQ(board.objectives.size(), count);
      ASSERT_GE(board.zones.size(), 2U);
      EXPECT_GE(gap_between(board.outline_of(board.zones[0]), board.outline_of(board.zones[1])),
                std::min(8.0, board.land.width / 6));
      EXPECT_EQ(board.coast.has_value(), deployment == "landing");
      expect_fair_objectives(plan);
    }
  }
  EXPECT_THAT(error_message_of<ChoiceError>([] { started("bolt-action", 1, {{"deployment", "landing"}}); }),
              testing::HasSubstr("not a value"));
}

TEST(Deployment, ObjectivesMakeWayUntilThePlayersHaveMovedOne) {
  const Plan plan = dealt(2, {{"objectives", "3"}, {"deployment", "long-edges"}});
  const AddPiece on_it{{"scatter", "barrels"}, plan.board.objectives[1].at};
  expect_fair_objectives(apply_action(plan, on_it));
  SetMarkers own{plan.board.zones, plan.board.objectives};
  own.objectives[0].at = {1, 1};
  own.edited.objectives = {0};
  const Plan moved = apply_action(plan, own);
  EXPECT_EQ(apply_action(moved, on_it).board.objectives, own.objectives);
  EXPECT_EQ(apply_action(moved, SetOption{"river", "any"}).board.objectives, own.objectives);
  EXPECT_FALSE(is_worth_saving(plan));
  EXPECT_TRUE(is_worth_saving(moved));
}

TEST(Deployment, ChoosingItOnAFinishedBoardChangesNothingElseAndBackTakesItOff) {
  const Plan plain = balanced(dealt(36));
  const Plan plan = apply_action(plain, SetOption{"deployment", "long-edges"});
  EXPECT_EQ(plan.board.pieces, plain.board.pieces);
  EXPECT_EQ(plan.board.zones,
            (std::vector<Zone>{Zone::strip("Side A", Edge::Top, 9), Zone::strip("Side B", Edge::Bottom, 9)}));
  EXPECT_THAT(value_or_fail(History(plan).one_step_back()).board.zones, testing::IsEmpty());
  EXPECT_EQ(apply_action(plan, SetOption{"deployment", "none"}), plain);
}

}  // namespace
}  // namespace terrain::test
