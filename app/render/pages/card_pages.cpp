#include <QObject>

#include "app/render/cards_and_dice/cards_and_dice.h"
#include "app/render/map/board_painter.h"
#include "app/render/pages/compact_pdf_painter.h"
#include "app/render/pages/pages.h"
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
  const Lettering rank{Face::Figures, 15, palette::kBad};
  const double room = face.width() - text_width(to_qt(card.detail), rank) - 6;
  const QString name = printable(to_qt(card.name));
  const Lettering title = fitted(name, set_in(Face::Serif, 15, Style::Colour), room, 0.7);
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

/// Where the cards lie on a page.
struct CardLayout {
  Box all;
  Point size;
  int columns = 1;
  int rows = 1;

  [[nodiscard]] Box box_at(int column, int row) const {
    return Box{0, 0, size.x, size.y}.moved(all.corner() + Point{size.x * column, size.y * row});
  }
};

void paint_card_faces(const std::vector<Tile>& cards, const CardLayout& layout, QPainter& painter) {
  const PainterScope scope(painter, QTransform());
  int place = 0;
  for (const Tile& card : cards) {
    const Box box = layout.box_at(place % layout.columns, place / layout.columns);
    if (card.paragraphs.empty()) paint_tile(painter, box.grown(-6), &card);
    if (!card.paragraphs.empty()) paint_worded_card(painter, box, card);
    stroke_shape(painter, box_path(box), round_pen(Qt::lightGray, 0.3));
    ++place;
  }
  for (int line = 0; line <= std::max(layout.columns, layout.rows); ++line) {
    const Point corner = layout.box_at(std::min(line, layout.columns), std::min(line, layout.rows)).corner();
    stroke_shape(painter, cutting_marks(layout.all, corner, 2, 8), round_pen(Qt::black, 0.3));
  }
}

void paint_card_backs(const std::vector<Tile>& cards, const CardLayout& layout, const QString& credit,
                      QPainter& painter) {
  const PainterScope scope(painter, QTransform());
  int place = 0;
  for (const Tile& card : cards) {
    const Box box = layout.box_at(layout.columns - 1 - (place % layout.columns), place / layout.columns);
    if (card.paragraphs.empty()) paint_tile(painter, box.grown(-6), nullptr);
    if (!card.paragraphs.empty()) paint_card(painter, box.grown(-8), std::nullopt);
    ++place;
  }
  paint_text(painter, credit, {layout.all.centre().x, layout.all.bottom + 4}, set_in(Face::Italic, 7.5, Style::Colour));
}

}  // namespace

Pages card_pages(const Plan& plan, QSizeF paper) {
  if (!plan.rule_set->hooks.own_cards)
    throw ChoiceError(plan.info().name + " uses ordinary playing cards, and has none of its own to print.");
  const std::vector<Tile> cards = plan.rule_set->hooks.own_cards(plan);
  const Point size = (cards.front().paragraphs.empty() ? Point{60, 60} : Point{63, 88}) * kPointsInMillimetre;
  const int columns = static_cast<int>((paper.width() - (2 * kRoundCards)) / size.x);
  const int rows = static_cast<int>((paper.height() - (2 * kRoundCards)) / size.y);
  const Box all = box_round(Point{paper.width(), paper.height()} * 0.5, Point{columns * size.x, rows * size.y} * 0.5);
  const CardLayout layout{all, size, columns, rows};
  const int on_a_page = std::max(1, columns * rows);
  Pages pages;
  for (std::ptrdiff_t first = 0; first < std::ssize(cards); first += on_a_page) {
    const std::vector<Tile> some(cards.begin() + first, cards.begin() + std::min(std::ssize(cards), first + on_a_page));
    pages.push_back({paper, std::bind_front(paint_card_faces, some, layout)});
    pages.push_back({paper, std::bind_front(paint_card_backs, some, layout, to_qt(plan.info().credit))});
  }
  pages.front().title = QObject::tr("%1: cards to cut out").arg(to_qt(plan.info().name));
  return pages;
}

}  // namespace terrain
