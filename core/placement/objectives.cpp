#include "core/placement/objectives.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/side_walks.h"
#include "core/placement/symmetry/mirror.h"

namespace terrain {
namespace {

constexpr Inches kFromEdge = 4;
constexpr Inches kFromZone = 2.4;
/// Two walks that differ by the first are as good as the same, and by the second are still even.
constexpr Inches kSameWalk = 1;
constexpr Inches kNearlySameWalk = 2.4;

/// What is in a marker's way. It may lie on a road, and keeps off dressing, as dressing itself does.
Obstacles obstacles_to_marker(const Board& board) {
  Piece marker;
  marker.takes_road = true;
  marker.placed_by = StepKey(kDressing);
  return {board, marker, board.land.box()};
}

/// True where a marker can lie, with so much room on each side of it.
bool is_open_ground(const Board& board, const Obstacles& obstacles, Point place, Inches room) {
  const bool is_ashore =
      board.coast && board.coast->is_at_sea() && Shore(*board.coast, board.table()).offshore(place) < room;
  return !is_ashore && obstacles.blocker_of(place, room, Spacing::Apart) == nullptr;
}

bool is_impassable(const Piece& piece) { return piece.traits.going == Going::Impassable && !piece.traits.is_building; }

bool is_on_crossing(const Board& board, Point place) {
  return std::ranges::any_of(board.crossings,
                             [place](const Crossing& each) { return distance(each.centre, place) < kBase; });
}

/// True where no model could come to a marker: in water that has no crossing there, or on impassable ground.
bool is_out_of_reach(const Board& board, Point place) {
  return !obstacles_to_marker(board).can_stand_at(place, 0, is_impassable) && !is_on_crossing(board, place);
}

class ObjectiveSearch {
 public:
  explicit ObjectiveSearch(const Board& board)
      : board_(board), obstacles_(obstacles_to_marker(board)), middle_(board.land.box().centre()) {
    const SideWalks both(board);
    // An objective is worth a fight where neither side can hold it from its own zone, or is there long before the
    // other.
    Inches halfway = SideWalks::kLongest;
    for (const Polygon& zone : both.starts[0].zones) {
      for (const Polygon& other : both.starts[1].zones) halfway = std::min(halfway, gap(zone, other) / 2);
    }
    const std::optional<Banks> banks =
        board.has_route(kRiver) ? std::optional(Banks(board, both.starts)) : std::nullopt;
    const auto add_place = [&](Point at, BySide<Inches> walks, bool is_known_open) {
      if (std::ranges::min(walks) >= SideWalks::kLongest) return;
      BySide<Inches> gaps{SideWalks::kLongest, SideWalks::kLongest};
      for (std::size_t side = 0; side < 2; ++side) {
        for (const Polygon& zone : both.starts.at(side).zones) gaps.at(side) = std::min(gaps.at(side), gap(zone, at));
      }
      const Inches out = std::ranges::min(gaps);
      const bool is_awkward = out < kFromZone || !board.land.box().grown(-kFromEdge).contains(at);
      const double cost = (is_awkward ? 400 : 0) + (15 * std::max(0.0, (0.65 * halfway) - out)) +
                          std::clamp(std::abs(head_start(walks)) - halfway, 0.0, 30.0) +
                          (2 * std::clamp(std::abs(head_start(walks) - head_start(gaps)) - 1, 0.0, 3.0));
      places_.push_back({rounded(at), walks, banks ? banks->lead_at(at) : 0, head_start(gaps), cost, is_known_open});
    };
    both.map.for_each_cell(board.land.box(),
                           [&](std::size_t cell, Point centre) { add_place(centre, both.to_cell(cell), false); });
    for (const Crossing& crossing : board.crossings) add_place(crossing.centre, both.to(crossing.centre), true);
    for (const Piece& piece : board.pieces) {
      const double hold = piece.outline->empty() ? 0 : hold_on(both.to(*piece.outline));
      if (hold != 0) terrain_lead_ += hold * held_.emplace_back(Held{{piece, piece.centre}, hold}).worth.with({});
    }
  }

  /// The odd one comes first, and then each pair.
  Polyline near(const Polyline& wanted) {
    if (places_.empty()) return {};
    const std::size_t odd = wanted.size() % 2;
    const auto alone = [this](const Place& each) { return cost_of_lead(each) + cost_of_help(help_at(each)); };
    if (odd == 1) take(board_.is_symmetric ? Place{middle_} : best_near(wanted[0], alone));
    for (std::size_t first = odd; first < wanted.size(); first += 2) take_pair(wanted[first], wanted[first + 1]);
    return taken_;
  }

 private:
  struct Place {
    Point at;
    BySide<Inches> walks{};
    /// See `Banks::lead_at`.
    double bank = 0;
    /// How much nearer the first side is in a straight line, which is how it shoots.
    Inches nearer = 0;
    double cost = 0;
    /// The ground is looked at only once a place would be taken.
    bool is_looked_at = false;
  };
  using PlaceCost = std::function<double(const Place&)>;
  struct Held {
    TerrainWorth worth;
    /// See `hold_on`.
    double hold = 0;
  };
  /// How much the first side is helped by the banks that objectives lie on, by the terrain round them, and by being
  /// nearer.
  struct Help {
    double bank = 0;
    double terrain = 0;
    Inches nearer = 0;

    Help operator+(Help other) const { return {bank + other.bank, terrain + other.terrain, nearer + other.nearer}; }
  };

  static double cost_of_gap(Inches difference) {
    return (2 * std::max(0.0, std::abs(difference) - kSameWalk)) +
           (60 * std::max(0.0, std::abs(difference) - kNearlySameWalk));
  }
  static double cost_of_lead(const Place& place) { return cost_of_gap(head_start(place.walks)); }
  /// Objectives that lie close together can all be held from one place.
  [[nodiscard]] double crowding(Point one, Point other) const {
    constexpr Inches kLeastApart = 8;
    const Inches well_apart = std::max(board_.land.width, board_.land.height) / 4.5;
    const Inches apart = distance(one, other);
    return (30 * std::max(0.0, kLeastApart - apart)) + (4 * std::max(0.0, well_apart - apart));
  }

  [[nodiscard]] Help help_at(const Place& place) const {
    Help help{place.bank, 0, place.nearer};
    for (const Held& each : held_) help.terrain += each.hold * each.worth.gain_from(place.at);
    return help;
  }
  [[nodiscard]] double cost_of_help(Help more) const {
    const Help all = help_ + more;
    const auto over = [](double value, double free) { return std::max(0.0, std::abs(value) - free); };
    // Objectives make up for the rest of the terrain only in part, as one that a side commands is plain to see.
    return (120 * over(all.bank, 0.2)) + (15 * over(all.terrain + terrain_lead_ + (all.nearer / 6), 0.2)) +
           (5 * over(all.terrain, 0.5)) + (3 * over(all.nearer, 1));
  }
  [[nodiscard]] PlaceCost matching(const Place& one) const {
    return [this, one, help = help_at(one)](const Place& other) {
      const double by_walks = cost_of_gap(one.walks[0] - other.walks[1]) + cost_of_gap(one.walks[1] - other.walks[0]);
      return by_walks + crowding(one.at, other.at) + cost_of_help(help + help_at(other));
    };
  }

  void take_pair(Point ideal, Point other_ideal) {
    constexpr double kGoodEnough = 8;
    const auto apart = [this](const Place& each) {
      return crowding(each.at, reflected(each.at, board_.land, kHalfTurn));
    };
    if (board_.is_symmetric) {
      const Place first = best_near(ideal, apart);
      take(first);
      take({reflected(first.at, board_.land, kHalfTurn)});
      return;
    }
    // Each start is one of the pair as it would be alone, where the sides meet, or on either bank.
    const auto on_bank = [](double lead) {
      return [lead](const Place& each) { return 30 * std::abs(each.bank - lead); };
    };
    std::array<Place, 2> best;
    double least = std::numeric_limits<double>::max();
    for (const PlaceCost& start : std::array<PlaceCost, 5>{apart, cost_of_lead, on_bank(1), on_bank(-1), on_bank(0)}) {
      const Place second = best_near(other_ideal, matching(best_near(ideal, start)));
      const Place first = best_near(ideal, matching(second));
      const double cost = first.cost + second.cost + matching(first)(second) + distance(first.at, ideal) +
                          distance(second.at, other_ideal);
      if (cost < least) best = {first, second};
      least = std::min(least, cost);
      if (least < kGoodEnough) break;
    }
    for (const Place& place : best) take(place);
  }

  Place best_near(Point ideal, const PlaceCost& cost_of) {
    constexpr double kForClosedGround = 1e6;
    Place* best = &places_.front();
    double least = std::numeric_limits<double>::max();
    for (Place& each : places_) {
      const double far = each.cost + distance(each.at, ideal);
      const double cost = far < least ? far + cost_of(each) : least;
      if (cost >= least) continue;
      const double known = each.cost;
      if (!std::exchange(each.is_looked_at, true) && !is_open_ground(board_, obstacles_, each.at, 1.5 * kBase))
        each.cost += is_open_ground(board_, obstacles_, each.at, kBase) ? 4 : kForClosedGround;
      if (cost + each.cost - known >= least) continue;
      least = cost + each.cost - known;
      best = &each;
    }
    return *best;
  }

  void take(const Place& place) {
    for (Place& each : places_) each.cost += crowding(each.at, place.at);
    help_ = help_ + help_at(place);
    taken_.push_back(rounded(place.at));
  }

  const Board& board_;
  Obstacles obstacles_;
  Point middle_;
  std::vector<Place> places_;
  std::vector<Held> held_;
  Polyline taken_;
  /// By how much the first side has the better terrain, with no objectives.
  double terrain_lead_ = 0;
  Help help_;
};

}  // namespace

void lay_objectives(Board& board, std::size_t count, Chance chance) {
  const Point middle = board.land.box().centre();
  if (board.is_symmetric && is_out_of_reach(board, middle)) count += count % 2;
  Polyline wanted(count % 2, middle);
  const BySide<Start> starts = starts_on(board);
  const Point ahead = bounds(starts[1].zones[0]).centre() - bounds(starts[0].zones[0]).centre();
  // The first pair lies out on the flanks, and each further one nearer the middle.
  for (std::size_t pair = 0; pair < count / 2; ++pair) {
    const double lean = chance.between(-35, 35);
    const Point way = heading(bearing(ahead) + 90 + lean) * (chance.between(0.5, 0.7) / static_cast<double>(pair + 1));
    for (const double sign : {1, -1}) wanted.push_back(middle + (Point{way.x * middle.x, way.y * middle.y} * sign));
  }
  const Polyline places = ObjectiveSearch(board).near(wanted);
  board.objectives.clear();
  for (const Point place : places)
    board.objectives.push_back({"Objective " + column_name(static_cast<int>(board.objectives.size())), place});
}

void lay_objectives_again(Board& board) {
  const Polyline places = ObjectiveSearch(board).near(mapped(board.objectives, &Objective::at));
  for (std::size_t each = 0; each < places.size(); ++each) board.objectives[each].at = places[each];
}

bool keep_objectives_open(Board& board) {
  const auto lies_well = [&, obstacles = obstacles_to_marker(board)](const Objective& each) {
    const bool is_own_twin = board.is_symmetric && each.at == rounded(board.land.box().centre());
    if (board.is_symmetric && twin_among(board.objectives, each, board.land) == nullptr) return false;
    return is_own_twin || is_on_crossing(board, each.at) || is_open_ground(board, obstacles, each.at, kBase);
  };
  if (std::ranges::all_of(board.objectives, lies_well)) return false;
  lay_objectives_again(board);
  return true;
}

}  // namespace terrain
