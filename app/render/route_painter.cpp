#include "app/render/route_painter.h"

#include <algorithm>

#include "app/render/ink.h"
#include "app/render/paths.h"

namespace terrain {
namespace {

constexpr Inches kEdgeLine = 0.06;

bool is_at_edge(Point point, Table table) { return !table.box().grown(-0.05).contains(point); }

/// The line moved sideways by `offset`, give or take a slow `waver`.
Polyline beside(const Polyline& line, Inches offset, Inches waver) {
  Polyline side;
  side.reserve(line.size());
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Point along = line[std::min(i + 1, line.size() - 1)] - line[i > 0 ? i - 1 : 0];
    const double phase = (line[i].x * 0.83) + (line[i].y * 0.71) + (offset > 0 ? 2.0 : 0.0);
    const Inches away = offset + (waver * std::sin(phase) * std::cos(phase * 0.37));
    side.push_back(line[i] + heading(bearing(along) + 90) * away);
  }
  return side;
}

/// A band along the line. An end inside the table is rounded, and one at its edge is cut off there: SVG has no
/// clipping.
QPainterPath ribbon(const Polyline& line, Inches half_width, Inches waver, Table table) {
  Polygon band;
  const auto add_side = [&](const Polyline& way) {
    const Polyline side = beside(way, -half_width, waver);
    band.insert(band.end(), side.begin(), side.end());
    const Degrees onwards = bearing(way.back() - way[way.size() - 2]);
    if (is_at_edge(way.back(), table)) {
      band.push_back(side.back() + heading(onwards) * half_width);
      band.push_back(way.back() + heading(onwards) * half_width + heading(onwards + 90) * half_width);
      return;
    }
    for (int turn = -75; turn <= 75; turn += 15)
      band.push_back(way.back() + heading(onwards + turn) * (half_width * 0.98));
  };
  add_side(line);
  add_side(Polyline(line.rbegin(), line.rend()));
  for (Point& point : band) point = table.box().nearest(point);
  return polygon_path(band);
}

struct Layer {
  QColor colour;
  /// A share of the route's half width, and inches added to that.
  double share;
  Inches extra;
  Inches waver;
};

void paint_layers(QPainter& painter, const std::vector<Route>& routes, std::string_view kind, Table table,
                  const std::vector<Layer>& layers) {
  for (const Layer& layer : layers) {
    for (const Route& route : routes) {
      if (route.kind != kind) continue;
      painter.fillPath(ribbon(*route.points, (route.width / 2 * layer.share) + layer.extra, layer.waver, table),
                       layer.colour);
    }
  }
}

/// Ruts or ripples, which stop short of the table's edge.
void paint_streaks(QPainter& painter, const Route& route, Table table, double share, const Dashes& dashes) {
  for (const Polyline& part : clipped(beside(*route.points, route.width * share, 0.1), table.box().grown(-0.15))) {
    stroke_dashed(painter, line_path(part), dashes);
  }
}

}  // namespace

void paint_routes(QPainter& painter, const std::vector<Route>& routes, Table table) {
  paint_layers(painter, routes, kRiver, table, {{ink::mixed(ink::kSand, ink::kGround, 0.25), 1, 0.42, 0.2}});
  paint_layers(painter, routes, kRoad, table,
               {{ink::kRut.darker(112), 1, 0, 0.05},
                {ink::kRoad, 1, -kEdgeLine, 0.05},
                {ink::kRoad.lighter(104), 0.62, 0, 0.12}});
  for (const Route& route : routes) {
    if (route.kind != kRoad) continue;
    paint_streaks(painter, route, table, -0.18, {ink::faded(ink::kRut, 0.7), 0.08, 1.7, 0.5});
    paint_streaks(painter, route, table, 0.18, {ink::faded(ink::kRut, 0.7), 0.08, 1.2, 0.6});
  }
  paint_layers(painter, routes, kRiver, table,
               {{ink::kWaterEdge, 1, 0, 0.08},
                {ink::kWater.lighter(114), 1, -kEdgeLine, 0.08},
                {ink::kWater, 0.72, 0, 0.16},
                {ink::kWater.darker(106), 0.34, 0, 0.2}});
  for (const Route& route : routes) {
    if (route.kind != kRiver) continue;
    paint_streaks(painter, route, table, -0.2, {ink::faded(ink::kFoam, 0.65), 0.07, 0.9, 3.1});
    paint_streaks(painter, route, table, 0.16, {ink::faded(ink::kFoam, 0.65), 0.07, 1.3, 4.4});
  }
}

Route start_of(Route route, double share) {
  const Polyline& whole = *route.points;
  Inches left = std::max(0.05, line_length(whole) * share);
  Polyline start{whole.front()};
  for (std::size_t i = 1; i < whole.size() && left > 0; ++i) {
    const Inches stride = distance(whole[i - 1], whole[i]);
    start.push_back(stride <= left ? whole[i] : between(whole[i - 1], whole[i], left / stride));
    left -= stride;
  }
  route.points = Shared(std::move(start));
  return route;
}

QPainterPath route_shape(const Route& route, Table table) { return ribbon(*route.points, route.width / 2, 0, table); }

}  // namespace terrain
