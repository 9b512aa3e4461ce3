#include "app/render/pages/true_scale.h"

#include <QObject>

#include "app/render/map/board_painter.h"
#include "app/render/map/map_margins.h"
#include "app/render/pages/compact_pdf_painter.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/paths.h"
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

void paint_trim_marks(QPainter& painter, const Box& printed, const Box& trimmed) {
  QPainterPath marks;
  const auto add_pair = [&marks](Point first, Point last, Point outwards) {
    marks.addPath(line_path(Polyline{first - outwards * 0.04, first - outwards * 0.18}));
    marks.addPath(line_path(Polyline{last + outwards * 0.04, last + outwards * 0.18}));
  };
  for (const Inches x : {trimmed.left, trimmed.right}) add_pair({x, printed.top}, {x, printed.bottom}, {0, 1});
  for (const Inches y : {trimmed.top, trimmed.bottom}) add_pair({printed.left, y}, {printed.right, y}, {1, 0});
  stroke_shape(painter, marks, round_pen(Qt::black, 0.008));
}

}  // namespace

TrueScale::TrueScale(Plan plan, QSizeF paper, Style style)
    : plan_(std::move(plan)),
      style_(style),
      paper_(paper / kPointsInInch),
      tiles_(tiles_for(plan_.board.table_size(), paper_)) {
  const Grid turned_tiles = tiles_for(plan_.board.table_size(), paper_.transposed());
  if (turned_tiles.columns * turned_tiles.rows >= tiles_.columns * tiles_.rows) return;
  paper_.transpose();
  tiles_ = turned_tiles;
}

Box TrueScale::part_of(Square tile) const {
  const Point stride = stride_on(paper_);
  const TableSize table = plan_.board.table_size();
  return {tile.column * stride.x, tile.row * stride.y,
          tile.column + 1 < tiles_.columns ? (tile.column + 1) * stride.x : table.width,
          tile.row + 1 < tiles_.rows ? (tile.row + 1) * stride.y : table.height};
}

void TrueScale::paint(QPainter& painter, int page) const {
  const PainterScope scope(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(kPointsInInch, kPointsInInch);
  if (page == 0) {
    paint_index(painter);
  } else {
    paint_tile(painter, {.row = (page - 1) / tiles_.columns, .column = (page - 1) % tiles_.columns});
  }
}

void TrueScale::paint_table(QPainter& painter) const {
  const OnLand scope(painter, plan_.board);
  paint_bare_board(painter, plan_.board, style_);
}

void TrueScale::paint_index(QPainter& painter) const {
  const TableSize table = plan_.board.table_size();
  const Box room{kPaperMargin, kPaperMargin + 1, paper_.width() - kPaperMargin,
                 paper_.height() - kPaperMargin - kFooter - 0.2};
  const Lettering large{Face::Plain, 0.24, Qt::black, false};
  paint_text(painter,
             elided(plan_.table_number > 0 ? table_name_of(plan_) : document_title(plan_), large, room.width()),
             {room.left, kPaperMargin + 0.15}, large, Qt::AlignLeft);
  const Lettering plain{Face::Plain, 0.125, Qt::black, false};
  paint_text(painter,
             QObject::tr("Print at 100%, and measure the bars at the foot of a page before you print the rest."),
             {room.left, kPaperMargin + 0.52}, plain, Qt::AlignLeft);
  paint_text(
      painter,
      QObject::tr("Cut each page along its top and left edges, and lay it up to the trim marks of its neighbours."),
      {room.left, kPaperMargin + 0.74}, plain, Qt::AlignLeft);
  paint_footer(painter, QObject::tr("Index"),
               QObject::tr("%1 across and %2 down").arg(tiles_.columns).arg(tiles_.rows));

  const double scale = std::min(room.width() / table.width, room.height() / table.height);
  painter.translate(room.centre().x - (scale * table.width / 2), room.top);
  painter.scale(scale, scale);
  paint_compactly(painter, plan_.board.table_size().box(), [this](QPainter& onto) { paint_table(onto); });
  for (const Square tile : tiles_.squares()) {
    const Box part = part_of(tile);
    stroke_shape(painter, box_path(part), round_pen(Qt::black, 0.012 / scale));
    paint_text(painter, page_name(tile), part.centre(),
               {Face::Figures, std::min(1.5, 0.45 * std::min(part.width(), part.height())), Qt::black, true});
  }
}

void TrueScale::paint_tile(QPainter& painter, Square tile) const {
  const Box part = part_of(tile);
  const Box printed =
      Box{part.left, part.top, part.right + kOverlap, part.bottom + kOverlap}.within(plan_.board.table_size().box());
  paint_footer(painter, page_name(tile),
               QObject::tr("%1 from the left, %2 from the top")
                   .arg(to_qt(plan_.board.unit.length_text(part.left)), to_qt(plan_.board.unit.length_text(part.top))));
  painter.translate(kPaperMargin - part.left, kPaperMargin - part.top);
  paint_trim_marks(painter, printed, part);

  painter.setClipRect(to_qt(printed));
  paint_compactly(painter, printed, [&](QPainter& onto) { paint_table(onto); });
}

void TrueScale::paint_footer(QPainter& painter, const QString& name, const QString& words) const {
  const Inches y = paper_.height() - kPaperMargin - 0.14;
  const Lettering bold{Face::Figures, 0.26, Qt::black, false};
  const Lettering small{Face::Plain, 0.11, Qt::black, false};
  paint_text(painter, name, {kPaperMargin, y}, bold, Qt::AlignLeft);
  paint_text(painter, words, {kPaperMargin + text_width(name, bold) + 0.15, y}, small, Qt::AlignLeft);
  const Inches right = paper_.width() - kPaperMargin;
  for (const auto& [length, label, row] : {std::tuple{1.0, "1″", y - 0.08}, {kFiveCentimetres, "5 cm", y + 0.09}}) {
    fill_shape(painter, box_path({right - length, row - 0.03, right, row + 0.03}), Qt::black);
    paint_text(painter, label, {right - length - 0.08, row}, small, Qt::AlignRight);
  }
}

}  // namespace terrain
