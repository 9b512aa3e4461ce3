#include "app/render/die_painter.h"

#include <QQuaternion>
#include <QVector3D>
#include <algorithm>
#include <array>

#include "app/render/ink.h"
#include "app/render/lettering.h"
#include "app/render/paths.h"

namespace terrain {
namespace {

constexpr int kFaces = 10;

/// A face of a pentagonal trapezohedron: a kite whose first corner is a pole.
struct Kite {
  std::array<QVector3D, 4> corners;

  [[nodiscard]] QVector3D up() const { return (corners[0] - corners[2]).normalized(); }
  [[nodiscard]] QVector3D middle() const { return corners[2] + (corners[0] - corners[2]) * 0.38F; }
  [[nodiscard]] QVector3D outwards() const {
    const QVector3D normal = QVector3D::normal(corners[0], corners[1], corners[2]);
    return QVector3D::dotProduct(normal, middle()) < 0 ? -normal : normal;
  }
  [[nodiscard]] QVector3D right() const { return QVector3D::crossProduct(up(), outwards()); }
};

Kite kite(int face) {
  constexpr float kPole = 1.12F;
  // This zigzag round the rim makes each kite flat.
  constexpr float kZigzag = 0.10557F * kPole;
  const auto rim = [](int corner) {
    const Point round = heading(36.0 * corner);
    return QVector3D(static_cast<float>(round.x), static_cast<float>(round.y), corner % 2 == 0 ? -kZigzag : kZigzag);
  };
  return {{QVector3D(0, 0, face % 2 == 0 ? kPole : -kPole), rim(face - 1), rim(face), rim(face + 1)}};
}

Point on_screen(QVector3D point) { return {static_cast<double>(point.x()), static_cast<double>(-point.y())}; }

void paint_kite(QPainter& painter, const Kite& face, const QString& number, bool is_front) {
  const auto facing = static_cast<double>(face.outwards().z());
  const auto light = static_cast<double>(QVector3D::dotProduct(face.outwards(), QVector3D(-0.25F, 0.42F, 0.87F)));
  Polygon shape;
  for (const QVector3D corner : face.corners) shape.push_back(on_screen(corner));
  paint_shape(painter, polygon_path(shape),
              ink::mixed({0x12, 0x28, 0x3A}, {0x3C, 0x7A, 0xA6}, std::pow(std::max(0.0, light), 1.6)),
              round_pen({0xA8, 0xC8, 0xDC}, 0.022));
  const PainterScope scope(painter);
  const Point right = on_screen(face.right());
  const Point down = on_screen(-face.up());
  const Point middle = on_screen(face.middle());
  painter.setTransform(QTransform(right.x, right.y, down.x, down.y, middle.x, middle.y), true);
  paint_text(painter, number, {},
             {Face::Figures, number.size() > 1 ? 0.46 : 0.56,
              ink::faded(ink::kPaper, std::clamp((facing - 0.25) / 0.62, 0.0, 1.0) * (is_front ? 1 : 0.6)), false});
}

}  // namespace

void paint_d10(QPainter& painter, Point centre, double radius, int roll, double settled) {
  const double unrest = std::pow(1 - settled, 2);
  const double hop = std::abs(std::sin(radians(540 * settled))) * (1 - settled);
  const PainterScope scope(painter);
  painter.translate(to_qt(centre + Point{radius * 0.7 * unrest, 0}));
  painter.scale(radius, radius);
  QPainterPath shadow;
  shadow.addEllipse(QPointF(0.05, 1.0), 0.72 - (0.2 * hop), 0.15);
  painter.fillPath(shadow, ink::faded(ink::kShadow, 0.7));
  painter.translate(0, -0.35 * hop);

  const Kite front = kite(0);
  // It rests tipped back a little, so that the faces under the rim show.
  const QQuaternion at_rest = QQuaternion::fromAxisAndAngle({1, 0, 0}, -25) *
                              QQuaternion::fromAxes(front.right(), front.up(), front.outwards()).inverted();
  const QQuaternion turn = QQuaternion::fromAxisAndAngle({0.6F, -1, 0.5F}, static_cast<float>(-800 * unrest)) * at_rest;
  for (int face = 0; face < kFaces; ++face) {
    Kite turned_face = kite(face);
    for (QVector3D& corner : turned_face.corners) corner = turn.rotatedVector(corner);
    if (turned_face.outwards().z() <= 0) continue;
    const QString unrolled = face == 0 ? "?" : "";
    paint_kite(painter, turned_face, roll == 0 ? unrolled : QString::number(((roll - 1 + (3 * face)) % kFaces) + 1),
               face == 0);
  }
}

}  // namespace terrain
