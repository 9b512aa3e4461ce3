#include "app/render/art/trees.h"

namespace terrain::art {
namespace {

struct Tree {
  Point at;
  Inches radius = 0;
  Degrees start = 0;
};
using Storey = std::vector<Tree>;

/// Sorts trees into storeys in which none overlap, so that a whole storey can be painted as one path.
std::vector<Storey> storeys_of(Sketch& sketch, const Places& places, Inches radius) {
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

constexpr Inches kLargestBush = 0.62;
constexpr QColor kYellowLeaf{0x94, 0xAC, 0x34};
constexpr QColor kBlueLeaf{0x22, 0x6C, 0x50};

/// The small clumps that a crown is made of, each toned by its place against the light.
void paint_clumps(Sketch& sketch, const Storey& storey, const QColor& leaf) {
  constexpr Degrees kGoldenAngle = 137.5;
  Tones clumps = tones_of({leaf.darker(140), leaf.darker(117), leaf, palette::mixed(leaf, {0xC8, 0xE4, 0x68}, 0.2),
                           palette::mixed(leaf, {0xD8, 0xEC, 0x78}, 0.42)});
  for (const Tree& tree : storey) {
    const int count = std::clamp(static_cast<int>(tree.radius * 19) - 3, 5, 40);
    const Inches size = tree.radius * 1.1 / std::sqrt(count + 2.0);
    for (int clump = 0; clump < count; ++clump) {
      const double out = std::sqrt((clump + 0.4) / count);
      const Point way = heading(tree.start + (clump * kGoldenAngle));
      const double light =
          2.9 + (2.0 * out * dot(way, sketch.sun())) - (0.7 * out) + (1.05 * std::sin(tree.start + (clump * 2.3)));
      clumps.at(static_cast<std::size_t>(std::clamp(light, 0.0, 4.5)))
          .shapes.addPath(lobed(tree.at + way * (out * (tree.radius - (0.85 * size))),
                                size * (1.08 + (0.15 * std::sin(clump * 1.7))), 5, tree.start + (clump * 50)));
    }
  }
  sketch.fill(clumps);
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

double plant_size(const Sketch& sketch) {
  return sketch.detail() * std::clamp(std::sqrt(sketch.box().width() * sketch.box().height()) / 9, 1.0, 1.7);
}

void broadleaves(Sketch& sketch, const Places& places, Inches radius, const QColor& leaf) {
  for (const Storey& storey : storeys_of(sketch, places, radius)) {
    const QColor green = sketch.varied(leaf);
    const QColor tinge = sketch.pick(0, 1) == 0 ? kYellowLeaf : kBlueLeaf;
    const QColor colour = palette::mixed(green, tinge, sketch.vary(0, 0.3));
    const QPainterPath whole = each_of(storey, [](const Tree& tree) {
      return lobed(tree.at, tree.radius, tree.radius < kLargestBush ? 7 : 11, tree.start);
    });
    sketch.leaf_shadow(whole, radius * 0.62);
    if (sketch.is_casting()) continue;
    sketch.fill(whole, colour.darker(175));
    paint_clumps(sketch, storey, colour);
  }
}

void conifers(Sketch& sketch, const Places& places, Inches radius, const Needles& needles) {
  for (const Storey& storey : storeys_of(sketch, places, radius)) {
    const QColor colour = sketch.varied(needles.colour);
    const auto boughs = [&](double share, int points) {
      return each_of(storey, [&](const Tree& tree) {
        const Point middle = tree.at + sketch.sun() * (tree.radius * 0.3 * (1 - share));
        return star(middle, tree.radius * share, points, 0.68, tree.start + (share * 50));
      });
    };
    const QPainterPath whole = boughs(1, 15);
    sketch.leaf_shadow(whole, radius * 0.8);
    sketch.fill(whole, colour.darker(135));
    sketch.fill(boughs(0.84, 13), colour);
    sketch.fill(boughs(0.64, 11), palette::mixed(colour, needles.tips, 0.35));
    sketch.fill(boughs(0.44, 9), palette::mixed(colour, needles.tips, 0.7));
    sketch.fill(boughs(0.24, 6), needles.tips);
  }
}

void fronded(Sketch& sketch, const Places& places, Inches radius, const Fronds& fronds) {
  for (const Storey& storey : storeys_of(sketch, places, radius)) {
    const QColor green = sketch.varied(fronds.colour, 8);
    for (const double ring : {1.0, 0.64}) {
      const QColor colour = ring < 1 ? palette::mixed(green, {0xC4, 0xE0, 0x58}, 0.3) : green.darker(112);
      Tones sides = tones_of({colour.darker(120), colour.lighter(108)});
      const int count = ring < 1 ? fronds.count - 2 : fronds.count;
      for (const Tree& tree : storey) {
        for (int each = 0; each < count; ++each) {
          const Degrees way = tree.start + (ring * 60) + (each * 360.0 / count) + sketch.vary(-9, 9);
          const Tree grown{tree.at, tree.radius * ring * sketch.vary(0.86, 1.05)};
          sides.at(dot(heading(way), sketch.sun()) > 0 ? 1 : 0).shapes.addPath(frond(grown, way, fronds));
        }
      }
      for (const Tone& side : sides) sketch.leaf_shadow(side.shapes, radius * 0.62 * ring);
      sketch.fill(sides);
    }
  }
  sketch.fill(discs(places, radius * 0.07), fronds.fruit);
}

void rosettes(Sketch& sketch, const Places& places, Inches radius, const QColor& leaf, int leaves) {
  Tones plants = tones_of({leaf.darker(138), leaf.darker(116), leaf});
  QPainterPath hearts = heap();
  for (const Point at : places) {
    const Inches size = radius * sketch.vary(0.7, 1.2);
    const Degrees start = sketch.vary(0, 360);
    Tone& tone = sketch.one_of(plants);
    if (sketch.is_casting()) continue;
    tone.shapes.addPath(rosette(at, size, leaves, start));
    hearts.addPath(rosette(at + sketch.sun() * (size * 0.12), size * 0.6, leaves - 3, start + 20));
  }
  sketch.fill(plants);
  sketch.fill(hearts, palette::mixed(leaf, {0xDC, 0xEC, 0x84}, 0.2));
}

void bare_trees(Sketch& sketch, const Places& places, Inches radius, const QColor& bark) {
  constexpr int kLimbs = 6;
  QPainterPath limbs;
  QPainterPath twigs;
  QPainterPath shades = heap();
  for (const Point at : places) {
    shades.addPath(star(at, radius * 0.85, kLimbs, 0.16, 40 * at.x));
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
  sketch.leaf_shadow(shades, radius * 0.55);
  sketch.stroke(twigs, bark, radius * 0.045);
  sketch.stroke(limbs, bark, radius * 0.1);
  sketch.fill(discs(places, radius * 0.14), bark);
}

void fruit(Sketch& sketch, const Places& places, Inches radius, const QColor& colour) {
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

void tufts(Sketch& sketch, const Places& places, Inches height, const QColor& colour) {
  QPainterPath grass;
  for (const Point at : places) {
    const Point up = sketch.up() * (height * sketch.vary(0.8, 1.15));
    for (const double lean : {-0.55, -0.2, 0.15, 0.55}) {
      const Point root = at - sketch.up() * (height * 0.4) + right_of(up) * (lean * 0.3);
      const Point blade = up * (1 - (std::abs(lean) * 0.55));
      grass.moveTo(to_qt(root));
      grass.quadTo(to_qt(root + blade * 0.6), to_qt(root + blade + right_of(up) * (lean * 0.75)));
    }
  }
  sketch.stroke(grass, colour, kLineWidth * 0.9);
}

void bulrushes(Sketch& sketch, const Places& places, double size) {
  tufts(sketch, places, 0.65 * size, {0x40, 0x5C, 0x28});
  QPainterPath heads;
  for (const Point at : places) add_line(heads, at + sketch.up() * (0.25 * size), at + sketch.up() * (0.42 * size));
  sketch.stroke(heads, palette::kDarkWood, 0.1 * size);
}

}  // namespace terrain::art
