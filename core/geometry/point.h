#pragma once

#include <cmath>
#include <numbers>

namespace terrain {

using Inches = double;
/// Clockwise from north.
using Degrees = double;

/// A place on the table, measured from the land's top left corner with y downwards; or the step between two places.
struct Point {
  Inches x = 0;
  Inches y = 0;

  friend bool operator==(Point, Point) = default;
};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }

inline double dot(Point a, Point b) { return (a.x * b.x) + (a.y * b.y); }
inline double cross(Point a, Point b) { return (a.x * b.y) - (a.y * b.x); }
inline double squared_length(Point step) { return dot(step, step); }
inline Inches length(Point step) { return std::sqrt(squared_length(step)); }
inline Inches distance(Point a, Point b) { return length(a - b); }
inline Point between(Point from, Point to, double share) { return from + (to - from) * share; }

inline double radians(Degrees angle) { return angle * std::numbers::pi / 180; }

/// The direction as an angle from 0 up to but not including 360.
inline Degrees normalised(Degrees angle) {
  const Degrees rest = std::abs(angle) < 360 ? angle : std::fmod(angle, 360.0);
  return rest < 0 ? std::fmod(rest + 360, 360.0) : rest + 0.0;
}

/// The shorter turn from one direction to another, from -180 to 180.
inline Degrees turn_between(Degrees from, Degrees to) { return normalised(to - from + 180) - 180; }

inline Degrees bearing(Point step) { return normalised(std::atan2(step.x, -step.y) * 180 / std::numbers::pi); }

/// One inch in that direction.
inline Point heading(Degrees angle) { return {std::sin(radians(angle)), -std::cos(radians(angle))}; }

inline Point turned(Point step, Degrees angle) {
  const double sine = std::sin(radians(angle));
  const double cosine = std::cos(radians(angle));
  return {(step.x * cosine) - (step.y * sine), (step.x * sine) + (step.y * cosine)};
}

/// A board holds lengths to 0.01″, so a saved plan is exact and short. Adding zero turns -0 into 0.
inline Inches rounded(Inches value) { return (std::round(value * 100) / 100) + 0.0; }
inline Point rounded(Point point) { return {rounded(point.x), rounded(point.y)}; }
inline Degrees whole_degrees(Degrees angle) { return normalised(std::round(angle)); }

}  // namespace terrain
