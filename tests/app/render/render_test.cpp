#include <gmock/gmock.h>

#include <QImage>
#include <QPainter>
#include <set>

#include "app/render/labels.h"
#include "app/render/piece_painter.h"
#include "core/layout/outline.h"
#include "core/rules/rules_toml.h"
#include "tests/app/scratch.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

constexpr int kPixelsPerInch = 8;
constexpr int kCanvasInches = 28;

QImage picture_of(const Piece& piece) {
  QImage image(kCanvasInches * kPixelsPerInch, kCanvasInches * kPixelsPerInch, QImage::Format_ARGB32);
  image.fill(Qt::transparent);
  QPainter painter(&image);
  painter.translate(image.width() / 2.0, image.height() / 2.0);
  painter.scale(kPixelsPerInch, kPixelsPerInch);
  paint_piece(painter, piece);
  painter.end();
  return image;
}

TEST(Art, EveryPieceAndCrossingHasAnIllustration) {
  for (const Sort& sort : built_in_catalogue()) EXPECT_TRUE(has_illustration(sort.id)) << sort.id;
  EXPECT_TRUE(has_illustration("bridge"));
  for (const System* system : systems()) {
    for (const CrossingKind& kind : system->rules().crossings) EXPECT_TRUE(has_illustration(kind.id)) << kind.id;
  }
}

TEST(Art, NoTwoSortsLookAlikeAndALookSeedAlwaysLooksTheSame) {
  std::set<std::size_t> seen;
  for (const Sort& sort : built_in_catalogue()) {
    const QImage image = picture_of(sample_piece(sort, 1));
    EXPECT_EQ(image, picture_of(sample_piece(sort, 1))) << sort.id;
    EXPECT_TRUE(seen.insert(qHashBits(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()))).second)
        << sort.id;
  }
}

// The window keeps each drawing in a picture of that size, which would cut off anything more.
TEST(Art, StaysWithinItsOverhang) {
  for (const Sort& sort : built_in_catalogue()) {
    const Piece piece = sample_piece(sort, 2);
    const Box allowed = bounds(*piece.outline).grown(kArtOverhang).moved({kCanvasInches / 2.0, kCanvasInches / 2.0});
    const QImage image = picture_of(piece);
    int strays = 0;
    for (int y = 0; y < image.height(); ++y) {
      for (int x = 0; x < image.width(); ++x) {
        const Point place = Point{x + 0.5, y + 0.5} * (1.0 / kPixelsPerInch);
        strays += qAlpha(image.pixel(x, y)) > 0 && !allowed.contains(place) ? 1 : 0;
      }
    }
    EXPECT_EQ(strays, 0) << sort.id;
  }
}

TEST(Labels, GiveTheKindUnderTheName) {
  const std::vector<Label> labels = labels_for(typed("Ledges - - - -\n- - - - -\n- - - - -\n- - - - E+Hut").board);
  ASSERT_EQ(labels.size(), 2U);
  EXPECT_EQ(labels[0].name, "Ledges");
  EXPECT_EQ(labels[0].kind, "hard cover");
  EXPECT_EQ(labels[1].name, "Hill, hut");
  EXPECT_EQ(labels[1].kind, "elevation + structure");
}

TEST(Labels, StayOnTheTable) {
  for (Seed seed = 0; seed < 60; ++seed) {
    const Board board = dealt(seed, both_routes()).board;
    for (const Label& label : labels_for(board)) {
      EXPECT_TRUE(board.table.box().contains({label.box.left, label.box.top})) << seed;
      EXPECT_TRUE(board.table.box().contains({label.box.right, label.box.bottom})) << seed;
    }
  }
}

}  // namespace
}  // namespace terrain::test
