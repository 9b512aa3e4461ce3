#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <vector>
#include "core/geometry/point.h"

namespace terrain {

/// A closed shape. The last point joins the first and is not a repeat of it.
using Polygon = std::vector<Point>;
using Polyline = std::vector<Point>;

/// Says whether a piece may have its centre at a place.
using SpotTest = std::function<bool(Point centre)>;

struct Box {
  Inches left = 0;
  Inches top = 0;
  Inches right = 0;
  Inches bottom = 0;

  [[nodiscard]] Inches width() const { return right - left; }
  [[nodiscard]] Inches height() const { return bottom - top; }
  [[nodiscard]] Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  [[nodiscard]] Point corner() const { return {left, top}; }
  [[nodiscard]] Polygon corners() const { return {{left, top}, {right, top}, {right, bottom}, {left, bottom}}; }
  [[nodiscard]] Box grown(Inches by) const { return {left - by, top - by, right + by, bottom + by}; }
  [[nodiscard]] Box moved(Point by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
  [[nodiscard]] bool contains(Point p) const { return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom; }
  [[nodiscard]] bool holds(const Box& other) const { return room_for(other).contains({}); }
  [[nodiscard]] bool is_empty() const { return left > right || top > bottom; }
  [[nodiscard]] bool touches(const Box& other) const {
    return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
  }
  [[nodiscard]] Box within(const Box& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  /// Where the origin may lie for something with this extent about it to be in the box. It is inside out if nowhere.
  [[nodiscard]] Box room_for(const Box& extent) const {
    return {left - extent.left, top - extent.top, right - extent.right, bottom - extent.bottom};
  }
  /// The point of the box that is nearest to `point`.
  [[nodiscard]] Point nearest(Point point) const {
    return {std::max(left, std::min(right, point.x)), std::max(top, std::min(bottom, point.y))};
  }

  friend bool operator==(const Box&, const Box&) = default;
};

Box bounds(std::span<const Point> points);
inline Box bounds(Point one, Point other) {
  return {std::min(one.x, other.x), std::min(one.y, other.y), std::max(one.x, other.x), std::max(one.y, other.y)};
}
std::vector<Point> moved(std::span<const Point> points, Point by);
std::vector<Point> turned(std::span<const Point> points, Degrees angle);
std::vector<Point> rounded(std::vector<Point> points);

inline Point nearest_on_segment(Point from, Point to, Point point) {
  const Point step = to - from;
  const double along = dot(point - from, step);
  if (along <= 0) return from;
  const double whole = squared_length(step);
  return along >= whole ? to : from + step * (along / whole);
}

std::optional<Point> intersection(Point from, Point to, Point other_from, Point other_to);

Point nearest_on_line(std::span<const Point> line, Point point);
/// The place in the list of the point that is nearest, among those from `from` on.
std::size_t nearest_index(std::span<const Point> points, Point point, std::size_t from = 0);
Inches line_length(std::span<const Point> line);
/// The parts of a line that lie in a box, in order.
std::vector<Polyline> clipped(std::span<const Point> line, const Box& box);

/// A few segments of a line, which one look at their box can rule out.
struct Run {
  std::span<const Point> points;
  Box box;
};
std::vector<Run> runs_of(std::span<const Point> line);

struct LinePlace {
  Point at;
  Degrees direction = 0;
};
/// Where one stands after walking `walked` along a line of two points or more.
LinePlace place_along(std::span<const Point> line, Inches walked);

bool inside(std::span<const Point> polygon, Point point);
/// True when the point is in the polygon or nearer to it than `reach`.
bool within_reach(std::span<const Point> polygon, Point point, Inches reach);
/// True when two polygons overlap or are nearer to each other than `reach`.
bool within_reach(std::span<const Point> polygon, std::span<const Point> other, Inches reach);
/// The same for a line of two points or more.
bool line_within_reach(std::span<const Point> polygon, std::span<const Point> line, Inches reach);
/// True when the segment crosses a side of the polygon, or is nearer to one than `reach`.
bool sides_within_reach(std::span<const Point> polygon, Point from, Point to, Inches reach);

/// The least distance to a side of the polygon, from inside it or outside.
Inches gap_to_sides(std::span<const Point> polygon, Point point);
/// The least distance from the polygon, which is 0 for something that touches or overlaps it.
Inches gap(std::span<const Point> polygon, Point point);
Inches gap(std::span<const Point> polygon, std::span<const Point> other);

/// Its least width, in whichever direction that is, to within a few hundredths.
Inches narrowest(std::span<const Point> polygon);

/// The polygon as a line that ends where it starts.
Polyline closed(Polygon polygon);
/// True when any two sides that are not neighbours meet.
bool crosses_itself(std::span<const Point> polygon);
double area_of(std::span<const Point> polygon);
/// The area of the part of the polygon that lies in the region.
double area_in(std::span<const Point> polygon, std::span<const Point> region);
inline double area_in(std::span<const Point> polygon, const Box& box) { return area_in(polygon, box.corners()); }
/// True when the point is on the right of someone who walks along the line.
bool is_right_of(std::span<const Point> line, Point point);

}  // namespace terrain
