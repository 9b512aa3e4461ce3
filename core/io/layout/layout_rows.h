#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/grid.h"
#include "core/board/piece.h"

namespace terrain {

/// One row of a layout, with its lengths in inches.
struct LayoutRow {
  /// "FILE, line 4".
  std::string place;
  std::string name;
  std::string kind;
  std::string picture;
  int value = 0;
  Point centre;
  Degrees angle = 0;
  std::optional<Inches> width;
  std::optional<Inches> depth;
  std::optional<Inches> height;
  std::optional<bool> blocks_sight;
  std::optional<LookSeed> look;
  /// On the table, though the cell gives it from the centre.
  Polyline outline;
};

struct LayoutSheet {
  std::vector<LayoutRow> rows;
  std::optional<TableSize> table;
  std::string ground;
};

/// There is none where no line near the top has the headings `name`, `x` and `y`. Throws FileError for a cell that
/// cannot be read.
std::optional<LayoutSheet> read_layout_sheet(std::string_view text, std::string_view source);

}  // namespace terrain
