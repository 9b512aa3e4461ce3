#include "app/window/state/snapshot.h"

#include "app/render/cards_and_dice/cards_and_dice.h"

namespace terrain {

Box card_box_on(const Board& board, Square square) {
  const Box box = board.box_of(square);
  if (board.grid.has_sectors()) {
    // A card lies under its sector's name.
    const Inches side = std::min(box.width(), box.height());
    return Box{}.grown(0.87 * side / 2).moved(box.centre() + Point{0, 0.03 * side});
  }
  return card_box(box.centre(), 0.72 * std::min(box.height(), box.width()));
}

std::vector<Label> labels_among(const Board& board, const std::vector<CardOnBoard>& cards, bool sideways) {
  LabelRoom room{.least_size = 0, .taken = {}, .sideways = sideways};
  for (const CardOnBoard& card : cards) {
    if (board.grid.has_named_squares()) room.taken.push_back(card_box_on(board, card.square));
  }
  return labels_for(board, room);
}

}  // namespace terrain
