#include "app/render/cards_and_dice/cards_and_dice.h"

#include <QQuaternion>
#include <QVector3D>
#include <algorithm>
#include <array>
#include <numbers>
#include <numeric>
#include <vector>

#include "app/render/paint/text_painter.h"

namespace terrain {
namespace {

constexpr QColor kDieEdge{0xA8, 0xC8, 0xDC};
constexpr int kCubeFaces = 6;
constexpr float kHalfCube = 0.64F;

using Corners = std::vector<QVector3D>;

struct Facet {
  Corners corners;
  /// Where its number goes, and which way up.
  QVector3D middle;
  QVector3D up;
  QVector3D outwards;

  [[nodiscard]] QVector3D right() const { return QVector3D::crossProduct(up, outwards); }
};

/// A convex solid about the origin. Its first face shows the roll.
struct Polyhedron {
  std::vector<Facet> facets;
  /// How far it rests tipped forward and turned to the right, so that the faces beside the first show.
  float tip = 0;
  float swivel = 0;
  /// The size of its numbers, where a ten-sided die's is 1.
  double figures = 1;
  /// How far below its middle its shadow lies, and half of how wide that is.
  double floor = 1;
  double spread = 0.72;

  [[nodiscard]] bool is_cube() const { return facets.size() == kCubeFaces; }
};

/// The kites of a pentagonal trapezohedron.
std::vector<Facet> kites() {
  constexpr int kKites = 10;
  constexpr float kPole = 1.12F;
  // This zigzag round the rim makes each kite flat.
  constexpr float kZigzag = 0.10557F * kPole;
  const auto rim = [](int corner) {
    const Point round = heading(36.0 * corner);
    return QVector3D(static_cast<float>(round.x), static_cast<float>(round.y), corner % 2 == 0 ? -kZigzag : kZigzag);
  };
  std::vector<Facet> facets;
  for (int face = 0; face < kKites; ++face) {
    const QVector3D pole(0, 0, face % 2 == 0 ? kPole : -kPole);
    const QVector3D middle = rim(face) + (pole - rim(face)) * 0.38F;
    const QVector3D normal = QVector3D::normal(pole, rim(face - 1), rim(face));
    facets.push_back({{pole, rim(face - 1), rim(face), rim(face + 1)},
                      middle,
                      (pole - rim(face)).normalized(),
                      QVector3D::dotProduct(normal, middle) < 0 ? -normal : normal});
  }
  return facets;
}

/// The squares of a cube, each followed by its opposite.
std::vector<Facet> cube_squares() {
  const std::array axes{QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)};
  std::vector<Facet> facets;
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    for (const QVector3D right : {axes.at(axis), -axes.at(axis)}) {
      const QVector3D up = axes.at((axis + 1) % axes.size());
      const QVector3D out = QVector3D::crossProduct(right, up);
      Corners corners{out - right + up, out + right + up, out + right - up, out - right - up};
      for (QVector3D& corner : corners) corner *= kHalfCube;
      facets.push_back({corners, out * kHalfCube, up, out});
    }
  }
  return facets;
}

/// The points with every change of sign, and with their coordinates shifted round. None comes twice.
Corners symmetric(const Corners& seeds) {
  Corners all;
  for (QVector3D seed : seeds) {
    for (int shift = 0; shift < 3; ++shift) {
      seed = {seed.y(), seed.z(), seed.x()};
      for (unsigned signs = 0; signs < 8; ++signs) {
        const auto sign = [signs](unsigned bit) { return (signs & bit) == 0 ? 1.0F : -1.0F; };
        const QVector3D point = seed * QVector3D(sign(1), sign(2), sign(4));
        if (std::ranges::count(all, point) == 0) all.push_back(point);
      }
    }
  }
  return all;
}

/// The faces of a regular solid, whose corners lie `radius` out along `directions`. One looks along each of `normals`.
std::vector<Facet> regular_facets(const Corners& directions, const Corners& normals, float radius) {
  std::vector<Facet> facets;
  for (const QVector3D normal : normals) {
    const QVector3D outwards = normal.normalized();
    const auto height = [outwards](QVector3D point) { return QVector3D::dotProduct(point, outwards); };
    const QVector3D first = std::ranges::max(directions, {}, height).normalized() * radius;
    const auto count = static_cast<int>(std::ranges::count_if(
        directions, [&](QVector3D other) { return height(other.normalized() * radius) > height(first) - 0.01F; }));
    const QVector3D middle = outwards * height(first);
    Facet facet{{}, middle, (first - middle).normalized(), outwards};
    for (int corner = 0; corner < count; ++corner) {
      const float angle = 360.0F * static_cast<float>(corner) / static_cast<float>(count);
      facet.corners.push_back(QQuaternion::fromAxisAndAngle(outwards, angle).rotatedVector(first));
    }
    facets.push_back(facet);
  }
  return facets;
}

const Polyhedron& polyhedron_for(int sides) {
  constexpr float kPhi = std::numbers::phi_v<float>;
  static const Corners four{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
  static const Corners twelve = symmetric({{0, 1, kPhi}});
  static const Corners twenty = symmetric({{1, 1, 1}, {0, kPhi, 1 / kPhi}});
  static const Polyhedron tetrahedron{
      regular_facets(four, {-four[0], -four[1], -four[2], -four[3]}, 1.14F), 8, -32, 1.15, 0.62, 0.95};
  static const Polyhedron cube{cube_squares(), 17, -17, 1, 0.8, 0.9};
  static const Polyhedron octahedron{
      regular_facets(symmetric({{1, 0, 0}}), symmetric({{1, 1, 1}}), 1.1F), 6, -12, 1.1, 0.88, 0.75};
  static const Polyhedron trapezohedron{kites(), -25, 0, 1, 1, 0.72};
  static const Polyhedron dodecahedron{regular_facets(twenty, twelve, 1.02F), 6, -7, 1.05, 0.98, 0.75};
  static const Polyhedron icosahedron{regular_facets(twelve, twenty, 1.08F), 4, -5, 0.8, 1.02, 0.75};
  if (sides == 4) return tetrahedron;
  if (sides <= kCubeFaces) return cube;
  if (sides <= 8) return octahedron;
  // A hundred is rolled with ten-sided dice.
  if (sides <= 10 || sides == 100) return trapezohedron;
  return sides <= 12 ? dodecahedron : icosahedron;
}

/// What a face shows when the first shows `roll`. Numbers come round again on a solid with faces to spare.
int number_on(int face, const Polyhedron& solid, int sides, int roll) {
  if (face == 0 || roll == 0) return roll;
  if (solid.is_cube()) {
    // Opposite faces add up to seven, so the three pairs are found by counting on from the roll's.
    const int near = face == 1 ? roll : ((std::min(roll, 7 - roll) + (face / 2) - 1) % 3) + 1;
    return (((face % 2 == 0 ? near : 7 - near) - 1) % sides) + 1;
  }
  // A stride with no factor in common with the sides reaches every number before it repeats one.
  int stride = std::max(3, sides * 3 / 10);
  while (std::gcd(stride, sides) != 1) ++stride;
  return ((roll - 1 + (stride * face)) % sides) + 1;
}

Point on_screen(QVector3D point) { return {static_cast<double>(point.x()), static_cast<double>(-point.y())}; }

QColor die_colour(QVector3D outwards) {
  const auto light = static_cast<double>(QVector3D::dotProduct(outwards, QVector3D(-0.25F, 0.42F, 0.87F)));
  return palette::mixed({0x12, 0x28, 0x3A}, {0x3C, 0x7A, 0xA6}, std::pow(std::max(0.0, light), 1.6));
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

void paint_pips(QPainter& painter, int number, bool is_front) {
  painter.scale(static_cast<double>(kHalfCube), static_cast<double>(kHalfCube));
  fill_shape(painter, pips(number), palette::faded(palette::kPaper, is_front ? 1 : 0.55));
  if (number == 0 && is_front) paint_text(painter, "?", {}, {Face::Figures, 1.4, palette::kPaper});
}

/// `facing` is 1 for a face that is seen squarely, and its number fades as that falls.
void paint_figures(QPainter& painter, int number, bool is_front, double size, double facing) {
  constexpr std::array kSizeByDigits{0.56, 0.46, 0.34};
  if (number == 0 && !is_front) return;
  const QString text = number == 0 ? "?" : QString::number(number);
  const std::size_t digits = std::min(static_cast<std::size_t>(text.size()), kSizeByDigits.size());
  const double opacity = std::clamp((facing - 0.25) / 0.62, 0.0, 1.0) * (is_front ? 1 : 0.6);
  paint_text(painter, text, {},
             {Face::Figures, size * kSizeByDigits.at(digits - 1), palette::faded(palette::kPaper, opacity)});
}

void paint_polyhedron(QPainter& painter, const Polyhedron& solid, int sides, int roll, const QQuaternion& tumble) {
  const Facet& front = solid.facets.front();
  const QQuaternion turn = tumble * QQuaternion::fromAxisAndAngle({1, 0, 0}, solid.tip) *
                           QQuaternion::fromAxisAndAngle({0, 1, 0}, solid.swivel) *
                           QQuaternion::fromAxes(front.right(), front.up, front.outwards).inverted();
  const auto seen = [&turn](QVector3D point) { return on_screen(turn.rotatedVector(point)); };
  for (std::size_t face = 0; face < solid.facets.size(); ++face) {
    const Facet& facet = solid.facets[face];
    const QVector3D outwards = turn.rotatedVector(facet.outwards);
    if (outwards.z() <= 0.001F) continue;
    Polygon shape(facet.corners.size());
    std::ranges::transform(facet.corners, shape.begin(), seen);
    paint_shape(painter, polygon_path(shape), die_colour(outwards),
                round_pen(kDieEdge, solid.is_cube() ? 0.03 : 0.022));
    const PainterScope scope(painter);
    const Point right = seen(facet.right());
    const Point down = seen(-facet.up);
    const Point middle = seen(facet.middle);
    painter.setTransform(QTransform(right.x, right.y, down.x, down.y, middle.x, middle.y), true);
    const int number = number_on(static_cast<int>(face), solid, sides, roll);
    if (solid.is_cube()) {
      paint_pips(painter, number, face == 0);
    } else {
      paint_figures(painter, number, face == 0, solid.figures, static_cast<double>(outwards.z()));
    }
  }
}

}  // namespace

void paint_die(QPainter& painter, Point centre, double radius, int sides, int roll, double settled) {
  const double unrest = std::pow(1 - settled, 2);
  const double hop = std::abs(std::sin(radians(540 * settled))) * (1 - settled);
  const Polyhedron& solid = polyhedron_for(sides);
  const PainterScope scope(painter, centre + Point{radius * 0.7 * unrest, 0}, radius);
  QPainterPath shadow;
  shadow.addEllipse(QPointF(0.05, solid.floor), solid.spread - (0.2 * hop), 0.15);
  fill_shape(painter, shadow, palette::faded(palette::kShadow, 0.7));
  painter.translate(0, -0.35 * hop);
  const QQuaternion tumble = QQuaternion::fromAxisAndAngle({0.6F, -1, 0.5F}, static_cast<float>(-800 * unrest));
  paint_polyhedron(painter, solid, std::max(sides, 1), roll, tumble);
}

}  // namespace terrain
