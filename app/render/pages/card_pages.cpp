#include "app/render/pages/card_pages.h"

#include <QObject>

#include "app/render/cards_and_dice/cards_and_dice.h"
#include "app/render/map/board_painter.h"
#include "app/render/pages/compact_pdf_painter.h"
#include "app/render/pages/flowed_pages.h"
#include "app/render/paint/paths.h"
#include "core/base/errors.h"

namespace terrain {
namespace {

constexpr double kPointsInMillimetre = kPointsInInch / 25.4;
/// The least that is left round the cards, for the marks and the printer's own margin.
constexpr double kRoundCards = 20;

/// A title with any rank beside it, the picture, and then the paragraphs.
void paint_worded_card(QPainter& painter, const Box& box, const Tile& card) {
  const Box face = box.grown(-9);
  Lettering title = set_in(Face::Serif, 15, Style::Colour);
  const Lettering rank{Face::Figures, 15, palette::kBad, false};
  const double room = face.width() - text_width(to_qt(card.detail), rank) - 6;
  const QString name = printable(to_qt(card.name));
  title.size *= std::clamp(room / text_width(name, title), 0.7, 1.0);
  paint_text(painter, elided(name, title, room + 1), {face.left, face.top + 9}, title, Qt::AlignLeft);
  paint_text(painter, to_qt(card.detail), {face.right, face.top + 9}, rank, Qt::AlignRight);
  const Box table = card.picture.table();
  const double scale = face.width() / table.width();
  {
    const PainterScope scope(painter, {face.left, face.top + 21}, scale);
    paint_compactly(painter, table, [&card](QPainter& onto) { paint_bare_board(onto, card.picture, Style::Colour); });
    stroke_shape(painter, box_path(table), round_pen(palette::kFrame, 1 / scale));
  }
  const Lettering words =
      card.paragraphs.size() > 1 ? set_in(Face::Plain, 7, Style::Colour) : set_in(Face::Serif, 15, Style::Colour);
  double y = face.top + 25 + (table.height() * scale) + words.size;
  for (const std::string& paragraph : card.paragraphs) {
    for (const QString& line : wrapped(printable(to_qt(paragraph)), words, face.width())) {
      if (y < face.bottom) paint_text(painter, line, {face.left, y}, words, Qt::AlignLeft);
      y += 1.25 * words.size;
    }
    y += 2;
  }
}

}  // namespace

CardPages::CardPages(const Plan& plan, QSizeF paper) : credit_(to_qt(plan.info().credit)), paper_(paper) {
  if (!plan.rule_set->hooks.own_cards)
    throw ChoiceError(plan.info().name + " uses ordinary playing cards, and has none of its own to print.");
  cards_ = plan.rule_set->hooks.own_cards(plan);
  size_ = (cards_.front().paragraphs.empty() ? Point{60, 60} : Point{63, 88}) * kPointsInMillimetre;
  columns_ = static_cast<int>((paper.width() - (2 * kRoundCards)) / size_.x);
  rows_ = static_cast<int>((paper.height() - (2 * kRoundCards)) / size_.y);
}

int CardPages::count() const {
  return 2 * ((static_cast<int>(cards_.size()) + (columns_ * rows_) - 1) / (columns_ * rows_));
}

void CardPages::paint_cutting_marks(QPainter& painter, const Box& all) const {
  const QPen pen = round_pen(Qt::black, 0.3);
  for (const auto& [near, far] : {std::pair{-8.0, -2.0}, {2.0, 8.0}}) {
    const Point corner = near < 0 ? all.corner() : Point{all.right, all.bottom};
    for (int column = 0; column <= columns_; ++column) {
      const double x = all.left + (column * size_.x);
      stroke_shape(painter, line_path(Polyline{{x, corner.y + near}, {x, corner.y + far}}), pen);
    }
    for (int row = 0; row <= rows_; ++row) {
      const double y = all.top + (row * size_.y);
      stroke_shape(painter, line_path(Polyline{{corner.x + near, y}, {corner.x + far, y}}), pen);
    }
  }
}

void CardPages::paint(QPainter& painter, int page) const {
  const PainterScope scope(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  const Point whole{columns_ * size_.x, rows_ * size_.y};
  const Box all = Box{0, 0, whole.x, whole.y}.moved((Point{paper_.width(), paper_.height()} - whole) * 0.5);
  const bool is_backs = page % 2 == 1;
  const int first = page / 2 * columns_ * rows_;
  for (int index = first; index < std::min(static_cast<int>(cards_.size()), first + (columns_ * rows_)); ++index) {
    const std::div_t place = std::div(index - first, columns_);
    const Box box = Box{0, 0, size_.x, size_.y}.moved(
        all.corner() + Point{size_.x * (is_backs ? columns_ - 1 - place.rem : place.rem), size_.y * place.quot});
    const Tile& card = cards_[static_cast<std::size_t>(index)];
    if (card.paragraphs.empty()) {
      paint_tile(painter, box.grown(-6), is_backs ? nullptr : &card);
    } else if (is_backs) {
      paint_card(painter, box.grown(-8), std::nullopt);
    } else {
      paint_worded_card(painter, box, card);
    }
    if (!is_backs) stroke_shape(painter, box_path(box), round_pen(Qt::lightGray, 0.3));
  }
  if (!is_backs) paint_cutting_marks(painter, all);
  if (is_backs)
    paint_text(painter, credit_, {paper_.width() / 2, all.bottom + 4}, set_in(Face::Italic, 7.5, Style::Colour));
}

}  // namespace terrain
