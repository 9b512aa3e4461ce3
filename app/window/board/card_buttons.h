#pragma once

#include "app/window/board/highlights.h"

/// What may be done with the cards that lie on the sectors, shown on the cards themselves.
namespace terrain {

Box box_of(const CardButton& button, const Board& board);

/// The buttons, and an arrow between the two cards of the swap that is chosen.
void paint_card_buttons(QPainter& painter, const Viewport& viewport, const Board& board, const Highlights& highlights);

}  // namespace terrain
