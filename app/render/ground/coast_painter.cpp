#include "app/render/ground/coast_painter.h"

#include <algorithm>

#include "app/render/art/illustrations.h"
#include "app/render/ground/ground_painter.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/hatching.h"
#include "core/geometry/curve.h"

namespace terrain {
namespace {

double paleness_of_coast(Style style) { return style == Style::Pale ? 0.62 : 0; }

/// The parts of a line that are on the table, and over `room` from the side of any river, or of any road too.
std::vector<Polyline> clear_parts(const Polyline& line, const Scenery& scenery, Inches room,
                                  bool of_roads_too = false) {
  std::vector<Polyline> parts(1);
  for (const Point point : resampled(line, 0.3)) {
    const auto is_near = [&](const Route& way) {
      return (way.is_water() || of_roads_too) &&
             distance(nearest_on_line(*way.points, point), point) < (way.width / 2) + room;
    };
    if (scenery.table.box().grown(-0.05).contains(point) && std::ranges::none_of(scenery.ways, is_near)) {
      parts.back().push_back(point);
    } else if (!parts.back().empty()) {
      parts.emplace_back();
    }
  }
  std::erase_if(parts, [](const Polyline& part) { return part.size() < 3; });
  return parts;
}

/// A line of surf about so far out, which comes nearer and goes further as it runs along.
Polyline breaker(const Shore& shore, Inches out, Degrees phase) {
  Polyline line = shore.line(-out);
  for (std::size_t point = 0; point < line.size(); ++point) {
    const Inches along = shore.along_to(point);
    const double sway =
        std::sin(radians(phase + (47 * along))) + (0.6 * std::sin(radians((2 * phase) + (113 * along))));
    line[point] = line[point] + (shore.inland() * (sway * (0.05 + (0.1 * out))));
  }
  return smooth_curve(line);
}

void paint_surf(QPainter& painter, const Scenery& scenery, const Shore& shore) {
  const auto phase = static_cast<Degrees>(scenery.look_seed % 360);
  for (const Polyline& part : clear_parts(smooth_curve(shore.line()), scenery, 1)) {
    stroke_shape(painter, line_path(part), round_pen(palette::faded(palette::kFoam, 0.35), 0.26));
    stroke_shape(painter, line_path(part), round_pen(palette::kFoam, 0.09));
  }
  for (const auto& [out, dashes] : {std::pair{0.45, Dashes{palette::faded(palette::kFoam, 0.75), 0.07, 5.3, 0.9}},
                                    {1.05, {palette::faded(palette::kFoam, 0.5), 0.06, 3.4, 1.9}},
                                    {1.8, {palette::faded(palette::kFoam, 0.28), 0.05, 2.1, 3.2}}}) {
    Polyline line = breaker(shore, out, phase + (100 * out));
    // The water in a harbour is still.
    for (Point& point : line)
      point = shore.bank_at(shore.along(point)) == Bank::Quay ? shore.place(shore.along(point), -99) : point;
    for (const Polyline& run : clipped(line, scenery.table.box().grown(-0.1))) {
      Polyline kept = run;
      std::erase_if(kept, [&shore](Point point) { return shore.in(point) < 0.15; });
      for (const Polyline& part : kept.size() > 1 ? clear_parts(kept, scenery, 0.2) : std::vector<Polyline>())
        stroke_dashed(painter, line_path(part), dashes);
    }
  }
}

/// Where trees stand on the land of a game at sea.
Polyline wooded_places(const Scenery& scenery, const Shore& shore) {
  Chance chance(scenery.look_seed, "hinterland");
  Polyline places;
  const auto clumps = std::min(40, static_cast<int>(area_of(shore.dry_ground()) / 14));
  for (int clump = 0; clump < clumps; ++clump) {
    const Inches along = chance.between(0, shore.length());
    const Point middle = shore.place(along, chance.between(shore.water_at(along), shore.breadth()));
    for (int tree = 0; tree < 5; ++tree) {
      const Point way = heading(chance.between(0, 360));
      const Point at = middle + (way * chance.between(0.3, 1.5));
      if (shore.offshore(at) < -2 && scenery.table.box().grown(-0.85).contains(at)) places.push_back(at);
    }
  }
  return places;
}

/// Each bank has its own sign along the water's edge: dots for sand, teeth for rock, and a wall for a quay.
void paint_bank_sign(QPainter& painter, Bank bank, const Polyline& edge, Point inland, Inches unit) {
  Polyline inner = moved(edge, inland * 0.5);
  if (bank == Bank::Sand) {
    stroke_dashed(painter, line_path(inner), {Qt::black, 0.09 * unit, 0.01, 0.42 * unit});
    stroke_dashed(painter, line_path(moved(edge, inland * 0.95)), {Qt::black, 0.07 * unit, 0.01, 0.75 * unit});
  } else if (bank == Bank::Rock) {
    for (std::size_t point = 0; point < inner.size(); point += 2) inner[point] = edge[point];
    stroke_shape(painter, line_path(inner), round_pen(Qt::black, 0.06 * unit));
  } else {
    stroke_shape(painter, line_path(inner), round_pen(Qt::black, 0.14 * unit));
  }
}

}  // namespace

void paint_beach(QPainter& painter, const Scenery& scenery, Style style) {
  if (scenery.shore)
    paint_colours(painter, beach_colours(scenery, *scenery.shore, shown_part(painter, scenery.table)),
                  paleness_of_coast(style));
}

void paint_sea(QPainter& painter, const Scenery& scenery, Style style) {
  if (!scenery.shore) return;
  const Shore& shore = *scenery.shore;
  const Box part = shown_part(painter, scenery.table);
  const bool is_at_sea = ground_style(scenery.ground).is_sea();
  const auto draw = [&](std::string_view id, const Polyline& places) {
    if (!places.empty() && part.touches(bounds(places).grown(3)))
      art::illustrate(painter, id, {{}, 0, scenery.look_seed, places}, scenery.table.box());
  };
  for (const Point end : scenery.landings)
    art::illustrate(painter, "landing",
                    {end, shore.seaward_at(shore.along(end)), scenery.look_seed, art::plank({}, 2.4, 2.4)},
                    scenery.table.box());
  paint_colours(painter, sea_colours(scenery, shore, part), paleness_of_coast(style));
  if (style == Style::Colour && !is_at_sea && part.width() > 0 && part.height() > 0)
    paint_ground_marks(painter, scenery, part, ground_style("sea"));
  paint_surf(painter, scenery, shore);
  for (const Polyline& stretch : shore.stretches_of(Bank::Rock)) {
    for (const Polyline& run : clipped(stretch, scenery.table.box().grown(-1.1))) {
      for (const Polyline& rocks : clear_parts(run, scenery, 0.7, true)) draw("sea-rocks", rocks);
    }
  }
  for (const Polyline& stretch : shore.stretches_of(Bank::Quay)) {
    for (const Polyline& wall : clear_parts(stretch, scenery, 0.1)) draw("quay", wall);
  }
  if (is_at_sea) draw("coastal-trees", wooded_places(scenery, shore));
}

void paint_line_coast(QPainter& painter, const Scenery& scenery, Inches unit) {
  if (!scenery.shore) return;
  const Shore& shore = *scenery.shore;
  if (ground_style(scenery.ground).is_sea()) {
    paint_marking(painter, shore.dry_ground(), {Hatch::Tufts, Edging::None}, 1.4 * unit);
  } else {
    fill_shape(painter, polygon_path(shore.sea()), Qt::white);
    paint_marking(painter, shore.sea(-1.1), {Hatch::Waves, Edging::None}, 1.5 * unit);
  }
  for (const auto& [inland, width] : {std::pair{0.0, 0.14}, {-0.35, 0.05}, {-0.8, 0.03}}) {
    for (const Polyline& part : clear_parts(smooth_curve(shore.line(inland)), scenery, -0.05))
      stroke_shape(painter, line_path(part), round_pen(Qt::black, width * unit));
  }
  for (const Bank bank : {Bank::Sand, Bank::Rock, Bank::Quay}) {
    for (const Polyline& stretch : shore.stretches_of(bank)) {
      for (const Polyline& part : clear_parts(stretch, scenery, 0.1, bank != Bank::Quay)) {
        paint_bank_sign(painter, bank, part, shore.inland(), unit);
      }
    }
  }
}

}  // namespace terrain
