#include "app/render/map/board_painter.h"

#include <QObject>
#include "app/render/ground/coast_painter.h"
#include "app/render/ground/ground_style.h"
#include "app/render/ground/route_painter.h"
#include "app/render/map/line_map.h"
#include "app/render/map/marker_painter.h"
#include "app/render/map/piece_painter.h"
#include "app/render/map/wind_painter.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/play/stepping/stepping.h"

namespace terrain {
namespace {

void paint_turned(QPainter& painter, const QString& text, Point at, const Lettering& lettering, Degrees turn) {
  const PainterScope scope(painter, at, 1);
  painter.rotate(turn);
  paint_text(painter, text, {}, lettering);
}

/// Distances along the top and the left, for a table with no squares to go by.
void paint_rulers(QPainter& painter, const Board& board, const Lettering& lettering, Degrees turn) {
  const Inches unit = lettering_unit(board);
  const Inches step =
      (board.unit.per_inch == 1 ? 6 : 10 / board.unit.per_inch) * std::ceil(unit * board.unit.per_inch / 1.8);
  const Box table = board.table();
  for (int mark = 1; mark * step < std::max(table.width(), table.height()); ++mark) {
    const QString number = QString::number(qRound(mark * step * board.unit.per_inch));
    if (mark * step < table.width())
      paint_turned(painter, number + (mark == 1 ? to_qt(board.unit.sign) : ""),
                   table.corner() + Point{mark * step, -1.15 * unit}, lettering, turn);
    if (mark * step < table.height())
      paint_turned(painter, number,
                   table.corner() + Point{(-0.65 * unit) - (text_width(number, lettering) / 2), mark * step}, lettering,
                   turn);
  }
}

/// On a bitmap the line keeps to whole pixels, which is sharper and several times quicker.
void paint_grid_line(QPainter& painter, const Box& line, Inches thickness) {
  if (!is_raster(painter)) {
    stroke_shape(painter, line_path(line.corner(), {line.right, line.bottom}), flat_pen(palette::kGridLine, thickness));
    return;
  }
  const PainterScope scope(painter);
  const QTransform to_pixels = painter.deviceTransform();
  const double width = std::max(1.0, std::round(thickness * std::sqrt(std::abs(to_pixels.determinant()))));
  const QRectF span = to_pixels.mapRect(to_qt(line));
  const QPointF half = span.width() > span.height() ? QPointF(0, width / 2) : QPointF(width / 2, 0);
  const QRect pixels((span.topLeft() - half).toPoint(), (span.bottomRight() + half).toPoint() - QPoint(1, 1));
  // Qt shares a see-through line among threads, which costs more than the drawing. It does not share an image.
  QImage strip(pixels.size(), QImage::Format_ARGB32_Premultiplied);
  strip.fill(palette::kGridLine);
  painter.setWorldTransform(to_pixels.inverted(), true);
  painter.drawImage(pixels.topLeft(), strip);
}

/// `grid` is the grid's wholeness, or nothing for neither grid nor zones.
void paint_layers_of(QPainter& painter, const Board& board, Style style, std::optional<double> grid) {
  if (style == Style::Line) {
    painter.fillRect(to_qt(board.table()), Qt::white);
    if (grid) paint_grid(painter, board, *grid, style);
    paint_line_terrain(painter, board, lettering_unit(board));
    if (grid) paint_zones(painter, board, style);
    return;
  }
  paint_landscape(painter, Scenery(board), style);
  if (grid) paint_zones(painter, board, style);
  if (grid) paint_grid(painter, board, *grid, style);
  for (const Crossing& crossing : board.crossings) paint_crossing(painter, crossing);
  for (const Piece& piece : in_painting_order(board)) paint_piece(painter, piece, board.table());
}

}  // namespace

void paint_landscape(QPainter& painter, const Scenery& scenery, Style style) {
  const PainterScope scope(painter, scenery.corner, 1);
  paint_ground(painter, scenery, style);
  paint_beach(painter, scenery, style);
  paint_routes(painter, scenery.routes, scenery.table, scenery.ground);
  paint_inlets(painter, scenery);
  paint_sea(painter, scenery, style);
}

void paint_grid(QPainter& painter, const Board& board, double wholeness, Style style) {
  const Inches unit = lettering_unit(board);
  // A table with no grid shows where its halves meet.
  const Grid grid = board.grid.exists() ? board.grid : Grid{Grid::Type::Squares, 2, 2};
  const Point side{board.land.width / grid.columns, board.land.height / grid.rows};
  const Point arm = between(Point{0.5, 0.5} * unit, side * 0.5, style == Style::Line ? 1 : wholeness);
  const auto draw = [&](Point corner, Point reach) {
    const Box line = box_round(corner, reach).within(board.land.box());
    if (style == Style::Line) {
      stroke_dashed(painter, line_path(line.corner(), {line.right, line.bottom}),
                    {Qt::black, 0.03 * unit, 0.22 * unit, 0.3 * unit});
    } else {
      paint_grid_line(painter, line, 0.052 * unit);
    }
  };
  for (int row = 0; row <= grid.rows; ++row) {
    for (int column = 0; column <= grid.columns; ++column) {
      // The land's edge is drawn where it is not the table's.
      const Point corner{side.x * column, side.y * row};
      const Box within = board.table().grown(-0.1);
      if (corner.y > within.top && corner.y < within.bottom) draw(corner, {arm.x, 0});
      if (corner.x > within.left && corner.x < within.right) draw(corner, {0, arm.y});
    }
  }
}

void paint_sector_numbers(QPainter& painter, const Board& board, Style style, Inches least_size) {
  for (const Square sector : board.grid.has_sectors() ? board.grid.squares() : std::vector<Square>()) {
    const Box box = sector_number_box(board, sector, least_size);
    paint_text(painter, QObject::tr("Sector %1").arg(to_qt(board.grid.name_of(sector))), {box.left, box.centre().y},
               {Face::Plain, 0.8 * box.height(), in_style(palette::kQuietLettering, style), style == Style::Line},
               Qt::AlignLeft);
  }
}

void paint_frame(QPainter& painter, const Board& board) {
  const Inches width = 0.45 * lettering_unit(board);
  QPainterPath rim = box_path(board.table().grown(width), width * 0.7);
  rim.addRect(to_qt(board.table().grown(-0.02)));
  fill_shape(painter, rim, palette::kFrame);
  stroke_shape(painter, box_path(board.table().grown(width * 0.5), width * 0.3),
               round_pen(palette::kFrame.lighter(135), width * 0.14));
}

void paint_square_names(QPainter& painter, const Board& board, const QColor& colour, Degrees turn) {
  const Inches unit = lettering_unit(board);
  paint_grid_names(painter, board, Point{1.15, 1.15} * unit, {Face::Figures, 0.8 * unit, colour}, turn);
  if (!board.grid.has_named_squares()) paint_rulers(painter, board, {Face::Plain, 0.72 * unit, colour}, turn);
}

void paint_grid_names(QPainter& painter, const Board& board, Point outside, const Lettering& lettering, Degrees turn) {
  const Point margin = board.table().corner() - outside;
  for (const Square square : board.grid.has_named_squares() ? board.grid.squares() : std::vector<Square>()) {
    const Point middle = board.box_of(square).centre();
    if (square.row == 0)
      paint_turned(painter, to_qt(column_name(square.column)), {middle.x, margin.y}, lettering, turn);
    if (square.column == 0)
      paint_turned(painter, QString::number(square.row + 1), {margin.x, middle.y}, lettering, turn);
  }
}

void paint_bare_board(QPainter& painter, const Board& board, Style style) {
  paint_layers_of(painter, board, style, std::nullopt);
}

void paint_gridded_board(QPainter& painter, const Plan& plan, Style style) {
  paint_layers_of(painter, plan.board, style, next_prompt(plan) ? 1 : 0);
}

void paint_board_lettering(QPainter& painter, const Board& board, Style style, const LabelRoom& room) {
  if (board.wind) {
    const Box rose = wind_box(board);
    if (style == Style::Line) paint_line_wind(painter, rose, *board.wind);
    if (style != Style::Line) paint_wind(painter, rose.centre(), rose.width() / 2, board.wind, 1, false);
    paint_label(painter, wind_label(board, room.least_size), style);
  }
  paint_sector_numbers(painter, board, style, room.least_size);
  for (const Objective& objective : board.objectives) paint_objective(painter, objective_box(board, objective), style);
  const std::vector<Label> labels = labels_for(board, room);
  for (const Label& label : labels) paint_leader(painter, label, style);
  for (const Label& label : labels) paint_label(painter, label, style);
}

void paint_sample(QPainter& painter, const Box& frame, const Piece* piece, std::string_view ground, bool as_it_lies) {
  const bool is_afloat = piece != nullptr && piece->needs != Needs::Land;
  fill_shape(painter, box_path(frame, 0.08 * frame.height()), ground_style(is_afloat ? "sea" : ground).usual);
  if (piece == nullptr) return;
  const Degrees lengthwise = piece->depth > piece->width ? 270 : 0;
  Piece shown = with_pose(*piece, {}, as_it_lies ? piece->turn : lengthwise);
  if (!as_it_lies) shown.entrance.reset();
  const Box extent = bounds(*shown.outline).grown(shown.entrance ? 0.6 : 0);
  const double scale = 0.88 * std::min(frame.width() / extent.width(), frame.height() / extent.height());
  const PainterScope scope(painter, frame.centre() - extent.centre() * scale, scale);
  const Point half = Point{frame.width(), frame.height()} * (0.48 / scale);
  paint_piece(painter, shown, box_round(extent.centre(), half));
}

}  // namespace terrain
