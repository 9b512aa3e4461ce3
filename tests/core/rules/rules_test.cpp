#include <gmock/gmock.h>

#include "core/base/errors.h"
#include "core/rules/rule_file.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

std::string results_of(std::string_view table) {
  std::string results;
  for (int roll = 1; roll <= 10; ++roll)
    results += (roll > 1 ? " " : "") + plunder_rules().table(table).row_for(roll).result;
  return results;
}

TEST(RuleTables, HaveThePublishedTables) {
  EXPECT_EQ(results_of("routes"), "neither neither neither neither road road road river river both");
  EXPECT_EQ(results_of("road"),
            "dead-end dead-end straight straight l-shaped l-shaped dog-leg dog-leg t-junction crossroads");
  EXPECT_EQ(results_of("river"),
            "north-south north-south east-west east-west northwest-southeast northwest-southeast southwest-northeast "
            "southwest-northeast confluence confluence");
  EXPECT_EQ(results_of("man-made"),
            "cover cover cover hard-cover hard-cover hard-cover structure structure structure large-structure");
  EXPECT_EQ(results_of("natural"),
            "impassable rough rough rough-cover rough-cover rough-cover cover cover hard-cover elevation");
  EXPECT_EQ(results_of("crossing"),
            "ford ford bridge-cover bridge-cover bridge-cover bridge-cover bridge-cover bridge-cover bridge-hard-cover "
            "bridge-hard-cover");
  EXPECT_EQ(results_of("shallows"),
            "nothing nothing nothing nothing nothing nothing shallows shallows shallows shallows");
  EXPECT_EQ(results_of("entrance"), "north northeast east southeast south southwest west northwest again again");
}

TEST(RuleTables, HaveThePublishedValues) {
  std::map<std::string, int> values;
  for (const TerrainKind& kind : plunder_rules().kinds) values[kind.code] = kind.value;
  EXPECT_EQ(values, (std::map<std::string, int>{{"C", 2},
                                                {"HC", 3},
                                                {"S", 3},
                                                {"LS", 3},
                                                {"R/C", 1},
                                                {"R/N", -1},
                                                {"Imp", -2},
                                                {"E", 1},
                                                {"scatter", 0},
                                                {"dock", 0},
                                                {"boat", 0},
                                                {"ship", 0}}));
}

TEST(RuleTables, HaveThreeRedFacesThreeRedNumbersAndFourBlackNumbers) {
  std::map<std::string, int> counts;
  for (const Card card : plunder_rules().deck().cards()) {
    ++counts[std::string(card.is_red() ? "red " : "black ") + (card.rank > 10 ? "face " : "number ") +
             plunder_rules().deck().group_of(card)->result];
  }
  EXPECT_EQ(counts, (std::map<std::string, int>{
                        {"red face man-made", 3}, {"red number natural", 3}, {"black number empty", 4}}));
}

TEST(RuleTables, WithAGapInATableAreRefusedByLine) {
  const char* const gap =
      "[tables.t]\ndie = 6\nrows = [\n{ rolls = '1-2', result = 'a', label = 'A' },\n{ rolls = '4-6', result = 'b', "
      "label = 'B' }]";
  RuleFile read;
  EXPECT_EQ(error_message_of<FileError>([&] { read_rule_file(TomlField::parse(gap, "rules"), read); }),
            "rules, line 1: the table 't' has a gap: no row has a roll of 3.");
}

}  // namespace
}  // namespace terrain::test
