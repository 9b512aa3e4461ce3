#include "app/render/map/sight_painter.h"

#include <QImage>
#include <QObject>
#include <algorithm>
#include <array>
#include <cmath>
#include "app/render/map/labels.h"
#include "app/render/paint/text_painter.h"
#include "core/analysis/sight/line_of_sight.h"

namespace terrain {
namespace {

/// From dark blue, for hidden, to pale yellow. They differ in lightness, so need no sense of colour. Most of a table is
/// open, so the open end has the thinner ink. They stand for 0%, 20% and so on.
constexpr std::array<QColor, 6> kExposureSteps{{{0x0C, 0x14, 0x4A, 200},
                                                {0x1C, 0x36, 0x8C, 170},
                                                {0x2C, 0x60, 0xB8, 140},
                                                {0x58, 0x9C, 0xD8, 120},
                                                {0xB4, 0xDC, 0xF0, 105},
                                                {0xFF, 0xF6, 0xB0, 95}}};

QColor exposure_ink(double exposure) {
  const double along = std::clamp(exposure, 0.0, 1.0) * (kExposureSteps.size() - 1);
  const std::size_t step = std::min(static_cast<std::size_t>(along), kExposureSteps.size() - 2);
  const double share = along - static_cast<double>(step);
  QColor ink = palette::mixed(kExposureSteps.at(step), kExposureSteps.at(step + 1), share);
  ink.setAlpha(qRound(std::lerp(kExposureSteps.at(step).alpha(), kExposureSteps.at(step + 1).alpha(), share)));
  return ink;
}

/// In the line style a better hidden spot has a larger dot.
QPainterPath exposure_dot(Point at, double pitch, double exposure) {
  return circle_path(at, pitch * 0.27 * (1 - exposure));
}

/// The part of a shape that lies in the box, by Sutherland and Hodgman's method.
Polygon cut_to(Polygon shape, const Box& box) {
  const Polygon corners = box.corners();
  for (std::size_t side = 0; side < corners.size() && !shape.empty(); ++side) {
    const auto depth = [&](Point place) {
      return cross(corners[(side + 1) % corners.size()] - corners[side], place - corners[side]);
    };
    Polygon kept;
    Point last = shape.back();
    for (const Point corner : shape) {
      if ((depth(last) < 0) != (depth(corner) < 0))
        kept.push_back(between(last, corner, depth(last) / (depth(last) - depth(corner))));
      if (depth(corner) >= 0) kept.push_back(corner);
      last = corner;
    }
    shape = std::move(kept);
  }
  return shape;
}

/// A clear sheet over a part of the table, on which inks replace each other before it is laid on. Over a bitmap it has
/// that bitmap's pixels, up to a limit.
class Film {
 public:
  Film(const QPainter& under, const Box& box) {
    constexpr double kOnPaper = 14;
    constexpr double kMostPixels = 4e6;
    to_pixels_ = is_raster(under) ? under.worldTransform() : QTransform::fromScale(kOnPaper, kOnPaper);
    QRectF area = to_pixels_.mapRect(to_qt(box));
    if (is_raster(under)) area &= under.window();
    const double scale = std::sqrt(kMostPixels / std::max(kMostPixels, area.width() * area.height()));
    const QRect pixels = QRectF(area.topLeft() * scale, area.size() * scale).toRect();
    to_pixels_ *= QTransform(scale, 0, 0, scale, -pixels.left(), -pixels.top());
    image_ = QImage(pixels.size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image_.fill(Qt::transparent);
    painter_.begin(&image_);
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter_.setCompositionMode(QPainter::CompositionMode_Source);
    painter_.setTransform(to_pixels_);
  }

  /// It works in inches.
  [[nodiscard]] QPainter& painter() { return painter_; }

  /// A plain fill with a smooth hairline round it is many times quicker than a smooth fill of a large shape.
  void shade(const std::vector<Polygon>& shapes, const QColor& ink) {
    const Box seen = from_qt(to_pixels_.inverted().mapRect(QRectF(image_.rect()))).grown(1);
    for (const Polygon& shape : shapes) {
      const Polygon part = cut_to(shape, seen);
      if (part.empty()) continue;
      const QPainterPath path = polygon_path(part);
      painter_.setRenderHint(QPainter::Antialiasing, false);
      painter_.fillPath(path, ink);
      painter_.setRenderHint(QPainter::Antialiasing);
      painter_.strokePath(path, QPen(ink, 0));
    }
  }

  void lay_on(QPainter& under) {
    painter_.end();
    const PainterScope scope(under, to_pixels_.inverted());
    under.setRenderHint(QPainter::Antialiasing, false);
    under.setRenderHint(QPainter::SmoothPixmapTransform);
    under.drawImage(0, 0, image_);
  }

  /// Lays only the part that is within the outline.
  void lay_on(QPainter& under, const Polygon& outline) {
    painter_.end();
    QBrush brush(image_);
    brush.setTransform(to_pixels_.inverted());
    under.fillPath(polygon_path(outline), brush);
  }

 private:
  QTransform to_pixels_;
  QImage image_;
  QPainter painter_;
};

/// A picture of the land in which each pixel is a mean of the points round it, weighted by a bell. So it has no steps,
/// and runs on up to the walls of the pieces that have no points.
QImage exposure_picture(const Sight& sight, TableSize land) {
  constexpr Inches kReach = 1.7 * kMeshStep;
  const Inches pitch = std::max(0.5, std::max(land.width, land.height) / 150);
  QImage picture(qRound(land.width / pitch), qRound(land.height / pitch), QImage::Format_ARGB32_Premultiplied);
  const Point pixel{land.width / picture.width(), land.height / picture.height()};
  const auto columns = static_cast<std::size_t>(picture.width());
  const auto span = [](Inches at, Inches each, int count) {
    return std::pair{static_cast<std::size_t>(std::max(0.0, (at - kReach) / each)),
                     static_cast<std::size_t>(std::min(1.0 * count, ((at + kReach) / each) + 1))};
  };
  const auto bell = [](std::size_t index, Inches each, Inches at) {
    const double off = (((static_cast<double>(index) + 0.5) * each) - at) / kReach;
    const double rest = std::max(0.0, 1 - (off * off));
    return rest * rest * rest * rest;
  };
  // The sum of the weighted exposures, and the sum of the weights.
  std::vector<Point> sums(columns * static_cast<std::size_t>(picture.height()));
  for (const Sight::Viewpoint& point : sight.points) {
    const auto [left, right] = span(point.at.x, pixel.x, picture.width());
    const auto [top, bottom] = span(point.at.y, pixel.y, picture.height());
    for (std::size_t row = top; row < bottom; ++row) {
      const Point weighted = Point{point.exposure, 1} * bell(row, pixel.y, point.at.y);
      for (std::size_t column = left; column < right; ++column)
        sums[(row * columns) + column] =
            sums[(row * columns) + column] + (weighted * bell(column, pixel.x, point.at.x));
    }
  }
  static const std::array<QRgb, 256> inks = [] {
    std::array<QRgb, 256> all{};
    for (std::size_t each = 0; each < all.size(); ++each)
      all.at(each) = qPremultiply(exposure_ink(static_cast<double>(each) / 255).rgba());
    return all;
  }();
  std::ranges::transform(sums, reinterpret_cast<QRgb*>(picture.bits()), [](Point sum) {
    return inks.at(sum.y > 0 ? static_cast<std::size_t>(255 * std::min(1.0, sum.x / sum.y)) : 0);
  });
  return picture;
}

}  // namespace

void paint_hidden(QPainter& painter, const Board& board, Point eye) {
  const std::vector<HiddenGround> levels = hidden_from(board, eye);
  Film table(painter, board.table());
  table.shade(levels.front().shadows, kHiddenInk);
  for (const HiddenGround& hill : std::span(levels).subspan(1)) {
    Film top(table.painter(), bounds(hill.ground).grown(0.5));
    top.shade(hill.shadows, kHiddenInk);
    top.lay_on(table.painter(), hill.ground);
  }
  table.lay_on(painter);
}

void paint_exposure(QPainter& painter, const Board& board, const Sight& sight, Style style) {
  if (style == Style::Line) {
    QPainterPath dots;
    for (const Sight::Viewpoint& point : sight.points) dots.addPath(exposure_dot(point.at, kMeshStep, point.exposure));
    fill_marks(painter, dots, Qt::black);
    return;
  }
  Film film(painter, board.land.box());
  film.painter().setRenderHint(QPainter::Antialiasing, false);
  film.painter().drawImage(to_qt(board.land.box()), exposure_picture(sight, board.land));
  film.painter().setRenderHint(QPainter::Antialiasing);
  for (const Screen& screen : screens_of(board)) {
    if (screen.fills_its_ground(kEyeHeight)) fill_shape(film.painter(), polygon_path(*screen.outline), Qt::transparent);
  }
  film.lay_on(painter);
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
    const Box cell = Box{0, -0.8 * size, 1.4 * size, 0.8 * size}.moved(
        left_middle + Point{(5.6 + (3.9 * static_cast<double>(step))) * size, 0});
    const double exposure = static_cast<double>(step) / (kExposureSteps.size() - 1);
    if (style == Style::Line) {
      fill_shape(painter, exposure_dot(cell.centre(), cell.height(), exposure), Qt::black);
      stroke_shape(painter, box_path(cell), round_pen(Qt::black, size / 20));
    } else {
      for (const QColor& ink : {palette::kGround, exposure_ink(exposure)}) fill_shape(painter, box_path(cell), ink);
    }
    paint_text(painter, QString(exposure < 1 ? "%1" : "%1%").arg(qRound(100 * exposure)),
               {cell.right + (0.25 * size), left_middle.y}, words, Qt::AlignLeft);
  }
}

}  // namespace terrain
