#include <QObject>

#include "app/render/map/board_painter.h"
#include "app/render/map/map_margins.h"
#include "app/render/pages/compact_pdf_painter.h"
#include "app/render/pages/pages.h"
#include "app/render/paint/text_painter.h"

namespace terrain {
namespace {

constexpr Inches kPaperMargin = 0.45;
constexpr Inches kFooter = 0.55;
/// Each page runs on this far under its neighbours to the right and below, for the glue.
constexpr Inches kOverlap = 0.4;
constexpr Inches kFiveCentimetres = 5 / 2.54;

/// How much of the table each page adds.
Point stride_on(QSizeF paper) {
  return {paper.width() - (2 * kPaperMargin) - kOverlap, paper.height() - (2 * kPaperMargin) - kFooter - kOverlap};
}

Grid tiles_for(TableSize table, QSizeF paper) {
  const Point stride = stride_on(paper);
  const auto pages = [](Inches side, Inches step) {
    return std::max(1, static_cast<int>(std::ceil((side - kOverlap) / step)));
  };
  return {.columns = pages(table.width, stride.x), .rows = pages(table.height, stride.y)};
}

/// "B3". After column Z comes AA.
QString page_name(Square tile) {
  constexpr int kLetters = 26;
  const std::string first = tile.column < kLetters ? "" : column_name((tile.column / kLetters) - 1);
  return to_qt(first + column_name(tile.column % kLetters)) + QString::number(tile.row + 1);
}

/// A table that is cut into pages. All sizes are in inches.
struct TrueScale {
  Shared<Plan> plan;
  Style style;
  QSizeF paper;
  Grid tiles;

  /// The part of the table that a page is trimmed to.
  [[nodiscard]] Box part_of(Square tile) const {
    const Point stride = stride_on(paper);
    const TableSize table = plan->board.table_size();
    return {tile.column * stride.x, tile.row * stride.y,
            tile.column + 1 < tiles.columns ? (tile.column + 1) * stride.x : table.width,
            tile.row + 1 < tiles.rows ? (tile.row + 1) * stride.y : table.height};
  }

  void paint_table(QPainter& painter, const Box& shown) const {
    const OnLand scope(painter, plan->board);
    paint_compactly(painter, shown.moved(plan->board.table().corner()),
                    [this](QPainter& onto) { paint_bare_board(onto, plan->board, style); });
  }

  void paint_footer(QPainter& painter, const QString& name, const QString& words) const {
    const Inches y = paper.height() - kPaperMargin - 0.14;
    const Lettering bold{Face::Figures, 0.26, Qt::black};
    const Lettering small{Face::Plain, 0.11, Qt::black};
    paint_text(painter, name, {kPaperMargin, y}, bold, Qt::AlignLeft);
    paint_text(painter, words, {kPaperMargin + text_width(name, bold) + 0.15, y}, small, Qt::AlignLeft);
    const Inches right = paper.width() - kPaperMargin;
    for (const auto& [length, label, row] : {std::tuple{1.0, "1″", y - 0.08}, {kFiveCentimetres, "5 cm", y + 0.09}}) {
      fill_shape(painter, box_path({right - length, row - 0.03, right, row + 0.03}), Qt::black);
      paint_text(painter, label, {right - length - 0.08, row}, small, Qt::AlignRight);
    }
  }

  void paint_index(QPainter& painter) const {
    const PainterScope in_inches(painter, QTransform::fromScale(kPointsInInch, kPointsInInch));
    const TableSize table = plan->board.table_size();
    const Box room{kPaperMargin, kPaperMargin + 1, paper.width() - kPaperMargin,
                   paper.height() - kPaperMargin - kFooter - 0.2};
    const Lettering large{Face::Plain, 0.24, Qt::black};
    paint_text(painter, elided(running_title(*plan), large, room.width()), {room.left, kPaperMargin + 0.15}, large,
               Qt::AlignLeft);
    const QStringList advice{
        QObject::tr("Print at 100%, and measure the bars at the foot of a page before you print the rest."),
        QObject::tr("Cut each page along its top and left edges, and lay it up to the trim marks of its neighbours.")};
    paint_lines(painter, advice, {room.left, kPaperMargin + 0.52}, 0.22, {Face::Plain, 0.125, Qt::black},
                Qt::AlignLeft);
    paint_footer(painter, QObject::tr("Index"),
                 QObject::tr("%1 across and %2 down").arg(tiles.columns).arg(tiles.rows));

    const double scale = std::min(room.width() / table.width, room.height() / table.height);
    const PainterScope on_the_table(painter, {room.centre().x - (scale * table.width / 2), room.top}, scale);
    paint_table(painter, table.box());
    for (const Square tile : tiles.squares()) {
      const Box part = part_of(tile);
      stroke_shape(painter, box_path(part), round_pen(Qt::black, 0.012 / scale));
      paint_text(painter, page_name(tile), part.centre(),
                 {Face::Figures, std::min(1.5, 0.45 * std::min(part.width(), part.height())), Qt::black, true});
    }
  }

  void paint_part(Square tile, QPainter& painter) const {
    const PainterScope in_inches(painter, QTransform::fromScale(kPointsInInch, kPointsInInch));
    const Board& board = plan->board;
    const Box part = part_of(tile);
    const Box printed =
        Box{part.left, part.top, part.right + kOverlap, part.bottom + kOverlap}.within(board.table_size().box());
    paint_footer(painter, page_name(tile),
                 QObject::tr("%1 from the left, %2 from the top")
                     .arg(to_qt(board.unit.length_text(part.left)), to_qt(board.unit.length_text(part.top))));
    painter.translate(kPaperMargin - part.left, kPaperMargin - part.top);
    for (const Point corner : {part.corner(), Point{part.right, part.bottom}})
      stroke_shape(painter, cutting_marks(printed, corner, 0.04, 0.18), round_pen(Qt::black, 0.008));
    painter.setClipRect(to_qt(printed));
    paint_table(painter, printed);
  }
};

}  // namespace

Pages true_scale_pages(const Plan& plan, QSizeF paper, Style style) {
  const auto tiles_on = [&plan](QSizeF points) { return tiles_for(plan.board.table_size(), points / kPointsInInch); };
  if (tiles_on(paper.transposed()).squares().size() < tiles_on(paper).squares().size()) paper.transpose();
  const TrueScale table{Shared(plan), style, paper / kPointsInInch, tiles_on(paper)};
  Pages pages{{paper, std::bind_front(&TrueScale::paint_index, table)}};
  for (const Square tile : table.tiles.squares())
    pages.push_back({paper, std::bind_front(&TrueScale::paint_part, table, tile)});
  return pages;
}

}  // namespace terrain
