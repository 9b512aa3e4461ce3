#include <gmock/gmock.h>

#include <set>

#include "core/analysis/ship_records.h"
#include "core/base/errors.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/advice/status.h"
#include "tests/support/procedure.h"

namespace terrain::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Plan with_fleets(const Plan& plan) {
  Battle battle = plan.battle;
  battle.fleets = {"British", "French"};
  battle.phases = {"Move", "Fire", "Mend"};
  battle.ships = {{"Swift", 0, 2, {}}, {"Hirondelle", 1, 1, {}}};
  return apply_action(apply_action(plan, SetFleets{battle}), AimAt{1});
}

Plan after_hits(Plan plan, int hits) {
  for (int hit = 0; hit < hits; ++hit) plan = apply_action(plan, DrawInGame{in_play(plan).front().key});
  return plan;
}

/// Draws a damage card as a player with the real deck would.
Plan hit_by(Plan plan, std::string_view card) {
  Answer answer;
  answer.card = parse_card(card);
  answer.source = Answer::Source::Play;
  const Prompt draw = in_play(plan).front();
  answer_prompt(plan, draw, answer);
  return plan;
}

TEST(Records, OutlastANewTableAfterACardWasCorrected) {
  Plan plan = hit_by(hit_by(with_fleets(played_out("age-of-sail", 1, {{"islands", "2"}})), "2H"), "3S");
  Answer right;
  right.card = parse_card("4H");
  plan = apply_action(plan, Correct{StepKey("damage/1/1"), right});
  plan = read_plan(write_plan(apply_action(plan, ResizeTable{{60, 48}})), "plan");
  EXPECT_THAT(damage_lines(plan, plan.battle.ships.at(1)), ElementsAre("Gun decks: 3♠", "Hull: 4♥"));
}

TEST(TurnDeck, GivesEachFleetsThreeCardsOnceAndIsThenShuffled) {
  Plan plan = with_fleets(played_out("age-of-sail", 1));
  std::set<std::vector<std::string>> orders;
  for (int turn = 0; turn < 4; ++turn) {
    std::vector<std::string> drawn;
    for (int card = 0; card < 6; ++card) {
      plan = apply_action(plan, DrawTurnCard{});
      drawn.push_back(plan.battle.turn_card_name(plan.battle.drawn.back()));
    }
    EXPECT_THAT(drawn, testing::UnorderedElementsAre("British: Move", "British: Fire", "British: Mend", "French: Move",
                                                     "French: Fire", "French: Mend"));
    orders.insert(drawn);
  }
  EXPECT_GT(orders.size(), 2U);
  EXPECT_THAT(error_message_of<ChoiceError>([] { apply_action(dealt(1), DrawTurnCard{}); }), HasSubstr("no fleets"));
}

TEST(TurnDeck, BeginsWithAnyCardAlike) {
  Tally first;
  for (Seed seed = 0; seed < seeds(1200); ++seed)
    first.add(std::to_string(apply_action(played_out("age-of-sail", seed), DrawTurnCard{}).battle.drawn.at(0)));
  EXPECT_THAT(first.strays_from({{"0", 1}, {"1", 1}, {"2", 1}, {"3", 1}, {"4", 1}, {"5", 1}}), IsEmpty());
}

TEST(ShipRecord, ListsHitsByAreaAndLosesOneWhenItIsRepaired) {
  const Plan plan = hit_by(hit_by(hit_by(with_fleets(played_out("age-of-sail", 1)), "7H"), "2D"), "KH");
  EXPECT_THAT(damage_lines(plan, plan.battle.ships.at(1)), ElementsAre("Command: 2♦", "Hull: 7♥, K♥"));
  EXPECT_THAT(damage_lines(plan, plan.battle.ships.at(0)), IsEmpty());
  const Plan mended = apply_action(plan, RepairHit{plan.battle.ships.at(1).hits.at(0)});
  EXPECT_THAT(damage_lines(mended, mended.battle.ships.at(1)), ElementsAre("Command: 2♦", "Hull: K♥"));
  EXPECT_EQ(crew_text(mended.battle.ships.at(1)), "Crew 4 of 7");
}

TEST(ShipRecord, StrikesWhenItsSevenPointsAreGoneAndMayBeCaptured) {
  const Plan plan = after_hits(with_fleets(played_out("age-of-sail", 1)), 6);
  EXPECT_EQ(crew_text(plan.battle.ships.at(1)), "Crew 1 of 7");
  EXPECT_EQ(crew_text(plan.battle.ships.at(0)), "Crew 14 of 14");
  EXPECT_THAT(after_hits(plan, 1).log.back()->note, HasSubstr("strikes its colours"));
  const Plan struck = apply_action(plan, CrossOffCrew{1, 1});
  EXPECT_EQ(crew_text(struck.battle.ships.at(1)), "Struck");
  EXPECT_EQ(apply_action(struck, CrossOffCrew{1, -1}).battle, plan.battle);
  EXPECT_EQ(apply_action(struck, CaptureShip{1, 0}).log.back()->note, "Hirondelle is captured by British");
}

TEST(ShipRecord, LeavesTheSeedsCardsAloneAndOutlastsSavingAndAnotherTable) {
  // The first two cards are drawn before any ship has a name.
  const Plan plan =
      apply_action(after_hits(with_fleets(after_hits(played_out("age-of-sail", 4), 2)), 3), DrawTurnCard{});
  EXPECT_EQ(plan.hand(), after_hits(played_out("age-of-sail", 4), 5).hand());
  EXPECT_EQ(plan.battle.ships.at(1).hits.size(), 3U);
  EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan);
  EXPECT_EQ(apply_action(plan, ResizeTable{{96, 48}}).battle, plan.battle);
  EXPECT_EQ(apply_action(plan, SetOption{"islands", "2"}).battle, plan.battle);
}

TEST(Wind, ThatIsSetByHandStaysThroughAChangeOfTable) {
  const Plan plan = apply_action(played_out("age-of-sail", 1), SetWind{135});
  EXPECT_THAT(plan.effects().at(0), HasSubstr("from the NW"));
  EXPECT_EQ(apply_action(plan, ResizeTable{{96, 48}}).board.wind, 135);
  EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan);
}

TEST(Islands, AreRolledForOnTheirOwnTable) {
  for (const auto& [roll, count] : std::map<int, std::size_t>{{1, 0}, {2, 1}, {3, 1}, {4, 2}, {5, 2}, {6, 3}}) {
    const Plan plan = stepped_to(started("age-of-sail", 1, {{"islands", "roll"}}), "how-many");
    EXPECT_EQ(pieces_of(finish_from_seed(rolling(plan, roll)), "island").size(), count);
  }
  EXPECT_THAT(judge(played_out("age-of-sail", 1)).halves(), IsEmpty());
}

}  // namespace
}  // namespace terrain::test
