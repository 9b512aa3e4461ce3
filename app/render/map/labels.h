#pragma once

#include <optional>
#include <vector>

#include "app/render/map/label_painter.h"
#include "core/board/board.h"

namespace terrain {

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
  /// The page gives each piece's kind elsewhere, so a label that is short of room may be the name alone.
  bool kinds_are_listed = false;
};

/// A label for each square that holds something, each loose piece and each crossing, placed to hide as little as they
/// can. None touches other lettering or leaves the table: on a board too crowded for that, some are left out.
std::vector<Label> labels_for(const Board& board, const LabelRoom& room = {});
/// Where the compass rose lies on a table that has a wind.
Box wind_box(const Board& board);
Box sector_number_box(const Board& board, Square sector, Inches least_size);
/// Where a square's value is shown.
Box badge_box(const Board& board, Square square, Inches least_size = 0);

}  // namespace terrain
