#pragma once

#include "core/io/typed_grid/grid_rows.h"

namespace terrain {

/// The cells of the grid in reading order, found among titles, notes, headings, row numbers and blank margins.
/// Throws FileError where there is no such grid, or where it could lie in more than one place.
std::vector<std::string> find_grid(std::vector<TextRow> rows, std::string_view source, Grid grid,
                                   const TerrainWords& words);

}  // namespace terrain
