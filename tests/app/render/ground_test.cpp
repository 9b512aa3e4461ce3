#include <gmock/gmock.h>
#include <QTest>

#include "app/render/map/board_painter.h"
#include "app/window/board/backdrop.h"
#include "core/play/actions.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

constexpr int kGroundPixelsInInch = 10;

QImage landscape_of(const Board& board, Style style = Style::Colour) {
  QImage image(qRound(board.land.width) * kGroundPixelsInInch, qRound(board.land.height) * kGroundPixelsInInch,
               QImage::Format_RGB32);
  QPainter painter(&image);
  painter.scale(kGroundPixelsInInch, kGroundPixelsInInch);
  paint_landscape(painter, Scenery(board), style);
  return image;
}

QColor colour_at(const QImage& image, Point place) {
  return image.pixelColor(qRound(place.x * kGroundPixelsInInch), qRound(place.y * kGroundPixelsInInch));
}

int plainly_unlike_pixels(const QImage& one, const QImage& other) {
  int count = 0;
  for (int y = 0; y < one.height(); ++y) {
    for (int x = 0; x < one.width(); ++x)
      count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 6 ? 1 : 0;
  }
  return count;
}

TEST(Ground, DiffersWithTheSeedAndIsTheSameForTheSameOne) {
  EXPECT_EQ(landscape_of(fresh(1).board), landscape_of(fresh(1).board));
  EXPECT_GT(plainly_unlike_pixels(landscape_of(fresh(1).board), landscape_of(fresh(2).board)), 20000);
}

TEST(Ground, IsBareByAHouseAndDarkByAWood) {
  const Board board = typed("-,-,-,-,-\n-,House,-,-,-\n-,-,-,-,-\n-,-,-,Dense jungle,-").board;
  const QImage image = landscape_of(board);
  const QColor by_house = colour_at(image, between(board.pieces.at(0).centre, board.pieces[0].outline->front(), 1.05));
  const QColor by_wood = colour_at(image, board.pieces.at(1).outline->front());
  const QColor open = colour_at(image, {40, 4});
  EXPECT_GT(by_house.red(), by_house.green());
  EXPECT_LT(by_wood.lightness(), open.lightness() - 25);
}

TEST(Ground, TakesUnderAThirdOfTheInkWhenPale) {
  const auto ink_for = [](Style style) {
    return 255 - qGray(landscape_of(fresh(1).board, style)
                           .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                           .pixel(0, 0));
  };
  EXPECT_LT(3 * ink_for(Style::Pale), ink_for(Style::Colour));
}

TEST(Ground, HasAPathFromEachDoorThatNeverCrossesTheRiver) {
  int paths = 0;
  for (Seed seed = 0; seed < 20; ++seed) {
    const Board board = dealt(seed, both_routes()).board;
    const Scenery scenery(board);
    EXPECT_EQ(std::ssize(scenery.footpaths),
              std::ranges::count_if(board.pieces, [](const Piece& piece) { return piece.entrance.has_value(); }));
    for (const Polyline& path : scenery.footpaths) {
      ++paths;
      for (const Route& river : board.routes_of(kRiver))
        EXPECT_THAT(crossing_points(path, *river.points), testing::IsEmpty()) << seed;
    }
  }
  EXPECT_GT(paths, 20);
}

// Any difference would show as a shimmer or a seam when a piece is dragged.
TEST(Ground, PaintedAgainRoundAMovedPieceIsAsIfPaintedWhole) {
  const auto shown_by = [](Backdrop& backdrop, const Board& board) {
    QImage image(640, 500, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    const auto paints_it_all = [&] {
      backdrop.paint(painter, {{30, 30}, 12, 1, 0, image.size()}, board);
      return !backdrop.is_behind();
    };
    EXPECT_TRUE(QTest::qWaitFor(paints_it_all, 60'000));
    return image;
  };
  const Plan plan = dealt(36);
  Backdrop patched([] {});
  const QImage before = shown_by(patched, plan.board);
  const Board board = apply_action(plan, ExchangeSquares{at("B1"), at("E4")}).board;
  Backdrop whole([] {});
  EXPECT_GT(plainly_unlike_pixels(before, shown_by(whole, board)), 1000);
  EXPECT_LT(plainly_unlike_pixels(shown_by(patched, board), shown_by(whole, board)), 30);
}

}  // namespace
}  // namespace terrain::test
