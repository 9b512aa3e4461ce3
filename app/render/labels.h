#pragma once

#include <QPainter>
#include <QString>
#include <optional>
#include <vector>

#include "app/render/style.h"
#include "core/board/board.h"

namespace terrain {

/// A name, and under it the kind, which is what counts in play.
struct Label {
  QString name;
  QString kind;
  Box box;
  /// The sizes of their letters.
  Inches size = 1;
  Inches kind_size = 1;
  /// A square's label has the first and a loose piece's the second. A crossing's has neither.
  std::optional<Square> square;
  std::optional<Id> piece = std::nullopt;
};

/// The size that lettering is measured in: an inch on the smallest table, and more on one that is seen from further.
Inches lettering_unit(const Board& board);

/// What a printed map asks of its labels.
struct LabelRoom {
  /// A name that is too long at this size is cut short.
  Inches least_size = 0;
  /// Other lettering on the map.
  std::vector<Box> taken;
  /// The labels will be turned by a right angle, so each needs room that way round.
  bool sideways = false;
};

/// A label for each square that holds something, each loose piece and each crossing, placed to hide as little as they
/// can. None touches other lettering or leaves the table: on a board too crowded for that, some are left out.
std::vector<Label> labels_for(const Board& board, const LabelRoom& room = {});
/// One label on its own, around the origin.
Label label_of(const QString& name, const QString& kind, Inches size);
void paint_label(QPainter& painter, const Label& label, Style style = Style::Colour);

/// Where the compass rose lies on a table that has a wind.
Box wind_box(const Board& board);
Box sector_number_box(const Board& board, Square sector, Inches least_size);
/// Where a square's value is shown.
Box badge_box(const Board& board, Square square, Inches least_size = 0);
void paint_badge(QPainter& painter, const Box& box, int value, Style style = Style::Colour);

}  // namespace terrain
