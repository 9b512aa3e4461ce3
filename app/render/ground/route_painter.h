#pragma once

#include <QPainter>
#include <string_view>
#include <vector>

#include "app/render/ground/scenery.h"
#include "app/render/paint/fast_paint.h"
#include "core/board/board.h"

namespace terrain {

/// Paints roads, rivers and streams so that their branches run into each other and stop at the table's edge. Banks and
/// roads take their colours from the board's `ground`.
void paint_routes(QPainter& painter, const std::vector<Route>& routes, TableSize table, std::string_view ground = {});

/// Opens each pool that lies against a river into it.
void paint_inlets(QPainter& painter, const Scenery& scenery);

/// Ruts or ripples, this share of the route's width from its middle. They stop short of the table's edge.
void paint_streaks(QPainter& painter, const Route& route, TableSize table, double share, const Dashes& dashes);
/// Wavy lines along a water.
void paint_current(QPainter& painter, const Route& route, TableSize table, const QPen& pen);

/// The first `share` of a route, for drawing it a little at a time.
Route start_of(Route route, double share);

/// The ground that the route covers.
QPainterPath route_shape(const Route& route, TableSize table);

}  // namespace terrain
