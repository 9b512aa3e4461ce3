#include "app/window/board/camera.h"

#include <algorithm>

namespace terrain {
namespace {

constexpr double kMostZoom = 5;
constexpr int kRestMilliseconds = 140;

}  // namespace

Camera::Camera() {
  resting_.setSingleShot(true);
  resting_.setInterval(kRestMilliseconds);
  connect(&resting_, &QTimer::timeout, this, &Camera::moved);
}

Viewport Camera::viewport() const {
  Viewport shown = fitted_;
  shown.origin = (fitted_.origin + shift_).toPoint();
  shown.pixels_per_inch *= zoom_;
  shown.is_moving = resting_.isActive();
  return shown;
}

void Camera::set_fitted(const Viewport& fitted, const Box& table) {
  table_ = table;
  if (fitted == fitted_) return;
  fitted_ = fitted;
  fit();
}

void Camera::zoom(double factor, QPointF about) {
  const Point held = viewport().on_table(about);
  zoom_ = std::clamp(zoom_ * factor, 1.0, kMostZoom);
  pan(about - viewport().on_screen(held));
}

void Camera::pan(QPointF by) {
  shift_ = is_zoomed() ? shift_ + by : QPointF();
  const Viewport shown = viewport();
  if (is_zoomed()) shift_ += middle() - shown.on_screen(table_.nearest(shown.on_table(middle())));
  resting_.start();
  emit moved();
}

void Camera::fit() {
  zoom_ = 1;
  shift_ = {};
  resting_.stop();
  emit moved();
}

}  // namespace terrain
