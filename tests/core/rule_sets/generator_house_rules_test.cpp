#include <gmock/gmock.h>

#include "core/analysis/balance/scores.h"
#include "core/base/errors.h"
#include "core/io/plan_file/plan_file.h"
#include "core/rules/house_rules.h"
#include "tests/support/procedure.h"
#include "tests/support/random_generator.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;

Plan club_board(const std::string& steps, const std::string& house_rules = "", Seed seed = 1) {
  const std::string text = R"(name = "Club"
table-sizes = "72x48"
grid = "4x2"
kinds = [{ id = "wood", value = 1, pieces = "well" }, { id = "hut", value = 2, pieces = "barrels" },
         { id = "bog", value = -1, pieces = "crates" }, { id = "bush", pieces = "bushes" }]
tables.land = { die = "2d6", rows = [{ rolls = "2-4", result = "nothing" }, { rolls = "5-7", result = "wood" }, { rolls = 8, result = "farm" }, { rolls = "9-10", result = "hut", count = "d3-1" }, { rolls = "11+", result = "roll twice" }] }
tables.farm = { die = 6, rows = [{ rolls = "1-4", choose = ["bog", "hut", "nothing"] }, { rolls = "5-6", result = "hut", centrepiece = true }] }
tables.sky = { die = 6, rows = [{ rolls = "1-2", result = "wet" }, { rolls = "3-6", result = "dry" }] }
tables.edge = { die = 2, rows = [{ rolls = "1-2", result = "hut", where = { in = "top" } }] }
tables.long = { die = 20, rows = [{ rolls = "1", result = "hut" }, { rolls = "2+", result = "roll again" }] }
decks.pack.rows = [{ cards = ["red", "AS"], result = "wood" }, { cards = "clubs", result = "nothing" }]
steps = [)" + steps + "]";
  const Shared<RuleSet> published = generator_rule_set(text, "club.toml");
  return new_plan(
      {.rule_set = customised(*published, house_rules, std::nullopt, "house.toml"), .table = {}, .options = {}}, seed);
}

Odds club_odds(const Plan& plan) { return plan.rule_set->hooks.odds(plan); }

TEST(GeneratorHouseRules, ChangeValuesTablesAndDecksAndAreSavedWithThePlan) {
  const Plan plan =
      finish_from_seed(club_board(R"({ place = "land", count = 2 }, { place = "pack" })", R"(system = "club"
max-gap = 5
kinds = [{ id = "bog", value = -3 }]
tables.land = { die = "d66", rows = [{ rolls = "11-66", result = "bog" }] }
decks.pack.rows = [{ cards = "faces", result = "Hut" }])"));
  std::vector<std::pair<std::string, int>> pieces;
  pieces.reserve(plan.board.pieces.size());
  for (const Piece& piece : plan.board.pieces) pieces.emplace_back(piece.kind, piece.value);
  EXPECT_EQ(pieces, (decltype(pieces){{"bog", -3}, {"bog", -3}, {"hut", 2}}));
  EXPECT_EQ(max_gap_under(*plan.rule_set), 5);
  EXPECT_TRUE(read_plan(write_plan(plan), "plan") == plan);
  EXPECT_EQ(as_published(*plan.rule_set)->rules.kind("bog").value, -1);
}

TEST(GeneratorHouseRules, KeepTheDiceOfABoardThatIsLaidAlready) {
  const std::string steps = R"({ place = "land", each = "quarter" })";
  const std::string house_rules =
      R"(tables.land.rows = [{ rolls = "2-7", result = "bog" }, { rolls = "8-12", result = "hut" }])";
  const Plan laid = finish_from_seed(club_board(steps));
  const Plan changed = apply_action(laid, Customise{club_board(steps, house_rules).rule_set});
  ASSERT_EQ(changed.board.pieces.size(), 4U);
  for (const Piece& piece : changed.board.pieces)
    EXPECT_EQ(piece.kind, laid.answers.at(piece.placed_by).roll <= 7 ? "bog" : "hut");
}

TEST(GeneratorHouseRules, AreRefusedWithTheFileTheLineAndTheCause) {
  const std::string table = "\n[tables.land]\nrows = [{ rolls = '2-12', result = ";
  const std::vector<std::pair<std::string, std::string>> cases{
      {table + "'wod' }]", "line 3: 'wod' is not a result here. Did you mean 'wood'?"},
      {table + "'roll twice' }]", "line 2: 'land' loops"},
      {table + "'nothing' }]", "line 1: step 1 places no piece"},
      {table + "'hut', count = 2 }]", "line 3: 'count' is not a key here"},
      {"tables.lnad.rows = []", "line 1: 'lnad' is not a roll table here. Did you mean 'land'?"},
      {"decks.land.rows = []", "line 1: 'land' is not a deck here"},
      {"system = 'skirmish'", "line 1: these rules are for 'skirmish'"},
      {"name = 'Club'\nsteps = []", "line 2: this is a generator"}};
  for (const std::pair<std::string, std::string>& each : cases) {
    EXPECT_THAT(error_message_of<FileError>(
                    [&each] { club_board(R"({ place = "land", until = "2%" }, { place = "pack" })", each.first); }),
                HasSubstr("house.toml, " + each.second));
  }
}

TEST(GeneratorHouseRules, ThatAreWrittenReadBackTheSame) {
  int written = 0;
  for (Seed seed = 0; seed < seeds(100); ++seed) {
    Chance chance(seed, "house");
    const Shared<RuleSet> published = generator_rule_set(random_generator(chance), "random");
    RuleTables rules = published->rules;
    for (const auto& [name, table] : published->info.changeable_tables) {
      // The last row is the one that may lead to further rolls.
      std::string& result = rules.decks.contains(table.id) ? rules.decks.at(table.id).groups.back().result
                                                           : rules.roll_tables.at(table.id).rows.back().result;
      result = chance.one_of(table.results).row.result;
    }
    const std::string text = house_rules_toml(published->info, published->rules, rules);
    const RuleTables read = customised(*published, text, std::nullopt)->rules;
    for (const auto& [name, table] : published->info.changeable_tables)
      ASSERT_EQ(read.chances_of(table.id), rules.chances_of(table.id)) << text;
    written += text.empty() ? 0 : 1;
  }
  EXPECT_GT(written, seeds(100) / 3);
}

TEST(GeneratorOdds, OfACoinForEachQuarterAreThoseOfCountingBy16Cases) {
  const Odds odds = club_odds(club_board(R"({ place = "hut", count = "d2-1", each = "quarter" })"));
  EXPECT_DOUBLE_EQ(odds.mean_half, 2);
  // Of the 16, both diagonals match in 4, and one does in 8.
  EXPECT_THAT(std::span(odds.within).first(5), testing::ElementsAre(0.25, 0.25, 0.75, 0.75, 1));
}

TEST(GeneratorOdds, AgreeWithSampling) {
  const Seed boards = seeds(1000);
  const std::string steps = R"({ roll = "sky" }, { place = "land", each = "quarter" },
{ place = "bog", each = ["A1", "C1"], when = { sky = "wet" } }, { place = "bush" },
{ place = "wood", count = "d2", per = 36, where = { in = "D2" }, when = { sky = "dry" } })";
  for (const std::string house_rules : {"", R"(kinds = [{ id = "wood", value = 2 }]
tables.land = { die = 3, rows = [{ rolls = "1", result = "bog" }, { rolls = "2-3", result = "farm" }] })"}) {
    const Plan blank = club_board(steps, house_rules);
    const Odds odds = club_odds(blank);
    Odds seen;
    for (Seed seed = 0; seed < boards; ++seed) {
      const Scores scores =
          score(finish_from_seed(new_plan({.rule_set = blank.rule_set, .table = {}, .options = {}}, seed)).board);
      seen.mean_half += (scores.top + scores.bottom) / 2.0 / boards;
      for (std::size_t gap = 0; gap < seen.within.size(); ++gap)
        seen.within.at(gap) += std::cmp_less_equal(larger_gap(scores), gap) ? 1.0 / boards : 0;
    }
    // Four standard errors, at their widest.
    EXPECT_NEAR(seen.mean_half, odds.mean_half, 12 / std::sqrt(boards)) << house_rules;
    EXPECT_THAT(seen.within, testing::Pointwise(testing::DoubleNear(2 / std::sqrt(boards)), odds.within))
        << house_rules;
  }
}

TEST(GeneratorOdds, AreRefusedWithTheStepAndTheReason) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({ place = "bush" }, { place = "hut" })", "In step 2, the dice do not decide which quarter"},
      {R"({ place = "hut", each = "half" })", "which quarter"},
      {R"({ place = "hut", each = "quarter", where = { scatter = "2d6" } })", "which quarter"},
      {R"({ place = "hut", each = "quarter", until = "2%" })", "Step 1 goes on until"},
      {R"({ place = "pack", each = "square" })", "each card that is drawn changes the chances"},
      {R"({ place = "edge", each = "quarter" })", "a row of a table says where"},
      {R"({ place = "long", each = "quarter" })", "too many outcomes"}};
  for (const std::pair<std::string, std::string>& each : cases)
    EXPECT_THAT(error_message_of<ChoiceError>([&each] { club_odds(club_board(each.first)); }), HasSubstr(each.second));
}

}  // namespace
}  // namespace terrain::test
