#include "app/window/board/card_buttons.h"

#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"
#include "app/render/paint/text_painter.h"
#include "app/window/kit/tr.h"

namespace terrain {
namespace {

void paint_swap_arrow(QPainter& painter, const Box& one, const Box& other) {
  const Inches unit = one.height() / 20;
  const Point way = heading(bearing(other.centre() - one.centre()));
  // An arrow between the rows keeps to one side of the cards' names.
  const Point aside{one.top == other.top || one.left != other.left ? 0 : 0.42 * one.width(), 0};
  const Polyline shaft{one.centre() + aside + way * (5 * unit), other.centre() + aside - way * (5 * unit)};
  QPainterPath arrow = line_path(shaft);
  for (const auto& [tip, back] : {std::pair{shaft.front(), way}, {shaft.back(), way * -1}})
    arrow.addPath(line_path(Polyline{tip + turned(back, 35) * (2 * unit), tip, tip + turned(back, -35) * (2 * unit)}));
  stroke_shape(painter, arrow, round_pen(palette::kPaper, 0.95 * unit));
  stroke_shape(painter, arrow, round_pen(palette::kNavy, 0.55 * unit));
}

}  // namespace

Box box_of(const CardButton& button, const Board& board) {
  const Box card = card_box_on(board, button.square);
  const Inches unit = card.height() / 20;
  const Inches width = (button.does == CardButton::Does::FinishSwap ? 9 : 5.6) * unit;
  const Inches left = button.does == CardButton::Does::Turn ? card.right - unit - width : card.left + unit;
  return {left, card.top, left + width, card.top + (2.1 * unit)};
}

void paint_card_buttons(QPainter& painter, const Board& board, const CardChoices& cards) {
  if (cards.chosen.size() == 2 && !cards.picked)
    paint_swap_arrow(painter, card_box_on(board, cards.chosen.front()), card_box_on(board, cards.chosen.back()));
  const std::array words{tr("Swap"), tr("With this one"), tr("Turn")};
  for (const CardButton& button : cards.buttons) {
    const Box box = box_of(button, board);
    paint_shape(painter, box_path(box, box.height() / 3), palette::kNavy,
                round_pen(palette::kPaper, box.height() / 16));
    paint_text(painter, words.at(static_cast<std::size_t>(button.does)), box.centre(),
               {Face::Figures, 0.46 * box.height(), palette::kPaper, false});
  }
}

}  // namespace terrain
