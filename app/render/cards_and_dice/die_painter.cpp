#include "app/render/cards_and_dice/cards_and_dice.h"

#include <QQuaternion>
#include <QVector3D>
#include <algorithm>
#include <array>

#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"
#include "app/render/paint/text_painter.h"

namespace terrain {
namespace {

constexpr int kFaces = 10;
constexpr QColor kDieEdge{0xA8, 0xC8, 0xDC};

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

QColor die_colour(QVector3D outwards) {
  const auto light = static_cast<double>(QVector3D::dotProduct(outwards, QVector3D(-0.25F, 0.42F, 0.87F)));
  return palette::mixed({0x12, 0x28, 0x3A}, {0x3C, 0x7A, 0xA6}, std::pow(std::max(0.0, light), 1.6));
}

void paint_kite(QPainter& painter, const Kite& face, const QString& number, bool is_front) {
  const auto facing = static_cast<double>(face.outwards().z());
  Polygon shape;
  for (const QVector3D corner : face.corners) shape.push_back(on_screen(corner));
  paint_shape(painter, polygon_path(shape), die_colour(face.outwards()), round_pen(kDieEdge, 0.022));
  const PainterScope scope(painter);
  const Point right = on_screen(face.right());
  const Point down = on_screen(-face.up());
  const Point middle = on_screen(face.middle());
  painter.setTransform(QTransform(right.x, right.y, down.x, down.y, middle.x, middle.y), true);
  paint_text(
      painter, number, {},
      {Face::Figures, number.size() > 1 ? 0.46 : 0.56,
       palette::faded(palette::kPaper, std::clamp((facing - 0.25) / 0.62, 0.0, 1.0) * (is_front ? 1 : 0.6)), false});
}

void paint_trapezohedron(QPainter& painter, int roll, const QQuaternion& tumble) {
  const Kite front = kite(0);
  // It rests tipped back a little, so that the faces under the rim show.
  const QQuaternion at_rest = QQuaternion::fromAxisAndAngle({1, 0, 0}, -25) *
                              QQuaternion::fromAxes(front.right(), front.up(), front.outwards()).inverted();
  const QQuaternion turn = tumble * at_rest;
  for (int face = 0; face < kFaces; ++face) {
    Kite turned_face = kite(face);
    for (QVector3D& corner : turned_face.corners) corner = turn.rotatedVector(corner);
    if (turned_face.outwards().z() <= 0) continue;
    const QString unrolled = face == 0 ? "?" : "";
    paint_kite(painter, turned_face, roll == 0 ? unrolled : QString::number(((roll - 1 + (3 * face)) % kFaces) + 1),
               face == 0);
  }
}

/// On a face that runs from -1 to 1.
QPainterPath pips(int number) {
  constexpr double kOut = 0.52;
  QPainterPath path;
  const auto add_pair = [&path](Point at) {
    for (const double side : {-1, 1}) path.addPath(circle_path(at * side, 0.19));
  };
  if (number % 2 == 1) path.addPath(circle_path({}, number == 1 ? 0.26 : 0.19));
  if (number >= 2) add_pair({kOut, -kOut});
  if (number >= 4) add_pair({kOut, kOut});
  if (number == 6) add_pair({kOut, 0});
  return path;
}

/// `right` and `up` lead from the middle of the face to its edges.
void paint_cube_face(QPainter& painter, QVector3D right, QVector3D up, int number, bool is_front) {
  const QVector3D outwards = QVector3D::normal(right, up);
  if (outwards.z() <= 0.001F) return;
  const Point across = on_screen(right);
  const Point down = on_screen(-up);
  const Point middle = on_screen(outwards * right.length());
  const QTransform onto_face(across.x, across.y, down.x, down.y, middle.x, middle.y);
  paint_shape(painter, onto_face.map(box_path({-1, -1, 1, 1})), die_colour(outwards), round_pen(kDieEdge, 0.03));
  const PainterScope scope(painter);
  painter.setTransform(onto_face, true);
  fill_shape(painter, pips(number), palette::faded(palette::kPaper, is_front ? 1 : 0.55));
  if (number == 0 && is_front) paint_text(painter, "?", {}, {Face::Figures, 1.4, palette::kPaper, false});
}

void paint_cube(QPainter& painter, int roll, const QQuaternion& tumble) {
  constexpr float kHalfSide = 0.64F;
  // It rests turned a little, so that it is seen to be a cube while the roll faces the player.
  const QQuaternion turn =
      tumble * QQuaternion::fromAxisAndAngle({1, 0, 0}, 17) * QQuaternion::fromAxisAndAngle({0, 1, 0}, -17);
  const std::array axes{turn.rotatedVector({kHalfSide, 0, 0}), turn.rotatedVector({0, kHalfSide, 0}),
                        turn.rotatedVector({0, 0, kHalfSide})};
  // Opposite faces add up to seven, so the three pairs are found by counting on from the roll's.
  const int pair = std::min(roll, 7 - roll);
  const std::array numbers{roll, (pair % 3) + 1, ((pair + 1) % 3) + 1};
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    const QVector3D up = axes.at((axis + 1) % axes.size());
    paint_cube_face(painter, axes.at(axis), up, roll == 0 ? 0 : numbers.at(axis), axis == 0);
    paint_cube_face(painter, -axes.at(axis), up, roll == 0 ? 0 : 7 - numbers.at(axis), false);
  }
}

}  // namespace

void paint_die(QPainter& painter, Point centre, double radius, int sides, int roll, double settled) {
  const double unrest = std::pow(1 - settled, 2);
  const double hop = std::abs(std::sin(radians(540 * settled))) * (1 - settled);
  const bool is_cube = sides == 6;
  const PainterScope scope(painter);
  painter.translate(to_qt(centre + Point{radius * 0.7 * unrest, 0}));
  painter.scale(radius, radius);
  QPainterPath shadow;
  shadow.addEllipse(QPointF(0.05, is_cube ? 0.8 : 1.0), (is_cube ? 0.9 : 0.72) - (0.2 * hop), 0.15);
  fill_shape(painter, shadow, palette::faded(palette::kShadow, 0.7));
  painter.translate(0, -0.35 * hop);
  const QQuaternion tumble = QQuaternion::fromAxisAndAngle({0.6F, -1, 0.5F}, static_cast<float>(-800 * unrest));
  (is_cube ? paint_cube : paint_trapezohedron)(painter, roll, tumble);
}

}  // namespace terrain
