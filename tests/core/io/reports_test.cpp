#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/io/reports/reports.h"
#include "core/play/advice/status.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

using Json = nlohmann::json;

TEST(JsonReport, DescribesThePublishedExample) {
  const Plan plan = typed(kPublishedExample);
  const Json report = Json::parse(board_json(plan, fixes_for(plan, 3)));
  EXPECT_EQ(report.at("system"), "blood-and-plunder");
  EXPECT_TRUE(report.at("seed").is_null());
  EXPECT_EQ(report.at("table").dump(), R"({"height":36,"width":48})");
  EXPECT_EQ(report.at("grid").at(0), Json::parse(R"(["-", "-", "Imp", "R/N", "HC"])"));
  EXPECT_EQ(report.at("scores"), Json::parse(R"({"top": 7, "bottom": 12, "left": 10, "right": 11})"));
  EXPECT_EQ(report.at("pieces").size(), 12U);
  EXPECT_EQ(report.at("pieces").at(0).at("kind"), "impassable");
  EXPECT_EQ(report.at("pieces").at(0).at("square"), "C1");
  EXPECT_EQ(report.at("pieces").at(0).at("value"), -2);
  EXPECT_EQ(report.at("suggestions").at(0), Json::parse(R"({"changes": [{"square": "C2", "from": "-", "to": "S"}],
                                                             "scores": {"top": 10, "bottom": 12, "left": 10, "right": 11}})"));
  EXPECT_EQ(report.at("suggestions").at(1).at("move"), true);
  EXPECT_EQ(report.at("suggestions").at(1).at("changes").size(), 2U);
}

TEST(JsonReport, ListsEachBranchAsARouteOfItsOwn) {
  const Json report = Json::parse(board_json(dealt(1, {{"road", "crossroads"}, {"river", "confluence"}})));
  EXPECT_EQ(report.at("facts"), Json::parse(R"({"road": "crossroads", "river": "confluence"})"));
  EXPECT_EQ(report.at("routes").size(), 4U);
  EXPECT_EQ(report.at("routes").at(0).at("width"), 3);
  EXPECT_FALSE(report.at("crossings").empty());
  EXPECT_FALSE(report.contains("suggestions"));
}

TEST(JsonReport, WritesLengthsToTwoDecimals) {
  for (Seed seed = 0; seed < seeds(100); ++seed) {
    EXPECT_THAT(board_json(dealt(seed, both_routes())),
                testing::AllOf(testing::ContainsRegex("\\.[0-9][0-9]"),
                               testing::Not(testing::ContainsRegex("\\.[0-9][0-9][0-9]"))))
        << seed;
  }
}

TEST(JsonReport, GivesPointsAsNumbersWhateverAPieceIsCalled) {
  const std::string name = R"(","outline":"[[1,2]]","points":"[)";
  Plan plan = dealt(1, both_routes());
  plan.board.pieces.at(0).name = name;
  const Json report = Json::parse(board_json(plan));
  EXPECT_EQ(report.at("pieces").at(0).at("name"), name);
  const Polygon& outline = *plan.board.pieces.at(0).outline;
  ASSERT_EQ(report.at("pieces").at(0).at("outline").size(), outline.size());
  EXPECT_EQ(report.at("pieces").at(0).at("outline").back(), Json({outline.back().x, outline.back().y}));
  EXPECT_EQ(report.at("routes").at(0).at("points").at(1).at(0), plan.board.routes.at(0).points->at(1).x);
}

TEST(TextReport, GivesTheVerdictAndTheFix) {
  const Plan plan = typed(kPublishedExample);
  EXPECT_THAT(board_text(plan),
              testing::EndsWith(
                  "Top 7, bottom 12: uneven, gap 5\nLeft 10, right 11: even, gap 1\nThe top half is 5 behind.\n"));
  EXPECT_THAT(
      suggestions_text(plan, fixes_for(plan, 1)),
      testing::AllOf(testing::HasSubstr("at C2 (structure, +3).\n  That gives top 10, bottom 12, left 10, right 11.\n"
                                        "After that fix: The table favours the top side."),
                     testing::ContainsRegex("\nMake it fair: [^\n]+\n$")));
}

TEST(TextReport, HoldsBackTheVerdictUntilTheLastCard) {
  EXPECT_THAT(board_text(fresh(1)),
              testing::AllOf(testing::HasSubstr("Top 0, bottom 0"), testing::Not(testing::HasSubstr("even"))));
}

}  // namespace
}  // namespace terrain::test
