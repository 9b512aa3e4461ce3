#pragma once

#include "core/io/typed_grid/grid_rows.h"

/// What people put round a grid when they post it: quote marks, bullets, values, totals and a key.
namespace terrain {

/// The text without a forum's tags, and without the quote marks and bullets that start its lines. A dash is as often an
/// empty square as a bullet, so it goes only where `dashes_are_bullets`.
std::string without_post_marks(std::string_view text, bool dashes_are_bullets);

/// The rows with each value that stands beside or under a code put into that code's cell, and with no totals or key.
std::vector<TextRow> without_annotations(std::vector<TextRow> rows, Grid grid, const TerrainWords& words);

/// The grid's rows, from a table that was copied off a web page with a line break after each cell or code. There are
/// none for any other text.
std::vector<TextRow> rows_of_copied_table(const std::vector<TextRow>& lines, Grid grid, const TerrainWords& words);

}  // namespace terrain
