#include "core/analysis/sight/line_of_sight.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/base/find.h"
#include "core/board/coverage.h"

namespace terrain {
namespace {

/// The stretches of the line that lie in the outline, as distances along it, in order.
std::vector<std::pair<Inches, Inches>> spans_within(const Polygon& outline, Point from, Point to) {
  const Inches whole = distance(from, to);
  std::vector<Inches> cuts;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Point corner = outline[index];
    const Point next = outline[(index + 1) % outline.size()];
    const double side = cross(to - from, corner - from);
    const double next_side = cross(to - from, next - from);
    if ((side > 0) == (next_side > 0)) continue;
    const Inches along = dot(between(corner, next, side / (side - next_side)) - from, to - from) / whole;
    cuts.push_back(std::clamp(along, 0.0, whole));
  }
  std::ranges::sort(cuts);
  std::vector<std::pair<Inches, Inches>> spans;
  for (std::size_t cut = 1; cut < cuts.size(); cut += 2) {
    if (cuts[cut - 1] < cuts[cut]) spans.emplace_back(cuts[cut - 1], cuts[cut]);
  }
  return spans;
}

/// How far along the line first enters a screen that blocks it, by its side or through its top.
Inches first_met(const Screen& screen, const LineOfSight& line, Point from, Point to) {
  const Inches above = line.from_height - screen.top;
  const Inches sinks_at = above > 0 ? line.distance * above / (line.from_height - line.to_height) : 0;
  for (const auto& [start, end] : spans_within(*screen.outline, from, to)) {
    if (end > sinks_at) return std::max(start, sinks_at);
  }
  return line.distance;
}

/// The ground that a line of corners passes over as it is enlarged about the eye.
Polygon swept(const Polyline& corners, Point eye, double nearest, double furthest) {
  Polygon ground;
  ground.reserve(2 * corners.size());
  for (const Point corner : corners) ground.push_back(between(eye, corner, nearest));
  for (const Point corner : std::views::reverse(corners)) ground.push_back(between(eye, corner, furthest));
  return ground;
}

/// The unbroken runs of an outline's sides that face the eye, or else of those that face away.
std::vector<Polyline> runs_facing(const Polygon& outline, Point eye, bool faces_eye) {
  const auto next = [&outline](std::size_t index) { return outline[(index + 1) % outline.size()]; };
  double winding = 0;
  for (std::size_t index = 0; index < outline.size(); ++index) winding += cross(outline[index], next(index));
  std::vector<Polyline> runs;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    if ((winding * cross(outline[index] - eye, next(index) - eye) < 0) != faces_eye) continue;
    if (runs.empty() || runs.back().back() != outline[index]) runs.push_back({outline[index]});
    runs.back().push_back(next(index));
  }
  // One run that is left in two would show a seam.
  if (runs.size() > 1 && runs.back().back() == runs.front().front()) {
    runs.back().insert(runs.back().end(), runs.front().begin() + 1, runs.front().end());
    runs.erase(runs.begin());
  }
  return runs;
}

/// A line that falls, or stays below the top, is blocked if it leaves the screen below the top. One that rises above
/// the top is blocked if it enters below. `reach` is further than anything on the table.
void add_shadows(const Screen& screen, Point eye, Inches eye_height, Inches seen_height, Inches reach,
                 std::vector<Polygon>& shadows) {
  if (std::min(eye_height, seen_height) >= screen.top) return;
  const bool rises_above = seen_height > screen.top;
  const double out_of_reach = reach / std::max(0.01, gap_to_sides(*screen.outline, eye));
  // The line is level with the top when it has gone one part in so many of its way.
  const double at_top = eye_height > screen.top || rises_above
                            ? std::min(out_of_reach, (seen_height - eye_height) / (screen.top - eye_height))
                            : out_of_reach;
  for (const Polyline& run : runs_facing(*screen.outline, eye, rises_above))
    shadows.push_back(rises_above ? swept(run, eye, at_top, out_of_reach) : swept(run, eye, 1, at_top));
}

Polygon beyond_range(Point eye, Inches range, Inches reach) {
  Polyline circle;
  for (int angle = 0; angle <= 360; angle += 2) circle.push_back(eye + (heading(angle % 360) * range));
  return swept(circle, eye, 1, 1 + (reach / range));
}

}  // namespace

LineOfSight line_of_sight(const Board& board, Point from, Point to, Inches eye_height) {
  from = rounded(from);
  to = rounded(to);
  const Relief relief(board);
  LineOfSight line;
  line.distance = distance(from, to);
  line.from_height = rounded(relief.height_at(from) + eye_height);
  line.to_height = rounded(relief.height_at(to) + eye_height);
  if (from == to) return line;
  for (const Piece& piece : board.pieces) {
    for (const auto& [start, end] : spans_within(*piece.outline, from, to)) {
      const Inches base = relief.base_of(piece);
      line.stretches.push_back({&piece, start, end, base, base + piece.traits.height});
    }
  }
  if (board.sight_range && line.distance > *board.sight_range + 1e-9) line.blocked_at = board.sight_range;
  const Eye one = eye_at(board, from, eye_height);
  const Eye other = eye_at(board, to, eye_height);
  for (const Screen& screen : screens_of(board, eye_height)) {
    if (!bounds(*screen.outline).touches(bounds(from, to)) || !Obstacle(screen).blocks(one, other)) continue;
    const Inches met = first_met(screen, line, from, to);
    if (line.blocked_at && *line.blocked_at <= met) continue;
    line.blocked_at = met;
    line.blocked_by = screen.piece;
  }
  return line;
}

std::string sight_reading(const LineOfSight& line, const Board& board) {
  const std::string whole =
      fmt::format("{:g}{}", std::round(10 * line.distance * board.unit.per_inch) / 10, board.unit.sign);
  // What the first model stands in is no cover for the second.
  const std::vector<LineOfSight::Stretch> cover = filtered(line.stretches, [](const LineOfSight::Stretch& each) {
    return each.start > 0 && each.top > each.bottom && gives_cover(*each.piece) && !each.piece->traits.is_hill;
  });
  if (!line.blocked_at && cover.empty()) return fmt::format("{}, clear", whole);
  if (!line.blocked_at) {
    const LineOfSight::Stretch last = std::ranges::max(cover, {}, &LineOfSight::Stretch::end);
    const std::string name = name_in_sentence(*last.piece);
    return last.end < line.distance - 0.01 ? fmt::format("{}, clear, across the {}", whole, name)
                                           : fmt::format("{}, clear, into the {}", whole, name);
  }
  if (line.blocked_by != nullptr)
    return fmt::format("{}, blocked by the {}", whole, name_in_sentence(*line.blocked_by));
  return line.blocked_at == board.sight_range
             ? fmt::format("{}, but sight ends at {}", whole, board.unit.exact_text(*line.blocked_at))
             : fmt::format("{}, blocked by the coast", whole);
}

std::vector<HiddenGround> hidden_from(const Board& board, Point place) {
  const Relief relief(board);
  const Inches eye_height = rounded(relief.height_at(place) + kEyeHeight);
  const Inches reach = board.table().width() + board.table().height();
  std::vector<Screen> levels{{Shared(board.table().corners())}};
  for (const Piece& piece : board.pieces) {
    if (piece.traits.is_hill && piece.traits.height > 0 && piece.outline->size() > 2)
      levels.push_back({piece.outline, relief.base_of(piece) + piece.traits.height, &piece});
  }
  std::ranges::sort(levels, {}, [](const Screen& level) { return std::pair{level.top, level.piece}; });
  std::vector<Screen> screens = screens_of(board);
  std::erase_if(screens,
                [place](const Screen& screen) { return !screen.is_hill() && is_within(*screen.outline, place); });
  const std::vector<Box> boxes = mapped(screens, [](const Screen& screen) { return bounds(*screen.outline); });
  std::vector<HiddenGround> all;
  for (const Screen& level : levels) {
    HiddenGround& hidden = all.emplace_back(HiddenGround{*level.outline, {}});
    if (board.sight_range) hidden.shadows.push_back(beyond_range(place, *board.sight_range, reach));
    const Box ground = bounds(hidden.ground);
    const Box crossed = bounds(Polygon{place, ground.corner(), {ground.right, ground.bottom}});
    for (std::size_t index = 0; index < screens.size(); ++index) {
      if (boxes[index].touches(crossed))
        add_shadows(screens[index], place, eye_height, rounded(level.top + kEyeHeight), reach, hidden.shadows);
    }
  }
  return all;
}

}  // namespace terrain
