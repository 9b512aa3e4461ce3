#include "core/geometry/polygon.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace terrain {
namespace {

/// The shares of the segment at which it enters and leaves the box (Liang and Barsky).
std::optional<std::pair<double, double>> shares_inside(Point from, Point to, const Box& box) {
  const Point step = to - from;
  const std::array<std::pair<double, double>, 4> sides{{{-step.x, from.x - box.left},
                                                        {step.x, box.right - from.x},
                                                        {-step.y, from.y - box.top},
                                                        {step.y, box.bottom - from.y}}};
  double enters = 0;
  double leaves = 1;
  for (const auto& [outwards, room] : sides) {
    if (outwards == 0 && room < 0) return std::nullopt;
    if (outwards < 0) enters = std::max(enters, room / outwards);
    if (outwards > 0) leaves = std::min(leaves, room / outwards);
  }
  if (enters >= leaves) return std::nullopt;
  return std::pair{enters, leaves};
}

/// The area between the x axis and the lower of two segments, where both span x. It is negative if they run opposite
/// ways.
double signed_area_below_both(Point from, Point to, Point other_from, Point other_to) {
  const Inches left = std::max(std::min(from.x, to.x), std::min(other_from.x, other_to.x));
  const Inches right = std::min(std::max(from.x, to.x), std::max(other_from.x, other_to.x));
  if (left >= right) return 0;
  const auto y_at = [](Inches x, Point a, Point b) { return between(a, b, (x - a.x) / (b.x - a.x)).y; };
  const Inches first = y_at(left, from, to) - y_at(left, other_from, other_to);
  const Inches last = y_at(right, from, to) - y_at(right, other_from, other_to);
  const Inches spread = std::abs(first) + std::abs(last);
  const Inches mean_apart = first * last >= 0 ? spread / 2 : ((first * first) + (last * last)) / (2 * spread);
  const Inches middle = (left + right) / 2;
  const Inches mean_lower = (y_at(middle, from, to) + y_at(middle, other_from, other_to) - mean_apart) / 2;
  return (right - left) * ((from.x < to.x) == (other_from.x < other_to.x) ? mean_lower : -mean_lower);
}

/// The place in the line of the end of its segment that is nearest to the point.
std::size_t nearest_segment(std::span<const Point> line, Point point) {
  double least = std::numeric_limits<double>::max();
  std::size_t nearest = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (const double away = squared_length(nearest_on_segment(line[i - 1], line[i], point) - point); away < least) {
      least = away;
      nearest = i;
    }
  }
  return nearest;
}

}  // namespace

Box bounds(std::span<const Point> points) {
  if (points.empty()) return {};
  Box box{points[0].x, points[0].y, points[0].x, points[0].y};
  for (const Point point : points.subspan(1)) {
    box = {std::min(point.x, box.left), std::min(point.y, box.top), std::max(point.x, box.right),
           std::max(point.y, box.bottom)};
  }
  return box;
}

std::vector<Point> moved(std::span<const Point> points, Point by) {
  std::vector<Point> result(points.begin(), points.end());
  for (Point& point : result) point = point + by;
  return result;
}

std::vector<Point> turned(std::span<const Point> points, Degrees angle) {
  const Point across = turned(Point{1, 0}, angle);
  const Point down{-across.y, across.x};
  std::vector<Point> result(points.begin(), points.end());
  for (Point& point : result) point = across * point.x + down * point.y;
  return result;
}

std::vector<Point> rounded(std::vector<Point> points) {
  for (Point& point : points) point = rounded(point);
  return points;
}

std::optional<Point> intersection(Point from, Point to, Point other_from, Point other_to) {
  const Point step = to - from;
  const Point other_step = other_to - other_from;
  const double slant = cross(step, other_step);
  const double sign = slant < 0 ? -1 : 1;
  const double whole = slant * sign;
  const double along = cross(other_from - from, other_step) * sign;
  if (whole == 0 || along < 0 || along > whole) return std::nullopt;
  const double other_along = cross(other_from - from, step) * sign;
  if (other_along < 0 || other_along > whole) return std::nullopt;
  return from + step * (along / whole);
}

Point nearest_on_line(std::span<const Point> line, Point point) {
  const std::size_t end = nearest_segment(line, point);
  return end > 0 ? nearest_on_segment(line[end - 1], line[end], point) : line.front();
}

bool is_right_of(std::span<const Point> line, Point point) {
  const std::size_t end = nearest_segment(line, point);
  return end > 0 && cross(line[end] - line[end - 1], point - line[end - 1]) > 0;
}

std::vector<Run> runs_of(std::span<const Point> line) {
  constexpr std::size_t kRun = 8;
  std::vector<Run> runs;
  runs.reserve((line.size() / kRun) + 1);
  for (std::size_t start = 0; start + 1 < line.size(); start += kRun) {
    const std::span<const Point> part = line.subspan(start, std::min(kRun + 1, line.size() - start));
    runs.push_back({part, bounds(part)});
  }
  return runs;
}

Inches line_length(std::span<const Point> line) {
  Inches total = 0;
  for (std::size_t i = 1; i < line.size(); ++i) total += distance(line[i - 1], line[i]);
  return total;
}

std::vector<Polyline> clipped(std::span<const Point> line, const Box& box) {
  constexpr std::size_t kUsualPart = 24;
  std::vector<Polyline> parts;
  bool open = false;
  for (std::size_t i = 1; i < line.size(); ++i) {
    // Most of a line lies beyond one side of the box, and is passed over in one run.
    const auto passes_over = [&](const auto& is_beyond) {
      if (!is_beyond(line[i - 1]) || !is_beyond(line[i])) return false;
      while (i + 1 < line.size() && is_beyond(line[i + 1])) ++i;
      return true;
    };
    const bool is_far = passes_over([&box](Point at) { return at.x < box.left; }) ||
                        passes_over([&box](Point at) { return at.x > box.right; }) ||
                        passes_over([&box](Point at) { return at.y < box.top; }) ||
                        passes_over([&box](Point at) { return at.y > box.bottom; });
    const Point from = line[i - 1];
    const Point to = line[i];
    const std::optional<std::pair<double, double>> shares = is_far ? std::nullopt : shares_inside(from, to, box);
    if (shares && !open) {
      parts.emplace_back().reserve(kUsualPart);
      parts.back().push_back(between(from, to, shares->first));
    }
    if (shares) parts.back().push_back(between(from, to, shares->second));
    open = shares && shares->second == 1;
  }
  return parts;
}

LinePlace place_along(std::span<const Point> line, Inches walked) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Inches stride = distance(line[i - 1], line[i]);
    if (stride > 0 && walked <= stride) {
      return {between(line[i - 1], line[i], std::max(0.0, walked / stride)), bearing(line[i] - line[i - 1])};
    }
    walked -= stride;
  }
  return {line.back(), bearing(line.back() - line[line.size() - 2])};
}

bool inside(std::span<const Point> polygon, Point point) {
  bool odd = false;
  Point from = polygon.back();
  for (const Point to : polygon) {
    if ((from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y)) odd = !odd;
    from = to;
  }
  return odd;
}

bool within_reach(std::span<const Point> polygon, Point point, Inches reach) {
  Point from = polygon.back();
  for (const Point to : polygon) {
    if (squared_length(nearest_on_segment(from, to, point) - point) < reach * reach) return true;
    from = to;
  }
  return inside(polygon, point);
}

bool sides_within_reach(std::span<const Point> polygon, Point from, Point to, Inches reach) {
  const Box near = bounds(from, to).grown(reach);
  const auto reaches = [reach](Point start, Point end, Point point) {
    return squared_length(nearest_on_segment(start, end, point) - point) < reach * reach;
  };
  Point last = polygon.back();
  for (const Point corner : polygon) {
    if (bounds(last, corner).touches(near) && (reaches(from, to, corner) || reaches(last, corner, from) ||
                                               reaches(last, corner, to) || intersection(from, to, last, corner)))
      return true;
    last = corner;
  }
  return false;
}

bool line_within_reach(std::span<const Point> polygon, std::span<const Point> line, Inches reach) {
  const Box near = bounds(polygon).grown(reach);
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (bounds(line[i - 1], line[i]).touches(near) && sides_within_reach(polygon, line[i - 1], line[i], reach))
      return true;
  }
  return near.contains(line.front()) && inside(polygon, line.front());
}

bool within_reach(std::span<const Point> polygon, std::span<const Point> other, Inches reach) {
  if (polygon.empty() || other.empty() || !bounds(polygon).grown(reach).touches(bounds(other))) return false;
  return line_within_reach(polygon, other, reach) || sides_within_reach(polygon, other.back(), other.front(), reach) ||
         inside(other, polygon.front());
}

Inches gap_to_sides(std::span<const Point> polygon, Point point) {
  return std::min(distance(nearest_on_line(polygon, point), point),
                  distance(nearest_on_segment(polygon.back(), polygon.front(), point), point));
}

Inches gap(std::span<const Point> polygon, Point point) {
  return inside(polygon, point) ? 0 : gap_to_sides(polygon, point);
}

Inches gap(std::span<const Point> polygon, std::span<const Point> other) {
  if (within_reach(polygon, other, 0)) return 0;
  Inches least = std::numeric_limits<Inches>::max();
  for (const Point corner : other) least = std::min(least, gap(polygon, corner));
  for (const Point corner : polygon) least = std::min(least, gap(other, corner));
  return least;
}

std::size_t nearest_index(std::span<const Point> points, Point point, std::size_t from) {
  const std::span<const Point> rest = points.subspan(from);
  return from + static_cast<std::size_t>(
                    std::ranges::min_element(rest, {}, [point](Point each) { return squared_length(each - point); }) -
                    rest.begin());
}

Polyline closed(Polygon polygon) {
  polygon.push_back(polygon.front());
  return polygon;
}

bool crosses_itself(std::span<const Point> polygon) {
  const std::size_t count = polygon.size();
  for (std::size_t one = 0; one < count; ++one) {
    for (std::size_t other = one + 2; other < count - (one == 0 ? 1 : 0); ++other) {
      if (intersection(polygon[one], polygon[one + 1], polygon[other], polygon[(other + 1) % count])) return true;
    }
  }
  return false;
}

double area_of(std::span<const Point> polygon) {
  double twice = 0;
  Point from = polygon.back();
  for (const Point to : polygon) twice += cross(std::exchange(from, to), to);
  return std::abs(twice) / 2;
}

double area_in(std::span<const Point> polygon, std::span<const Point> region) {
  const Box box = bounds(polygon);
  if (polygon.empty() || !box.touches(bounds(region))) return 0;
  Point from = region.back();
  if (std::ranges::none_of(region, [&](Point to) { return bounds(std::exchange(from, to), to).touches(box); }))
    return inside(region, polygon.front()) ? area_of(polygon) : 0;
  // A polygon is a signed sum of the trapezoids below its edges, so what two share is a sum over pairs of edges.
  double area = 0;
  from = region.back();
  for (const Point to : region) {
    Point own_from = polygon.back();
    for (const Point own_to : polygon)
      area += signed_area_below_both(from, to, std::exchange(own_from, own_to), own_to);
    from = to;
  }
  // Rounding leaves a trace of area for a polygon that is only near the region.
  return std::abs(area) < 1e-6 ? 0 : std::abs(area);
}

Inches narrowest(std::span<const Point> polygon) {
  Inches least = std::numeric_limits<Inches>::max();
  for (std::size_t side = 0; side < polygon.size(); ++side) {
    // The least width lies across a side of the hull, which is a side of the polygon or joins two corners near by.
    for (const std::size_t skipped : {1U, 3U, 6U}) {
      const Point along = polygon[(side + skipped) % polygon.size()] - polygon[side];
      if (along == Point{}) continue;
      double near = cross(along, polygon[side]);
      double far = near;
      for (const Point corner : polygon) {
        near = std::min(near, cross(along, corner));
        far = std::max(far, cross(along, corner));
      }
      least = std::min(least, (far - near) / length(along));
    }
  }
  return least;
}

}  // namespace terrain
