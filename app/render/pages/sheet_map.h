#pragma once

#include <QPainter>
#include "app/render/map/sight_painter.h"
#include "app/render/paint/style.h"
#include "core/analysis/measurements.h"
#include "core/plan/plan.h"

namespace terrain {

/// The map on a set-up sheet, in points: the table inside rulers, with a numbered label for each piece.
class SheetMap {
 public:
  /// The room that the rulers and the square names take round the table.
  static constexpr double kRim = 24;

  /// `scale` is points to an inch of table. The plan must outlive this.
  SheetMap(const Plan& plan, Style style, Overlay overlay, double scale)
      : plan_(plan), board_(plan.board), style_(style), overlay_(overlay), scale_(scale) {}

  /// `corner` is the table's top left.
  void paint(QPainter& painter, Point corner) const;

 private:
  void paint_rulers(QPainter& painter) const;
  void paint_names_of_squares(QPainter& painter) const;

  const Plan& plan_;
  const Board& board_;
  Style style_;
  Overlay overlay_;
  double scale_;
};

}  // namespace terrain
