#pragma once

#include <QPainter>

#include "app/window/state/choice_model.h"

/// What may be done with the cards that lie on the sectors, shown on the cards themselves.
namespace terrain {

Box box_of(const CardButton& button, const Board& board);

/// The buttons, and an arrow between the two cards of the swap that is chosen. `painter` works in inches.
void paint_card_buttons(QPainter& painter, const Board& board, const CardChoices& cards);

}  // namespace terrain
