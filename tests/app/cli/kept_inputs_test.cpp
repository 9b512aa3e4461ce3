#include "tests/app/cli/command_line.h"

namespace terrain::test {
namespace {

using KeptInputs = CommandLine;

TEST_F(KeptInputs, NumberedTablesDeleteNothingAndNameWhatIsLeft) {
  const Outcome outcome = run("cp " TERRAIN_FIXTURES
                              "/collections/club.csv club-3.csv; echo mine > club-4.csv; "
                              "planner event --tables 2 --seed 1 --collection club-3.csv -o club.csv");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.notes, testing::HasSubstr("club-3.csv and club-4.csv were there already"));
  EXPECT_EQ(scratch().names(), (QStringList{"club-1.csv", "club-2.csv", "club-3.csv", "club-4.csv"}));
  EXPECT_EQ(scratch().read("club-4.csv"), "mine\n");
}

TEST_F(KeptInputs, NoSubcommandWritesOverWhatItReadsHoweverItIsSpelt) {
  ASSERT_EQ(run("cp " TERRAIN_FIXTURES "/collections/club.csv club-2.csv; cp " TERRAIN_SOURCE
                "/resources/generators/example.toml own.toml; echo 'max-gap = 1' > rules.toml; "
                "for ending in png csv terrain; do planner generate --seed 36 -o a.$ending; done; "
                "cp a.terrain t-1.terrain; cp a.terrain t-2.terrain; cp a.csv grid.terrain; mkdir sub; "
                "ln -s club-2.csv soft.csv; ln club-2.csv hard.csv; ln -s own.toml own.pdf; ln -s rules.toml rules.pdf")
                .status,
            0);
  const std::string before = run("cksum *.*").out;
  for (const char* command :
       {"event --tables 2 --seed 1 --collection club-2.csv -o club.csv",
        "generate --seed 1 --count 2 --collection club-2.csv -o club.csv",
        "generate --seed 0 --count 2 --where even --collection club-2.csv -o club.csv",
        "generate --seed 1 --collection club-2.csv -o sub/../club-2.csv",
        "generate --seed 1 --collection club-2.csv -o soft.csv",
        "generate --seed 1 --collection hard.csv -o club-2.csv", "generate --seed 1 --system own.toml -o own.pdf",
        "cards --rules rules.toml -o rules.pdf --system terrain-cards",
        "balance a.terrain --collection club-2.csv -o club-2.csv", "balance a.csv -o ./a.csv", "export a.png -o a.png",
        "export grid.terrain -o grid.terrain", "export - -o a.csv < a.csv",
        "export t-2.terrain t-1.terrain -o t.terrain"}) {
    expect_refusal(QString("planner ") + command, 1, "will not write over it");
    ASSERT_EQ(run("cksum *.*").out, before) << command;
  }
}

TEST_F(KeptInputs, APlanOrAnEventIsSavedOverItself) {
  const Outcome outcome =
      run("planner generate --seed 36 -o a.terrain && planner export a.terrain --title North -o ./a.terrain && "
          "planner event --tables 1 --seed 1 -o e.terrain-event && "
          "planner export e.terrain-event --name Fair -o e.terrain-event");
  EXPECT_EQ(outcome.status, 0) << outcome.notes;
  EXPECT_THAT(scratch().read("a.terrain"), testing::HasSubstr("North"));
  EXPECT_THAT(scratch().read("e.terrain-event"), testing::HasSubstr("Fair"));
}

}  // namespace
}  // namespace terrain::test
