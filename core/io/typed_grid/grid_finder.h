#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/grid.h"
#include "core/io/text/text_rows.h"
#include "core/io/typed_grid/terrain_words.h"

namespace terrain {

enum class RowType : std::uint8_t { Blank, Terrain, Text };

/// Where the row's number stands, if it starts with one.
std::optional<std::size_t> row_number_column(const TextRow& row);

/// A row is terrain when at least half of what is written in it is.
RowType type_of_row(const TextRow& row, const TerrainWords& words);

/// The cells of the grid in reading order, found among titles, notes, headings, row numbers and blank margins.
/// Throws FileError where there is no such grid, or where it could lie in more than one place.
std::vector<std::string> find_grid(std::vector<TextRow> rows, std::string_view source, Grid grid,
                                   const TerrainWords& words);

/// Gives a grid with lettered rows and numbered columns the usual labels. One with a row for each of the board's
/// columns is turned, so that B3 is still B3. Any other rows stay as they are.
std::vector<TextRow> with_numbered_rows(std::vector<TextRow> rows, Grid grid);

/// Cuts text at blanks, keeping together the words of a name such as "Dense jungle" or "E + C".
std::vector<TextRow> spaced_rows(std::string_view text, const TerrainWords& words);

}  // namespace terrain
