#include "core/geometry/curve.h"

#include <algorithm>
#include <array>
#include <limits>

namespace terrain {
namespace {

/// From 0 at 0 to 1 at 1 and beyond, level at both.
double eased(double share) {
  const double held = std::clamp(share, 0.0, 1.0);
  return held * held * (3 - (2 * held));
}

/// What each of four guides counts for, in sixths, at each sample between the middle two.
constexpr std::array<std::array<double, 4>, 16> kSplineWeights = [] {
  std::array<std::array<double, 4>, 16> weights{};
  for (std::size_t sample = 0; sample < weights.size(); ++sample) {
    const double t = static_cast<double>(sample) / weights.size();
    const double u = 1 - t;
    weights.at(sample) = {u * u * u, (3 * t * t * t) - (6 * t * t) + 4, (3 * u * u * u) - (6 * u * u) + 4, t * t * t};
  }
  return weights;
}();

}  // namespace

Polyline smooth_curve(const Polyline& guides) {
  // A guide mirrored beyond each end makes the curve reach that end.
  Polyline all{guides[0] * 2 - guides[1]};
  all.insert(all.end(), guides.begin(), guides.end());
  all.push_back(guides.back() * 2 - guides[guides.size() - 2]);

  Polyline curve;
  curve.reserve(guides.size() * kSplineWeights.size());
  for (std::size_t i = 0; i + 3 < all.size(); ++i) {
    for (const auto& [first, second, third, fourth] : kSplineWeights)
      curve.push_back((all[i] * first + all[i + 1] * second + all[i + 2] * third + all[i + 3] * fourth) * (1.0 / 6));
  }
  curve.push_back(guides.back());
  return curve;
}

Polyline curve_through(const Polyline& points, bool is_closed) {
  constexpr int kSteps = 12;
  const auto count = std::ssize(points);
  const auto at = [&](std::ptrdiff_t index) {
    return points[static_cast<std::size_t>(is_closed ? (index + count) % count
                                                     : std::clamp<std::ptrdiff_t>(index, 0, count - 1))];
  };
  Polyline curve;
  for (std::ptrdiff_t index = 0; index < (is_closed ? count : count - 1); ++index) {
    const Point from = at(index);
    const Point to = at(index + 1);
    // Each handle is a third of its own stretch long, so that a short stretch beside a long one makes no loop.
    const auto handle = [&](Point along) { return heading(bearing(along)) * (distance(from, to) / 3); };
    const Point first = from + handle(to - at(index - 1));
    const Point second = to - handle(at(index + 2) - from);
    for (int step = 0; step < kSteps; ++step) {
      const double t = static_cast<double>(step) / kSteps;
      const double rest = 1 - t;
      curve.push_back((from * (rest * rest * rest)) + (first * (3 * rest * rest * t)) + (second * (3 * rest * t * t)) +
                      (to * (t * t * t)));
    }
  }
  if (!is_closed) curve.push_back(points.back());
  return curve;
}

Polyline resampled(const Polyline& line, Inches spacing) {
  const Inches whole = line_length(line);
  const auto steps = static_cast<std::size_t>(std::max(1.0, std::ceil(whole / spacing)));
  const Inches stride = whole / static_cast<double>(steps);
  Polyline even{line.front()};
  even.reserve(steps + 1);
  Inches walked = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Inches segment = distance(line[i - 1], line[i]);
    while (segment > 0 && even.size() < steps && stride * static_cast<double>(even.size()) <= walked + segment) {
      even.push_back(between(line[i - 1], line[i], ((stride * static_cast<double>(even.size())) - walked) / segment));
    }
    walked += segment;
  }
  even.push_back(line.back());
  return even;
}

Polyline simplified(std::span<const Point> line, Inches slightest) {
  const auto straying = [line](Point at) { return distance(nearest_on_segment(line.front(), line.back(), at), at); };
  const auto furthest = std::ranges::max_element(line, {}, straying);
  if (straying(*furthest) <= slightest) return {line.front(), line.back()};
  Polyline points = simplified({line.begin(), std::next(furthest)}, slightest);
  const Polyline rest = simplified({furthest, line.end()}, slightest);
  points.insert(points.end(), rest.begin() + 1, rest.end());
  return points;
}

Polyline meandered(const Polyline& line, const Meander& meander) {
  const Inches whole = line_length(line);
  const Inches calm_end = meander.wavelength * 0.4;
  Polyline swaying = line;
  Inches walked = 0;
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    walked += distance(line[i - 1], line[i]);
    const Point along = line[i + 1] - line[i - 1];
    const Inches sway = meander.sway * eased(std::min(walked, whole - walked) / calm_end) *
                        std::sin(radians(meander.phase + (360 * walked / meander.wavelength)));
    swaying[i] = line[i] + Point{-along.y, along.x} * (sway / length(along));
  }
  return swaying;
}

Polyline twisted(Polyline line, Point pivot, Degrees angle, Inches reach) {
  reach = std::min({reach, distance(pivot, line.front()), distance(pivot, line.back())});
  for (Point& point : line) {
    const Inches away = distance(point, pivot);
    if (away < reach) point = pivot + turned(point - pivot, angle * eased(1.2 * (1 - (away / reach))));
  }
  return line;
}

Inches tightest_bend(const Polyline& line) {
  Inches tightest = std::numeric_limits<Inches>::max();
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    const Point in = line[i] - line[i - 1];
    const Point out = line[i + 1] - line[i];
    const double twice_area = std::abs(cross(in, out));
    if (twice_area > 0) tightest = std::min(tightest, length(in) * length(out) * length(in + out) / (2 * twice_area));
  }
  return tightest;
}

Polyline filleted(const Polyline& corners, Inches radius) {
  constexpr int kSteps = 8;
  Polyline line{corners.front()};
  for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
    const Point corner = corners[i];
    const auto towards = [&](Point other) {
      return between(corner, other, std::min(0.5, radius / distance(corner, other)));
    };
    const Point in = towards(corners[i - 1]);
    const Point out = towards(corners[i + 1]);
    for (int step = 0; step <= kSteps; ++step) {
      const double t = static_cast<double>(step) / kSteps;
      // With this weight on the corner, the curve round a right angle is a quarter circle.
      const double pull = std::numbers::sqrt2 * t * (1 - t);
      line.push_back((in * ((1 - t) * (1 - t)) + corner * pull + out * (t * t)) *
                     (1 / (((1 - t) * (1 - t)) + pull + (t * t))));
    }
  }
  line.push_back(corners.back());
  return line;
}

Polyline alongside(const Polyline& line, Inches offset) {
  Polyline side = line;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Point along = line[std::min(i + 1, line.size() - 1)] - line[i > 0 ? i - 1 : 0];
    side[i] = line[i] + Point{-along.y, along.x} * (offset / std::max(length(along), 1e-9));
  }
  return side;
}

Polyline mitred(const Polyline& line, Inches offset, bool is_closed) {
  // A sharper corner than this allows is blunted, or its mitre would reach far out.
  constexpr double kLeastCosine = 0.4;
  const std::size_t count = line.size();
  const auto right_of = [&](std::size_t side) { return heading(bearing(line[(side + 1) % count] - line[side]) + 90); };
  Polyline side = line;
  for (std::size_t i = 0; i < count; ++i) {
    const Point before = right_of(i > 0 || is_closed ? (i + count - 1) % count : i);
    const Point after = right_of(i + 1 < count || is_closed ? i : i - 1);
    const Point out = heading(bearing(before + after));
    side[i] = line[i] + (out * (offset / std::max(kLeastCosine, dot(out, after))));
  }
  return side;
}

Polygon strip_along(const Polyline& line, Inches thickness) {
  Polygon strip = mitred(line, -thickness / 2, false);
  const Polyline back = mitred(line, thickness / 2, false);
  strip.insert(strip.end(), back.rbegin(), back.rend());
  return strip;
}

Polyline middle_of_strip(const Polygon& strip) {
  Polyline middle;
  for (std::size_t i = 0; i < strip.size() / 2; ++i)
    middle.push_back(between(strip[i], strip[strip.size() - 1 - i], 0.5));
  return middle;
}

}  // namespace terrain
