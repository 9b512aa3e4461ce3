#include "app/render/ground/route_painter.h"

#include <algorithm>

#include "app/render/art/shapes.h"
#include "app/render/ground/ground_style.h"
#include "app/render/paint/palette.h"
#include "core/geometry/curve.h"
#include "core/plan/chance.h"

namespace terrain {
namespace {

bool is_at_edge(Point point, TableSize table) { return !table.box().grown(-0.05).contains(point); }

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

/// A route's points are about an inch apart, which would show as corners round the outside of a bend.
Polyline eased(const Polyline& line) {
  constexpr Inches kReach = 0.9;
  constexpr double kStraight = 0.997;
  Polyline smooth{line.front()};
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    const Point back = line[i - 1] - line[i];
    const Point onward = line[i + 1] - line[i];
    if (-dot(back, onward) >= kStraight * length(back) * length(onward)) {
      smooth.push_back(line[i]);
      continue;
    }
    const Point in = line[i] + back * std::min(0.5, kReach / length(back));
    const Point out = line[i] + onward * std::min(0.5, kReach / length(onward));
    for (const double t : {0.125, 0.375, 0.625, 0.875})
      smooth.push_back(between(between(in, line[i], t), between(line[i], out, t), t));
  }
  smooth.push_back(line.back());
  return smooth;
}

/// A band along the line. An end inside the table is rounded, and one at its edge is cut off there: SVG has no
/// clipping.
QPainterPath ribbon(const Polyline& line, Inches half_width, Inches waver, TableSize table) {
  Polygon band;
  const auto add_side = [&](const Polyline& way) {
    const Polyline side = eased(beside(way, -half_width, waver));
    band.insert(band.end(), side.begin(), side.end());
    const Degrees onwards = bearing(way.back() - way[way.size() - 2]);
    if (is_at_edge(way.back(), table) && is_at_edge(way.back() + heading(onwards) * half_width, table)) {
      // It runs well past the edge, so that both sides reach it even at a slant or a corner.
      const Point beyond = way.back() + heading(onwards) * (half_width * 4);
      band.push_back(beyond - heading(onwards + 90) * half_width);
      band.push_back(beyond + heading(onwards + 90) * half_width);
      return;
    }
    for (int turn = -75; turn <= 75; turn += 15)
      band.push_back(way.back() + heading(onwards + turn) * (half_width * 0.98));
  };
  add_side(line);
  add_side(Polyline(line.rbegin(), line.rend()));
  return polygon_path(band).intersected(polygon_path(table.box().corners()));
}

struct Layer {
  QColor colour;
  /// A share of the route's half width, and inches added to that.
  double share;
  Inches extra;
  Inches waver;
};

/// 1 for a route of the usual width or more. A narrower one wavers less, and has narrower banks.
double scale_of(const Route& route) { return std::min(1.0, route.width / 3); }

/// Each layer is laid on every route before the next, which is what makes them join without a seam.
void paint_layers(QPainter& painter, const std::vector<Route>& routes, TableSize table,
                  const std::vector<Layer>& layers) {
  for (const Layer& layer : layers) {
    for (const Route& route : routes) {
      const Inches half_width = (route.width / 2 * layer.share) + layer.extra;
      fill_shape(painter, ribbon(*route.points, half_width, layer.waver * scale_of(route), table), layer.colour);
    }
  }
}

/// Reeds and stones along both banks, which keep off the other routes.
void paint_banks(QPainter& painter, const Route& water, const std::vector<Route>& routes, TableSize table,
                 const QColor& reed) {
  constexpr int kMostClumps = 60;
  const Inches whole = line_length(*water.points);
  const int clumps = std::min(kMostClumps, static_cast<int>(whole / 1.7));
  Chance chance(static_cast<Seed>(water.id), "banks");
  QPainterPath reeds = heap();
  QPainterPath stones;
  for (int clump = 0; clump < clumps; ++clump) {
    const LinePlace place = place_along(*water.points, whole * (clump + chance.between(0.1, 0.9)) / clumps);
    const Point at = place.at + heading(place.direction + (chance.coin() ? 90 : -90)) * ((water.width / 2) + 0.16);
    const Point along = heading(place.direction) * 0.27;
    const bool is_reed = chance.coin();
    const Inches size = chance.between(0.8, 1.2) * std::sqrt(scale_of(water));
    const auto covers = [&](const Route& other) {
      return other.id != water.id && distance(nearest_on_line(*other.points, at), at) < (other.width / 2) + 0.7;
    };
    if (!table.box().grown(-0.8).contains(at) || std::ranges::any_of(routes, covers)) continue;
    if (is_reed) {
      for (const double step : {-0.6, 0.6})
        reeds.addPath(art::rosette(at + along * step, (0.3 + (0.1 * step)) * size, 9, place.direction * step));
    } else {
      stones.addPath(circle_path(at, 0.15 * size));
      stones.addPath(circle_path(at + along * size, 0.09 * size));
    }
  }
  fill_marks(painter, reeds, reed);
  fill_marks(painter, stones.translated(0.05, 0.06), palette::kShadow);
  paint_marks(painter, stones, palette::kStone.lighter(108), round_pen(palette::kStone.darker(150), 0.025));
}

void paint_roads(QPainter& painter, const std::vector<Route>& roads, TableSize table, const GroundStyle& style) {
  const QColor dust = palette::mixed(style.road, style.trodden, 0.7).darker(103);
  paint_layers(painter, roads, table,
               {{palette::faded(dust, 0.45), 1, 0.08, 0.14},
                {dust, 1, -0.04, 0.1},
                {palette::mixed(dust, style.road, 0.6), 0.86, 0, 0.16},
                {style.road, 0.7, 0, 0.2}});
  for (const Route& road : roads) {
    for (const double side : {-0.17, 0.17}) {
      paint_streaks(painter, road, table, side,
                    {palette::mixed(style.road, style.rut, 0.22), 0.11 * road.width, 7 + (9 * side), 0.4});
      paint_streaks(painter, road, table, side,
                    {palette::mixed(style.road, style.rut, 0.62), 0.03 * road.width, 1.9 + (3 * side), 0.55});
    }
    paint_streaks(painter, road, table, 0.01,
                  {palette::mixed(style.road, style.rich, 0.45), 0.035 * road.width, 0.12, 0.83});
    paint_streaks(painter, road, table, -0.025,
                  {palette::mixed(style.road, style.rich, 0.3), 0.05 * road.width, 0.3, 1.37});
  }
}

void paint_waters(QPainter& painter, std::vector<Route> waters, TableSize table, const GroundStyle& style) {
  constexpr int kDepths = 4;
  std::vector<Layer> shallows{{style.bank.darker(116), 1, 0.09, 0.1}, {style.water[0], 1, 0, 0.08}};
  std::vector<Layer> channel;
  for (int depth = 1; depth <= kDepths; ++depth) {
    const double share = static_cast<double>(depth) / kDepths;
    shallows.push_back(
        {palette::mixed(style.water[0], style.water[1], share), 1 - (0.32 * share), 0, 0.08 + (0.06 * share)});
    channel.push_back(
        {palette::mixed(style.water[1], style.water[2], share), 0.68 - (0.5 * share), 0, 0.14 + (0.06 * share)});
  }
  paint_layers(painter, waters, table, shallows);
  // A stream is too shallow for a dark channel or for ripples, and either would show as a line out into a river.
  std::erase_if(waters, [](const Route& water) { return water.kind->is_shallow; });
  paint_layers(painter, waters, table, channel);
  for (const Route& river : waters) {
    for (const double side : {-0.3, -0.1, 0.13, 0.31})
      paint_streaks(painter, river, table, side,
                    {palette::mixed(style.water[1], palette::kFoam, 0.5), 0.04, 0.9 + side, 2.7 + (4 * side)});
  }
}

/// The middle of the strip of land between a pool and a river, where it is too thin to stand on.
QPainterPath narrow_bank(const Polygon& pool, const Route& river, TableSize table) {
  constexpr Inches kNarrowest = 0.55;
  QPainterPath bank;
  bool is_running = false;
  for (const Point shore : pool) {
    const Point middle = nearest_on_line(*river.points, shore);
    const Inches apart = distance(middle, shore) - (river.width / 2);
    const bool is_narrow = apart < kNarrowest && apart > 0 && table.box().grown(-1).contains(shore);
    if (is_narrow) {
      const Point at = between(shore, middle, apart / distance(middle, shore) / 2);
      if (!is_running) bank.moveTo(at.x + 0.01, at.y);
      bank.lineTo(at.x, at.y);
    }
    is_running = is_narrow;
  }
  return bank;
}

}  // namespace

void paint_streaks(QPainter& painter, const Route& route, TableSize table, double share, const Dashes& dashes) {
  const Polyline line = eased(beside(*route.points, route.width * share, 0.1 * scale_of(route)));
  for (const Polyline& part : clipped(line, table.box().grown(-0.15))) stroke_dashed(painter, line_path(part), dashes);
}

void paint_current(QPainter& painter, const Route& route, TableSize table, const QPen& pen) {
  constexpr Inches kStep = 0.25;
  const Polyline even = resampled(*route.points, std::max(kStep, line_length(*route.points) / 1000));
  for (const double share : route.width < 2 ? std::vector{0.0} : std::vector{-0.2, 0.2}) {
    Polyline wave = alongside(even, route.width * share);
    const Polyline crest = alongside(even, (route.width * share) + 0.14);
    for (std::size_t i = 0; i < wave.size(); ++i) wave[i] = i % 4 < 2 ? wave[i] : crest[i];
    for (const Polyline& part : clipped(wave, table.box().grown(-0.15))) stroke_shape(painter, line_path(part), pen);
  }
}

void paint_routes(QPainter& painter, const std::vector<Route>& routes, TableSize table, std::string_view ground) {
  const GroundStyle& style = ground_style(ground);
  std::vector<Route> roads;
  std::vector<Route> waters;
  for (const Route& route : routes) (route.is_water() ? waters : roads).push_back(route);
  paint_roads(painter, roads, table, style);
  paint_waters(painter, waters, table, style);
  for (const Route& water : waters)
    paint_banks(painter, water, routes, table, ground == "winter" ? style.rut : palette::kLeaf);
}

void paint_inlets(QPainter& painter, const Scenery& scenery) {
  const std::array<QColor, 3>& water = ground_style(scenery.ground).water;
  for (const Footing& pool : scenery.footings) {
    for (const Route& river : scenery.routes) {
      if (pool.feature != Feature::Water || !river.is_water()) continue;
      const QPainterPath bank = narrow_bank(*pool.outline, river, scenery.table);
      stroke_shape(painter, bank, round_pen(palette::mixed(water[0], water[1], 0.15), 1.3));
      stroke_shape(painter, bank, round_pen(palette::mixed(water[0], water[1], 0.35), 0.9));
    }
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

QPainterPath route_shape(const Route& route, TableSize table) {
  return ribbon(*route.points, route.width / 2, 0, table);
}

}  // namespace terrain
