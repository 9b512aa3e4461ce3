#include <gmock/gmock.h>

#include <set>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/play/advice/status.h"
#include "core/play/edits/choices_by_hand.h"
#include "tests/support/hand.h"
#include "tests/support/procedure.h"
#include "tests/support/random_actions.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class EveryRuleSet : public testing::TestWithParam<std::string> {
 protected:
  /// With the options that give it most to do.
  [[nodiscard]] static Plan busy(Seed seed) {
    const std::map<std::string, ByName<std::string>> options{
        {"bolt-action", {{"river", "any"}}},
        {"terrain-cards", {{"without", "open"}, {"two-streams", "both"}}},
        {"age-of-sail", {{"islands", "2"}, {"shoals", "4"}}}};
    return started(GetParam(), seed, options.contains(GetParam()) ? options.at(GetParam()) : ByName<std::string>());
  }
};

TEST_P(EveryRuleSet, TakesBackEachStepToThePlanBeforeIt) {
  for (Seed seed = 0; seed < seeds(60); ++seed) {
    for (Plan plan = busy(seed); next_prompt(plan);) {
      const Plan next = apply_action(plan, NextStep{});
      ASSERT_TRUE(undo_last_step(next) == plan) << "seed " << seed << ", " << next.log.back()->key;
      plan = next;
    }
  }
}

TEST_P(EveryRuleSet, StaysSoundSavesAndFinishesAfterAnyRunOfActions) {
  for (Seed seed = 0; seed < seeds(60); ++seed) {
    Chance chance(seed, "actions");
    Plan plan = busy(seed);
    for (int action = 0; action < 80; ++action) {
      plan = apply_action(plan, random_action(plan, chance));
      ASSERT_THAT(layout_faults(plan.board), IsEmpty()) << "seed " << seed << ", " << plan.log.back()->note;
      ASSERT_TRUE(action % 8 != 7 || read_plan(write_plan(plan), "plan") == plan)
          << "seed " << seed << ", " << plan.log.back()->note;
    }
    ASSERT_NE(status_of(finish_from_seed(plan)).phase, Phase::Stepping);
  }
}

TEST_P(EveryRuleSet, RefusesADamagedPlanOrPlaysItOnToTheEnd) {
  int opened = 0;
  for (Seed seed = 0; seed < seeds(300); ++seed) {
    Chance chance(seed, "damage");
    Plan plan = busy(seed);
    for (int step = chance.from(1, 40); step > 0; --step) plan = apply_action(plan, NextStep{});
    const auto answer = std::next(plan.answers.begin(), chance.from(0, static_cast<int>(plan.answers.size()) - 1));
    answer->second = std::next(plan.answers.begin(), chance.from(0, static_cast<int>(plan.answers.size()) - 1))->second;
    if (chance.coin()) plan.answers.erase(answer);
    if (chance.from(0, 3) == 0) plan.facts.clear();
    if (chance.from(0, 3) == 0) plan.board.routes.clear();
    if (chance.from(0, 3) == 0) plan.board.pieces.clear();
    if (!error_message_of<FileError>([&plan] { plan = read_plan(write_plan(plan), "plan"); }).empty()) continue;
    ++opened;
    ASSERT_NO_THROW(board_json(balanced(finish_from_seed(plan)))) << seed;
    ASSERT_NO_THROW(board_json(undo_last_step(plan))) << seed;
  }
  EXPECT_GT(opened, 0);
}

TEST_P(EveryRuleSet, LetsAPieceBeAddedMovedTurnedResizedSwappedAndRemoved) {
  Plan plan = apply_action(busy(1), ResizeTable{{72, 48}});
  const TerrainKind kind = kinds_on_offer(plan.board, plan.rules(), true).front();
  const TerrainKind other = kinds_on_offer(plan.board, plan.rules(), true).back();
  plan = apply_action(apply_action(plan, AddPiece{{kind.id, ""}, {12, 14}}), AddPiece{{kind.id, ""}, {34, 20}});
  const Piece first = plan.board.pieces.at(0);
  const auto changed = [&](const Action& action) { return *apply_action(plan, action).board.find(first.id); };
  EXPECT_EQ(first.centre, (Point{12, 14}));
  EXPECT_EQ(changed(moving(plan, first.id, {14, 24})).centre, (Point{14, 24}));
  EXPECT_TRUE(changed(moving(plan, first.id, {34, 20.5})).wants_room() || first.traits.is_hill);
  EXPECT_GT(gap_between(*changed(as_fix(MovePiece{first.id, {34, 20}})).outline, *plan.board.pieces.at(1).outline), 0);
  EXPECT_EQ(changed(turning(plan, first.id, 30)).turn, normalised(first.turn + 30));
  EXPECT_NEAR(slow_area(*changed(resizing(plan, first.id, 1.5)).outline), 2.25 * slow_area(*first.outline), 0.5);
  EXPECT_EQ(changed(swapping(plan, first.id, plan.board.pieces.at(1).id)).centre, (Point{34, 20}));
  EXPECT_EQ(changed(ReplacePiece{first.id, {other.id, ""}}).kind, other.id);
  EXPECT_EQ(apply_action(plan, RemovePiece{first.id}).board.find(first.id), nullptr);
}

TEST_P(EveryRuleSet, RefusesAnUnknownOptionOrATinyTableWithWhatWouldDo) {
  const std::map<std::string, std::string> least{{"blood-and-plunder", "35 × 35″"}, {"attackers-choice", "35 × 35″"},
                                                 {"bolt-action", "47 × 35″"},       {"terrain-cards", "35 × 30″"},
                                                 {"age-of-sail", "36 × 24″"},       {"skirmish", "22 × 22″"},
                                                 {"open-battle", "35 × 35″"}};
  const RuleSetInfo& info = rule_set_named(GetParam())->info;
  EXPECT_THAT(error_message_of<ChoiceError>([] { started(GetParam(), 1, {{"colour", "red"}}); }),
              HasSubstr(info.options.back().key));
  EXPECT_THAT(error_message_of<ChoiceError>([&] { started(GetParam(), 1, {{info.options[0].key, "red"}}); }),
              HasSubstr(info.options[0].values.back()));
  EXPECT_THAT(error_message_of<ChoiceError>([] { started(GetParam(), 1, {}, TableSize{20, 20}); }),
              HasSubstr(least.at(GetParam())));
}

INSTANTIATE_TEST_SUITE_P(RuleSets, EveryRuleSet, testing::ValuesIn(rule_set_ids()));

TEST(Restart, KeepsATypedGridAndSquaresSetByHand) {
  const Plan grid = apply_action(typed(kPublishedExample), SetOption{"road", "crossroads"});
  EXPECT_EQ(codes(grid), codes(typed(kPublishedExample)));
  EXPECT_EQ(grid.facts, (ByName<FactValue>{{"road", "crossroads"}, {"river", "none"}}));
  EXPECT_THAT(layout_faults(grid.board), IsEmpty());

  const Plan edited = apply_action(played_out("bolt-action", 7), FillSquare{at("A1"), {{"dense-wood", ""}}});
  const Plan desert = apply_action(edited, SetOption{"region", "desert"});
  EXPECT_EQ(codes(desert), codes(edited));
  EXPECT_EQ(desert.board.pieces_in(at("A1")).at(0)->name, "Palm oasis");
}

TEST(Restart, KeepsThePlayersChoicesAndStopsWhereTheyHadGot) {
  const Plan hand = stepped_to(started("attackers-choice", 2), "hand");
  const std::string second_choice = offer_ids(hand).at(1);
  const Plan plan = stepped_to(apply_action(hand, ChooseOffer{second_choice}), "place/3");
  const Plan larger = apply_action(plan, ResizeTable{{72, 48}});
  EXPECT_EQ(fact_text(larger.facts.at("setup")), second_choice);
  EXPECT_EQ(value_or_fail(next_prompt(larger)).key.text(), "place/3");
}

TEST_P(EveryRuleSet, TakesTheTablesThatPeopleOwnWithTheSameCards) {
  const auto cards = [](const Plan& plan) {
    std::string all;
    for (const Shared<LogEntry>& entry : plan.log) all += entry->card ? entry->card->code() : "";
    return all;
  };
  for (const TableSize table :
       {TableSize{60, 44}, TableSize{96, 48}, TableSize{70.87, 47.24}, TableSize{47.24, 47.24}, TableSize{36, 36}}) {
    if (GetParam() == "bolt-action" && table.width < 47) continue;
    for (Seed seed = 0; seed < seeds(8); ++seed) {
      const Plan plan = balanced(played_out(GetParam(), seed, {}, table));
      EXPECT_THAT(faults_of(plan), testing::IsEmpty()) << seed << " on " << table.width;
      EXPECT_EQ(cards(plan), cards(played_out(GetParam(), seed))) << seed << " on " << table.width;
      EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan) << seed << " on " << table.width;
    }
  }
}

}  // namespace
}  // namespace terrain::test
