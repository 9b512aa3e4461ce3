#include <gmock/gmock.h>

#include <QImage>
#include <nlohmann/json.hpp>
#include "tests/app/cli/command_line.h"

namespace terrain::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

// With no arguments the program picks the seed, so this expects only what holds of every seed.
TEST_F(CommandLine, WithNoDisplayItStillDoesTheMainJob) {
  for (const char* command : {"planner", "DISPLAY=/no/such/display:0 planner"}) {
    const Outcome outcome = run(QString("rm -f *; ") + command);
    EXPECT_EQ(outcome.status, 0) << command;
    EXPECT_THAT(outcome.notes, HasSubstr("There is no display"));
    ASSERT_EQ(scratch().names().size(), 1);
    const QString picture = scratch().names().front();
    const std::string seed = picture.mid(6).chopped(4).toStdString();
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("seed " + seed), HasSubstr("K♥"), HasSubstr("rolled"), HasSubstr("Top ")));
    EXPECT_FALSE(QImage(scratch().path(picture)).isNull());
  }
}

TEST_F(CommandLine, ScoresAndBalancesThePublishedExample) {
  const json board = boards(R"(planner balance - --json < "$GRIDS/plain.txt")").at(0);
  EXPECT_EQ(board["scores"], json::parse(R"({"top": 7, "bottom": 12, "left": 10, "right": 11})"));
  EXPECT_TRUE(board["seed"].is_null());
  ASSERT_EQ(board["suggestions"].size(), 3U);
  EXPECT_EQ(board["suggestions"][0], json::parse(R"({"changes": [{"square": "C2", "from": "-", "to": "S"}],
      "scores": {"top": 10, "bottom": 12, "left": 10, "right": 11}})"));
  const json fixed =
      boards(R"(planner balance "$GRIDS/plain.txt" -o a.terrain >&2; planner score a.terrain --json)").at(0);
  EXPECT_EQ(fixed["scores"]["top"], 10);
}

TEST_F(CommandLine, SeedsFollowOnAndWrap) {
  const std::vector<json> all = boards("planner generate --seed 4294967295 --count 2 --json -o b.csv");
  ASSERT_EQ(all.size(), 2U);
  EXPECT_EQ(all[0]["seed"], 4294967295U);
  EXPECT_EQ(all[1]["seed"], 0);
  EXPECT_EQ(scratch().names(), (QStringList{"b-0.csv", "b-4294967295.csv"}));
}

TEST_F(CommandLine, BalanceBringsEveryBoardWithinTheAim) {
  for (const json& board : boards("planner generate --seed 1 --count 200 --balance --max-gap 1 --json")) {
    const std::map<std::string, int> scores = board["scores"];
    EXPECT_LE(std::abs(scores.at("top") - scores.at("bottom")), 1);
    EXPECT_LE(std::abs(scores.at("left") - scores.at("right")), 1);
  }
}

TEST_F(CommandLine, OptionsAndTheTableReachTheBoard) {
  const json board =
      boards("planner generate --seed 1 --set road=crossroads --set river=none --table 72x48 --json").at(0);
  EXPECT_EQ(board["facts"], json::parse(R"({"road": "crossroads", "river": "none"})"));
  EXPECT_EQ(board["table"], json::parse(R"({"width": 72, "height": 48})"));
  EXPECT_EQ(boards("planner systems --json").at(0)[0]["id"], "blood-and-plunder");
}

TEST_F(CommandLine, EachRuleSetReportsItsOwnFactsAndFigures) {
  const json attack = boards(
                          "planner generate --system attackers-choice --set setup=13 --seed 5 -o a.terrain >&2; "
                          "planner balance a.terrain --json")
                          .at(0);
  EXPECT_EQ(attack["facts"], json::parse(R"({"setup": 13})"));
  EXPECT_FALSE(attack.contains("grid") || attack["pieces"][0].contains("square"));
  const json change = attack["suggestions"].at(0)["changes"].at(0);
  EXPECT_TRUE(change["to"].is_string() && change["x"].is_number() && change["y"].is_number());

  const json bolt = boards("planner generate --seed 1 --system bolt-action --set river=any --json").at(0);
  EXPECT_THAT(bolt["facts"]["river"].get<std::string>(), testing::AnyOf("shallow", "deep"));
  EXPECT_THAT(bolt["facts"]["road"].get<std::string>(), testing::MatchesRegex("[1-6]"));
  EXPECT_EQ(bolt["grid"][3].size(), 6U);

  const json sail = boards("planner generate --seed 1 --system age-of-sail --set shoals=4 --json").at(0);
  EXPECT_TRUE(sail["facts"]["wind"].is_number_integer() && sail["facts"]["heavy-seas"].is_boolean() &&
              sail["scores"].is_null());
  EXPECT_GT(sail["open-water"]["top"].get<double>(), 0.75);
  EXPECT_TRUE(boards("planner generate --seed 1 --system terrain-cards --balance --json").at(0)["scores"].is_null());
}

TEST_F(CommandLine, ALayoutOpensAsABlankTableAndComesBackTheSame) {
  ASSERT_EQ(run("planner export " TERRAIN_FIXTURES "/layouts/four-ruins.csv --table 60x44 -o a.csv").status, 0);
  ASSERT_EQ(run("planner export a.csv -o b.csv").status, 0);
  EXPECT_EQ(scratch().read("b.csv"), scratch().read("a.csv"));
  const nlohmann::json board = boards("planner score b.csv --json").at(0);
  EXPECT_EQ(board["system"], "blank");
  EXPECT_EQ(board["table"], (nlohmann::json{{"width", 60}, {"height", 44}}));
  EXPECT_EQ(board["pieces"][1]["x"], 52);
  EXPECT_EQ(boards("planner generate --system blank --json").at(0)["pieces"].size(), 0);
  expect_refusal("planner score a.csv --table 36x36", 1, "a.csv, line 3: 'Long ruin' lies off a table of 36 × 36″.");
}

TEST_F(CommandLine, ACsvIsTheGridWhichReadsBackOrElseAListOfPieces) {
  const std::vector<json> both =
      boards("planner generate --seed 1 --system bolt-action --json -o a.csv; planner score a.csv --json");
  EXPECT_EQ(both.at(0)["grid"], both.at(1)["grid"]);
  EXPECT_EQ(run("planner generate --seed 1 --system age-of-sail --set islands=1 -o b.csv").status, 0);
  EXPECT_THAT(
      scratch().read("b.csv"),
      testing::StartsWith("\uFEFFname,kind,value,x,y,angle,width,depth,height,picture,blocks-sight,look,outline,"
                          "table,ground\r\n\"Island\",island,0,"));
}

TEST_F(CommandLine, ASavedPlanGivesTheSameReport) {
  const std::vector<json> both =
      boards("planner generate --seed 36 --json -o a.terrain; planner score a.terrain --json");
  EXPECT_EQ(both.at(0), both.at(1));
}

TEST_F(CommandLine, WrongUsageGetsOneLineAndStatusTwo) {
  expect_refusal("planner genrate", 2, "neither a file nor a subcommand");
  expect_refusal("planner generate --seed -1", 2, "--seed");
  expect_refusal("planner generate --seed 1 --count 10000001", 2, "10000000");
  expect_refusal("planner generate --seed 1 --system chess", 2, "blood-and-plunder");
  expect_refusal("planner generate --seed 1 --set road=wiggly", 2, "dog-leg");
  expect_refusal("planner generate --seed 1 --table 12x12", 2, "35 × 35″");
  expect_refusal("planner generate --seed 1 --table 6x4", 2, "For feet, write 6x4ft.");
  expect_refusal("planner generate --seed 1 -o map.gif", 2, ".png");
  expect_refusal("planner generate --seed 1 --ppi 900 -o map.png", 2, "100 megapixels");
  EXPECT_EQ(scratch().names(), QStringList());
}

TEST_F(CommandLine, ABadFileGetsOneLineAndStatusOne) {
  expect_refusal("planner score missing.txt", 1, "missing.txt: there is no such file");
  expect_refusal(R"(planner score "$GRIDS/bad-code.txt")", 1, "(D2): 'HX'");
  expect_refusal("planner score /dev/zero", 1, "8 MB");
  expect_refusal("planner generate --seed 1 -o nowhere/map.png", 1, "the folder nowhere does not exist");
  expect_refusal("planner generate --seed 1 > /dev/full", 1, "standard output");
}

TEST(TableOption, TakesAUnitAndWarnsOfBareCentimetres) {
  const Scratch scratch;
  const Outcome metric = shell(scratch, "planner generate --seed 1 --table 180x120cm --units cm --json");
  EXPECT_THAT(metric.out, testing::HasSubstr(R"("table":{"width":70.87,"height":47.24})"));
  EXPECT_EQ(metric.notes, "");
  const Outcome bare = shell(scratch, "planner generate --seed 1 --table 180x120 --units cm --json");
  EXPECT_THAT(bare.out, testing::HasSubstr(R"("table":{"width":180,"height":120})"));
  EXPECT_THAT(bare.notes, testing::HasSubstr("write 180x120cm"));
  EXPECT_EQ(shell(scratch, "planner generate --seed 1 --table 96x48 --units cm --json").notes, "");
}

TEST(PictureInput, MayHaveItsPlanAfterThePixels) {
  const Scratch scratch;
  const std::string report = shell(scratch, "planner generate --seed 5 --ppi 4 --json -o map.png").out;
  std::string png = scratch.read("map.png");
  // A chunk is its length, its type, its data and a checksum, and may be moved whole.
  const std::size_t start = png.find("zTXt") - 4;
  const std::string chunk = png.substr(start, png.find("IDAT", start) - 4 - start);
  png.erase(start, chunk.size());
  scratch.write("moved.png", png.insert(png.size() - 12, chunk));
  EXPECT_EQ(shell(scratch, "planner score moved.png --json").out, report);
}

TEST_F(CommandLine, CardsPrintsEachPageOfFacesWithItsBacks) {
  const Outcome setups =
      run("planner cards --system attackers-choice --paper a4 -o a.pdf && pdfinfo a.pdf && pdftotext a.pdf -");
  // Nine cards go on a page.
  EXPECT_THAT(setups.out, testing::AllOf(testing::ContainsRegex("Pages: +4\n"), HasSubstr("Dense forest"),
                                         HasSubstr("Town centre")));
  EXPECT_EQ(run("planner cards --system terrain-cards --set deck=watermill:3 -o t.pdf && pdftotext t.pdf - | grep -o "
                "watermill | wc -l")
                .out,
            "3\n");
  expect_refusal("planner cards -o b.pdf", 2, "ordinary playing cards");
  expect_refusal("planner cards --system terrain-cards -o b.png", 2, "must end in .pdf");
}

TEST_F(CommandLine, TheBoltActionSheetGivesTheRoadsBendsAndEachSidesCover) {
  const std::string sheet =
      run("planner generate --system bolt-action --seed 7 -o b.pdf >&2 && pdftotext -layout b.pdf -").out;
  EXPECT_THAT(sheet, testing::AllOf(HasSubstr("bends"), HasSubstr("7 hard, 2 soft"), testing::Not(HasSubstr("Left "))));
}

}  // namespace
}  // namespace terrain::test
