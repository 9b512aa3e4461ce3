#pragma once

#include "app/window/board/board_view.h"

namespace terrain {

/// Gives the painted squares, pieces, routes and scores names and values. It is enough to call this once.
void describe_board_to_screen_readers();

/// Tells a screen reader that the selection has moved.
void announce_selection(BoardView& board);

}  // namespace terrain
