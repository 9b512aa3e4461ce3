#include <algorithm>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/shapes.h"
#include "core/placement/outline.h"

/// Man-made cover.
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
  sketch.shadow(circle_path(centre, radius), radius * 0.28);
  sketch.draw(circle_path(centre, radius), sketch.varied({0xC4, 0x9A, 0x58}));
  stroke_dashed(sketch.painter(), circle_path(centre, radius * 0.83),
                {palette::kDarkWood, radius * 0.13, radius * 0.16, radius * 0.26});
  sketch.draw(circle_path(centre, radius * 0.64), {0x7E, 0x62, 0x42}, palette::kDarkWood);
  sketch.fill(circle_path(centre + sketch.sun() * (radius * 0.14), radius * 0.34), {0x98, 0x7C, 0x56});
}

void fences(Sketch& sketch) {
  const Polyline line = corner_line(sketch, 0.22);
  sketch.stroke(line_path(line), palette::faded(palette::kLeaf, 0.3), 0.7);
  std::vector<Point> posts{line.front()};
  for (std::size_t arm = 1; arm < line.size(); ++arm) {
    const int bays = std::clamp(static_cast<int>(std::lround(distance(line[arm - 1], line[arm]) / 1.15)), 1, 60);
    for (int bay = 1; bay <= bays; ++bay)
      posts.push_back(between(line[arm - 1], line[arm], static_cast<double>(bay) / bays));
  }
  for (std::size_t post = 1; post < posts.size(); ++post) {
    const Point step = posts[post] - posts[post - 1];
    for (const double side : {-0.11, 0.11}) {
      const Point middle = between(posts[post - 1], posts[post], 0.5) + heading(bearing(step) + 90) * side;
      const QPainterPath rail =
          polygon_path(plank(middle, length(step), 0.12, bearing(step) - 90 + sketch.vary(-2.5, 2.5)));
      sketch.leaf_shadow(rail, 0.3);
      paint_shape(sketch.painter(), rail, sketch.varied(palette::kWood.lighter(112)),
                  round_pen(palette::kDarkWood.darker(130), kLineWidth * 0.7));
    }
  }
  for (const Point post : posts) {
    sketch.shadow(circle_path(post, 0.17), 0.15);
    sketch.draw(circle_path(post, 0.17), palette::kDarkWood.lighter(120));
    sketch.fill(circle_path(post, 0.09), palette::kWood.lighter(125));
  }
}

void stone_walls(Sketch& sketch) {
  const Polyline line = corner_line(sketch, 0);
  const Inches thickness = 2 * (line[0].y - sketch.box().top);
  sketch.shadow(polygon_path(sketch.outline()), 0.16);
  masonry(sketch, line[0], line[1], thickness * 0.9, 0.75);
  masonry(sketch, line[1], line[2], thickness * 0.9, 0.75);
  const QPainterPath pier = polygon_path(plank(line[1], thickness, thickness));
  sketch.draw(pier, palette::kStone.lighter(112));
  sketch.draw(polygon_path(plank(line[1], thickness * 0.55, thickness * 0.55)), palette::kStone.lighter(124),
              palette::kStone.darker(150));
}

void barricades(Sketch& sketch) {
  const Box box = sketch.box();
  const Inches radius = box.height() * 0.25;
  const Inches middle = box.top + (box.height() * 0.56);
  sketch.fill(box_path({box.left, box.top + (radius * 0.7), box.right, box.bottom}, radius),
              palette::faded(palette::kEarth, 0.7));
  const int stakes = std::clamp(static_cast<int>(box.width() / (radius * 0.95)), 2, 60);
  for (int stake = 0; stake < stakes; ++stake) {
    const Inches x = box.left + (box.width() * (stake + 0.5) / stakes);
    const Point tip{x + (radius * (stake % 2 == 0 ? 0.3 : -0.3)), box.top + sketch.vary(0, 0.12)};
    const Inches half = radius * 0.17;
    const Polygon shape{
        {x - half, middle}, tip + Point{-half, radius * 0.5}, tip, tip + Point{half, radius * 0.5}, {x + half, middle}};
    sketch.shadow(polygon_path(shape), 0.12);
    sketch.draw(polygon_path(shape), sketch.varied(palette::kWood.lighter(115)));
  }
  sketch.draw(
      polygon_path(plank({0, box.bottom - (radius * 0.45)}, box.width() * 0.94, radius * 0.5, sketch.vary(-1, 1))),
      palette::kDarkWood.lighter(130));
  const int baskets = std::clamp(static_cast<int>(box.width() / (radius * 1.95)), 1, 40);
  for (int basket = 0; basket < baskets; ++basket) {
    gabion(sketch, {box.left + (box.width() * (basket + 0.5) / baskets), middle + sketch.vary(-0.05, 0.05)}, radius);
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
        crate(sketch, at, sketch.vary(0.68, 0.8) * size, turn + sketch.vary(-8, 8));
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
          {"stone-walls", stone_walls}};
}

}  // namespace terrain::art
