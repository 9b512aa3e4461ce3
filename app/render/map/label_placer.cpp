#include "app/render/map/label_placer.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "app/render/map/piece_painter.h"
#include "core/placement/routes_and_shore/shore_shaping.h"

namespace terrain {
namespace {

constexpr double kNever = std::numeric_limits<double>::max();
/// Leaves and eaves reach a little past an outline.
constexpr Inches kMargin = 0.14;
/// Distances are in sizes of a label's letters.
constexpr double kStep = 0.4;
constexpr double kPlainlyBeside = 1;
constexpr double kFurthest = 16;
constexpr double kSnug = 0.25;
/// What it costs to need a leader, and to lie nearer to another piece than to its own.
constexpr double kLed = 1.3;
constexpr double kMisleading = 4;

/// The point of the outlines that is nearest to the box, near enough.
Point nearest_to(const Box& box, const Outlines& outlines) {
  Point best;
  double least = kNever;
  for (const Polygon* outline : outlines) {
    Point last = outline->back();
    for (const Point corner : *outline) {
      const Point at = nearest_on_segment(last, corner, box.nearest(nearest_on_segment(last, corner, box.centre())));
      if (const double away = squared_length(box.nearest(at) - at); away < least) {
        least = away;
        best = at;
      }
      last = corner;
    }
  }
  return best;
}

Box extent_of(const Outlines& outlines) {
  Polygon all;
  for (const Polygon* outline : outlines) all.insert(all.end(), outline->begin(), outline->end());
  return bounds(all);
}

}  // namespace

LabelPlacer::LabelPlacer(const Board& board, const std::vector<Box>& lettering, bool sideways)
    : board_(board), routes_(whole_routes(board)), sideways_(sideways) {
  for (const Box& box : lettering) obstacles_.push_back({{}, box});
  for (const Piece& piece : board.pieces) {
    obstacles_.push_back({*piece.outline, bounds(*piece.outline), &*piece.outline});
    if (piece.entrance) obstacles_.push_back({{}, bounds(entrance_mark(piece)).grown(kMargin)});
  }
  for (const Crossing& crossing : board.crossings)
    obstacles_.push_back({outline_of(crossing), bounds(outline_of(crossing))});
}

int LabelPlacer::ways_open(const Label& label, const Outlines& outlines) const {
  const Box subject = extent_of(outlines).grown(2 * kMargin);
  const Point clear{(subject.width() + label.box.width()) / 2, (subject.height() + label.box.height()) / 2};
  const Box centres = board_.table().room_for(label.box);
  int open = 0;
  for (const Point way : {Point{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {0.6, 1}, {-0.6, 1}, {0.6, -1}, {-0.6, -1}})
    open +=
        is_open(label.box.moved(centres.nearest(subject.centre() + Point{way.x * clear.x, way.y * clear.y}))) ? 1 : 0;
  return open;
}

void LabelPlacer::place(const std::vector<Label>& wordings, const Outlines& outlines) {
  std::optional<Label> chosen;
  Spot best{{}, kNever};
  double curtness = 0;
  for (const Label& label : wordings) {
    const Box upright = label.box;
    const Box shape = sideways_ ? Box{upright.top, upright.left, upright.bottom, upright.right} : upright;
    if (const std::optional<Spot> spot =
            curtness < best.cost ? best_spot(shape, label.size, outlines, best.cost - curtness) : std::nullopt) {
      best = *spot;
      best.cost += curtness;
      chosen = label;
    }
    curtness += 2.2 * label.size;
  }
  if (!chosen) return;
  chosen->box = chosen->box.moved(best.box.centre());
  if (best.needs_leader) {
    const Point edge = nearest_to(best.box, outlines);
    const Point inwards = heading(bearing(edge - best.box.nearest(edge)));
    // It reaches well onto a piece that is deep enough, so that even a short one shows.
    const Point deep = edge + inwards * (0.8 * chosen->size);
    const bool is_deep =
        std::ranges::any_of(outlines, [deep](const Polygon* outline) { return inside(*outline, deep); });
    chosen->points_at = is_deep ? deep : edge + inwards * 0.2;
  }
  obstacles_.push_back({{}, best.box.grown(0.2 * chosen->size)});
  labels_.push_back(*std::move(chosen));
}

bool LabelPlacer::is_open(const Box& box) const {
  const Box wide = box.grown(kMargin);
  const auto blocks = [&](const Obstacle& each) {
    if (each.outline.empty()) return each.extent.touches(box);
    return each.extent.touches(wide) &&
           (inside(each.outline, box.centre()) || within_reach(each.outline, box.corners(), kMargin));
  };
  if (last_blocker_ < obstacles_.size() && blocks(obstacles_[last_blocker_])) return false;
  last_blocker_ = static_cast<std::size_t>(std::ranges::find_if(obstacles_, blocks) - obstacles_.begin());
  return last_blocker_ == obstacles_.size();
}

LabelPlacer::Spot LabelPlacer::judged(Box box, Inches size, const Outlines& outlines, double to_beat) const {
  const Point own = nearest_to(box, outlines);
  const Point slack = own - box.nearest(own);
  Spot spot{box, length(slack), length(slack) > kPlainlyBeside * size};
  if (spot.cost >= to_beat) return spot;
  // Spots are tried in steps, so it may have room to close up to its subject.
  const Box snug = box.moved(slack * std::max(0.0, 1 - (kSnug * size / std::max(length(slack), kMargin))));
  if (!spot.needs_leader && is_open(snug) && board_.table().grown(-0.1).holds(snug)) spot.box = box = snug;
  const Inches apart = distance(box.nearest(own), own);
  // A road or a river is still plain with a label across it, so this counts for little.
  for (const Route& route : routes_) {
    for (const Polyline& part : clipped(*route.points, box.grown(route.width / 2)))
      spot.cost += (route.is_water() ? 0.5 : 0.26) * line_length(part);
  }
  // A label that lies as near to another piece as to its own could be read as that piece's.
  const auto has_other_within = [&](Inches reach) {
    return std::ranges::any_of(obstacles_, [&](const Obstacle& other) {
      return other.original != nullptr && other.extent.touches(box.grown(reach)) &&
             std::ranges::count(outlines, other.original) == 0 && within_reach(other.outline, box.corners(), reach);
    });
  };
  spot.needs_leader = spot.needs_leader || has_other_within(apart + (0.45 * size));
  if (!spot.needs_leader) return spot;
  spot.cost += (has_other_within(apart) ? kMisleading : kLed) * size;
  // A leader is hard to follow over a piece or under another label.
  for (const double share : {0.25, 0.5, 0.75}) {
    if (!is_open(Box{}.moved(between(box.nearest(own), own, share)))) spot.cost += std::min(apart, size);
  }
  return spot;
}

std::optional<LabelPlacer::Spot> LabelPlacer::best_spot(const Box& shape, Inches size, const Outlines& outlines,
                                                        double to_beat) const {
  constexpr std::array<Degrees, 16> kWays{180, 0, 160, 200, 20, 340, 90, 270, 135, 225, 45, 315, 112, 248, 68, 292};
  const Box subject = extent_of(outlines);
  const Box centres = board_.table().grown(-0.12).room_for(shape);
  // Going this far each way takes the label just off the subject's box.
  const Point clear{(subject.width() + shape.width()) / 2, (subject.height() + shape.height()) / 2};
  std::optional<Spot> best;
  double lateness = 0;
  for (const Degrees way : kWays) {
    const Point out{heading(way).x * clear.x, heading(way).y * clear.y};
    const double stride = kStep * size / length(out);
    const double off_box = 1 / std::max(std::abs(heading(way).x), std::abs(heading(way).y));
    for (int step = 0; (step * stride - off_box) * length(out) < std::min(to_beat - lateness, kFurthest * size);
         ++step) {
      const Box box = shape.moved(centres.nearest(subject.centre() + out * (step * stride)));
      if (!is_open(box)) continue;
      Spot spot = judged(box, size, outlines, to_beat - lateness);
      spot.cost += lateness;
      if (spot.cost < to_beat) {
        to_beat = spot.cost;
        best = spot;
      }
      if (step * stride > off_box) break;
    }
    lateness += 0.05 * size;
  }
  return best;
}

}  // namespace terrain
