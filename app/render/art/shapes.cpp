#include "app/render/art/shapes.h"

#include <algorithm>

namespace terrain::art {

QPainterPath star(Point centre, Inches radius, int points, double notch, Degrees start) {
  Polygon corners;
  for (int corner = 0; corner < 2 * points; ++corner) {
    const double reach = corner % 2 == 0 ? 1 + (0.07 * std::sin(start + (corner * 1.3))) : notch;
    corners.push_back(centre + heading(start + (corner * 180.0 / points)) * (radius * reach));
  }
  return polygon_path(corners);
}

QPainterPath rosette(Point centre, Inches radius, int leaves, Degrees start) {
  const Degrees step = 360.0 / leaves;
  Polygon corners;
  corners.reserve(4 * static_cast<std::size_t>(leaves));
  for (int leaf = 0; leaf < leaves; ++leaf) {
    const Point way = heading(start + (step * (leaf + (0.2 * std::sin(start + (leaf * 1.9)))))) *
                      (radius * (0.9 + (0.2 * std::sin(start + (leaf * 2.6)))));
    const Point side = right_of(way) * (1.25 / leaves);
    corners.insert(corners.end(), {centre + way * 0.12 - side * 0.3, centre + way * 0.55 - side,
                                   centre + way + side * 0.7, centre + way * 0.55 + side});
  }
  return polygon_path(corners);
}

QPainterPath lobed(Point centre, Inches radius, int lobes, Degrees start) {
  const auto notch = [&](int lobe) {
    const double jitter = std::sin(start + (lobe * 2.4));
    return centre + heading(start + ((lobe + (0.16 * jitter)) * 360 / lobes)) * (radius * (0.79 + (0.04 * jitter)));
  };
  Point from = notch(lobes - 1);
  QPainterPath path(to_qt(from));
  for (int lobe = 0; lobe < lobes; ++lobe) {
    const Point to = notch(lobe);
    const Point out = Point{to.y - from.y, from.x - to.x} * 0.46;
    path.cubicTo(to_qt(from + out), to_qt(to + out), to_qt(to));
    from = to;
  }
  return path;
}

QPainterPath blot(Sketch& sketch, Point centre, Inches across, Inches down) {
  constexpr int kCorners = 7;
  Polygon corners;
  for (int corner = 0; corner < kCorners; ++corner) {
    const Point out = heading(corner * 360.0 / kCorners) * sketch.vary(0.4, 0.62);
    corners.push_back(centre + Point{out.x * across, out.y * down});
  }
  return smooth_path(corners);
}

QPainterPath blots(Sketch& sketch, const Places& places, Inches across, Inches down) {
  QPainterPath all = heap();
  for (const Point at : places) all.addPath(blot(sketch, at, across, down));
  return all;
}

QPainterPath upright_cross(Point middle, Point up) {
  QPainterPath path = line_path(middle + up, middle - up);
  add_line(path, middle + up * 0.3 - right_of(up) * 0.65, middle + up * 0.3 + right_of(up) * 0.65);
  return path;
}

QPainterPath beam(Point from, Point to, Inches width, Inches extra) {
  return oblong(between(from, to, 0.5), width, distance(from, to) + extra, bearing(to - from));
}

QPainterPath oval(Point centre, Inches across, Inches down, Degrees turn) {
  return QTransform().translate(centre.x, centre.y).rotate(turn).scale(across, down).map(circle_path({}, 0.5));
}

QPainterPath discs(const Places& centres, Inches radius) {
  QPainterPath path = heap();
  for (const Point centre : centres) path.addEllipse(to_qt(centre), radius, radius);
  return path;
}

Polyline circuit(Polygon shape) {
  shape.push_back(shape.front());
  return shape;
}

Polyline arc_round(Point centre, Inches radius, Degrees start, Degrees sweep, int steps) {
  Polyline arc;
  for (int step = 0; step <= steps; ++step) arc.push_back(centre + heading(start + (sweep * step / steps)) * radius);
  return arc;
}

Polygon rounder(Polygon ring, Inches radius, double share) {
  for (Point& point : ring) point = between(point, heading(bearing(point)) * radius, share);
  return ring;
}

int steps_in(Inches whole, Inches step, int most) {
  return static_cast<int>(std::clamp(std::round(whole / std::max(step, 1e-3)), 1.0, static_cast<double>(most)));
}

std::vector<Box> cells_of(const Box& box, int columns, int rows) {
  const Box first{box.left, box.top, box.left + (box.width() / columns), box.top + (box.height() / rows)};
  std::vector<Box> cells;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      cells.push_back(first.moved({first.width() * column, first.height() * row}));
    }
  }
  return cells;
}

Places grid_in(const Box& box, Inches across, Inches down, int most) {
  Places middles;
  for (const Box& cell : cells_of(box, steps_in(box.width(), across, most), steps_in(box.height(), down, most))) {
    middles.push_back(cell.centre());
  }
  return middles;
}

QPainterPath rows_in(const Box& box, Inches spacing) {
  QPainterPath lines;
  for (const Box& row : cells_of(box, 1, steps_in(box.height(), spacing))) {
    add_line(lines, {row.left, row.centre().y}, {row.right, row.centre().y});
  }
  return lines;
}

QPainterPath columns_in(const Box& box, Inches spacing) {
  QPainterPath lines;
  for (const Box& column : cells_of(box, steps_in(box.width(), spacing), 1)) {
    add_line(lines, {column.centre().x, column.top}, {column.centre().x, column.bottom});
  }
  return lines;
}

Box inset(const Box& box, Inches by) { return box.grown(-std::min({by, box.width() * 0.4, box.height() * 0.4})); }

}  // namespace terrain::art
