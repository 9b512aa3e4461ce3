#pragma once

#include <string>

#include "core/board/board.h"

namespace terrain {

/// A heading and a row for each piece, for a board that has no grid. Lengths are inches.
std::string pieces_csv(const Board& board);

/// A cell in quotes. A spreadsheet would take a name that starts like a formula for one, so that gets an apostrophe
/// first.
std::string csv_text(std::string_view text);

}  // namespace terrain
