#pragma once

#include <QPainter>
#include <vector>

#include "core/geometry/polygon.h"

namespace terrain::art {

/// The sun stands in the northwest of every table.
inline constexpr Degrees kSunBearing = 318;
inline constexpr Inches kLongestShadow = 1.8;

/// All that one piece shades the ground with. It is laid as one, so that shadows which overlap do not darken.
class Shadows {
 public:
  /// Shapes are given in a drawing's own coordinates, which `to_table` places. No shadow leaves `table`.
  Shadows(const QTransform& to_table, const Box& table) : to_table_(to_table), table_(table) {}

  /// A solid sweeps its outline along the light.
  void add_solid(const QPainterPath& shape, Inches length);
  /// What is held up, as a tree's leaves are, casts its own shape.
  void add_raised(const QPainterPath& shape, Inches length);

  /// `painter` is set up for the drawing.
  void paint(QPainter& painter) const;

 private:
  [[nodiscard]] std::vector<Polygon> on_table(const QPainterPath& shape) const;
  void add(Polygon shape);

  QTransform to_table_;
  Box table_;
  std::vector<Polygon> shapes_;
};

}  // namespace terrain::art
