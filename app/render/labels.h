#pragma once

#include <QPainter>
#include <QString>
#include <optional>
#include <vector>

#include "core/board/board.h"

namespace terrain {

/// A name, and under it the kind, which is what counts in play.
struct Label {
  QString name;
  QString kind;
  Box box;
  /// The size of the name's letters.
  Inches size = 1;
  /// A square's label has the first and a loose piece's the second. A crossing's has neither.
  std::optional<Square> square;
  std::optional<Id> piece = std::nullopt;
};

/// The size that lettering is measured in: an inch on the smallest table, and more on one that is seen from further.
Inches lettering_unit(const Board& board);

/// A label for each square that holds something, each loose piece and each crossing, placed to hide as little as they
/// can.
std::vector<Label> labels_for(const Board& board);
void paint_label(QPainter& painter, const Label& label);

/// Where the compass rose lies on a table that has a wind.
Box wind_box(const Board& board);
/// Where a square's value is shown.
Box badge_box(const Board& board, Square square);
void paint_badge(QPainter& painter, const Box& box, int value);

}  // namespace terrain
