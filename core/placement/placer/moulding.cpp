#include "core/placement/placer/moulding.h"

#include <algorithm>
#include <array>

#include "core/plan/chance.h"

namespace terrain {
namespace {

/// An outline is a distance along each of so many rays from the piece's centre. They are floats, so that the loops over
/// them take four at a time.
constexpr std::size_t kRays = 32;
using Radii = std::array<float, kRays>;

constexpr float kUnlimited = 1000;
constexpr Inches kLeastRadius = 0.5;
/// It keeps this much further off than it must, since its corners are found roughly and then rounded.
constexpr Inches kSpare = 0.03;
/// What is cut off one side is made up on the others, but only so far.
constexpr float kMostSwelling = 1.4F;
/// How much further than it otherwise would an area reaches for a neighbour that it joins.
constexpr float kReachToJoin = 3.2F;

struct Rays {
  Radii x{};
  Radii y{};
};

const Rays& rays() {
  static const Rays all = [] {
    Rays made;
    for (std::size_t ray = 0; ray < kRays; ++ray) {
      const Point way = heading(360.0 * static_cast<double>(ray) / kRays);
      made.x.at(ray) = static_cast<float>(way.x);
      made.y.at(ray) = static_cast<float>(way.y);
    }
    return made;
  }();
  return all;
}

float& round_at(Radii& radii, std::size_t ray) { return radii.at(ray % kRays); }

Point tip_of(const Radii& radii, std::size_t ray) {
  return Point{static_cast<double>(rays().x.at(ray % kRays)), static_cast<double>(rays().y.at(ray % kRays))} *
         static_cast<double>(radii.at(ray % kRays));
}

float area_of(const Radii& radii) {
  float sum = 0;
  for (const float radius : radii) sum += radius * radius;
  return sum * std::numbers::pi_v<float> / kRays;
}

/// An oval with lobes and bays of several sizes.
Radii natural_radii(const Mould& mould) {
  struct Wave {
    std::size_t lobes;
    double most;
  };
  Chance chance(mould.look, "mould");
  const auto slenderness = static_cast<float>(mould.slenderness * chance.between(0.85, 1.2));
  const Rays& way = rays();
  Radii radii{};
  for (std::size_t ray = 0; ray < kRays; ++ray)
    radii.at(ray) =
        1 / std::sqrt((way.x.at(ray) * way.x.at(ray) / slenderness) + (way.y.at(ray) * way.y.at(ray) * slenderness));
  for (const Wave wave : {Wave{3, 0.17}, {4, 0.09}, {5, 0.09}, {7, 0.045}}) {
    const auto height = static_cast<float>(wave.most * chance.between(0.3, 1));
    const std::size_t start = chance.bits() % kRays;
    for (std::size_t ray = 0; ray < kRays; ++ray)
      radii.at(ray) *= 1 + (height * way.x.at(((ray * wave.lobes) + start) % kRays));
  }
  const float scale = std::sqrt(static_cast<float>(mould.area) / area_of(radii));
  for (float& radius : radii) radius *= scale;
  return radii;
}

/// Stops each ray where it first comes within `clearance` of the segment.
void stop_at(Radii& limits, Point from, Point to, Inches clearance) {
  const Rays way = rays();
  const auto stop_at_disc = [&](Point centre) {
    const auto x = static_cast<float>(centre.x);
    const auto y = static_cast<float>(centre.y);
    const auto outside = static_cast<float>(squared_length(centre) - (clearance * clearance));
    for (std::size_t ray = 0; ray < kRays; ++ray) {
      const float along = (x * way.x.at(ray)) + (y * way.y.at(ray));
      const float squared = (along * along) - outside;
      const float hit = along - std::sqrt(std::max(squared, 0.0F));
      limits.at(ray) = std::min(limits.at(ray), std::min(along, squared) > 0 ? hit : kUnlimited);
    }
  };
  stop_at_disc(to);
  if (from == to) return;
  if (cross(from, to) < 0) std::swap(from, to);
  const Point inward = Point{from.y - to.y, to.x - from.x} * (clearance / distance(from, to));
  const Point start = from + inward;
  const Point end = to + inward;
  const auto reach = static_cast<float>(cross(start, end));
  const std::array ends{static_cast<float>(start.x), static_cast<float>(start.y), static_cast<float>(end.x),
                        static_cast<float>(end.y)};
  for (std::size_t ray = 0; ray < kRays && reach > 0; ++ray) {
    const float past_start = (ends[0] * way.y.at(ray)) - (ends[1] * way.x.at(ray));
    const float short_of_end = (way.x.at(ray) * ends[3]) - (way.y.at(ray) * ends[2]);
    const float hit = reach / std::max(past_start + short_of_end, 1e-6F);
    limits.at(ray) = std::min(limits.at(ray), std::min(past_start, short_of_end) >= 0 ? hit : kUnlimited);
  }
}

/// Lowers spikes and rounds corners. No ray gets longer.
void smooth(Radii& radii) {
  constexpr float kSteepest = 1.3F;
  constexpr float kSharpest = 1.05F;
  for (std::size_t ray = 0; ray < kRays + (kRays / 4); ++ray) {
    round_at(radii, ray + 1) = std::min(round_at(radii, ray + 1), round_at(radii, ray) * kSteepest);
    const std::size_t back = (2 * kRays) - ray;
    round_at(radii, back - 1) = std::min(round_at(radii, back - 1), round_at(radii, back) * kSteepest);
  }
  for (std::size_t ray = 1; ray <= 2 * kRays; ++ray)
    round_at(radii, ray) =
        std::min(round_at(radii, ray), (round_at(radii, ray - 1) + round_at(radii, ray + 1)) * (kSharpest / 2));
}

/// The corner of a border can poke between two rays, so the edges there are drawn in until they clear it.
void clear_corner(Radii& radii, Point corner, Inches clearance) {
  constexpr std::size_t kEachSide = 3;
  const std::size_t middle = kRays + static_cast<std::size_t>(bearing(corner) * kRays / 360);
  const auto is_poked = [&](std::size_t ray) {
    const Point from = tip_of(radii, ray);
    const Point to = tip_of(radii, ray + 1);
    return (ray == middle && cross(to - from, corner - from) > 0) ||
           squared_length(nearest_on_segment(from, to, corner) - corner) < clearance * clearance;
  };
  for (std::size_t ray = middle - kEachSide; ray <= middle + kEachSide; ++ray) {
    while (round_at(radii, ray) > 0.1F && is_poked(ray)) {
      round_at(radii, ray) *= 0.99F;
      round_at(radii, ray + 1) *= 0.99F;
    }
  }
}

class Moulder {
 public:
  Moulder(Point centre, Degrees turn, const Mould& mould)
      : centre_(centre), across_(turned(Point{1, 0}, turn)), mould_(mould), natural_(natural_radii(mould)) {}

  /// The outline around the origin, before it is turned. It leaves room for a base beside each border of `kept_apart`.
  [[nodiscard]] Polygon shape_in(const Obstacles& obstacles, const std::vector<const Border*>& kept_apart) const {
    const double furthest = static_cast<double>((std::ranges::max(natural_) * kMostSwelling) + kReachToJoin);
    Radii limits = sides_of(mould_.limit);
    Radii joints{};
    joints.fill(kUnlimited);
    std::vector<std::pair<Point, Inches>> corners;
    corners.reserve(4 * kRays);
    Point last = centre_;
    for (const Border& border : obstacles.borders()) {
      const bool is_apart = std::ranges::count(kept_apart, &border) > 0;
      const Inches clearance = (is_apart ? kBase + 0.02 : border.clearance(mould_.spacing)) + kSpare;
      if (clearance < 0) continue;
      Radii& stopped = border.is_joined(mould_.spacing) && !is_apart ? joints : limits;
      const Box near = mould_.limit.grown(clearance);
      border.for_each_segment([&](Point from, Point to) {
        if (!bounds(from, to).touches(near) ||
            distance(nearest_on_segment(from, to, centre_), centre_) > furthest + clearance)
          return;
        if (from != last) {
          stop_at(stopped, own(from), own(from), clearance);
          corners.emplace_back(own(from), clearance);
        }
        stop_at(stopped, own(from), own(to), clearance);
        corners.emplace_back(own(to), clearance);
        last = to;
      });
    }
    Radii radii = filling(limits, joints);
    smooth(radii);
    const auto longest = static_cast<double>(std::ranges::max(radii));
    for (const auto& [corner, clearance] : corners) {
      if (length(corner) < longest + clearance) clear_corner(radii, corner, clearance - 0.015);
    }
    Polygon shape(kRays);
    for (std::size_t ray = 0; ray < kRays; ++ray) shape[ray] = tip_of(radii, ray);
    return shape;
  }

 private:
  [[nodiscard]] Point own(Point place) const {
    return {dot(place - centre_, across_), cross(across_, place - centre_)};
  }

  [[nodiscard]] Radii sides_of(const Box& box) const {
    Radii limits{};
    limits.fill(kUnlimited);
    const std::array corners{own({box.left, box.top}), own({box.right, box.top}), own({box.right, box.bottom}),
                             own({box.left, box.bottom})};
    for (std::size_t side = 0; side < corners.size(); ++side)
      stop_at(limits, corners.at(side), corners.at((side + 1) % corners.size()), 0.01);
    return limits;
  }

  /// The natural outline, swollen until what the limits leave of it has the area.
  [[nodiscard]] Radii filling(const Radii& limits, const Radii& joints) const {
    constexpr int kRounds = 4;
    constexpr float kTaper = 0.88F;
    const Radii sides = sides_of(mould_.within);
    Radii bridge{};
    for (std::size_t ray = 0; ray < kRays; ++ray) {
      const bool reaches = joints.at(ray) < std::min(limits.at(ray), natural_.at(ray) + kReachToJoin);
      bridge.at(ray) = reaches ? joints.at(ray) + 0.3F : 0;
    }
    for (std::size_t ray = 0; ray < kRays + (kRays / 4); ++ray) {
      round_at(bridge, ray + 1) = std::max(round_at(bridge, ray + 1), round_at(bridge, ray) * kTaper);
      const std::size_t back = (2 * kRays) - ray;
      round_at(bridge, back - 1) = std::max(round_at(bridge, back - 1), round_at(bridge, back) * kTaper);
    }
    Radii radii{};
    float swelling = 1;
    for (int round = 0; round < kRounds; ++round) {
      for (std::size_t ray = 0; ray < kRays; ++ray) {
        // The fourth-power mean is a minimum with a rounded corner.
        const float share = natural_.at(ray) * swelling / sides.at(ray);
        const float kept = natural_.at(ray) * swelling / std::sqrt(std::sqrt(1 + (share * share * share * share)));
        radii.at(ray) = std::min({std::max(kept, bridge.at(ray)), limits.at(ray), joints.at(ray)});
      }
      swelling =
          std::clamp(swelling * std::sqrt(static_cast<float>(mould_.area) / area_of(radii)), 0.9F, kMostSwelling);
    }
    return radii;
  }

  Point centre_;
  Point across_;
  const Mould& mould_;
  Radii natural_;
};

}  // namespace

std::optional<Pose> moulded(Point centre, Degrees turn, const Mould& mould, const Obstacles& obstacles) {
  centre = rounded(centre);
  turn = whole_degrees(turn);
  if (!mould.limit.grown(-kLeastRadius).contains(centre) ||
      obstacles.blocker_of(centre, kLeastRadius, mould.spacing) != nullptr)
    return std::nullopt;
  const Moulder moulder(centre, turn, mould);
  std::vector<const Border*> kept_apart;
  while (true) {
    const Polygon shape = moulder.shape_in(obstacles, kept_apart);
    Polygon outline = rounded(moved(turned(shape, turn), centre));
    const Border* neighbour = obstacles.narrow_gap_beside(outline, mould.spacing);
    if (neighbour == nullptr) {
      const Box size = bounds(shape);
      return Pose{centre, turn, rounded(size.width()), rounded(size.height()), Shared(std::move(outline)), {}};
    }
    if (std::ranges::count(kept_apart, neighbour) > 0 || gap(neighbour->line, centre) < kBase + kLeastRadius)
      return std::nullopt;
    kept_apart.push_back(neighbour);
  }
}

}  // namespace terrain
