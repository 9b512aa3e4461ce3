#include "core/rule_sets/blood_and_plunder/route_shapes.h"

#include <algorithm>

namespace terrain::plunder {
namespace {

/// A corner of the squares, counted along the route's main direction and across it.
struct Corner {
  int along = 0;
  int across = 0;
};

/// How the route's own directions lie on the table.
struct Bearings {
  bool runs_down = false;
  bool reversed = false;
  bool mirrored = false;
};

/// The lines between the squares, each shifted a little to one side, seen from the route's own direction.
class Lanes {
 public:
  Lanes(const Board& board, Bearings bearings, Leeway leeway, Chance& chance)
      : bearings_(bearings),
        along_(shifted_lines(bearings.runs_down ? board.land.height : board.land.width,
                             bearings.runs_down ? board.grid.rows : board.grid.columns, leeway, chance)),
        across_(shifted_lines(bearings.runs_down ? board.land.width : board.land.height,
                              bearings.runs_down ? board.grid.columns : board.grid.rows, leeway, chance)) {
    if (bearings.reversed) std::ranges::reverse(along_);
    if (bearings.mirrored) std::ranges::reverse(across_);
  }

  [[nodiscard]] int far_end() const { return static_cast<int>(along_.size()) - 1; }
  [[nodiscard]] int far_side() const { return static_cast<int>(across_.size()) - 1; }

  [[nodiscard]] Point at(Corner corner) const {
    const Inches along = along_.at(static_cast<std::size_t>(corner.along));
    const Inches across = across_.at(static_cast<std::size_t>(corner.across));
    return bearings_.runs_down ? Point{across, along} : Point{along, across};
  }

  /// Every corner on the way, where each turning shares a line with the one before.
  [[nodiscard]] Branch through(const std::vector<Corner>& turnings) const {
    Corner here = turnings.front();
    Branch branch{.guides = {at(here)}, .joins = false};
    for (const Corner next : turnings) {
      while (here.along != next.along || here.across != next.across) {
        here.along += std::clamp(next.along - here.along, -1, 1);
        here.across += std::clamp(next.across - here.across, -1, 1);
        branch.guides.push_back(at(here));
      }
    }
    return branch;
  }

 private:
  static std::vector<Inches> shifted_lines(Inches side, int squares, Leeway leeway, Chance& chance) {
    const Inches spacing = side / squares;
    std::vector<Inches> lines{0};
    for (int line = 1; line < squares; ++line) {
      const double shift = chance.between(0.05, leeway == Leeway::Little ? 0.1 : 0.26);
      // The outermost lines lean inwards, or a corner square between two routes could not hold a large building.
      const bool leans_inwards = leeway == Leeway::Little && (line == 1 || line == squares - 1);
      const bool shifts_on = leans_inwards ? line == 1 : chance.coin();
      lines.push_back(spacing * (line + (shifts_on ? shift : -shift)));
    }
    lines.push_back(side);
    return lines;
  }

  Bearings bearings_;
  std::vector<Inches> along_;
  std::vector<Inches> across_;
};

Branch straight(const Lanes& lanes, int lane) { return lanes.through({{0, lane}, {lanes.far_end(), lane}}); }

Branch stepped(const Lanes& lanes, Chance& chance) {
  const int lane = chance.from(1, lanes.far_side() - 2);
  const int step_at = chance.from(2, lanes.far_end() - 2);
  return lanes.through({{0, lane}, {step_at, lane}, {step_at, lane + 1}, {lanes.far_end(), lane + 1}});
}

Branch either_straight_or_stepped(const Lanes& lanes, Chance& chance) {
  return chance.from(1, 5) <= 2 ? stepped(lanes, chance) : straight(lanes, chance.from(1, lanes.far_side() - 1));
}

/// From beside one corner of the table to beside the opposite one, by a flight of steps that the curve smooths out.
Branch diagonal(const Lanes& lanes, Chance& chance) {
  const Corner last{lanes.far_end() - 1, lanes.far_side() - 1};
  std::vector<Corner> steps(static_cast<std::size_t>(last.along - 1), {1, 0});
  steps.insert(steps.end(), static_cast<std::size_t>(last.across - 1), {0, 1});
  chance.shuffle(steps);
  std::vector<Corner> turnings{chance.coin() ? Corner{0, 1} : Corner{1, 0}, {1, 1}};
  for (const Corner step : steps) {
    turnings.push_back({turnings.back().along + step.along, turnings.back().across + step.across});
  }
  turnings.push_back(chance.coin() ? Corner{last.along + 1, last.across} : Corner{last.along, last.across + 1});
  return lanes.through(turnings);
}

std::vector<Branch> confluence(const Lanes& lanes, Chance& chance) {
  const int lane = chance.from(2, lanes.far_side() - 1);
  const int meets_at = chance.from(1, lanes.far_end() - 2);
  const bool from_the_side = lane < 3 || meets_at < 2 || chance.coin();
  Branch tributary = from_the_side ? lanes.through({{meets_at, 0}, {meets_at, lane - 1}})
                                   : lanes.through({{0, lane - 2}, {meets_at, lane - 2}, {meets_at, lane - 1}});
  tributary.guides.push_back(between(lanes.at({meets_at, lane - 1}), lanes.at({meets_at, lane}), 0.55));
  tributary.guides.push_back(between(lanes.at({meets_at, lane}), lanes.at({meets_at + 1, lane}), 0.4));
  tributary.joins = true;
  return {straight(lanes, lane), tributary};
}

std::vector<Branch> road(std::string_view shape, const Lanes& lanes, Chance& chance) {
  if (shape == "dog-leg") return {stepped(lanes, chance)};
  const bool has_side_arm = shape == "l-shaped" || shape == "t-junction";
  const int lane = chance.from(has_side_arm ? 2 : 1, lanes.far_side() - 1);
  const bool is_through_road = shape == "t-junction" || shape == "crossroads";
  // A diagonal river passes two of the four outermost corners, so no road ends, turns or forks at one.
  const bool is_outer_lane = lane == 1 || lane == lanes.far_side() - 1;
  const int stop = chance.from(is_through_road && !is_outer_lane ? 1 : 2, lanes.far_end() - (is_outer_lane ? 2 : 1));
  if (shape == "dead-end") return {lanes.through({{0, lane}, {stop, lane}})};
  if (shape == "l-shaped") return {lanes.through({{0, lane}, {stop, lane}, {stop, 0}})};
  if (shape == "crossroads") return {straight(lanes, lane), lanes.through({{stop, 0}, {stop, lanes.far_side()}})};
  if (shape == "t-junction") {
    Branch arm = lanes.through({{stop, 0}, {stop, lane}});
    arm.joins = true;
    return {straight(lanes, lane), arm};
  }
  return {straight(lanes, lane)};
}

}  // namespace

std::vector<Branch> sketch_route(std::string_view shape, const Board& board, Leeway leeway, Chance& chance) {
  if (shape == "northwest-southeast" || shape == "southwest-northeast") {
    const Bearings bearings{.runs_down = false, .reversed = false, .mirrored = shape == "southwest-northeast"};
    return {diagonal(Lanes(board, bearings, leeway, chance), chance)};
  }
  Bearings bearings{.runs_down = chance.coin(), .reversed = chance.coin(), .mirrored = chance.coin()};
  if (shape == "north-south" || shape == "east-west") {
    bearings.runs_down = shape == "north-south";
    return {either_straight_or_stepped(Lanes(board, bearings, leeway, chance), chance)};
  }
  const Lanes lanes(board, bearings, leeway, chance);
  return shape == "confluence" ? confluence(lanes, chance) : road(shape, lanes, chance);
}

}  // namespace terrain::plunder
