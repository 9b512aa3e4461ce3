#pragma once

#include "core/analysis/sight/sight.h"

namespace terrain::test {

/// The sight figures, but for coverage, by trying every segment against every outline.
Sight slow_sight(const Board& board, Inches eye_height = kEyeHeight);
bool slow_sees(const Board& board, Point from, Point to, Inches eye_height = kEyeHeight);
/// The nearest of the pieces that block the line, or null.
const Piece* slow_blocker(const Board& board, Point from, Point to, Inches eye_height = kEyeHeight);

/// A table with this many blocking pieces of the usual sizes, none on another.
Board sight_board(TableSize table, int pieces, std::uint32_t seed);

}  // namespace terrain::test
