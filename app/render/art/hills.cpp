
#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/relief.h"
#include "app/render/art/shapes.h"
#include "app/render/art/trees.h"

/// Gentle hills are smooth, and steep ones have cliffs.
namespace terrain::art {
namespace {

constexpr QColor kSummitGrass{0xC4, 0xCA, 0x7C};

std::vector<Point> on_the_slopes(Sketch& sketch, Inches spacing, double below) {
  std::vector<Point> places = sketch.scatter(spacing * sketch.detail(), 0.55 * sketch.detail());
  const Polygon summit = sketch.ring(below * sketch.inradius());
  std::erase_if(places, [&summit](Point at) { return inside(summit, at); });
  return places;
}

void grassy(Sketch& sketch, const Slopes& slopes, Inches spacing) {
  hillside(sketch, slopes);
  tufts(sketch, sketch.scatter(spacing * sketch.detail(), 0.5), 0.26 * sketch.detail(),
        palette::faded(slopes.foot.darker(160), 0.6));
}

/// Storeys of cliffs, which begin this share of the way in from the outline.
void crags(Sketch& sketch, double start, const QColor& stone, const QColor& top) {
  const Inches reach = sketch.inradius() * (1 - start);
  const Polygon foot = sketch.ring(start * sketch.inradius());
  cliffs(sketch, foot, 0.13 * reach, stone, top.darker(106));
  // Above the first storey it breaks into blocks, of which the largest has a cap.
  const Degrees first = sketch.vary(0, 360);
  for (int block = 2; block >= 0; --block) {
    const auto corner =
        static_cast<std::size_t>(normalised(first + (block * 125)) / 360 * static_cast<double>(foot.size())) %
        foot.size();
    const double share = 0.5 - (0.11 * block);
    Polygon slab = foot;
    for (Point& point : slab) point = foot[corner] * (0.8 - share) + turned(point, 14 * block) * share;
    cliffs(sketch, slab, 0.11 * reach, stone, sketch.varied(top.lighter(102), 3));
    for (Point& point : slab) point = between(foot[corner] * (0.88 - share), point, 0.48);
    if (block == 0) cliffs(sketch, slab, 0.09 * reach, stone, top.lighter(108));
  }
}

void hill(Sketch& sketch) { grassy(sketch, {palette::kGround, kSummitGrass, 0.85}, 1.5); }

void hillock(Sketch& sketch) {
  grassy(sketch, {palette::kGround, {0xCC, 0xCC, 0x80}, 0.8}, 1.1);
  boulders(sketch, on_the_slopes(sketch, 3, 0.5), 0.26 * sketch.detail(), palette::kStone);
  broadleaves(sketch, on_the_slopes(sketch, 3.2, 0.6), 0.42 * sketch.detail(), {0x6C, 0x90, 0x3C});
}

void wooded_hill(Sketch& sketch) {
  hillside(sketch, {palette::kGround, {0x8C, 0xA8, 0x54}, 0.9});
  const Inches radius = sketch.breadth() * 0.095;
  ferns(sketch, sketch.scatter(radius * 1.2, radius * 1.5), radius * 0.45, {0x74, 0xA0, 0x40});
  broadleaves(sketch, sketch.scatter(radius * 1.5, radius * 2.1), radius, {0x4C, 0x88, 0x3A});
}

void rocky_hill(Sketch& sketch) {
  hillside(sketch, {palette::kGround, {0xBC, 0xB4, 0x84}, 0.9});
  crags(sketch, 0.42, palette::kStone, palette::kStone.lighter(112));
  boulders(sketch, on_the_slopes(sketch, 1.5, 0.42), 0.3 * sketch.detail(), palette::kStone);
}

void gentle_hill(Sketch& sketch) { grassy(sketch, {palette::kGround, {0xD0, 0xD0, 0x88}, 0.62}, 2); }

void difficult_hill(Sketch& sketch) {
  hillside(sketch, {{0xA4, 0xAC, 0x68}, {0xC4, 0xB4, 0x80}, 1});
  cliffs(sketch, sketch.ring(0.55 * sketch.inradius()), 0.14 * sketch.inradius(), {0xB0, 0xA0, 0x80},
         {0xC4, 0xC0, 0x84});
  boulders(sketch, on_the_slopes(sketch, 1.7, 0.5), 0.32 * sketch.detail(), palette::kStone);
  broadleaves(sketch, on_the_slopes(sketch, 2.3, 0.45), 0.45 * sketch.detail(), {0x68, 0x88, 0x3A});
}

void green_hill(Sketch& sketch) { grassy(sketch, {{0x94, 0xB4, 0x60}, {0xB8, 0xCC, 0x74}, 0.66}, 2); }

void steep_hill(Sketch& sketch) {
  grassy(sketch, {{0x94, 0xB4, 0x60}, {0xB0, 0xB8, 0x74}, 1}, 2.4);
  cliffs(sketch, sketch.ring(0.52 * sketch.inradius()), 0.14 * sketch.inradius(), palette::kStone, {0xB8, 0xC8, 0x78});
  boulders(sketch, on_the_slopes(sketch, 2.2, 0.5), 0.3 * sketch.detail(), palette::kStone);
}

void grassy_knoll(Sketch& sketch) {
  hillside(sketch, {{0x7C, 0xA4, 0x50}, {0xB4, 0xCC, 0x68}, 0.72});
  ferns(sketch, sketch.scatter(1.5 * sketch.detail(), 0.5), 0.32 * sketch.detail(), {0x8C, 0xB4, 0x48}, 11);
}

void jungle_ridge(Sketch& sketch) {
  const double size = sketch.detail();
  hillside(sketch, {{0x7C, 0xA4, 0x50}, {0x88, 0x9C, 0x54}, 1});
  cliffs(sketch, sketch.ring(0.5 * sketch.inradius()), 0.15 * sketch.inradius(), {0x98, 0x94, 0x7C},
         {0x88, 0xAC, 0x50});
  ferns(sketch, on_the_slopes(sketch, 1.0, 0.45), 0.45 * size, {0x5C, 0x94, 0x3C});
  broadleaves(sketch, on_the_slopes(sketch, 1.5, 0.3), 0.5 * size, {0x44, 0x84, 0x3C});
  broadleaves(sketch, on_the_slopes(sketch, 2.6, 0.4), 0.85 * size, {0x30, 0x74, 0x3C});
  fronded(sketch, {sketch.at(0.42, 0.54), sketch.at(0.58, 0.45)}, 1.1 * size, kCoconutPalm);
}

void dune(Sketch& sketch) {
  hillside(sketch, {{0xE0, 0xC8, 0x94}, {0xF0, 0xDA, 0xA4}, 0.8, {0xFF, 0xF4, 0xD0}, {0x8C, 0x60, 0x3C}});
  wind_ripples(sketch, 1.3 * sketch.detail(), palette::faded({0xFC, 0xEE, 0xC4}, 0.6),
               palette::faded({0xB8, 0x94, 0x5C}, 0.35));
}

void rocky_outcrop(Sketch& sketch) {
  const QColor stone{0xC0, 0x8C, 0x60};
  sketch.area({0xD4, 0xB4, 0x84});
  crags(sketch, 0.05, stone, {0xE0, 0xBC, 0x8C});
  boulders(sketch, on_the_slopes(sketch, 1.8, 0.2), 0.3 * sketch.detail(), stone);
}

void snowy_rise(Sketch& sketch) {
  hillside(sketch, {{0xE0, 0xE8, 0xF2}, {0xF0, 0xF5, 0xFB}, 0.9, palette::kPaper, {0x68, 0x84, 0xB0}});
}

void icy_crag(Sketch& sketch) {
  sketch.area({0xD4, 0xE0, 0xEC});
  crags(sketch, 0.05, {0x88, 0x98, 0xAC}, {0xEC, 0xF2, 0xF8});
}

void ledges(Sketch& sketch) {
  const QColor stone{0xB4, 0xA8, 0x8C};
  sketch.area(palette::faded({0xA8, 0xA0, 0x7C}, 0.8));
  crags(sketch, 0.1, stone, stone.lighter(112));
  shingle(sketch, sketch.scatter(0.9 * sketch.detail(), 0.3), 0.08 * sketch.detail(), stone);
  ferns(sketch, sketch.scatter(2.3 * sketch.detail(), 0.4), 0.32 * sketch.detail(), {0x78, 0x9C, 0x44});
  boulders(sketch, on_the_slopes(sketch, 1.5, 0.25), 0.32 * sketch.detail(), stone);
}

}  // namespace

Illustrations hills_illustrations() {
  return {{"hill", hill},
          {"ledges", ledges},
          {"wooded-hill", wooded_hill},
          {"rocky-hill", rocky_hill},
          {"hillock", hillock},
          {"europe-gentle-hill", green_hill},
          {"europe-steep-hill", steep_hill},
          {"jungle-gentle-hill", grassy_knoll},
          {"jungle-steep-hill", jungle_ridge},
          {"desert-gentle-hill", dune},
          {"desert-steep-hill", rocky_outcrop},
          {"winter-gentle-hill", snowy_rise},
          {"winter-steep-hill", icy_crag},
          {"gentle-hill", gentle_hill},
          {"difficult-hill", difficult_hill}};
}

}  // namespace terrain::art
