#include <gmock/gmock.h>

#include <QImage>

#include <set>
#include "app/export/file_io.h"
#include "app/export/formats.h"
#include "app/export/numbered_files.h"
#include "app/export/png.h"
#include "app/render/map/map_sheet.h"
#include "app/render/paint/paths.h"
#include "core/base/errors.h"
#include "core/event/event.h"
#include "core/plan/chance.h"
#include "core/rules/catalogue.h"
#include "tests/app/full_disk.h"
#include "tests/app/pictures.h"
#include "tests/app/program.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST(Export, ABarePictureIsExactlyTheTable) {
  for (const TableSize table : {TableSize{48, 36}, TableSize{72, 48}}) {
    const QImage image =
        QImage::fromData(encoded(dealt(36, {}, table), Format::Png, {.ppi = 25, .margins = Margins::None}));
    EXPECT_EQ(image.size(), QSize(qRound(table.width * 25), qRound(table.height * 25)));
    EXPECT_EQ(image.dotsPerMeterX(), 984);
  }
}

QByteArray pixel_chunks_of(const QByteArray& png) {
  QByteArray data;
  for (qsizetype at = 8; at < png.size();) {
    const qsizetype length = png.mid(at, 4).toHex().toInt(nullptr, 16);
    if (png.mid(at + 4, 4) == "IDAT") data += png.mid(at + 8, length);
    at += length + 12;
  }
  return data;
}

// Qt reads with libpng, which checks every chunk's CRC.
TEST(Export, APngKeepsEveryPixelAtAnySize) {
  Chance chance(1, "pixels");
  for (const QSize size : {QSize(1, 1), QSize(1, 900), QSize(30'000, 2), QSize(333, 257)}) {
    for (const bool is_noisy : {false, true}) {
      QImage image(size, QImage::Format_RGB32);
      image.fill(QColor(10, 120, 230));
      for (int pixel = 0; is_noisy && pixel < size.width() * size.height(); ++pixel) {
        image.setPixel(pixel % size.width(), pixel / size.width(),
                       qRgb(chance.from(0, 255), chance.from(0, 255), chance.from(0, 255)));
      }
      const QByteArray png = png_bytes(image);
      // Each row has a byte for its filter. qUncompress wants the length first, and fails on a wrong checksum.
      EXPECT_EQ(qUncompress(QByteArray(4, 0) + pixel_chunks_of(png)).size(), ((3 * size.width()) + 1) * size.height());
      EXPECT_TRUE(QImage::fromData(png, "PNG") == image) << size.width() << " " << is_noisy;
      EXPECT_EQ(png.right(12).toHex(), "0000000049454e44ae426082");
    }
  }
}

TEST(Export, APicturePaintedInBandsIsAsIfPaintedWhole) {
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    const Plan plan = played_out(rule_set->info.id, 4);
    const QImage banded = map_image(plan, {});
    const MapSheet sheet(plan, Margins::Full);
    QImage whole(banded.size(), banded.format());
    whole.fill(palette::kPaper);
    QPainter painter(&whole);
    sheet.paint(painter, {0, 0, sheet.extent().width() * 40, sheet.extent().height() * 40});
    painter.end();
    EXPECT_LT(difference(banded, whole, 900), 16) << plan.info().id;
  }
}

TEST(Export, TheRiverIsDrawnWhereThePlanHasIt) {
  const Plan plan = dealt(3, {{"road", "none"}, {"river", "north-south"}});
  const QImage image = map_image(plan, {.ppi = 10, .margins = Margins::None});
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
  // The ground is the only bitmap.
  EXPECT_EQ(to_qt(scratch.read("map.svg")).count("<image"), 1);
  ASSERT_EQ(shell(scratch, "rsvg-convert map.svg -o map.png").status, 0);
  const QImage drawn(scratch.path("map.png"));
  EXPECT_LT(difference(drawn, map_image(dealt(36), {}), 60), 16);
  EXPECT_GT(difference(drawn, map_image(dealt(0), {}), 60), 60);
}

TEST(Export, AnSvgsFineDashesKeepTheirLength) {
  const Scratch scratch;
  const Plan plan = fresh(0);
  write_file(scratch.path("map.svg"), encoded(plan, Format::Svg, {.style = Style::Line}));
  ASSERT_EQ(shell(scratch, "rsvg-convert map.svg -o map.png").status, 0);
  const QImage drawn(scratch.path("map.png"));
  const Box sheet = MapSheet(plan, Margins::Full).extent();
  const auto is_inked = [&](int y) {
    return qRed(drawn.pixel(qRound((9.6 - sheet.left) * 40), y - qRound(sheet.top * 40))) < 185;
  };
  int dashes = 0;
  for (int y = 40; y < 35 * 40; ++y) dashes += is_inked(y) && !is_inked(y - 1) ? 1 : 0;
  // A dash and its gap are 0.52″, and 34″ are looked at.
  EXPECT_NEAR(dashes, 65, 3);
}

TEST(Export, APicturePastTheLimitIsRefusedWithTheLargestPpiThatFits) {
  const Scratch scratch;
  // 48 × 36″ at 240 pixels an inch is 99.5 megapixels, and at 241 it is 100.4.
  const Outcome outcome = shell(scratch, "planner generate --seed 1 --bare --ppi 241 -o a.png");
  EXPECT_THAT(outcome.notes, HasSubstr("The most for this table is 240."));
  EXPECT_TRUE(scratch.names().isEmpty());
}

TEST(Export, APdfHasAPageForEachBoardOnThePaperAskedFor) {
  const Scratch scratch;
  const std::string facts =
      shell(scratch, "planner generate --seed 900233 --count 3 --paper letter -o a.pdf && pdfinfo a.pdf").out;
  EXPECT_THAT(facts, ContainsRegex("Pages: +3"));
  EXPECT_THAT(facts, HasSubstr("612 x 792 pts"));
}

TEST(Export, APngOrAnSvgGivesBackItsPlanWhateverItsNames) {
  const Scratch scratch;
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    Plan plan = played_out(rule_set->info.id, 5);
    if (!plan.board.pieces.empty()) plan.board.pieces[0].name = R"(<b>Tom  & "Jo"</b> at Río Añasco)";
    for (const Format format : {Format::Png, Format::Svg}) {
      write_file(scratch.path("map"), encoded(plan, format, {.ppi = 5}));
      const Input input = open_input(scratch.path("map"), {});
      EXPECT_TRUE(input.document.plan() == plan) << rule_set->info.id;
      EXPECT_EQ(input.form, Input::Form::Picture);
    }
    EXPECT_EQ(shell(scratch, "xmllint --noout map").status, 0);
  }
}

TEST(Export, NumberedFilesThatFailHalfWaySayWhichWereReplacedAndLeaveNoNewOne) {
  const Scratch scratch;
  scratch.write("a-1.csv", "old");
  const Document document = event_of({dealt(1), dealt(2), dealt(3)});
  const FullDisk disk(100);
  const auto encode = [](const Plan& table) { return QByteArray(table.table_number == 3 ? 1000 : 10, 'x'); };
  EXPECT_THAT(error_message_of<FileError>([&] { write_numbered_tables(document, scratch.path("a.csv"), encode); }),
              testing::HasSubstr("By then the export had replaced a-1.csv"));
  EXPECT_EQ(scratch.names(), QStringList{"a-1.csv"});
}

TEST(Export, APictureLargerThanAnyTextInputStillOpens) {
  const Scratch scratch;
  for (const Format format : {Format::Png, Format::Svg}) {
    write_file(scratch.path("map"), encoded(dealt(1), format, {.ppi = 5}) + QByteArray(9'000'000, ' '));
    EXPECT_TRUE(open_input(scratch.path("map"), {}).document.plan() == dealt(1));
  }
}

TEST(Export, APictureWithNoPlanIsRefusedInThoseWords) {
  const Scratch scratch;
  ASSERT_EQ(
      shell(scratch,
            "planner generate --seed 1 -o a.svg && rsvg-convert -w 200 a.svg -o b.png && rsvg-convert -f svg a.svg -o "
            "c.svg && head -c 40 b.png > d.png")
          .status,
      0);
  for (const QString name : {"b.png", "c.svg", "d.png"}) {
    const Outcome outcome = shell(scratch, "planner score " + name);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.notes, HasSubstr("a picture, with no plan in it")) << name;
    EXPECT_EQ(std::ranges::count(outcome.notes, '\n'), 1) << outcome.notes;
  }
}

TEST(Export, TheTabletopSimulatorPictureIsRgbAndInTheTablesProportions) {
  const Scratch scratch;
  ASSERT_EQ(shell(scratch, "planner generate --seed 1 --system age-of-sail --tabletop-simulator -o a.png").status, 0);
  EXPECT_EQ(QImage(scratch.path("a.png")).size(), QSize(4096, 2731));
  // The header's colour type, where 2 is RGB with no alpha.
  EXPECT_EQ(scratch.read("a.png").at(25), 2);
}

/// The lengths of the runs of pixels that pass the test, along each row from this one down.
std::set<double> run_lengths(const QImage& page, int first_row, const std::function<bool(QRgb)>& passes) {
  std::set<double> runs;
  for (int y = first_row; y < page.height(); ++y) {
    double run = 0;
    for (int x = 0; x < page.width(); ++x) {
      const bool goes_on = passes(page.pixel(x, y));
      if (!goes_on) runs.insert(run);
      run = goes_on ? run + 1 : 0;
    }
  }
  return runs;
}

TEST(Export, ATrueScalePageMeasuresTrue) {
  const Scratch scratch;
  Plan plan = fresh(0, no_routes());
  // A river 3″ wide, straight down the table 4″ from its left edge.
  plan.board.routes.push_back(
      {Id{1}, route_kind("river"), 3, Shared(Polyline{{4, 0}, {4, 18}, {4, 36}}), {}, false, {}});
  for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter, QPageSize::A3}) {
    write_file(scratch.path("a.pdf"), encoded(plan, Format::Pdf, {.paper = paper, .true_scale = true}));
    ASSERT_EQ(shell(scratch, "pdftoppm -r 100 -f 2 -l 2 -singlefile -png a.pdf page").status, 0);
    const QImage page(scratch.path("page.png"));
    const std::set<double> bars = run_lengths(page, page.height() - 80, [](QRgb pixel) { return qGray(pixel) < 128; });
    EXPECT_THAT(bars, testing::Contains(testing::DoubleNear(100, 1)));
    EXPECT_THAT(bars, testing::Contains(testing::DoubleNear(196.85, 1.2)));
    const std::set<double> water = run_lengths(page, 0, [](QRgb pixel) { return qBlue(pixel) > qRed(pixel); });
    EXPECT_NEAR(*water.rbegin(), 300, 15);
  }
}

TEST(Export, TrueScalePagesAreNamedIndexedAndCoverTheTable) {
  const Scratch scratch;
  const std::string facts =
      shell(scratch, "planner generate --seed 1720 --true-scale --paper a3 -o a.pdf >&2 && pdfinfo a.pdf").out;
  // Upright, an A3 page adds 10.4″ by 14.7″ of a 48×36″ table. On its side it adds 15.2″ by 9.8″, which would take 16.
  EXPECT_THAT(facts, ContainsRegex("Pages: +16"));
  EXPECT_THAT(shell(scratch, "pdftotext -f 1 -l 1 a.pdf -").out,
              testing::AllOf(HasSubstr("5 across and 3 down"), HasSubstr("E3")));
  EXPECT_THAT(shell(scratch, "pdftotext -f 13 -l 13 a.pdf -").out,
              testing::AllOf(HasSubstr("B3"), HasSubstr("10.4″ from the left, 29.4″"), HasSubstr("5 cm")));
  EXPECT_THAT(shell(scratch, "planner generate --seed 1 --table 240x240 --true-scale -o b.pdf").notes,
              HasSubstr("limit for one PDF is 500"));
  EXPECT_EQ(shell(scratch, "planner generate --seed 1 --true-scale -o b.png").status, 2);
  EXPECT_EQ(scratch.names(), QStringList{"a.pdf"});
}

}  // namespace
}  // namespace terrain::test
