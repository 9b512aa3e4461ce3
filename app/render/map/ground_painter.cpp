#include "app/render/map/ground_painter.h"

#include <algorithm>
#include <array>

#include "app/render/art/motifs.h"
#include "app/render/art/shapes.h"
#include "app/render/paint/fast_paint.h"
#include "core/placement/outline.h"

namespace terrain {
namespace {

/// One table's ground as it is painted. Marks grow with the table, so that their number does not.
struct Cloth {
  QPainter* painter;
  TableSize table;
  Chance chance;
  Inches unit;

  Point somewhere(Inches margin) {
    return {chance.between(margin, table.width - margin), chance.between(margin, table.height - margin)};
  }

  /// One point in each cell of a grid, so that marks neither bunch nor touch the table's edge.
  std::vector<Point> spread(int count, Inches margin) {
    const Box within = art::inset(table.box(), margin);
    const Inches side = std::sqrt(within.width() * within.height() / count);
    std::vector<Point> points;
    for (const Box& cell :
         art::cells_of(within, art::steps_in(within.width(), side, 60), art::steps_in(within.height(), side, 60))) {
      points.push_back({chance.between(cell.left, cell.right), chance.between(cell.top, cell.bottom)});
    }
    return points;
  }

  /// A curve stays among its control points, so moving those onto the table keeps it there: SVG has no clipping.
  [[nodiscard]] QPainterPath kept_on(QPainterPath path) const {
    path.setFillRule(Qt::WindingFill);
    for (int i = 0; i < path.elementCount(); ++i) {
      const Point kept = table.box().nearest(from_qt(path.elementAt(i)));
      path.setElementPositionAt(i, kept.x, kept.y);
    }
    return path;
  }
};

void mottle(Cloth& cloth, const QColor& base, const QColor& dark, const QColor& light) {
  constexpr int kPatches = 46;
  cloth.painter->fillRect(to_qt(cloth.table.box()), base);
  Chance& chance = cloth.chance;
  for (int patch = 0; patch < kPatches; ++patch) {
    const Polygon shape =
        outline_of(Shape::Blob, chance.between(5, 13) * cloth.unit, chance.between(3, 8) * cloth.unit, chance.bits());
    Polygon placed = moved(turned(shape, chance.between(-30, 30)), cloth.somewhere(0));
    for (Point& point : placed) point = cloth.table.box().nearest(point);
    fill_shape(*cloth.painter, smooth_path(placed), patch % 2 == 0 ? dark : light);
  }
}

void sprinkle_tufts(Cloth& cloth, int count, const QColor& colour) {
  QPainterPath grass;
  for (int each = 0; each < count; ++each) {
    grass.addPath(art::tuft(cloth.somewhere(cloth.unit), {0, -1}, cloth.chance.between(0.25, 0.42) * cloth.unit));
  }
  stroke_marks(*cloth.painter, grass, round_pen(colour, 0.045 * cloth.unit));
}

/// Long, shallow curves, as the wind leaves in sand and snow.
void wind_ripples(Cloth& cloth, int count, const QColor& colour) {
  QPainterPath ripples;
  for (const Point at : cloth.spread(count, 2 * cloth.unit)) {
    const Inches reach = cloth.chance.between(0.7, 1.4) * cloth.unit;
    for (const double row : {0.0, 0.26}) {
      const Point middle = at + Point{row, row} * cloth.unit;
      const Inches half = reach * (1 - row);
      ripples.moveTo(to_qt(middle + Point{-half, half * 0.16}));
      ripples.cubicTo(to_qt(middle + Point{-half * 0.3, -half * 0.35}), to_qt(middle + Point{half * 0.3, half * 0.25}),
                      to_qt(middle + Point{half, -half * 0.16}));
    }
  }
  stroke_marks(*cloth.painter, ripples, round_pen(colour, 0.05 * cloth.unit));
}

void grass_ground(Cloth& cloth) {
  mottle(cloth, palette::kGround, palette::faded(palette::kGroundShade, 0.17), palette::faded(palette::kSand, 0.2));
  fill_marks(*cloth.painter, art::discs(cloth.spread(110, cloth.unit), 0.045 * cloth.unit),
             palette::faded(palette::kRut, 0.45));
  sprinkle_tufts(cloth, 170, palette::faded(palette::kGroundShade.darker(125), 0.6));
}

void pasture_ground(Cloth& cloth) {
  mottle(cloth, palette::kPasture, palette::faded(palette::kLeaf, 0.08), palette::faded(palette::kSand, 0.18));
  sprinkle_tufts(cloth, 130, palette::faded(palette::kLeaf, 0.5));
}

void jungle_ground(Cloth& cloth) {
  mottle(cloth, palette::kJungleFloor, palette::faded(palette::kDarkLeaf, 0.055),
         palette::faded(palette::kEarth, 0.14));
  QPainterPath ferns;
  for (const Point at : cloth.spread(130, cloth.unit)) {
    const Inches radius = cloth.chance.between(0.3, 0.55) * cloth.unit;
    ferns.addPath(art::star(at, radius, 7, 0.25, cloth.chance.between(0, 360)));
  }
  fill_marks(*cloth.painter, ferns, palette::faded(palette::kDarkLeaf, 0.2));
  sprinkle_tufts(cloth, 70, palette::faded(palette::kDarkLeaf, 0.3));
}

void desert_ground(Cloth& cloth) {
  mottle(cloth, palette::kDesert, palette::faded(palette::kMudBrick, 0.07), palette::faded(palette::kHalo, 0.14));
  wind_ripples(cloth, 60, palette::faded(palette::kRut, 0.3));
  fill_marks(*cloth.painter, art::discs(cloth.spread(140, cloth.unit), 0.055 * cloth.unit),
             palette::faded(palette::kRut, 0.5));
}

void winter_ground(Cloth& cloth) {
  mottle(cloth, {0xEA, 0xF0, 0xF5}, palette::faded(palette::kSnowShade, 0.13), palette::faded(palette::kPaper, 0.3));
  wind_ripples(cloth, 44, palette::faded(palette::kSnowShade, 0.75));
  sprinkle_tufts(cloth, 30, palette::faded(palette::kRut, 0.5));
}

void long_grass_ground(Cloth& cloth) {
  mottle(cloth, {0xCA, 0xCE, 0x84}, palette::faded(palette::kLeaf, 0.06), palette::faded(palette::kSand, 0.14));
  for (const QColor& colour : {QColor(0xE8, 0xE4, 0xA8), QColor(0xA2, 0xB0, 0x60)}) {
    QPainterPath grass = art::heap();
    for (const Point at : cloth.spread(520, cloth.unit * 0.6)) {
      // Filled blades paint several times faster than stroked ones.
      const Inches tall = cloth.chance.between(0.6, 0.95) * cloth.unit;
      Polygon blades{{-0.17, 0.5},  {-0.36, -0.15}, {-0.07, 0.4}, {0.02, -0.5}, {0.03, 0.38},
                     {0.36, -0.38}, {0.12, 0.42},   {0.56, 0.02}, {0.17, 0.5}};
      for (Point& point : blades) point = at + point * tall;
      grass.addPath(polygon_path(blades));
    }
    fill_marks(*cloth.painter, grass, colour);
  }
}

/// At most about `count` crowns, whose radius is `spread` of the step between them. They are painted in four storeys,
/// so that neighbours overlap and yet each storey is one path.
void canopy(Cloth& cloth, const QColor& floor, const QColor& leaf, int count, double spread) {
  constexpr Inches kSmallestCrown = 1.3;
  const Box table = cloth.table.box();
  const Inches spacing = std::max(std::sqrt(table.width() * table.height() / count), kSmallestCrown / spread);
  const int columns = art::steps_in(table.width(), spacing, count);
  std::array<QPainterPath, 4> shades;
  std::array<QPainterPath, 4> lights;
  int index = 0;
  for (const Box& cell : art::cells_of(table, columns, art::steps_in(table.height(), spacing, count))) {
    const int row = index / columns;
    const int column = index++ % columns;
    const int storey = (column % 2) + (2 * (row % 2));
    const Point stray{cloth.chance.between(-0.26, 0.26),
                      cloth.chance.between(-0.24, 0.24) + (column % 2 == 0 ? -0.22 : 0.22)};
    const Point at = cell.centre() + stray * spacing;
    const Inches radius = spacing * spread * cloth.chance.between(0.8, 1.14);
    const Degrees start = cloth.chance.between(0, 360);
    shades.at(static_cast<std::size_t>(storey)).addPath(art::lobed(at, radius, 7, start));
    lights.at(static_cast<std::size_t>(storey))
        .addPath(art::lobed(at + heading(320) * (radius * 0.1), radius * 0.85, 7, start));
  }
  cloth.painter->fillRect(to_qt(table), floor);
  int light = 95;
  for (const std::size_t storey : {0U, 3U, 1U, 2U}) {
    fill_marks(*cloth.painter, cloth.kept_on(shades.at(storey)), leaf.darker(119));
    fill_marks(*cloth.painter, cloth.kept_on(lights.at(storey)), leaf.lighter(light));
    light += 4;
  }
}

void forest_ground(Cloth& cloth) { canopy(cloth, {0xAC, 0xBC, 0x7E}, {0x9E, 0xBC, 0x76}, 340, 0.63); }
void dense_forest_ground(Cloth& cloth) { canopy(cloth, {0x50, 0x70, 0x4A}, {0x70, 0x98, 0x62}, 520, 0.74); }

void wavelets(Cloth& cloth, int count, const QColor& colour) {
  QPainterPath waves;
  for (const Point at : cloth.spread(count, cloth.unit)) {
    const Inches reach = cloth.chance.between(0.4, 0.7) * cloth.unit;
    waves.moveTo(to_qt(at - Point{reach, 0}));
    for (const double end : {0.0, 1.0}) {
      waves.quadTo(to_qt(at + Point{end - 0.5, 0.42} * reach), to_qt(at + Point{end * reach, 0}));
    }
  }
  stroke_marks(*cloth.painter, waves, round_pen(colour, 0.055 * cloth.unit));
}

void sea_ground(Cloth& cloth) {
  mottle(cloth, palette::kSea, palette::faded(palette::kDeepWater, 0.045), palette::faded(palette::kShallowWater, 0.1));
  wavelets(cloth, 90, palette::faded(palette::kDeepWater, 0.4));
  wavelets(cloth, 60, palette::faded(palette::kFoam, 0.5));
}

void heavy_seas_ground(Cloth& cloth) {
  mottle(cloth, {0x6C, 0x9A, 0xB0}, palette::faded(palette::kNavy, 0.07), palette::faded(palette::kShallowWater, 0.08));
  wavelets(cloth, 150, palette::faded(palette::kNavy, 0.32));
  QPainterPath caps = art::heap();
  for (const Point at : cloth.spread(130, 1.5 * cloth.unit)) {
    const Inches reach = cloth.chance.between(0.55, 1.15) * cloth.unit;
    const auto place = [&](double x, double y) { return to_qt(at + Point{x, y} * reach); };
    const double crest = cloth.chance.between(-0.3, 0.3);
    caps.moveTo(place(-1.2, 0.2));
    caps.cubicTo(place(-0.6, 0.12), place(crest - 0.5, -0.26), place(crest, -0.26));
    caps.cubicTo(place(crest + 0.5, -0.26), place(0.6, 0.12), place(1.2, 0.2));
    // Foam hangs from the crest in scallops.
    double from = 1.2;
    for (const double to : {0.5, 0.17, -0.17, -0.5, -1.2}) {
      caps.quadTo(place((from + to) / 2, 0.28), place(to, to < -1 ? 0.2 : -0.04));
      from = to;
    }
  }
  fill_marks(*cloth.painter, caps.translated(0, 0.14 * cloth.unit), palette::faded(palette::kNavy, 0.22));
  fill_marks(*cloth.painter, caps, palette::faded(palette::kFoam, 0.8));
}

struct GroundStyle {
  std::string_view id;
  void (*paint)(Cloth&);
  QColor colour;
};

constexpr std::array kGrounds{
    GroundStyle{"europe", pasture_ground, palette::kPasture},
    GroundStyle{"normandy", pasture_ground, palette::kPasture},
    GroundStyle{"jungle", jungle_ground, palette::kJungleFloor},
    GroundStyle{"desert", desert_ground, palette::kDesert},
    GroundStyle{"winter", winter_ground, palette::kSnow},
    GroundStyle{"long-grass", long_grass_ground, palette::kGrass},
    GroundStyle{"forest", forest_ground, palette::kLeaf},
    GroundStyle{"dense-forest", dense_forest_ground, palette::kLeaf},
    GroundStyle{"sea", sea_ground, palette::kSea},
    GroundStyle{"heavy-seas", heavy_seas_ground, palette::kSea},
};

}  // namespace

QColor ground_colour(std::string_view ground) {
  const auto* const found = std::ranges::find(kGrounds, ground, &GroundStyle::id);
  return found != kGrounds.end() ? found->colour : palette::kGround;
}

void paint_ground(QPainter& painter, const Board& board) {
  const PainterScope scope(painter);
  Cloth cloth{&painter, board.table, Chance(0, "ground"), std::min(board.table.width, board.table.height) / 36};
  const auto* const found = std::ranges::find(kGrounds, board.ground, &GroundStyle::id);
  if (found == kGrounds.end()) {
    grass_ground(cloth);
  } else {
    found->paint(cloth);
  }
}

}  // namespace terrain
