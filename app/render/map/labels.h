#pragma once

#include <vector>

#include "app/render/map/label_painter.h"

namespace terrain {

/// The size that lettering is measured in: an inch on the smallest table, and more on one that is seen from further.
Inches lettering_unit(const Board& board);

/// The radius of a dot that a tape is laid to, as a share of the least size of lettering.
inline constexpr double kMeasuringDot = 0.36;

/// What a printed map asks of its labels.
struct LabelRoom {
  /// A name that is too long at this size is cut short.
  Inches least_size = 0;
  /// Other lettering on the map.
  std::vector<Box> taken = std::vector<Box>(0);
  /// The labels will be turned by a right angle, so each needs room that way round.
  bool sideways = false;
  /// The page lists the pieces, so each label has its number, and one that is short of room may have little else. None
  /// hides a measuring dot.
  bool is_numbered = false;
};

/// A label for each square that holds something, each loose piece and each crossing, on open ground. None covers a
/// piece, a door or other lettering, or leaves the table: on a board too crowded for that, some are left out.
std::vector<Label> labels_for(const Board& board, const LabelRoom& room = {});
/// Where the compass rose lies on a table that has a wind.
Box wind_box(const Board& board);
Box sector_number_box(const Board& board, Square sector, Inches least_size);
/// Says where the wind comes from, beside its compass.
Label wind_label(const Board& board, Inches least_size = 0);

}  // namespace terrain
