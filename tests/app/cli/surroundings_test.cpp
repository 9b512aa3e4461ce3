#include "tests/app/cli/command_line.h"

namespace terrain::test {
namespace {

/// A write of each format, over a file that holds "old".
class Writing : public CommandLine, public testing::WithParamInterface<const char*> {
 protected:
  void SetUp() override { scratch().write(name(), "old"); }
  [[nodiscard]] static QString name() { return QString("a.") + GetParam(); }

  void expect_untouched() const {
    EXPECT_EQ(scratch().read(name()), "old");
    EXPECT_EQ(scratch().names(), QStringList{name()});
  }
};

TEST_P(Writing, ThatRunsOutOfRoomLeavesTheOldFileAndNoOther) {
  expect_refusal("ulimit -f 0; planner generate --seed 1 -o " + name(), 1, "The old file is unchanged");
  expect_untouched();
}

TEST_P(Writing, IntoAMissingFolderSaysSo) {
  expect_refusal("planner generate --seed 1 -o nowhere/" + name(), 1, "the folder nowhere does not exist");
  expect_untouched();
}

TEST_P(Writing, IntoAReadOnlyFolderLeavesTheOldFile) {
  // Root may write anywhere, unless it gives that right up.
  const QString as_user =
      run("id -u").out == "0\n" ? "setpriv --bounding-set -dac_override --inh-caps -dac_override " : "";
  if (run(as_user + "true").status != 0) GTEST_SKIP() << "No folder is read-only for this user";
  expect_refusal("trap 'chmod 755 .' EXIT; chmod 555 .; " + as_user + R"("$PLANNER" generate --seed 1 -o )" + name(), 1,
                 "permission denied");
  expect_untouched();
}

TEST_P(Writing, ThatLosesItsPipeLeavesNoStrayFile) {
  EXPECT_EQ(run("planner generate --seed 1 --count 300 --json --ppi 2 -o " + name() + " | head -c 1").out, "{");
  expect_untouched();
}

TEST_P(Writing, ThatIsInterruptedLeavesNoStrayFile) {
  for (const auto& [signal, status] : {std::pair{"INT", 130}, {"TERM", 143}}) {
    // The program stops at the full pipe until the reader has sent the signal.
    const Outcome outcome =
        run(QString(R"(mkdir -p log; { sh -c 'echo $$ >log/pid; exec env --default-signal "$PLANNER" generate )"
                    R"(--seed 1 --count 300 --json --ppi 2 -o %1'; echo $? >&2; } | )"
                    R"({ read -r board; kill -%2 $(cat log/pid); cat >/dev/null; })")
                .arg(name(), signal));
    EXPECT_THAT(outcome.notes, testing::EndsWith(std::to_string(status) + "\n"));
    expect_untouched();
  }
}

TEST_P(Writing, ThroughASymbolicLinkKeepsTheLink) {
  const Outcome outcome =
      run(QString("mkdir links; ln -s ../%1 links/%1; ln -s ../new links/new-%1; planner generate --seed 1 --ppi 2 -o "
                  "links/%1 && "
                  "planner generate --seed 1 --ppi 2 -o links/new-%1 && test -L links/%1 -a -L links/new-%1 -a -s new")
              .arg(name()));
  EXPECT_EQ(outcome.status, 0) << outcome.notes;
  EXPECT_NE(scratch().read(name()), "old");
}

INSTANTIATE_TEST_SUITE_P(EveryFormat, Writing, testing::Values("terrain", "png", "svg", "pdf", "csv"));

TEST_F(CommandLine, GivesTheSameInAnyLocaleAndFolder) {
  const Outcome made = run("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8; LOCPATH=. LC_ALL=de_DE.UTF-8 env printf %.1f 1");
  ASSERT_EQ(made.out, "1,0") << made.notes;
  scratch().write("shelf.csv", "Name,Kind,Count,Width,Depth\nCabaña,structure,9,4.5,3.25\nPalms,cover,9,\"5,5\",4\n");
  const auto files_under = [this](const QString& locale) {
    const QString folder = "Río Añasco " + locale;
    const Outcome outcome = run(
        QString(
            R"(set -e; export LOCPATH="$PWD" LANG=%1 LC_ALL=%1; mkdir '%2'; cd '%2'; )"
            R"(planner generate --seed 36 --table 50.5x36 --collection ../shelf.csv --title Café -o "$PWD/é b.terrain"; )"
            R"(for end in png svg; do planner export 'é b.terrain' --ppi 8 -o "é b.$end"; done; )"
            R"(for end in pdf csv; do planner export 'é b.terrain' -o "é b.$end"; done; )"
            R"(planner balance "$PWD/é b.png" --json; planner sight 'é b.svg'; planner odds; pdftotext 'é b.pdf' -; cat *.terrain *.csv)")
            .arg(locale, folder));
    EXPECT_EQ(outcome.status, 0) << outcome.notes;
    EXPECT_THAT(outcome.notes, testing::MatchesRegex("(Wrote [^\n]*\n)*"));
    return std::tuple{outcome.out, scratch().read(folder + "/é b.svg")};
  };
  const std::tuple<std::string, std::string> usual = files_under("C.UTF-8");
  EXPECT_THAT(std::get<0>(usual), testing::AllOf(testing::HasSubstr("Café"), testing::HasSubstr("Cabaña"),
                                                 testing::HasSubstr("50.5 × 36″")));
  EXPECT_TRUE(files_under("C") == usual);
  EXPECT_TRUE(files_under("de_DE.UTF-8") == usual);
}

}  // namespace
}  // namespace terrain::test
