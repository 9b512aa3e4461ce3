#include <algorithm>
#include <array>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/shapes.h"
#include "app/render/art/trees.h"

/// Gentle hills have smooth contours, and steep ones hachures or cliffs.
namespace terrain::art {
namespace {

/// The outline scaled about the middle, and nudged so that the summit is off centre.
Polygon contour(const Sketch& sketch, double scale) {
  const Point lean = sketch.sun() * (sketch.breadth() * 0.05 * (1 - scale));
  Polygon ring;
  for (const Point corner : sketch.outline()) ring.push_back(corner * scale + lean);
  return ring;
}

/// Smooth contours, far apart, each with a shaded side.
void gentle_slopes(Sketch& sketch, const QColor& foot, const QColor& summit, int contours) {
  const QColor edge = foot.darker(150);
  sketch.shadow(sketch.patch(), 0.12);
  sketch.draw(sketch.patch(), foot, foot.darker(200));
  for (int step = 1; step <= contours; ++step) {
    const double height = static_cast<double>(step) / contours;
    const QPainterPath ring = smooth_path(contour(sketch, 1 - (step / (contours + 1.2))));
    sketch.fill(ring.translated(to_qt(sketch.sun() * (sketch.breadth() * -0.028))), palette::faded(edge, 0.24));
    paint_shape(sketch.painter(), ring, palette::mixed(foot, summit, height),
                round_pen(palette::faded(edge, 0.8), kLineWidth * 0.7));
  }
}

/// Wedges of hachure from one contour down to another, as old maps show a scarp.
void hachures(Sketch& sketch, double top, double bottom, const QColor& colour) {
  const Polygon high = contour(sketch, top);
  const Polygon low = contour(sketch, bottom);
  const int each = steps_in(distance(high[0], high[1]), 0.26, 6);
  QPainterPath wedges;
  for (std::size_t corner = 0; corner < high.size(); ++corner) {
    const std::size_t next = (corner + 1) % high.size();
    const double shade = 0.5 - (0.5 * dot(high[corner], sketch.sun()) / std::max(length(high[corner]), 1e-9));
    for (int stroke = 0; stroke < each; ++stroke) {
      const double share = static_cast<double>(stroke) / each;
      const Point from = between(high[corner], high[next], share);
      const Point beside = between(high[corner], high[next], share + ((0.3 + (0.4 * shade)) / each));
      const Point tip = between(from, between(low[corner], low[next], share + (0.25 / each)), sketch.vary(0.75, 1));
      wedges.addPath(polygon_path(Polygon{from, tip, beside}));
    }
  }
  sketch.fill(wedges, colour);
}

void steep_slopes(Sketch& sketch, const QColor& slope, const QColor& summit) {
  sketch.shadow(sketch.patch(), 0.42 * sketch.detail());
  for (int tier = 0; tier < 3; ++tier) {
    const double scale = 1 - (0.25 * tier);
    const QPainterPath ring = smooth_path(contour(sketch, scale));
    if (tier > 0) sketch.shadow(ring, 0.2 * sketch.detail());
    sketch.draw(ring, palette::mixed(slope, summit, tier / 3.0), slope.darker(240));
    hachures(sketch, scale - 0.24, scale - 0.05, slope.darker(175));
  }
  sketch.draw(smooth_path(contour(sketch, 0.28)), summit, slope.darker(240));
}

/// One storey of cliffs, with a flat top.
void cliffs(Sketch& sketch, double scale, const QColor& stone, const QColor& top) {
  Polygon foot;
  Polygon lip;
  const Polygon ring = contour(sketch, scale);
  // Buttresses and gullies of uneven width keep it from looking built.
  for (std::size_t corner = 0; corner < ring.size();
       corner += static_cast<std::size_t>(sketch.pick(1, scale < 0.7 ? 2 : 1))) {
    const bool is_gully = foot.size() % 2 == 1;
    foot.push_back(ring[corner] * (is_gully ? sketch.vary(0.8, 0.92) : sketch.vary(0.96, 1)));
    lip.push_back(turned(foot.back(), sketch.vary(-5, 5)) * (1 - (sketch.vary(0.12, 0.22) / scale)));
  }
  std::array<QPainterPath, 4> faces;
  for (std::size_t corner = 0; corner < foot.size(); ++corner) {
    const std::size_t next = (corner + 1) % foot.size();
    const double sunny = dot(heading(bearing(foot[next] - foot[corner]) - 90), sketch.sun());
    faces.at(static_cast<std::size_t>(std::clamp(2 + (2 * sunny), 0.0, 3.0)))
        .addPath(polygon_path(Polygon{foot[corner], foot[next], lip[next], lip[corner]}));
  }
  sketch.shadow(polygon_path(foot), 0.4 * sketch.detail());
  int light = 66;
  for (const QPainterPath& face : faces) {
    sketch.draw(face, stone.lighter(light), stone.lighter(light - 12));
    light += 15;
  }
  sketch.stroke(polygon_path(foot), palette::kLine, kLineWidth);
  sketch.draw_fine(polygon_path(lip), top);
}

std::vector<Point> on_the_slopes(Sketch& sketch, Inches spacing, double above) {
  std::vector<Point> places = sketch.scatter(spacing * sketch.detail(), 0.55 * sketch.detail());
  const Polygon summit = contour(sketch, above);
  std::erase_if(places, [&summit](Point at) { return inside(summit, at); });
  return places;
}

void hillock(Sketch& sketch) {
  const QColor slope{0xBC, 0xBC, 0x74};
  gentle_slopes(sketch, slope, {0xDC, 0xDA, 0x96}, 1);
  hachures(sketch, 0.56, 0.8, palette::faded(slope.darker(170), 0.7));
  tufts(sketch, sketch.scatter(1.1 * sketch.detail(), sketch.breadth() * 0.32), 0.32 * sketch.detail(),
        slope.darker(160));
}

void wooded_hill(Sketch& sketch) {
  const QColor slope{0xB4, 0xB4, 0x70};
  gentle_slopes(sketch, slope, {0xC4, 0xCC, 0x84}, 1);
  hachures(sketch, 0.7, 0.94, slope.darker(170));
  sketch.draw(smooth_path(contour(sketch, 0.72)), {0xC4, 0xCC, 0x84}, slope.darker(170));
  const Inches radius = sketch.breadth() * 0.135;
  broadleaves(sketch, sketch.scatter(radius * 1.4, radius * 1.9), radius, {0x54, 0x8A, 0x40});
}

void rocky_hill(Sketch& sketch) {
  const QColor slope{0xBC, 0xB0, 0x80};
  gentle_slopes(sketch, slope, {0xCC, 0xC4, 0x9C}, 1);
  hachures(sketch, 0.66, 0.94, slope.darker(165));
  cliffs(sketch, 0.66, palette::kStone, palette::kStone.lighter(112));
  boulders(sketch, sketch.scatter(1.5 * sketch.detail(), 0.5), 0.4 * sketch.detail(), palette::kStone);
}

void gentle_hill(Sketch& sketch) { gentle_slopes(sketch, {0xC2, 0xBE, 0x7A}, {0xEB, 0xE3, 0xAE}, 3); }

void difficult_hill(Sketch& sketch) {
  steep_slopes(sketch, {0xB4, 0xA0, 0x68}, {0xDC, 0xD0, 0x9C});
  boulders(sketch, sketch.scatter(2.1 * sketch.detail(), 0.6), 0.36 * sketch.detail(), palette::kStone);
  broadleaves(sketch, on_the_slopes(sketch, 2.3, 0.4), 0.42 * sketch.detail(), {0x6C, 0x88, 0x40});
}

void green_hill(Sketch& sketch) {
  gentle_slopes(sketch, {0xAC, 0xC0, 0x74}, {0xDC, 0xE4, 0xA2}, 3);
  tufts(sketch, sketch.scatter(2.2 * sketch.detail(), 0.6), 0.3 * sketch.detail(), {0x78, 0x90, 0x44});
}

void steep_hill(Sketch& sketch) { steep_slopes(sketch, {0xA4, 0xAC, 0x66}, {0xDC, 0xE0, 0x9E}); }

void grassy_knoll(Sketch& sketch) {
  gentle_slopes(sketch, {0x94, 0xB8, 0x60}, {0xD0, 0xE0, 0x84}, 3);
  tufts(sketch, sketch.scatter(1.15 * sketch.detail(), 0.5), 0.5 * sketch.detail(), {0x54, 0x7C, 0x30});
}

void jungle_ridge(Sketch& sketch) {
  const double size = sketch.detail();
  steep_slopes(sketch, {0x84, 0x94, 0x54}, {0xB4, 0xC8, 0x74});
  broadleaves(sketch, on_the_slopes(sketch, 2.1, 0.72), 0.66 * size, {0x34, 0x70, 0x3E});
  fronded(sketch, {sketch.at(0.36, 0.55), sketch.at(0.5, 0.47), sketch.at(0.64, 0.42)}, 0.95 * size, kCoconutPalm);
}

void dune(Sketch& sketch) {
  const QColor sand{0xEC, 0xD0, 0x90};
  sketch.shadow(sketch.patch(), 0.14);
  sketch.draw(sketch.patch(), sand, sand.darker(180));
  stroke_dashed(sketch.painter(), sketch.patch(0.92), {sand.darker(122), kLineWidth * 0.8, 0.9, 0.35});
  const auto ridge = [&sketch](Point from, Point to, double spread) {
    drift(sketch, sketch.at(from.x, from.y), sketch.at(to.x, to.y), sketch.breadth() * spread, {0xFA, 0xEA, 0xBA},
          {0xD2, 0xAA, 0x68});
  };
  ridge({0.16, 0.46}, {0.6, 0.14}, 0.1);
  ridge({0.2, 0.7}, {0.84, 0.3}, 0.17);
  ridge({0.42, 0.84}, {0.84, 0.58}, 0.1);
}

void rocky_outcrop(Sketch& sketch) {
  const QColor stone{0xC4, 0x8E, 0x60};
  sketch.area({0xDC, 0xC0, 0x90});
  for (const double scale : {0.98, 0.68, 0.4}) {
    cliffs(sketch, scale, stone, palette::mixed({0xF0, 0xD0, 0x9C}, stone, scale * 0.6));
  }
  boulders(sketch, on_the_slopes(sketch, 2.2, 0.8), 0.3 * sketch.detail(), stone);
}

void snowy_rise(Sketch& sketch) { gentle_slopes(sketch, {0xD0, 0xDE, 0xEC}, palette::kPaper, 3); }

void icy_crag(Sketch& sketch) {
  sketch.area({0xDC, 0xE6, 0xF0});
  cliffs(sketch, 0.98, {0x8C, 0x98, 0xA8}, {0xE4, 0xEE, 0xF6});
  cliffs(sketch, 0.68, {0x94, 0xB8, 0xD2}, {0xF0, 0xF6, 0xFC});
  cliffs(sketch, 0.4, {0xA8, 0xD0, 0xE4}, palette::kPaper);
}

}  // namespace

Illustrations hills_illustrations() {
  return {{"wooded-hill", wooded_hill},        {"rocky-hill", rocky_hill},        {"hillock", hillock},
          {"europe-gentle-hill", green_hill},  {"europe-steep-hill", steep_hill}, {"jungle-gentle-hill", grassy_knoll},
          {"jungle-steep-hill", jungle_ridge}, {"desert-gentle-hill", dune},      {"desert-steep-hill", rocky_outcrop},
          {"winter-gentle-hill", snowy_rise},  {"winter-steep-hill", icy_crag},   {"gentle-hill", gentle_hill},
          {"difficult-hill", difficult_hill}};
}

}  // namespace terrain::art
