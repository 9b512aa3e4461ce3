#pragma once

#include <QPainter>
#include <QString>
#include <optional>

#include "app/render/paint/style.h"
#include "core/board/board.h"

namespace terrain {

/// A small tag. It has a name, under that the kind, which is what counts in play, and at its end the value.
struct Label {
  /// On a set-up sheet, the number of its row.
  QString mark = "";
  QString name = "";
  QString kind = "";
  std::optional<int> value = std::nullopt;
  /// It stands in place of the value, on a board that goes by cover.
  QString cover = "";
  Box box = {};
  /// The sizes of the letters of the name, and of all the rest.
  Inches size = 1;
  Inches kind_size = 1;
  /// No lettering is smaller than this.
  Inches least_size = 0;
  /// A square's label has the first and a loose piece's the second. A crossing's has neither.
  std::optional<Square> square = std::nullopt;
  std::optional<Id> piece = std::nullopt;
  /// Where a line from it ends, if it does not lie plainly beside its own piece.
  std::optional<Point> points_at = std::nullopt;
};

/// The label with its sizes and its box round the origin. Its name has letters of `size`, or smaller where it would be
/// wider than `widest`. It is cut short rather than go below `least_size`.
Label measured(Label label, Inches size, Inches widest, Inches least_size = 0);
/// One label on its own, around the origin.
Label label_of(const QString& name, const QString& kind, Inches size);

void paint_label(QPainter& painter, const Label& label, Style style = Style::Colour);
/// The line to what it `points_at`, which is painted before any label.
void paint_leader(QPainter& painter, const Label& label, Style style = Style::Colour);

}  // namespace terrain
