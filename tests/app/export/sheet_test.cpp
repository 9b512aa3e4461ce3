#include <gmock/gmock.h>
#include <QRegularExpression>
#include "app/export/file_io.h"
#include "app/export/formats.h"
#include "app/render/paint/paths.h"
#include "app/render/paint/text_painter.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/actions.h"
#include "core/rule_sets/registry.h"
#include "core/transaction/transaction.h"
#include "tests/app/program.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

QString sheet_text(const Scratch& scratch, const Plan& plan, const ExportOptions& options) {
  write_file(scratch.path("sheet.pdf"), encoded(plan, Format::Pdf, options));
  return to_qt(shell(scratch, "pdftotext -layout sheet.pdf -").out);
}

/// A board of each rule set that has terrain on it.
std::vector<Plan> one_of_each() {
  std::vector<Plan> plans;
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    const std::string& id = rule_set->info.id;
    plans.push_back(id == "age-of-sail" ? played_out(id, 36, {{"islands", "3"}}) : played_out(id, 36));
    if (rule_set->info.is_blank()) plans.back() = read_plan(fixture("format-3/drawn.terrain"), "drawn");
  }
  return plans;
}

TEST(Sheet, HoldsAllThatPlayersNeedAsTextOverAVectorMap) {
  const Scratch scratch;
  const std::string text =
      sheet_text(scratch, apply_action(dealt(36), SetTitle{"Raid on Tortuga", "Bring dice"}), {}).toStdString();
  for (const char* words : {"Raid on Tortuga", "Bring dice", "Blood & Plunder", "Seed 36", "Table 48 × 36″", "Top 12",
                            "Bottom 16", "Left 10", "Right 13", "uneven, gap 4", "2 sets of barricades", "of road",
                            "edge", "hard cover +3", "Each square is 9.6"})
    EXPECT_THAT(text, HasSubstr(words));
  EXPECT_THAT(text, ContainsRegex("E3 +[0-9]+ +Ledges +hard cover "));
  EXPECT_THAT(text, ContainsRegex("Shallows +crossing +[0-9.]+ × 3″"));
  EXPECT_THAT(text, Not(HasSubstr("°")));
  // The ground is the only bitmap.
  EXPECT_EQ(to_qt(shell(scratch, "pdfimages -list sheet.pdf").out).count(" image "), 1);
}

TEST(Sheet, NamesTheSideThatAnEvenTableFavours) {
  const Scratch scratch;
  const Plan plan = typed("- - - - -\n- S - S -\n- C - C -\n- - - - -");
  EXPECT_THAT(sheet_text(scratch, plan, {}).toStdString(),
              testing::AllOf(HasSubstr("Top 6"), HasSubstr("✕ The table favours the top side"), Not(HasSubstr("✓"))));
}

TEST(Sheet, GivesTheOptionsThatMadeTheBoard) {
  const Scratch scratch;
  const Plan plan = dealt(36, {{"road", "crossroads"}, {"coast", "bay"}, {"sea-depth", "9"}, {"objectives", "3"}});
  const std::string text = sheet_text(scratch, plan, {}).toStdString();
  for (const char* words : {"Road: Crossroads", "Coast: Bay", "Room for the sea: 9″", "Objectives: 3"})
    EXPECT_THAT(text, HasSubstr(words));
  EXPECT_THAT(text, Not(HasSubstr("River:")));
}

TEST(Sheet, SaysWhatStandsInTheWayOfPlayEvenIfTheCheckIgnoresIt) {
  const Scratch scratch;
  Plan plan = dealt(36, {{"scenario", "tower-ambush"}});
  EXPECT_THAT(sheet_text(scratch, plan, {}).toStdString(), Not(ContainsRegex("no way over|no room|needs a")));
  std::erase_if(plan.board.pieces, [](const Piece& piece) { return piece.type == "tower-fort"; });
  plan.board.crossings.clear();
  plan.board.pieces.at(0).crowded = true;
  plan.ignored_findings = {"crowded", "river-without-crossing"};
  const std::string text = sheet_text(scratch, plan, {}).toStdString();
  for (const char* words : {"Tower Ambush needs a tower fort", "There is no way over", "There is no room for"})
    EXPECT_THAT(text, HasSubstr(words));
}

TEST(Sheet, JoinsArabicLettersAndKeepsEachNameInItsPlace) {
  const Scratch scratch;
  const auto right_edge_of_title = [&scratch](const std::string& title) {
    write_file(scratch.path("a.pdf"), encoded(apply_action(dealt(1), SetTitle{title, ""}), Format::Pdf, {}));
    shell(scratch, "pdftoppm -r 72 -gray -y 26 -H 27 -singlefile a.pdf title");
    const QImage line(scratch.path("title.pgm"));
    int right = 0;
    for (int at = 0; at < line.width() * line.height(); ++at) {
      if (qGray(line.pixel(at % line.width(), at / line.width())) < 128) right = std::max(right, at % line.width());
    }
    return right;
  };
  // A letter that stands alone has a tail, which it loses when it is joined to the next.
  const std::string letters = "ببببببببببببببب";
  EXPECT_NEAR(right_edge_of_title(letters), 26 + text_width(to_qt(letters), {Face::Serif, 24, {}, false}), 4);
  EXPECT_EQ(printable_line("8 × غابة كبيرة, 3 × Hut"), "\u200E8 × غابة كبيرة\u200E, 3 × Hut");
  EXPECT_EQ(printable_line("8 × Wood"), "8 × Wood");
}

TEST(Sheet, TheLegendTellsApartKindsOfOneName) {
  const Scratch scratch;
  const Plan plan = played_out("bolt-action", 21, {{"river", "any"}, {"region", "normandy"}});
  const std::string text = sheet_text(scratch, plan, {}).toStdString();
  EXPECT_THAT(text, HasSubstr("hard cover (wall)"));
  EXPECT_THAT(text, HasSubstr("hard cover (bocage)"));
  EXPECT_THAT(text, Not(HasSubstr("soft cover (")));
}

TEST(Sheet, DistancesFromTheTopLeftCornerLeadToEveryPieceOnAnyTableAndInEitherUnit) {
  const Scratch scratch;
  const QRegularExpression row(R"((?:middle|corner) +([\d½]+)(?:″| cm) +([\d½]+)(?:″| cm))");
  for (const TableSize table : {TableSize{48, 36}, TableSize{72, 48}, TableSize{60, 44}}) {
    for (const double per_inch : {1.0, 2.54}) {
      const Plan plan = dealt(7, no_routes(), table);
      std::vector<Point> found;
      for (const QRegularExpressionMatch& match :
           row.globalMatch(sheet_text(scratch, in_unit(plan, per_inch > 1 ? centimetres() : Unit{}), {}))) {
        const auto inches = [&](int part) { return match.captured(part).replace("½", ".5").toDouble() / per_inch; };
        found.push_back({inches(1), inches(2)});
      }
      EXPECT_EQ(found.size(), plan.board.pieces.size());
      for (const Piece& piece : plan.board.pieces) {
        // Rounding to half an inch each way moves a point by up to 0.36″.
        EXPECT_TRUE(std::ranges::any_of(found, [&piece](Point at) { return gap_to_point(*piece.outline, at) < 0.36; }))
            << piece.name;
      }
    }
  }
}

TEST(Sheet, IsOneSmallPageWithNoPrintUnderSevenPointsForEveryRuleSet) {
  const Scratch scratch;
  const QRegularExpression font(R"re(<fontspec id="\d+" size="(\d+)")re");
  for (const Plan& plan : one_of_each()) {
    write_file(scratch.path("a.pdf"), encoded(plan, Format::Pdf, {}));
    EXPECT_THAT(shell(scratch, "pdfinfo a.pdf").out, ContainsRegex("Pages: +1\n")) << plan.info().id;
    EXPECT_LT(scratch.read("a.pdf").size(), 1'500'000U);
    std::vector<int> thirds;
    for (const QRegularExpressionMatch& match :
         font.globalMatch(to_qt(shell(scratch, "pdftohtml -xml -zoom 3 -stdout a.pdf").out)))
      thirds.push_back(match.captured(1).toInt());
    ASSERT_FALSE(thirds.empty());
    EXPECT_GE(std::ranges::min(thirds), 21) << plan.info().id;
  }
}

TEST(Sheet, InTheLineStyleHasNoColourAndLittleInk) {
  const Scratch scratch;
  for (const Plan& plan : one_of_each()) {
    for (const Margins margins : {Margins::Full, Margins::None}) {
      write_file(scratch.path("a.pdf"), encoded(plan, Format::Pdf, {.margins = margins, .style = Style::Line}));
      ASSERT_EQ(shell(scratch, "pdftoppm -r 150 -singlefile a.pdf page").status, 0);
      const QImage page(scratch.path("page.ppm"));
      EXPECT_TRUE(page.allGray()) << plan.info().id;
      double ink = 0;
      for (int y = 0; y < page.height(); ++y) {
        for (int x = 0; x < page.width(); ++x) ink += 1 - (qGray(page.pixel(x, y)) / 255.0);
      }
      EXPECT_THAT(ink / page.width() / page.height(), testing::AllOf(testing::Gt(0.001), testing::Lt(0.12)))
          << plan.info().id;
    }
    EXPECT_TRUE(map_image(plan, {.ppi = 10, .style = Style::Line}).allGray()) << plan.info().id;
  }
}

TEST(Sheet, LongNotesAndManyPiecesRunOnAndLoseNothing) {
  const Scratch scratch;
  std::string notes;
  for (int word = 1000; word < 1800; ++word) notes += "w" + std::to_string(word) + " ";
  Plan plan = apply_action(started("attackers-choice", 1), SetTitle{std::string(200, 'W'), notes});
  for (int each = 0; each < 90; ++each)
    plan = apply_action(plan, AddPiece{{"scatter", "barrels"}, {each * 0.5, 3.0 * (each % 12)}});
  const QString text = sheet_text(scratch, plan, {});
  EXPECT_EQ(text.count(QRegularExpression(R"(w\d{4})")), 800);
  EXPECT_EQ(text.count(QRegularExpression("middle +[0-9½]+″")), 90);
  EXPECT_TRUE(QString(text).remove('\n').remove(' ').contains(QString(200, 'W')));
  EXPECT_TRUE(text.contains("Page 2 of"));
}

TEST(Sheet, EveryPageHasTheTitleAndTheSeed) {
  const Scratch scratch;
  std::string notes;
  for (int line = 0; line < 120; ++line) notes += "Bring dice\n";
  const QStringList pages = sheet_text(scratch, apply_action(dealt(36), SetTitle{"Raid on Tortuga", notes}), {})
                                .split('\f', Qt::SkipEmptyParts);
  ASSERT_GE(pages.size(), 2);
  for (const QString& page : pages)
    EXPECT_THAT(page.toStdString(), testing::AllOf(HasSubstr("Raid on Tortuga"), ContainsRegex("[Ss]eed 36")));
}

TEST(Sheet, TakesItsPaperFromTheLocale) {
  const Scratch scratch;
  for (const auto& [setting, paper] : {std::pair{"LC_ALL=en_US.UTF-8", "letter"},
                                       {"LC_ALL=fr_CA.UTF-8", "letter"},
                                       {"LC_ALL=en_GB.UTF-8", "A4"},
                                       {"LC_ALL=C", "A4"},
                                       {"LC_ALL= LANG=en_US.UTF-8 LC_PAPER=de_DE.UTF-8", "A4"}}) {
    EXPECT_THAT(
        shell(scratch, QString("export %1; planner generate --seed 1 -o a.pdf >&2; pdfinfo a.pdf").arg(setting)).out,
        HasSubstr(paper))
        << setting;
  }
}

TEST(Sheet, TitlesAndNamesStayPlainTextEverywhere) {
  const Scratch scratch;
  for (const std::string text : {R"(<b>Tom & "Jo"</b>)", "=1+1", "Río Añasco", "100%1 %2"}) {
    Plan plan = apply_action(played_out("attackers-choice", 8), SetTitle{text, "bell\a"});
    plan.board.pieces.at(0).name = text;
    EXPECT_GE(sheet_text(scratch, plan, {}).count(to_qt(text)), 2) << text;
    EXPECT_THAT(shell(scratch, "pdfinfo sheet.pdf").out, HasSubstr(text + ", seed 8"));
    write_file(scratch.path("a.svg"), encoded(plan, Format::Svg, {}));
    EXPECT_EQ(shell(scratch, R"re(xmllint --xpath "string(//*[local-name()='title'])" a.svg)re").out,
              text + ", seed 8\n");
    EXPECT_EQ(
        to_qt(shell(scratch, R"re(xmllint --xpath "string(/*/*[local-name()='g'])" a.svg)re").out).count(to_qt(text)),
        2)
        << text;
    const QString cell = (text.starts_with('=') ? "\"'" : "\"") + to_qt(text).replace('"', "\"\"") + "\",";
    EXPECT_THAT(encoded(plan, Format::Csv, {}).toStdString(), HasSubstr("\n" + cell.toStdString()));
  }
}

}  // namespace
}  // namespace terrain::test
