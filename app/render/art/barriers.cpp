#include "app/render/art/layers.h"
#include "core/placement/placer/outline.h"

/// Man-made cover, and the strips along a road.
namespace terrain::art {
namespace {

/// The middle line of a corner's two arms.
Polyline corner_line(const Sketch& sketch, Inches end_margin) {
  const Box box = sketch.box();
  const Inches half = std::min(kCornerThickness, box.height() / 2) / 2;
  return {{box.left + end_margin, box.top + half},
          {box.right - half, box.top + half},
          {box.right - half, box.bottom - end_margin}};
}

/// An earth-filled basket.
void gabion(Sketch& sketch, Point centre, Inches radius) {
  sketch.solid(circle_path(centre, radius), sketch.varied({0xC4, 0x9A, 0x58}), radius * 0.28);
  sketch.dashes(circle_path(centre, radius * 0.83), {palette::kDarkWood, radius * 0.13, radius * 0.16, radius * 0.26});
  sketch.draw(circle_path(centre, radius * 0.64), {0x7E, 0x62, 0x42}, palette::kDarkWood);
  sketch.fill(circle_path(centre + sketch.sun() * (radius * 0.14), radius * 0.34), {0x98, 0x7C, 0x56});
}

void fences(Sketch& sketch) {
  const Polyline line = corner_line(sketch, 0.22);
  sketch.stroke(line_path(line), palette::faded(palette::kLeaf, 0.3), 0.7);
  const Places posts = posts_along(line, 1.15);
  for (std::size_t post = 1; post < posts.size(); ++post) {
    const Point step = posts[post] - posts[post - 1];
    for (const double side : {-0.11, 0.11}) {
      const Point middle = between(posts[post - 1], posts[post], 0.5) + heading(bearing(step) + 90) * side;
      const QPainterPath rail = oblong(middle, length(step), 0.12, bearing(step) - 90 + sketch.vary(-2.5, 2.5));
      sketch.leaf_shadow(rail, 0.3);
      paint_shape(sketch.painter(), rail, sketch.varied(palette::kWood.lighter(112)),
                  round_pen(palette::kDarkWood.darker(130), kLineWidth * 0.7));
    }
  }
  for (const Point post : posts) {
    sketch.solid(circle_path(post, 0.17), palette::kDarkWood.lighter(120), 0.15);
    sketch.fill(circle_path(post, 0.09), palette::kWood.lighter(125));
  }
}

void stone_walls(Sketch& sketch) {
  const Polyline line = corner_line(sketch, 0);
  const Inches thickness = 2 * (line[0].y - sketch.box().top);
  sketch.shadow(polygon_path(sketch.outline()), 0.16);
  masonry(sketch, line[0], line[1], thickness * 0.9, 0.75);
  masonry(sketch, line[1], line[2], thickness * 0.9, 0.75);
  sketch.draw(oblong(line[1], thickness, thickness), palette::kStone.lighter(112));
  sketch.draw(oblong(line[1], thickness * 0.55, thickness * 0.55), palette::kStone.lighter(124),
              palette::kStone.darker(150));
}

void barricades(Sketch& sketch) {
  const Box box = sketch.box();
  const Inches radius = box.height() * 0.25;

  sketch.fill(box_path({box.left, box.top + (radius * 0.7), box.right, box.bottom}, radius),
              palette::faded(palette::kEarth, 0.7));
  // Sharpened stakes are crossed along a beam in front, and baskets of earth and loose timber stand behind.
  const Inches front = box.top + (radius * 1.05);
  QPainterPath stakes;
  const int crosses = steps_in(box.width(), radius * 0.95, 60);
  for (int cross = 0; cross < crosses; ++cross) {
    const Point foot{box.left + (box.width() * (cross + 0.5) / crosses), front};
    const Point half = sketch.veer(heading(cross % 2 == 0 ? 24 : -24) * radius, 9, 0.85, 1.05);
    add_line(stakes, foot - half, foot + half);
  }
  sketch.shadow(box_path({box.left + 0.1, front - (radius * 0.2), box.right - 0.1, front + (radius * 0.2)}), 0.13);
  sketch.pole(stakes, {0xCC, 0xAC, 0x78}, radius * 0.13);
  sketch.pole(line_path({box.left + 0.12, front}, {box.right - 0.12, front}), {0x84, 0x60, 0x3C}, radius * 0.3);
  const int baskets = steps_in(box.width(), radius * 1.75);
  const int gap = sketch.pick(1, std::max(1, baskets - 3));
  for (int basket = 0; basket < baskets; ++basket) {
    const Point at{box.left + (box.width() * (basket + 0.5) / baskets), box.bottom - (radius * sketch.vary(0.9, 1.1))};
    if (basket != gap && basket != gap + 1) gabion(sketch, at, radius * sketch.vary(0.78, 0.88));
    for (int board = 0; basket == gap && board < 3; ++board) {
      const Degrees turn = sketch.vary(-9, 9);
      sketch.solid(oblong(at + Point{0.9, 0.42 * (board - 1)} * radius, radius * 3.1, radius * 0.42, turn),
                   sketch.varied(palette::kWood), 0.08);
    }
  }
}

void crates_and_barrels(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.area(palette::faded(palette::kEarth, 0.55));
  const Degrees stacked = sketch.vary(0, 90);
  // Goods stand in stacks, each of crates or of barrels, with a stray one beside it.
  bool are_crates = true;
  for (const Point stack : sketch.cover(2.3 * size, 1.15 * size)) {
    const Degrees turn = stacked + sketch.vary(-20, 20);
    const int count = sketch.pick(2, 4);
    for (int each = 0; each < count; ++each) {
      const Point at = stack + heading(turn + 45 + (90 * each)) * (0.56 * size);
      if (are_crates != (each == 3)) {
        const Inches side = sketch.vary(0.68, 0.8) * size;
        crate(sketch, at, side, turn + sketch.vary(-8, 8));
      } else {
        barrel(sketch, at, 0.37 * size);
      }
    }
    if (are_crates && count > 2) crate(sketch, stack, 0.72 * size, turn + 28);
    are_crates = !are_crates;
  }
}

}  // namespace

Illustrations barriers_illustrations() {
  return {{"barricades", barricades},
          {"crates-and-barrels", crates_and_barrels},
          {"fences", fences},
          {"stone-walls", stone_walls},
          {"europe-fence", layer(along_strip, kRailFence)},
          {"europe-wall", layer(along_strip, kStoneWall)},
          {"bocage", layer(along_strip, kBocage)},
          {"jungle-fence", layer(along_strip, kBambooFence)},
          {"jungle-wall", layer(along_strip, kLogWall)},
          {"desert-fence", layer(along_strip, kThornFence)},
          {"desert-wall", layer(along_strip, kMudWall)},
          {"winter-fence", layer(along_strip, kSnowFence)},
          {"winter-wall", layer(along_strip, kSnowyWall)},
          {"hedge", layer(along_strip, kHawthornHedge)}};
}

}  // namespace terrain::art
