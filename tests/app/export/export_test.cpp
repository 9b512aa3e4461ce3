#include <gmock/gmock.h>

#include <QImage>

#include "app/export/files.h"
#include "app/export/formats.h"
#include "app/render/map_sheet.h"
#include "tests/app/pictures.h"
#include "tests/app/program.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST(Export, ABarePictureIsExactlyTheTable) {
  for (const Table table : {Table{48, 36}, Table{72, 48}}) {
    const QImage image = QImage::fromData(encoded(dealt(36, {}, table), Format::Png, {.ppi = 25, .bare = true}));
    EXPECT_EQ(image.size(), QSize(qRound(table.width * 25), qRound(table.height * 25)));
    EXPECT_EQ(image.dotsPerMeterX(), 984);
  }
}

TEST(Export, TheRiverIsDrawnWhereThePlanHasIt) {
  const Plan plan = dealt(3, {{"road", "none"}, {"river", "north-south"}});
  const QImage image = map_image(plan, {.ppi = 10, .bare = true});
  int blue = 0;
  const Polyline& line = *plan.board.routes.at(0).points;
  for (const Point point : std::span(line).subspan(1, line.size() - 2)) {
    const QColor colour = image.pixelColor(qRound(point.x * 10), qRound(point.y * 10));
    blue += colour.blue() > colour.red() + 30 ? 1 : 0;
  }
  EXPECT_GT(blue, static_cast<int>(line.size()) / 2);
}

TEST(Export, AnSvgIsVectorsThatAnotherProgramDrawsLikeThePng) {
  const Scratch scratch;
  write_file(scratch.path("map.svg"), encoded(dealt(36), Format::Svg, {}));
  EXPECT_THAT(scratch.read("map.svg"), Not(HasSubstr("<image")));
  ASSERT_EQ(shell(scratch, "rsvg-convert map.svg -o map.png").status, 0);
  const QImage drawn(scratch.path("map.png"));
  EXPECT_LT(difference(drawn, map_image(dealt(36), {}), 60), 16);
  EXPECT_GT(difference(drawn, map_image(dealt(0), {}), 60), 60);
}

TEST(Export, AnSvgsGridLinesAreDashedAsOnTheScreen) {
  const Scratch scratch;
  const Plan plan = fresh(0);
  write_file(scratch.path("map.svg"), encoded(plan, Format::Svg, {}));
  ASSERT_EQ(shell(scratch, "rsvg-convert map.svg -o map.png").status, 0);
  const QImage drawn(scratch.path("map.png"));
  const Box sheet = MapSheet(plan, false).extent();
  const auto is_inked = [&](int y) {
    return qRed(drawn.pixel(qRound((9.6 - sheet.left) * 40), y - qRound(sheet.top * 40))) < 185;
  };
  int dashes = 0;
  for (int y = 40; y < 35 * 40; ++y) dashes += is_inked(y) && !is_inked(y - 1) ? 1 : 0;
  // A dash and its gap are 0.52″, and 34″ are looked at.
  EXPECT_NEAR(dashes, 65, 3);
}

TEST(Export, APdfHasTheNamesKindsScoresSeedAndScaleAsText) {
  const Scratch scratch;
  write_file(scratch.path("map.pdf"), encoded(dealt(36), Format::Pdf, {}));
  const std::string text = shell(scratch, "pdftotext -raw map.pdf -").out;
  for (const char* words : {"Seed 36", "Ledges", "hard cover", "Ford", "12″", "Each square is 9.6"})
    EXPECT_THAT(text, HasSubstr(words));
  for (const char* score : {"Top.?12", "Bottom.?16", "Left.?10", "Right.?13"}) EXPECT_THAT(text, ContainsRegex(score));
  EXPECT_THAT(shell(scratch, "pdfimages -list map.pdf").out, Not(HasSubstr(" image ")));
}

TEST(Export, APdfHasAPageForEachBoardOnThePaperAskedFor) {
  const Scratch scratch;
  const std::string facts = shell(scratch, "planner generate --count 3 --paper letter -o a.pdf && pdfinfo a.pdf").out;
  EXPECT_THAT(facts, ContainsRegex("Pages: +3"));
  EXPECT_THAT(facts, HasSubstr("792 x 612 pts"));
}

}  // namespace
}  // namespace terrain::test
