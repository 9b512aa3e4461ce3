#include <gmock/gmock.h>

#include <QImage>
#include <QPainter>
#include <functional>
#include <set>

#include "app/render/art/illustrations.h"
#include "app/render/ground/ground_painter.h"
#include "app/render/ground/route_painter.h"
#include "app/render/map/board_painter.h"
#include "app/render/map/line_map.h"
#include "app/render/map/piece_painter.h"
#include "app/render/map/wind_painter.h"
#include "app/render/paint/hatching.h"
#include "app/render/paint/text_painter.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/placer/outline.h"
#include "core/rule_sets/registry.h"
#include "core/rules/catalogue.h"
#include "tests/app/scratch.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

constexpr int kPixelsPerInch = 8;
constexpr int kCanvasInches = 28;

constexpr Point kCanvasMiddle{kCanvasInches / 2.0, kCanvasInches / 2.0};

/// The origin is in the middle of the picture.
QImage picture_by(const std::function<void(QPainter&)>& paint) {
  QImage image(kCanvasInches * kPixelsPerInch, kCanvasInches * kPixelsPerInch, QImage::Format_ARGB32);
  image.fill(Qt::transparent);
  QPainter painter(&image);
  painter.translate(image.width() / 2.0, image.height() / 2.0);
  painter.scale(kPixelsPerInch, kPixelsPerInch);
  paint(painter);
  painter.end();
  return image;
}

QImage picture_of(const Piece& piece) {
  return picture_by([&piece](QPainter& painter) { paint_piece(painter, piece); });
}

bool is_painted(const QImage& image, Point place) {
  const Point pixel = (place + kCanvasMiddle) * kPixelsPerInch;
  return qAlpha(image.pixel(static_cast<int>(pixel.x), static_cast<int>(pixel.y))) > 0;
}

int pixels_outside(const QImage& image, const Box& allowed) {
  int strays = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const Point place = Point{x + 0.5, y + 0.5} * (1.0 / kPixelsPerInch) - kCanvasMiddle;
      strays += qAlpha(image.pixel(x, y)) > 0 && !allowed.contains(place) ? 1 : 0;
    }
  }
  return strays;
}

TEST(Art, EveryPieceAndCrossingHasAnIllustration) {
  for (const PieceType& type : built_in_catalogue()) EXPECT_TRUE(art::can_illustrate(type.id)) << type.id;
  EXPECT_TRUE(art::can_illustrate("bridge"));
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    for (const CrossingKind& kind : rule_set->rules.crossings) EXPECT_TRUE(art::can_illustrate(kind.id)) << kind.id;
  }
}

/// How many pixels differ plainly between two pictures of one size.
int unlike_pixels(const QImage& one, const QImage& other) {
  int count = 0;
  for (int at = 0; at < one.width() * one.height(); ++at) {
    const QRgb a = one.pixel(at % one.width(), at / one.width());
    const QRgb b = other.pixel(at % one.width(), at / one.width());
    count += std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) > 30 ? 1 : 0;
  }
  return count;
}

Piece sample_piece(const PieceType& type, LookSeed look) {
  Piece piece;
  piece.type = type.id;
  piece.name = type.name;
  piece.art = type.art;
  piece.width = type.width;
  piece.depth = type.depth;
  piece.look_seed = look;
  piece.outline = Shared(outline_of(type.shape, type.width, type.depth, look));
  return piece;
}

TEST(Art, NoTwoTypesLookAlikeAndALookSeedAlwaysLooksTheSame) {
  std::vector<std::pair<std::string, QImage>> seen;
  for (const PieceType& type : built_in_catalogue()) {
    const QImage image = picture_of(sample_piece(type, 1));
    EXPECT_EQ(image, picture_of(sample_piece(type, 1))) << type.id;
    const QImage small = image.scaled(64, 64, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    for (const auto& [id, other] : seen) EXPECT_GE(unlike_pixels(small, other), 4) << type.id << " looks like " << id;
    seen.emplace_back(type.id, small);
  }
}

// The window keeps each drawing in a picture of that size, which would cut off anything more.
TEST(Art, StaysWithinItsOverhang) {
  for (const PieceType& type : built_in_catalogue()) {
    const Piece piece = sample_piece(type, 2);
    EXPECT_EQ(pixels_outside(picture_of(piece), bounds(*piece.outline).grown(kArtOverhang)), 0) << type.id;
  }
}

TEST(Art, ARoadsideStripFollowsItsCurve) {
  const Polyline curve{{-4, 0}, {-3, -1.2}, {-1.5, -2}, {0, -2.2}, {1.5, -2}, {3, -1.2}, {4, 0}};
  Polygon outline = moved(curve, {0, -0.3});
  for (const Point point : Polyline(curve.rbegin(), curve.rend())) outline.push_back(point + Point{0, 0.3});
  for (const char* type : {"europe-wall", "bocage", "jungle-wall", "desert-fence", "winter-fence"}) {
    Piece piece;
    piece.type = type;
    piece.width = 9;
    piece.depth = 0.6;
    piece.outline = Shared(outline);
    const QImage image = picture_of(piece);
    EXPECT_TRUE(is_painted(image, {0, -2.2})) << type;
    EXPECT_FALSE(is_painted(image, {0, 0})) << type;
  }
}

TEST(Art, ACrossingSpansItsWater) {
  for (const Inches span : {0.5, 3.0, 4.0}) {
    for (const char* kind : {"bridge", "ford"}) {
      Crossing crossing;
      crossing.kind = kind;
      crossing.width = 2;
      crossing.span = span;
      const QImage image = picture_by([&crossing](QPainter& painter) { paint_crossing(painter, crossing); });
      EXPECT_TRUE(is_painted(image, {0, (span / 2) - 0.1})) << kind << span;
      EXPECT_EQ(pixels_outside(image, bounds(outline_of(crossing)).grown(0.4)), 0) << kind << span;
    }
  }
}

// SVG has no clipping, so nothing would hide what spilled.
TEST(Art, GroundsDifferAndStayOnTheTable) {
  std::set<std::size_t> seen;
  for (const char* ground :
       {"", "europe", "jungle", "desert", "winter", "long-grass", "forest", "dense-forest", "sea", "heavy-seas"}) {
    Board board;
    board.land = {.width = 12, .height = 10};
    board.ground = ground;
    const QImage image = picture_by([&board](QPainter& painter) { paint_ground(painter, Scenery(board)); });
    EXPECT_EQ(pixels_outside(image, board.land.box().grown(0.1)), 0) << ground;
    EXPECT_TRUE(seen.insert(qHashBits(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()))).second)
        << ground;
  }
}

TEST(Art, ADiagonalRoadKeepsItsWidthIntoTheCorner) {
  const TableSize table{.width = 12, .height = 12};
  const Route road{{}, route_kind(kRoad), 2, Shared(Polyline{{0, 0}, {12, 12}}), {}, false, {}};
  const QImage image = picture_by([&](QPainter& painter) { paint_routes(painter, {road}, table); });
  EXPECT_TRUE(is_painted(image, {0.1, 0.1}));
  EXPECT_TRUE(is_painted(image, {0.1, 1.3}));
  EXPECT_EQ(pixels_outside(image, table.box().grown(0.1)), 0);
}

TEST(Art, TheWindRoseStaysWithinItsRadius) {
  const QImage image = picture_by([](QPainter& painter) { paint_wind(painter, {}, 10, 135, 1); });
  EXPECT_EQ(pixels_outside(image, Box{}.grown(10)), 0);
}

/// The patches of bare ground that ink cuts off from the rest of the picture.
int holes_in(QImage image) {
  int patches = 0;
  for (int start = 0; start < image.width() * image.height(); ++start) {
    std::vector<QPoint> open{{start % image.width(), start / image.width()}};
    patches += qAlpha(image.pixel(open.front())) == 0 ? 1 : 0;
    while (!open.empty()) {
      const QPoint at = open.back();
      open.pop_back();
      if (!image.valid(at) || qAlpha(image.pixel(at)) > 0) continue;
      image.setPixel(at, qRgb(0, 0, 0));
      open.insert(open.end(), {at + QPoint(1, 0), at - QPoint(1, 0), at + QPoint(0, 1), at - QPoint(0, 1)});
    }
  }
  return patches - 1;
}

TEST(Lettering, KeepsEveryBowlOpen) {
  for (const Face face : {Face::Plain, Face::Figures}) {
    for (const std::pair<QString, int>& text :
         {std::pair<QString, int>{"B", 2}, {"8", 2}, {"%", 2}, {"AB", 3}, {"Öä", 2}}) {
      const QImage image =
          picture_by([&](QPainter& painter) { paint_text(painter, text.first, {}, {face, 14, Qt::black, false}); });
      EXPECT_EQ(holes_in(image), text.second) << text.first.toStdString();
    }
  }
}

TEST(LineStyle, TellsEveryKindOfARuleSetFromTheOthers) {
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    std::vector<std::pair<std::string, Marking>> kinds;
    for (const TerrainKind& kind : rule_set->rules.kinds)
      kinds.emplace_back(kind.id, kind.marking.value_or(marking_of(kind.id)));
    for (const CrossingKind& kind : rule_set->rules.crossings) kinds.emplace_back(kind.id, marking_of(kind.id));
    std::vector<QImage> seen;
    for (const std::pair<std::string, Marking>& kind : kinds) {
      const QImage image =
          picture_by([&kind](QPainter& painter) { paint_marking(painter, Box{}.grown(8).corners(), kind.second, 3); });
      EXPECT_EQ(std::ranges::count(seen, image), 0) << kind.first;
      seen.push_back(image);
    }
  }
}

TEST(Art, ADoorShowsOverTheGardenThatItOpensOnto) {
  Board board;
  board.land = {.width = 12, .height = 12};
  Piece house;
  house.id = Id{1};
  house.type = "hut";
  house.kind = "structure";
  house.centre = {4, 4};
  house.width = house.depth = 4;
  house.outline = Shared(Polygon{{2, 2}, {6, 2}, {6, 6}, {2, 6}});
  Piece garden = with_pose(house, {8, 4}, 0);
  garden.id = Id{2};
  garden.type = "europe-fenced-garden";
  garden.kind = "fenced-garden";
  garden.anchor = Attached{house.id};
  house.entrance.emplace().faces = 90;
  board.pieces = {house, garden};
  for (const Style style : {Style::Colour, Style::Line}) {
    const QImage image = picture_by([&](QPainter& painter) { paint_bare_board(painter, board, style); });
    const Point pixel = (Point{6.3, 4} + kCanvasMiddle) * kPixelsPerInch;
    EXPECT_EQ(image.pixelColor(qRound(pixel.x), qRound(pixel.y)), style == Style::Line ? Qt::black : Qt::white);
  }
}

TEST(Art, TwoPiecesOfOneTypeAreNeverTheSame) {
  for (const PieceType& type : built_in_catalogue()) {
    std::vector<QImage> seen;
    for (LookSeed look = 1; look <= 6; ++look) {
      const QImage image = picture_of(sample_piece(type, look));
      EXPECT_EQ(std::ranges::count(seen, image), 0) << type.id;
      seen.push_back(image);
    }
  }
}

}  // namespace
}  // namespace terrain::test
