#include "app/export/file_io.h"
#include "tests/app/cli/command_line.h"

namespace terrain::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// Each option does what it says, or says that it cannot.
using Options = CommandLine;

TEST_F(Options, AnEmptyOrMissingValueNeverTakesTheNextOption) {
  EXPECT_EQ(boards("planner generate --seed 1 --title= --json -o a.terrain").size(), 1U);
  EXPECT_THAT(scratch().read("a.terrain"), Not(HasSubstr("\n  \"title\"")));
  expect_refusal("planner generate --seed 1 --title --json", 2, "--title needs a value");
  expect_refusal("planner generate --seed 1 --notes -o a.pdf", 2, "--notes needs a value");
  expect_refusal("planner generate --seed= --json", 2, "--seed");
  EXPECT_EQ(run("planner generate --seed 1 --title=--json --notes '- dice' -o b.terrain").status, 0);
  EXPECT_THAT(scratch().read("b.terrain"), testing::AllOf(HasSubstr("\"--json\""), HasSubstr("\"- dice\"")));
}

TEST_F(Options, OneThatMeansNothingForTheOutputIsNamed) {
  for (const auto& [words, option] : {std::pair{"--paper a3 -o a.png", "--paper"},
                                      {"--ppi 9 -o a.pdf", "--ppi"},
                                      {"--caption --notes hi -o a.png", "--notes"},
                                      {"--lanes -o a.csv", "--lanes"},
                                      {"--title hi", "--title"},
                                      {"--set sea-edge=top", "sea-edge"}})
    EXPECT_THAT(run(QString("planner generate --seed 1 ") + words).notes,
                HasSubstr(option + std::string(" has no effect")));
  EXPECT_EQ(run("planner generate --seed 1 --paper a3 --title a --notes b --lanes --style line -o a.pdf").notes,
            "Wrote a.pdf\n");
}

TEST_F(Options, APackHasEachTableAtTrueScaleAndEachPageTheWayRoundThatItNeeds) {
  const std::string sizes = run("planner generate --seed 1 --table 48x36 -o wide.terrain >&2; planner generate --seed "
                                "2 --table 36x48 -o tall.terrain >&2;"
                                "planner export wide.terrain tall.terrain --bare -o a.pdf; pdfinfo -f 3 -l 4 a.pdf")
                                .out;
  EXPECT_THAT(sizes, ContainsRegex("3 size: +842 x 595"));
  EXPECT_THAT(sizes, ContainsRegex("4 size: +595 x 842"));
  const std::string text =
      run("planner export wide.terrain tall.terrain --true-scale --style line -o b.pdf; pdftotext b.pdf -").out;
  EXPECT_EQ(QString::fromStdString(text).count("Print at 100%"), 2);
  EXPECT_THAT(text, HasSubstr("a packing list for each box"));
}

TEST_F(Options, WordsForAnEventLeaveEachTableItsOwn) {
  ASSERT_EQ(run("planner generate --seed 1 --title Harbour --notes 'Mind the mast' -o a.terrain; planner generate "
                "--seed 2 -o b.terrain;"
                "planner export a.terrain b.terrain --title Cup --notes 'Lunch at one' -o cup.terrain-event")
                .status,
            0);
  const nlohmann::json saved = nlohmann::json::parse(scratch().read("cup.terrain-event"));
  EXPECT_EQ(saved["event"]["notes"], "Lunch at one");
  EXPECT_EQ(saved["tables"][0]["plan"]["notes"], "Mind the mast");
  EXPECT_EQ(saved["tables"][0]["plan"]["title"], "Harbour");
  EXPECT_EQ(saved["tables"][1]["plan"]["title"], "Cup");
  EXPECT_THAT(run("planner export cup.terrain-event --notes 'Lunch at two' -o a.pdf; pdftotext a.pdf -").out,
              testing::AllOf(HasSubstr("Lunch at two"), HasSubstr("Mind the mast")));
}

TEST_F(Options, LengthsFollowTheUnitOfTheTableUnlessAnotherIsAskedFor) {
  const std::string typed =
      run("planner generate --seed 1 --table 120x90cm --set coast=bay -o a.pdf; pdftotext a.pdf -").out;
  EXPECT_THAT(typed, testing::AllOf(HasSubstr("120 × 90 cm"), Not(HasSubstr("″"))));
  ASSERT_EQ(run("planner event --tables 2 --seed 1 --table 120x90cm -o a.terrain-event").status, 0);
  EXPECT_THAT(run("planner export a.terrain-event -o b.pdf; pdftotext b.pdf -").out,
              testing::AllOf(HasSubstr("120 × 90 cm"), Not(HasSubstr("″"))));
  EXPECT_THAT(run("planner export a.terrain-event --units in -o b.pdf; pdftotext b.pdf -").out,
              testing::AllOf(HasSubstr("47.24 × 35.43″"), Not(HasSubstr(" cm"))));
  EXPECT_EQ(boards("planner generate --seed 1 --table 120x90cm --units cm --json").at(0)["table"]["width"], 47.24);
}

TEST_F(Options, UnitsOverruleARuleSetsOwn) {
  EXPECT_THAT(run("planner generate --system terrain-cards --seed 1 --set units=tum -o a.terrain").out,
              testing::AllOf(HasSubstr("seed 1, 72 × 48″"), HasSubstr(" TUM, centre")));
  for (const char* command : {"planner score a.terrain --units cm",
                              "planner generate --system terrain-cards --seed 1 --set units=tum --units cm"})
    EXPECT_THAT(run(command).out, testing::AllOf(HasSubstr(" cm, centre"), Not(HasSubstr(" TUM, centre"))));
}

TEST_F(Options, AnotherTableForAnEventKeepsItsTablesAlike) {
  ASSERT_EQ(run("planner event --system skirmish --tables 3 --alike --seed 1 -o a.terrain-event &&"
                "planner export a.terrain-event --table 60x44 -o b.terrain-event")
                .status,
            0);
  EXPECT_THAT(run("planner score b.terrain-event").notes, Not(HasSubstr("not like")));
}

TEST_F(Options, ACsvIsInCentimetresWhenTheyAreAskedFor) {
  const nlohmann::json piece =
      boards("planner generate --system skirmish --seed 1 --units cm --json -o a.csv").at(0)["pieces"][0];
  const std::string csv = scratch().read("a.csv");
  const std::vector<std::string_view> lines = split(csv, '\n');
  EXPECT_THAT(std::string(lines.at(0)), testing::HasSubstr("depth,unit,"));
  const std::vector<std::string_view> cells = split(lines.at(1), ',');
  EXPECT_NEAR(parse_number(cells.at(3)).value_or(0), piece["x"].get<double>() * 2.54, 0.0051);
  EXPECT_EQ(cells.at(8), "cm");
}

TEST_F(Options, BalanceTakesTheFixThatIsListedFirst) {
  const std::vector<nlohmann::json> balanced = boards("planner generate --seed 1 --count 12 --balance --json");
  ASSERT_EQ(run("planner generate --seed 1 --count 12 -o a.terrain").status, 0);
  for (std::size_t seed = 1; seed <= balanced.size(); ++seed) {
    const QString command =
        QString("planner balance a-%1.terrain -o b.terrain >&2; planner score b.terrain --json").arg(seed);
    EXPECT_EQ(boards(command).at(0)["grid"], balanced[seed - 1]["grid"]) << seed;
  }
}

TEST_F(Options, APictureCarriesOnlyTheWordsThatItShowsAndCutsNoneOfThose) {
  const auto carried = [this](const QString& options, const QString& name) {
    EXPECT_EQ(
        run("planner generate --seed 1 --ppi 6 --title Tortuga --notes \"$(seq 101 130)\" " + options + " -o " + name)
            .status,
        0);
    const Plan plan = open_input(scratch().path(name), {}).document.plan();
    return plan.title + "/" + plan.notes.substr(0, 3);
  };
  for (const QString name : {"a.png", "a.svg"}) {
    EXPECT_EQ(carried("--caption", name), "Tortuga/");
    EXPECT_EQ(carried("--bare", name), "/");
  }
  EXPECT_THAT(scratch().read("a.svg"), Not(HasSubstr("Tortuga")));
  EXPECT_EQ(carried("--tabletop-simulator", "a.png"), "/");
  EXPECT_EQ(carried("", "a.svg"), "Tortuga/101");
  EXPECT_THAT(scratch().read("a.svg"), HasSubstr(">130<"));
}

}  // namespace
}  // namespace terrain::test
