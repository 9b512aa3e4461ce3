#include "app/render/map/sight_painter.h"

#include <QObject>
#include <algorithm>
#include <array>
#include "app/render/map/labels.h"
#include "app/render/paint/text_painter.h"

namespace terrain {
namespace {

/// From dark blue, for hidden, to pale yellow. They differ in lightness, so need no sense of colour. Most of a table is
/// open, so the open end has the finer steps and the thinner ink.
constexpr std::array<QColor, 6> kExposureSteps{{{0x0C, 0x14, 0x4A, 200},
                                                {0x1C, 0x36, 0x8C, 170},
                                                {0x2C, 0x60, 0xB8, 140},
                                                {0x58, 0x9C, 0xD8, 120},
                                                {0xB4, 0xDC, 0xF0, 105},
                                                {0xFF, 0xF6, 0xB0, 95}}};
/// The percentage at which each step begins, and the last ends.
constexpr std::array kExposureBounds{0, 20, 40, 60, 75, 90, 100};

std::size_t step_of(double exposure) {
  return static_cast<std::size_t>(std::count_if(kExposureBounds.begin() + 1, kExposureBounds.end() - 1,
                                                [exposure](int bound) { return 100 * exposure >= bound; }));
}

/// In the line style a better hidden spot has a larger dot.
QPainterPath exposure_mark(const Box& cell, std::size_t step, Style style) {
  return style == Style::Line
             ? circle_path(cell.centre(), cell.height() * 0.05 * static_cast<double>(kExposureSteps.size() - 1 - step))
             : box_path(cell);
}

QColor step_ink(std::size_t step, Style style) {
  return style == Style::Line ? QColor(Qt::black) : kExposureSteps.at(step);
}

}  // namespace

void paint_exposure(QPainter& painter, const Board& board, const Sight& sight, Style style) {
  const PainterScope scope(painter);
  // Smoothed edges would show as seams between the cells.
  painter.setRenderHint(QPainter::Antialiasing, style == Style::Line);
  std::array<QPainterPath, kExposureSteps.size()> steps;
  for (const Sight::Viewpoint& point : sight.points) {
    const Box cell = Box{}.grown(kMeshStep / 2).moved(point.at).within(board.land.box());
    const std::size_t step = step_of(point.exposure);
    if (style != Style::Line && is_raster(painter)) {
      // Quicker than a path, which counts while a piece is dragged.
      painter.fillRect(to_qt(cell), step_ink(step, style));
    } else {
      steps.at(step).addPath(exposure_mark(cell, step, style));
    }
  }
  for (std::size_t step = 0; step < steps.size(); ++step) fill_marks(painter, steps.at(step), step_ink(step, style));
}

void paint_lanes(QPainter& painter, const Board& board, const std::vector<Lane>& lanes, Style style) {
  const Inches unit = lettering_unit(board);
  for (const Lane& lane : lanes) {
    const QPainterPath line = line_path(lane.from, lane.to);
    stroke_shape(painter, line, flat_pen(palette::kPaper, 0.3 * unit));
    stroke_shape(painter, line, flat_pen(in_style(palette::kBad, style), 0.15 * unit));
  }
}

void paint_overlay(QPainter& painter, const Board& board, Overlay overlay, Style style) {
  if (overlay.exposure) paint_exposure(painter, board, sight_of(board), style);
  if (overlay.lanes) paint_lanes(painter, board, longest_lanes(board), style);
}

void paint_exposure_key(QPainter& painter, Point left_middle, double size, Style style) {
  const Lettering words = set_in(Face::Plain, size, style);
  paint_text(painter, QObject::tr("Seen by"), left_middle + Point{4.8 * size, 0}, words, Qt::AlignRight);
  for (std::size_t step = 0; step < kExposureSteps.size(); ++step) {
    const Box cell = Box{0, -0.85 * size, 1.7 * size, 0.85 * size}.moved(
        left_middle + Point{(6.5 + (3.6 * static_cast<double>(step))) * size, 0});
    if (style != Style::Line) painter.fillRect(to_qt(cell), palette::kGround);
    fill_shape(painter, exposure_mark(cell, step, style), step_ink(step, style));
    if (style == Style::Line) stroke_shape(painter, box_path(cell), round_pen(Qt::black, size / 20));
    paint_text(painter, QString::number(kExposureBounds.at(step)), {cell.left - (0.95 * size), left_middle.y}, words);
  }
  paint_text(painter, "100%", left_middle + Point{26.5 * size, 0}, words, Qt::AlignLeft);
}

}  // namespace terrain
