#pragma once

#include <QPainter>
#include "app/render/map/sight_painter.h"
#include "app/render/paint/style.h"
#include "core/plan/plan.h"

namespace terrain {

/// The room that the rulers and the square names take round the table, in points.
inline constexpr double kSheetMapRim = 24;

/// The map on a set-up sheet: the table inside rulers, with a numbered label for each piece. The painter's origin is
/// the table's top left, and `scale` is points to an inch of table.
void paint_sheet_map(QPainter& painter, const Plan& plan, Style style, Overlay overlay, double scale);

}  // namespace terrain
