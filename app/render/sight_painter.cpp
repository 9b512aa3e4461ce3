#include "app/render/sight_painter.h"

#include <QCoreApplication>
#include <array>
#include "app/render/art/batches.h"
#include "app/render/labels.h"
#include "app/render/lettering.h"
#include "app/render/paths.h"

namespace terrain {
namespace {

constexpr std::array<QColor, 6> kExposureSteps{{{0x10, 0x1C, 0x5A},
                                                {0x2E, 0x4A, 0x8C},
                                                {0x5E, 0x7C, 0xA4},
                                                {0xA8, 0xA8, 0x96},
                                                {0xE6, 0xC8, 0x5A},
                                                {0xFF, 0xF0, 0x3C}}};

std::size_t step_of(double exposure) {
  return std::min(kExposureSteps.size() - 1, static_cast<std::size_t>(exposure * kExposureSteps.size()));
}

/// In the line style a more exposed spot has a larger dot.
QPainterPath exposure_mark(const Box& cell, std::size_t step, Style style) {
  return style == Style::Line ? circle_path(cell.centre(), cell.height() * 0.035 * static_cast<double>(step + 1))
                              : box_path(cell);
}

QColor step_ink(std::size_t step, Style style) {
  return style == Style::Line ? QColor(Qt::black) : ink::faded(kExposureSteps.at(step), kExposureOpacity);
}

}  // namespace

QColor exposure_colour(double exposure) { return kExposureSteps.at(step_of(exposure)); }

void paint_exposure(QPainter& painter, const Board& board, const Sight& sight, Style style) {
  std::array<QPainterPath, kExposureSteps.size()> steps;
  for (const Sight::Viewpoint& point : sight.points) {
    const Box cell = Box{}.grown(kMeshStep / 2).moved(point.at).within(board.table.box());
    steps.at(step_of(point.exposure)).addPath(exposure_mark(cell, step_of(point.exposure), style));
  }
  const PainterScope scope(painter);
  // Smoothed edges would show as seams between the cells.
  painter.setRenderHint(QPainter::Antialiasing, style == Style::Line);
  for (std::size_t step = 0; step < steps.size(); ++step)
    art::fill_marks(painter, steps.at(step), step_ink(step, style));
}

void paint_lanes(QPainter& painter, const Board& board, const std::vector<Lane>& lanes, Style style) {
  const Inches unit = lettering_unit(board);
  for (const Lane& lane : lanes) {
    const QPainterPath line = line_path(Polyline{lane.from, lane.to});
    painter.strokePath(line, QPen(ink::kPaper, 0.3 * unit, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(line, QPen(in_style(ink::kBad, style), 0.15 * unit, Qt::SolidLine, Qt::FlatCap));
  }
}

void paint_overlay(QPainter& painter, const Board& board, Overlay overlay, Style style) {
  if (overlay.exposure) paint_exposure(painter, board, sight_of(board), style);
  if (overlay.lanes) paint_lanes(painter, board, longest_lanes(board), style);
}

void paint_exposure_key(QPainter& painter, Point left_middle, double size, Style style) {
  const Lettering words{Face::Plain, size, in_style(ink::kLettering, style), false};
  paint_text(painter, QCoreApplication::translate("Sight", "Seen by none"), left_middle + Point{7.4 * size, 0}, words,
             Qt::AlignRight);
  for (std::size_t step = 0; step < kExposureSteps.size(); ++step) {
    const Box cell = Box{0, -0.85 * size, 1.7 * size, 0.85 * size}.moved(
        left_middle + Point{(8 + (1.7 * static_cast<double>(step))) * size, 0});
    if (style == Style::Colour) painter.fillRect(to_qt(cell), ink::kGround);
    painter.fillPath(exposure_mark(cell, step, style), step_ink(step, style));
  }
  paint_text(painter, QCoreApplication::translate("Sight", "by all"), left_middle + Point{18.8 * size, 0}, words,
             Qt::AlignLeft);
}

}  // namespace terrain
