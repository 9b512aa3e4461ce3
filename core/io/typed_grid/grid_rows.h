#pragma once

#include <cstdint>

#include "core/board/grid.h"
#include "core/io/text/text_rows.h"
#include "core/io/typed_grid/terrain_words.h"

namespace terrain {

enum class RowType : std::uint8_t { Blank, Terrain, Text };

/// A row is terrain when at least half of what is written in it is.
RowType type_of_row(const TextRow& row, const TerrainWords& words);
bool has_piece(const TextRow& row, const TerrainWords& words);

/// The number that a row starts with, and the column after it. Both are 0 where it has none.
struct RowLabel {
  std::size_t number = 0;
  std::size_t first_square = 0;
};
RowLabel row_label(const TextRow& row);

/// The columns of A, B, C and so on, or of 1, 2, 3. There are none unless the row has each of `count` once.
std::vector<std::size_t> labelled_columns(const TextRow& row, char first, int count);

/// The ways in which the text may be cut into rows of cells, the likeliest first. Lettered rows are given numbers.
std::vector<std::vector<TextRow>> cuttings_of(std::string_view text, Grid grid, const TerrainWords& words);

}  // namespace terrain
