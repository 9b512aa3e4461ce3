#include "app/render/pages/sheet_map.h"

#include <algorithm>
#include <array>
#include "app/render/map/board_painter.h"
#include "app/render/map/marker_painter.h"
#include "app/render/map/piece_painter.h"
#include "app/render/pages/compact_pdf_painter.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/paths.h"
#include "app/render/paint/text_painter.h"

namespace terrain {
namespace {

/// A disc's height over the size of its lettering.
constexpr double kMarkHeight = 1.55;

Box mark_box(const QString& mark, Point at, double size) {
  const Point half{std::max(kMarkHeight, 0.4 + (0.7 * static_cast<double>(mark.size()))) * size / 2,
                   kMarkHeight * size / 2};
  return Box{-half.x, -half.y, half.x, half.y}.moved(at);
}

/// Each mark lies on its piece's centre, which is what the distances are to. It stands off from a piece that it would
/// hide, from entrances and from other lettering. One that finds no room has no box.
std::vector<std::optional<Box>> mark_boxes(const Board& board, const std::vector<PieceMeasurements>& all, Inches size) {
  constexpr int kRings = 4;
  std::vector<Box> taken;
  if (board.wind) taken.push_back(wind_box(board));
  for (const Objective& objective : board.objectives) taken.push_back(objective_box(board, objective));
  for (const Piece& piece : board.pieces) {
    if (const std::optional<Square> square = piece.square()) taken.push_back(badge_box(board, *square, size));
    if (piece.entrance) taken.push_back(bounds(entrance_mark(piece)).grown(-0.15));
  }
  std::vector<std::optional<Box>> boxes;
  for (const PieceMeasurements& measurements : all) {
    const Piece* piece = measurements.piece ? board.find(*measurements.piece) : nullptr;
    const bool is_slight = piece != nullptr && std::max(piece->width, piece->depth) < 2.4 * kMarkHeight * size;
    std::optional<Box>& found = boxes.emplace_back();
    for (int spot = is_slight ? 8 : 7; !found && spot < (kRings + 1) * 8; ++spot) {
      const int ring = spot / 8;
      const Box box =
          mark_box(to_qt(measurements.mark),
                   measurements.centre + heading(315 + (spot * 135)) * (ring * 1.25 * kMarkHeight * size), size);
      const Box table = board.table.box();
      if (table.contains({box.left, box.top}) && table.contains({box.right, box.bottom}) &&
          std::ranges::none_of(taken, [&box](const Box& other) { return other.touches(box); }))
        found = box;
    }
    if (found) taken.push_back(*found);
  }
  return boxes;
}

/// The least step, in the board's unit, that is at least this many points long.
int ruler_step(const Unit& unit, double per_unit, double least) {
  const std::array steps = unit == Unit{} ? std::array{1, 2, 6, 12, 24, 48} : std::array{1, 5, 10, 20, 100, 200};
  const auto* const found = std::ranges::find_if(steps, [&](int step) { return step * per_unit >= least; });
  return found != steps.end() ? *found : steps.back();
}

}  // namespace

void paint_mark(QPainter& painter, const QString& mark, Point at, double size, Style style) {
  const Box box = mark_box(mark, at, size);
  const QColor dark = in_style(palette::kLettering, style);
  paint_shape(painter, box_path(box, box.height() / 2), palette::kPaper, round_pen(dark, 0.09 * size));
  paint_text(painter, mark, at, {Face::Figures, size, dark, false});
}

void SheetMap::paint(QPainter& painter, Point corner) const {
  const PainterScope scope(painter);
  painter.translate(to_qt(corner));
  {
    const PainterScope on_the_table(painter);
    painter.scale(scale_, scale_);
    paint_compactly(painter, board_.table.box(), [this](QPainter& onto) {
      paint_gridded_board(onto, board_, style_);
      paint_overlay(onto, board_, overlay_, style_);
    });
    const Inches size = kSmallestPrint / scale_;
    const std::vector<PieceMeasurements> all = measurements_of(board_);
    const std::vector<std::optional<Box>> boxes = mark_boxes(board_, all, size);
    LabelRoom room{.least_size = size, .taken = {}, .kinds_are_listed = true};
    const QColor dark = in_style(palette::kLettering, style_);
    for (std::size_t i = 0; i < all.size(); ++i) {
      const std::optional<Box> box = boxes[i];
      if (!box) continue;
      room.taken.push_back(*box);
      if (box->contains(all[i].centre)) continue;
      stroke_shape(painter, line_path(Polyline{all[i].centre, box->centre()}), round_pen(dark, 0.08 * size));
      fill_shape(painter, circle_path(all[i].centre, 0.16 * size), dark);
    }
    paint_board_lettering(painter, board_, style_, room);
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (const std::optional<Box> box = boxes[i]) paint_mark(painter, to_qt(all[i].mark), box->centre(), size, style_);
    }
  }
  paint_rulers(painter);
  paint_names_of_squares(painter);
}

void SheetMap::paint_rulers(QPainter& painter) const {
  const double per_unit = scale_ / board_.unit.per_inch;
  const int tick = ruler_step(board_.unit, per_unit, 3.5);
  const int numbered = ruler_step(board_.unit, per_unit, 30);
  const Point size = Point{board_.table.width, board_.table.height} * scale_;
  const Lettering figures{Face::Plain, kSmallestPrint, in_style(palette::kQuietLettering, style_), false};
  QPainterPath ticks;
  for (int mark = 0; mark * per_unit < std::max(size.x, size.y) + 0.01; mark += tick) {
    const double along = mark * per_unit;
    const double reach = mark % numbered == 0 ? 4.5 : 2.4;
    const QString number = mark % numbered == 0 && mark > 0 ? QString::number(mark) : QString();
    if (along < size.x + 0.01) {
      ticks.addPath(line_path(Polyline{{along, 0}, {along, -reach}}));
      ticks.addPath(line_path(Polyline{{along, size.y}, {along, size.y + reach}}));
      for (const double y : {-9.0, size.y + 9}) paint_text(painter, number, {along, y}, figures);
    }
    if (along < size.y + 0.01) {
      ticks.addPath(line_path(Polyline{{0, along}, {-reach, along}}));
      ticks.addPath(line_path(Polyline{{size.x, along}, {size.x + reach, along}}));
      paint_text(painter, number, {-6, along}, figures, Qt::AlignRight);
      paint_text(painter, number, {size.x + 6, along}, figures, Qt::AlignLeft);
    }
  }
  paint_text(painter, "0" + to_qt(board_.unit.sign), {-6, -9}, figures);
  const QColor dark = in_style(palette::kFrame, style_);
  stroke_shape(painter, ticks, round_pen(dark, 0.45));
  stroke_shape(painter, box_path({0, 0, size.x, size.y}), round_pen(dark, 1.3));
}

void SheetMap::paint_names_of_squares(QPainter& painter) const {
  if (!board_.grid.has_squares()) return;
  const Lettering bold{Face::Figures, 8.5, in_style(palette::kLettering, style_), false};
  for (const Square square : board_.grid.squares()) {
    const Point middle = board_.box_of(square).centre() * scale_;
    if (square.row == 0) paint_text(painter, to_qt(column_name(square.column)), {middle.x, 4.5 - kRim}, bold);
    if (square.column == 0) paint_text(painter, QString::number(square.row + 1), {-1 - kRim, middle.y}, bold);
  }
}

}  // namespace terrain
