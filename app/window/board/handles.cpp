#include "app/window/board/handles.h"

#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"

namespace terrain {
namespace {

/// An arrowhead whose tip lies at `tip`.
Polyline barbs(Point tip, Degrees way, double size) {
  return {tip + heading(way + 140) * size, tip, tip + heading(way - 140) * size};
}

/// The sign on a handle of radius 1.
QPainterPath sign_for(Grip grip) {
  QPainterPath sign;
  if (grip == Grip::Turn) {
    Polyline arc;
    for (int angle = 60; angle <= 345; angle += 15) arc.push_back(heading(angle) * 0.5);
    sign.addPath(line_path(arc));
    sign.addPath(line_path(barbs({0.14, -0.48}, 85, 0.4)));
    return sign;
  }
  const double reach = grip == Grip::Remove ? 0.36 : 0.43;
  sign.addPath(line_path(Polyline{{-reach, -reach}, {reach, reach}}));
  if (grip == Grip::Remove) sign.addPath(line_path(Polyline{{reach, -reach}, {-reach, reach}}));
  if (grip == Grip::Resize) sign.addPath(line_path(barbs({reach, reach}, 135, 0.45)));
  if (grip == Grip::Resize) sign.addPath(line_path(barbs({-reach, -reach}, 315, 0.45)));
  return sign;
}

}  // namespace

std::optional<Grip> Handles::grip_at(QPointF place) const {
  for (const auto& [grip, centre] : grips) {
    if (distance(from_qt(centre), from_qt(place)) < 1.2 * radius) return grip;
  }
  return std::nullopt;
}

Handles handles_for(const std::vector<const Piece*>& pieces, const Viewport& viewport, const QRectF& view, double em) {
  Handles handles{.frame = {}, .grips = {}, .radius = 0.82 * em};
  if (pieces.empty()) return handles;
  for (const Piece* piece : pieces) handles.frame |= viewport.on_screen(bounds(*piece->outline));
  // There is room inside the handles for the grips of the edge.
  const double margin = 1.3 * handles.radius;
  const QRectF least(handles.frame.center() - QPointF(2 * em, 2 * em), QSizeF(4 * em, 4 * em));
  handles.frame = (handles.frame.adjusted(-margin, -margin, margin, margin) | least) & view.adjusted(em, em, -em, -em);
  if (handles.frame.isEmpty()) return handles;
  handles.grips = {{Grip::Remove, handles.frame.topRight()}, {Grip::Turn, handles.frame.topLeft()}};
  if (pieces.size() == 1) handles.grips.emplace_back(Grip::Resize, handles.frame.bottomRight());
  return handles;
}

void paint_handles(QPainter& painter, const Handles& handles, std::optional<Grip> lit) {
  if (handles.grips.empty()) return;
  const PainterScope scope(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(palette::faded(palette::kPaper, 0.85), 1.2));
  painter.drawRect(handles.frame);
  for (const auto& [grip, centre] : handles.grips) {
    const QColor ink = grip == Grip::Remove ? palette::kBad : palette::kNavy;
    paint_shape(painter, circle_path(from_qt(centre), handles.radius), grip == lit ? ink : palette::kPaper,
                round_pen(ink, 1.5));
    const QTransform onto = QTransform::fromTranslate(centre.x(), centre.y()).scale(handles.radius, handles.radius);
    stroke_shape(painter, onto.map(sign_for(grip)),
                 round_pen(grip == lit ? palette::kPaper : ink, 0.16 * handles.radius));
  }
}

}  // namespace terrain
