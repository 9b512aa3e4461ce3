#include <gmock/gmock.h>
#include "core/base/errors.h"
#include "core/batch/board_search.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/reports/reports.h"
#include "core/play/advice/status.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/catalogue.h"
#include "core/rules/house_rules.h"
#include "core/rules/toml_field.h"
#include "tests/support/boards.h"
#include "tests/support/collections.h"
#include "tests/support/random_actions.h"

namespace terrain::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kHeadings = "Name,Kind,Count,Width,Depth\n";

TEST(OwnTerrain, IsDrawnAsTheNearestIllustration) {
  const RuleTables rules = with_collection_types(plunder_rules(), sample_collection());
  const auto art_of = [&rules](const std::string& name) { return rules.type("own/1/" + name).art; };
  EXPECT_THAT((std::vector{art_of("Palm stand"), art_of("Pond"), art_of("Fisher's hut"), art_of("Stone wall"),
                           art_of("Fence"), art_of("Low hill")}),
              ElementsAre("palms", "pond", "hut", "europe-wall", "europe-fence", "hill"));
}

TEST(OwnTerrain, RunsOutToTheSameValueThenTheRestThenNothingAndTheLogSaysWhich) {
  const std::string all_walls = R"([tables.man-made]
rows = [{ rolls = "1-10", result = "hard-cover" }]
[tables.natural]
rows = [{ rolls = "1-10", result = "hard-cover" }])";
  const Collection three = listed_in(std::string(kHeadings) + "Wall,HC,1,6,1\nHut,S,1,4,4\nHedge,C,1,6,1");
  const Plan plan = finish_from_seed(new_plan(owning(three, "blood-and-plunder", all_walls), 1));
  std::vector<std::string> names;
  names.reserve(plan.board.pieces.size());
  for (const Piece& piece : plan.board.pieces) names.push_back(piece.name);
  EXPECT_THAT(names, ElementsAre("Wall", "Hut", "Hedge"));
  for (const char* words : {"so Hut (structure) stands in, at the same value", "rolled again among the rest: Hedge",
                            "so the place stays empty"})
    EXPECT_THAT(log_text(plan), HasSubstr(words));
  EXPECT_TRUE(kinds_on_offer(plan.board, plan.rules(), false).empty());
}

class CollectionIn : public testing::TestWithParam<std::string> {};

TEST_P(CollectionIn, IsNeverOverdrawnEvenAfterBalancing) {
  Collection club = sample_collection();
  club.routes = {{"road", 60}, {"river", 40}};
  const terrain::BoardSettings settings = owning(club, GetParam());
  std::size_t pieces = 0;
  for (Seed seed = 0; seed < seeds(1000); ++seed) {
    const Plan dealt = finish_from_seed(new_plan(settings, seed));
    ASSERT_THAT(overdraws({dealt}, club), testing::IsEmpty()) << seed;
    ASSERT_THAT(overdraws({balanced(dealt)}, club), testing::IsEmpty()) << seed;
    pieces += dealt.board.pieces.size();
  }
  EXPECT_GT(pieces, 2 * seeds(1000));
}

TEST_P(CollectionIn, APlanWithHouseRulesOpensUnchangedAfterAnyActions) {
  const terrain::BoardSettings settings = owning(sample_collection(), GetParam(), "max-gap = 1");
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    Chance chance(seed, "own");
    Plan plan =
        apply_action(finish_from_seed(new_plan(
                         {.rule_set = rule_set_named(GetParam()), .table = {}, .options = settings.options}, seed)),
                     Customise{settings.rule_set});
    EXPECT_EQ(plan.max_gap, 1);
    for (int action = 0; action < 30; ++action) {
      if (!error_message_of<ChoiceError>([&] { plan = apply_action(plan, random_table_action(plan, chance)); }).empty())
        continue;
      for (const std::string& fault : overdraws({plan}, sample_collection()))
        ASSERT_THAT(fault, testing::StartsWith("resized")) << seed;
    }
    EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan) << seed;
    EXPECT_FALSE(apply_action(plan, Customise{rule_set_named(GetParam())}).rules().has_collection);
  }
}

class HouseRulesOf : public testing::TestWithParam<std::string> {};

TEST_P(HouseRulesOf, TheBuiltInFileIsItselfGoodHouseRules) {
  const Shared<RuleSet> copy = customised(*rule_set_named(GetParam()),
                                          std::string(built_in_file("rules/" + GetParam() + ".toml")), std::nullopt);
  EXPECT_EQ(house_rules_toml(copy->info, rule_set_named(GetParam())->rules, copy->rules), "");
  EXPECT_TRUE(finish_from_seed(new_plan({.rule_set = copy, .table = {}, .options = {}}, 7)).board ==
              played_out(GetParam(), 7).board);
}

TEST_P(HouseRulesOf, TheFirstReleasesFileIsStillGoodHouseRules) {
  const Shared<RuleSet> copy =
      customised(*rule_set_named(GetParam()), fixture("first-release-rules/" + GetParam() + ".toml"), std::nullopt);
  EXPECT_EQ(house_rules_toml(copy->info, rule_set_named(GetParam())->rules, copy->rules), "");
}

TEST_P(HouseRulesOf, TheLastReleasesFileIsStillGoodHouseRulesButItsOtherKeysCannotChange) {
  const RuleSet& published = *rule_set_named(GetParam());
  std::string text(built_in_file("released-rules/" + GetParam() + ".toml"));
  EXPECT_EQ(house_rules_toml(published.info, published.rules, customised(published, text, std::nullopt)->rules), "");
  text.insert(text.find("After", text.find("credit = ")), "Not ");
  EXPECT_THAT(error_message_of<FileError>([&] { customised(published, text, std::nullopt); }),
              HasSubstr("'info' cannot be changed"));
}

INSTANTIATE_TEST_SUITE_P(RuleSets, HouseRulesOf, testing::ValuesIn(coded_rule_set_ids()));
INSTANTIATE_TEST_SUITE_P(RuleSets, CollectionIn, testing::ValuesIn(rule_set_ids()));

TEST(HouseRules, AreRefusedWithTheFileTheLineAndTheCause) {
  const std::string rows = "\n[tables.natural]\nrows = [\n{ rolls = '1-4', result = 'elevation' },\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {rows + "{ rolls = '6-10', result = 'cover' }]", "line 2: the table 'natural' has a gap: no row has a roll of 5"},
      {rows + "{ rolls = '4-10', result = 'cover' }]", "line 5: this row overlaps another: both have a roll of 4"},
      {rows + "{ rolls = '5-11', result = 'cover' }]", "line 5: '5-11' is not a roll of a d10"},
      {rows + "{ rolls = '5-10', result = 'lava' }]", "line 5: 'lava' is not a result"},
      {rows + "{ rolls = '5-10', result = 'elevation' }]", "line 2: every row of 'natural' calls for another roll"},
      {"deck = [{ name = 'Black', count = 5 }]", "line 1: the deck has 11 cards, and must fill a half's 10 squares"},
      {"\n\ndensity = 3", "line 3: 'density' is not a key"},
      {"kinds = [{ id = 'swamp', value = 1 }]", "line 1: 'swamp' is not a kind"},
      {"kinds = [{ id = 'cover', value = 2.5 }]", "line 1: this must be a whole number"},
      {"system = 'bolt-action'", "line 1: these rules are for 'bolt-action'"},
      {"max-gap = = 2", "line 1: "}};
  for (const std::pair<std::string, std::string>& each : cases)
    EXPECT_THAT(error_message_of<FileError>([&each] {
                  customised(*rule_set_named("blood-and-plunder"), each.first, std::nullopt, "club.toml");
                }),
                HasSubstr("club.toml, " + each.second));
}

TEST(Odds, OfTheStandardRulesAreThoseOnTheirPage) {
  const Odds odds = odds_for(fresh(0));
  EXPECT_NEAR(odds.mean_half, 10.4, 1e-9);
  EXPECT_NEAR(odds.within[0], 0.0064, 0.00005);
  EXPECT_NEAR(odds.within[2], 0.1471, 0.00005);
  EXPECT_NEAR(odds.within[3], 0.2661, 0.00005);
  EXPECT_THAT(error_message_of<ChoiceError>([] { odds_for(started("terrain-cards", 0)); }), HasSubstr("has no odds"));
}

std::string random_house_rules(const std::string& id, Chance& chance) {
  const RuleSet& published = *rule_set_named(id);
  RuleTables rules = published.rules;
  int left = cards_in_half(published.info);
  for (CardGroup& group : rules.decks.at(kMainDeck).groups) {
    group = with_count(group, &group == &rules.deck().groups.back() ? left : chance.from(0, 4));
    left -= static_cast<int>(group.cards.size());
  }
  for (TerrainKind& kind : rules.kinds) kind.value = kind.loose ? 0 : chance.from(-2, 4);
  for (const CardGroup& group : std::span(rules.deck().groups).first(2)) {
    RollTable& table = rules.roll_tables.at(group.result);
    const std::vector<ChangeableTable::Result>& results = published.info.changeable_tables.at(group.result).results;
    for (TableRow& row : std::span(table.rows).subspan(1)) row.result = chance.one_of(results).row.result;
  }
  return house_rules_toml(published.info, published.rules, rules);
}

TEST(Odds, AgreeWithSamplingUnderRandomHouseRules) {
  const Seed boards = seeds(1200);
  for (Seed round = 0; round < 6; ++round) {
    const std::string id = round % 3 == 2 ? "bolt-action" : "blood-and-plunder";
    Chance chance(round, "house");
    const terrain::BoardSettings settings{
        .rule_set = customised(*rule_set_named(id), random_house_rules(id, chance), std::nullopt),
        .table = {},
        .options = round % 3 == 2 ? ByName<std::string>() : no_routes()};
    const Odds odds = odds_for(new_plan(settings, 0));
    Odds seen;
    for (Seed seed = 0; seed < boards; ++seed) {
      const Plan plan = finish_from_seed(new_plan(settings, seed));
      const Scores scores = score(plan.board);
      seen.mean_half += (scores.top + scores.bottom) / 2.0 / boards;
      for (std::size_t gap = 0; gap < seen.within.size(); ++gap)
        seen.within.at(gap) += std::cmp_less_equal(larger_gap(scores), gap) ? 1.0 / boards : 0;
      ASSERT_TRUE(seed % 50 != 0 || judge(balanced(plan)).is_even()) << settings.rule_set->house_rules;
    }
    // Four standard errors, at their widest.
    EXPECT_NEAR(seen.mean_half, odds.mean_half, 20 / std::sqrt(boards)) << settings.rule_set->house_rules;
    EXPECT_THAT(seen.within, testing::Pointwise(testing::DoubleNear(2 / std::sqrt(boards)), odds.within))
        << settings.rule_set->house_rules;
  }
}

TEST(Search, SkipsSeedsUntilEveryTestHolds) {
  BoardSearch search(
      {},
      filter_from({"even", "has=Hard cover", "structures>=2", "structures<=3", "road=any", "scenario=supply-raid"}, {}),
      0);
  Seed seed = 0;
  for (int found = 0; found < 3; ++found, ++seed) {
    const auto passes = [](const Plan& plan) {
      const std::ptrdiff_t structures = std::ranges::count_if(
          plan.board.pieces, [](const Piece& piece) { return piece.kind.ends_with("structure"); });
      return larger_gap(score(plan.board)) <= 2 && codes(plan).find("HC") != std::string::npos && structures >= 2 &&
             structures <= 3 && plan.fact("road") != "none";
    };
    while (!passes(dealt(seed))) ++seed;
    const Plan plan = search.next();
    EXPECT_EQ(plan.seed, seed);
    EXPECT_EQ(plan.notes, "Supply Raid is best with docks.");
  }
}

TEST(Search, SaysWhenNothingCanMatch) {
  for (const std::vector<std::string>& tests :
       std::vector<std::vector<std::string>>{{"structures>=3", "structures<=2"}, {"structures>=13"}, {"has=volcano"}})
    EXPECT_THAT(error_message_of<ChoiceError>([&tests] { filter_from(tests, {}); }), HasSubstr("Nothing can match"));
  EXPECT_THAT(error_message_of<ChoiceError>([] {
                filter_from({"scenario=tower-ambush"}, owning(listed_in(std::string(kHeadings) + "Hut,S,1,4,4")));
              }),
              HasSubstr("Nothing can match"));
}

TEST(OwnTerrain, HasNoRollForWhatStandsOnAHillThatIsNotThere) {
  const terrain::BoardSettings settings = owning(listed_in("Name,Kind,Count,Size\nBrick wall,hard cover,20,6x1"));
  for (Seed seed = 0; seed < seeds(100); ++seed)
    EXPECT_THAT(codes(finish_from_seed(new_plan(settings, seed))), testing::Not(HasSubstr("+"))) << seed;
  EXPECT_EQ(codes(finish_from_seed(new_plan(settings, 2))), "- - - HC HC - HC HC HC HC HC HC HC HC - HC HC - - -");
}

TEST(OwnTerrain, LeavesNoCardOnASquareThatItCouldNotFill) {
  for (const std::string id : {"blood-and-plunder", "bolt-action"}) {
    const Plan plan = finish_from_seed(new_plan(owning(listed_in("Hut,structure,1"), id), 1));
    EXPECT_EQ(plan.board.pieces.size(), 1U);
    EXPECT_THAT(plan.cards(), testing::IsEmpty()) << id;
  }
}

TEST(OwnTerrain, KeepsTheRuleForBocage) {
  terrain::BoardSettings settings = owning(sample_collection(), "bolt-action");
  settings.options["region"] = "normandy";
  const Plan plan = finish_from_seed(new_plan(settings, 1));
  EXPECT_THAT(plan.effects(), testing::Contains(HasSubstr("Bocage is hard cover")));
}

TEST_P(CollectionIn, OfAnySizeLeavesAPlanThatOpensAgain) {
  for (Seed seed = 0; seed < seeds(20); ++seed) {
    Chance chance(seed, "sizes");
    const std::vector<Inches> sides{kSmallestPiece, 1, 12, kLargestPiece, kLargestPiece};
    Collection collection;
    for (const TerrainKind& kind : rule_set_named(GetParam())->rules.kinds)
      collection.pieces.push_back({kind.id, kind.id, chance.from(1, 9), chance.one_of(sides), chance.one_of(sides)});
    Plan plan = finish_from_seed(new_plan(owning(collection, GetParam()), seed));
    for (int action = 0; action < 6; ++action) {
      ASSERT_EQ(error_message_of<FileError>([&plan] { EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan); }), "")
          << seed;
      error_message_of<ChoiceError>([&] { plan = apply_action(plan, random_table_action(plan, chance)); });
    }
  }
}

}  // namespace
}  // namespace terrain::test
