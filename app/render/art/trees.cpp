#include "app/render/art/trees.h"

#include <algorithm>
#include <array>

#include "app/render/art/motifs.h"
#include "app/render/art/shapes.h"

namespace terrain::art {
namespace {

struct Tree {
  Point at;
  Inches radius = 0;
  Degrees start = 0;
};
using Storey = std::vector<Tree>;

/// Sorts trees into storeys in which none overlap, so that a whole storey can be painted as one path.
std::vector<Storey> storeys_of(Sketch& sketch, const std::vector<Point>& places, Inches radius) {
  std::vector<Storey> storeys;
  for (const Point at : places) {
    const Tree tree{at, radius * sketch.vary(0.86, 1.1), sketch.vary(0, 360)};
    const auto is_clear = [&](const Tree& other) { return distance(at, other.at) > tree.radius + other.radius; };
    const auto room =
        std::ranges::find_if(storeys, [&](const Storey& storey) { return std::ranges::all_of(storey, is_clear); });
    (room == storeys.end() ? storeys.emplace_back() : *room).push_back(tree);
  }
  return storeys;
}

template <typename ShapeOf>
QPainterPath each_of(const Storey& storey, const ShapeOf& shape_of) {
  QPainterPath all = heap();
  for (const Tree& tree : storey) all.addPath(shape_of(tree));
  return all;
}

QPainterPath frond(const Tree& tree, Degrees way, const Fronds& fronds) {
  const auto at = [&](double along, double across) {
    const Degrees bent = way + (22 * along * along);
    return tree.at + (heading(bent) * along + heading(bent + 90) * (across * fronds.breadth)) * tree.radius;
  };
  if (fronds.has_teeth) {
    return polygon_path(Polygon{tree.at, at(0.46, -1), at(0.45, -0.55), at(0.68, -1), at(0.66, -0.45), at(0.85, -0.66),
                                at(0.83, -0.25), at(1.02, 0), at(0.83, 0.25), at(0.85, 0.66), at(0.66, 0.45),
                                at(0.68, 1), at(0.45, 0.55), at(0.46, 1)});
  }
  QPainterPath leaf(to_qt(tree.at));
  leaf.cubicTo(to_qt(at(0.4, -1.3)), to_qt(at(0.95, -1.2)), to_qt(at(1, 0)));
  leaf.cubicTo(to_qt(at(0.95, 1.2)), to_qt(at(0.4, 1.3)), to_qt(tree.at));
  return leaf;
}

}  // namespace

void broadleaves(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& leaf) {
  const bool is_bush = radius < 0.7;
  for (const Storey& storey : storeys_of(sketch, places, radius)) {
    const QColor colour = sketch.varied(leaf);
    const auto layer = [&](double sunward, double share, int lobes) {
      return each_of(storey, [&](const Tree& tree) {
        return lobed(tree.at + sketch.sun() * (tree.radius * sunward), tree.radius * share, lobes, tree.start);
      });
    };
    const QPainterPath whole = layer(0, 1, is_bush ? 7 : 9);
    if (!is_bush) sketch.shadow(whole, std::min(radius * 0.2, 0.3));
    sketch.draw(whole, colour.darker(118), colour.darker(260));
    if (!is_bush) sketch.fill(layer(0.13, 0.74, 7), colour);
    sketch.fill(layer(0.27, is_bush ? 0.52 : 0.4, 5),
                palette::mixed(colour, {0xE4, 0xEE, 0x9C}, is_bush ? 0.16 : 0.26));
  }
}

void conifers(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& needle,
              const QColor& tips) {
  for (const Storey& storey : storeys_of(sketch, places, radius)) {
    const QColor colour = sketch.varied(needle);
    const auto boughs = [&](double share, int points) {
      return each_of(storey, [&](const Tree& tree) {
        const Point middle = tree.at + sketch.sun() * (tree.radius * 0.14 * (1 - share));
        return star(middle, tree.radius * share, points, 0.66, tree.start + (share * 50));
      });
    };
    const QPainterPath whole = boughs(1, 11);
    sketch.shadow(whole, std::min(radius * 0.28, 0.3));
    sketch.draw(whole, colour, colour.darker(240));
    paint_shape(sketch.painter(), boughs(0.68, 9), palette::mixed(colour, tips, 0.55),
                round_pen(colour.darker(150), kLineWidth * 0.6));
    sketch.fill(boughs(0.38, 6), tips);
  }
}

void fronded(Sketch& sketch, const std::vector<Point>& places, Inches radius, const Fronds& fronds) {
  for (const Storey& storey : storeys_of(sketch, places, radius)) {
    const QColor green = sketch.varied(fronds.colour, 8);
    std::array<QPainterPath, 2> sides{heap(), heap()};
    QPainterPath ribs;
    for (const Tree& tree : storey) {
      for (int each = 0; each < fronds.count; ++each) {
        const Degrees way = tree.start + (each * 360.0 / fronds.count) + sketch.vary(-7, 7);
        const Tree grown{tree.at, tree.radius * sketch.vary(fronds.has_teeth ? 0.9 : 0.72, 1.05)};
        sides.at(dot(heading(way), sketch.sun()) > 0 ? 1 : 0).addPath(frond(grown, way, fronds));
        if (!fronds.has_teeth) add_line(ribs, tree.at, tree.at + heading(way + 13) * (grown.radius * 0.85));
      }
    }
    const auto shade = [&](const Tree& tree) {
      return star(tree.at, tree.radius, fronds.count, 0.45, tree.start + 15);
    };
    sketch.shadow(each_of(storey, shade), std::min(radius * 0.22, 0.3));
    sketch.draw_fine(sides[0], green.darker(114));
    sketch.draw_fine(sides[1], green.lighter(110));
    if (!fronds.has_teeth) sketch.stroke(ribs, green.darker(150), kLineWidth * 0.6);
  }
  sketch.draw_fine(discs(places, radius * 0.09), fronds.fruit);
}

void bare_trees(Sketch& sketch, const std::vector<Point>& places, Inches radius) {
  constexpr int kLimbs = 6;
  const QColor bark{0x56, 0x42, 0x32};
  QPainterPath limbs;
  QPainterPath twigs;
  for (const Point at : places) {
    const Degrees start = sketch.vary(0, 360);
    for (int limb = 0; limb < kLimbs; ++limb) {
      const Degrees way = start + (limb * 360.0 / kLimbs) + sketch.vary(-14, 14);
      const Point fork = at + heading(way) * (radius * sketch.vary(0.42, 0.58));
      add_line(limbs, at, fork);
      for (const Degrees spread : {-38, 2, 36}) {
        add_line(twigs, fork, fork + heading(way + spread) * (radius * sketch.vary(0.3, 0.5)));
      }
    }
  }
  sketch.stroke(limbs.translated(to_qt(sketch.sun() * (radius * -0.2))), palette::faded(palette::kShadow, 0.7),
                radius * 0.12);
  sketch.stroke(twigs, bark, radius * 0.045);
  sketch.stroke(limbs, bark, radius * 0.1);
  sketch.fill(discs(places, radius * 0.14), bark);
}

void fruit(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& colour) {
  constexpr int kEach = 6;
  QPainterPath specks;
  for (const Point at : places) {
    const Degrees start = sketch.vary(0, 360);
    for (int each = 0; each < kEach; ++each) {
      const Point speck = at + heading(start + (each * 137.5)) * (radius * (0.2 + (0.09 * each)));
      add_line(specks, speck, speck + Point{0.01, 0});
    }
  }
  sketch.stroke(specks, colour, radius * 0.18);
}

void tufts(Sketch& sketch, const std::vector<Point>& places, Inches height, const QColor& colour) {
  QPainterPath grass;
  for (const Point at : places) {
    grass.addPath(tuft(at - sketch.up() * (height * 0.4), sketch.up(), height * sketch.vary(0.8, 1.15)));
  }
  sketch.stroke(grass, colour, kLineWidth * 0.9);
}

}  // namespace terrain::art
