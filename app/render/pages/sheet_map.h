#pragma once

#include <QPainter>
#include "app/render/map/sight_painter.h"
#include "app/render/paint/style.h"
#include "core/analysis/measurements.h"

namespace terrain {

/// The map on a set-up sheet, in points: the table inside rulers, with a number on each piece.
class SheetMap {
 public:
  /// The room that the rulers and the square names take round the table.
  static constexpr double kRim = 24;

  /// `scale` is points to an inch of table. The board must outlive this.
  SheetMap(const Board& board, Style style, Overlay overlay, double scale)
      : board_(board), style_(style), overlay_(overlay), scale_(scale) {}

  /// `corner` is the table's top left.
  void paint(QPainter& painter, Point corner) const;

 private:
  void paint_rulers(QPainter& painter) const;
  void paint_names_of_squares(QPainter& painter) const;

  const Board& board_;
  Style style_;
  Overlay overlay_;
  double scale_;
};

/// A piece's number or a crossing's letter, in a disc. `size` is that of its lettering.
void paint_mark(QPainter& painter, const QString& mark, Point at, double size, Style style);

}  // namespace terrain
