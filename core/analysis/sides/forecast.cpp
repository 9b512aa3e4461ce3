#include "core/analysis/sides/forecast.h"

#include <algorithm>

namespace terrain {
namespace {

constexpr std::array<Point, 4> kProbes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Of the lines from the enemy's zone to a side's own half, the share that passes a depth from 0, at the side's own
/// edge, to 1 at the enemy's.
double lines_passing(double depth) { return std::clamp(std::min(depth / 0.47, (1 - depth) / 0.25), 0.0, 1.0); }

/// A piece as a disc between two armies that face each other.
struct PieceBetweenSides {
  /// The middles of two zones lie this share of the table's depth apart.
  static constexpr double kBetweenBases = 0.75;

  PieceBetweenSides(const Piece& piece, Point at, BySide<Point> bases, const Board& board)
      : centre(at),
        area(0.8 * piece.width * piece.depth),
        radius(std::sqrt(area / std::numbers::pi)),
        apart(std::max(1.0, distance(bases[0], bases[1]))),
        ahead((bases[1] - bases[0]) * (1 / apart)),
        front(board.land.width * board.land.height * kBetweenBases / apart),
        depth(0.5 + (kBetweenBases * dot(at - between(bases[0], bases[1], 0.5), ahead) / apart)),
        aside(std::abs(cross(at - bases[0], ahead)) / front) {}

  [[nodiscard]] double area_in(const Polygon& zone, std::size_t side) const {
    if (inside(zone, centre + (ahead * (side == 0 ? radius : -radius)))) return area;
    const Inches within = gap_to_sides(zone, centre) * (inside(zone, centre) ? 1 : -1);
    return area * std::clamp(0.5 + (within / (1.8 * radius)), 0.0, 1.0);
  }

  /// More lines pass through the middle of the table than along its flanks.
  [[nodiscard]] double lines_hidden(std::size_t side) const {
    return (2 * radius / front) * std::max(0.3, 1.5 - (2 * aside)) * lines_passing(side == 0 ? depth : 1 - depth);
  }

  /// The share of the middle of the table that is within reach of it, less what is usually hidden.
  [[nodiscard]] double overlooked(Inches reach) const {
    constexpr double kUsualView = 0.75;
    const Inches back = std::max(0.0, (std::abs(depth - 0.5) * apart / kBetweenBases) - radius) + (apart / 8);
    const double half = std::sqrt(std::max(0.0, (reach * reach) - (back * back))) / front;
    const double inwards = std::max(0.0, aside - (radius / front));
    return kUsualView * (std::min(half, 0.5 - inwards) + std::min(half, 0.5 + inwards));
  }

  Point centre;
  double area;
  Inches radius;
  Inches apart;
  /// One inch from the first side towards the second, and the table's width across that.
  Point ahead;
  Inches front;
  /// From 0 at the first side's edge to 1 at the second's, and from 0 in the middle to 0.5 at a flank.
  double depth;
  double aside;
};

}  // namespace

void Forecast::Share::add(const Share& other, double times) {
  for (BySide<double> Share::* const figure : {&Share::cover, &Share::hiding, &Share::ground, &Share::buildings,
                                               &Share::strong_points, &Share::overlooked, &Share::terrain}) {
    for (std::size_t side = 0; side < 2; ++side) (this->*figure).at(side) += times * (other.*figure).at(side);
  }
}

Forecast::Forecast(const Board& board, const SideWalks& walks, const Sides& sides)
    : board_(board), walks_(walks), sides_(sides) {
  for (std::size_t side = 0; side < 2; ++side) {
    bases_.at(side) = bounds(sides.starts.at(side).zones.front()).centre();
    for (const Polygon& zone : sides.starts.at(side).zones) zone_areas_.at(side) += std::max(1.0, area_of(zone));
  }
  for (const Piece& piece : board.pieces)
    total_.add(shares_.emplace_back(
                   share_of(piece, piece.centre, piece.outline->empty() ? BySide<Inches>{} : walks.to(*piece.outline))),
               1);
}

BySide<Inches> Forecast::walks_to(Point centre, Inches radius) const {
  BySide<Inches> least{SideWalks::kLongest, SideWalks::kLongest};
  // The place may now be under something that cannot be walked on.
  for (const Inches further : {0.0, 2.0, 4.0}) {
    if (std::ranges::max(least) < SideWalks::kLongest) break;
    for (const Point way : kProbes) {
      const BySide<Inches> walks = walks_.to_cell(walks_.map.cell_at(centre + (way * (radius + further))));
      least = {std::min(least[0], walks[0] + further), std::min(least[1], walks[1] + further)};
    }
  }
  return least;
}

Forecast::Share Forecast::share_of(const Piece& piece, Point centre, BySide<Inches> walks) const {
  Share share;
  if (piece.kind == kScatter || piece.outline->empty()) return share;
  const PieceBetweenSides disc(piece, centre, bases_, board_);
  const std::optional<std::size_t> holder = first_there(walks);
  const bool hides = piece.traits.is_hill || (piece.blocks_sight && !piece.hill());
  for (std::size_t side = 0; side < 2; ++side) {
    for (const Polygon& zone : sides_.starts.at(side).zones)
      share.cover.at(side) += gives_cover(piece) ? disc.area_in(zone, side) / zone_areas_.at(side) : 0;
    if (hides && holder.value_or(side) == side) share.hiding.at(side) = disc.lines_hidden(side);
  }
  if (holder) {
    share.buildings.at(*holder) = static_cast<double>(is_building(piece));
    share.strong_points.at(*holder) = static_cast<double>(is_strong_point(piece));
    if (piece.traits.going != Going::Open && walks.at(*holder) > 0)
      share.ground.at(*holder) = -0.5 * disc.area / (board_.land.width * board_.land.height);
  }
  const double hold = hold_on(walks);
  const std::size_t nearer = hold > 0 ? 0 : 1;
  share.terrain.at(nearer) = std::abs(hold) * TerrainWorth(piece, centre).with(board_.objectives);
  if (piece.traits.is_hill) share.overlooked.at(nearer) = std::abs(hold) * disc.overlooked(reach_of_hills(board_));
  return share;
}

Forecast::Share Forecast::change_of_adding(const Piece& piece, Point centre) const {
  return share_of(piece, centre, walks_to(centre, (piece.width + piece.depth) / 4));
}

Forecast::Share Forecast::change_of_removing(const Piece& piece) const {
  Share change;
  change.add(shares_[static_cast<std::size_t>(&piece - board_.pieces.data())], -1);
  return change;
}

Forecast::Share Forecast::change_of(std::span<const Piece* const> pieces, Point by) const {
  Share change;
  for (const Piece* piece : pieces) {
    change.add(change_of_adding(*piece, piece->centre + by), 1);
    change.add(change_of_removing(*piece), 1);
  }
  return change;
}

double Forecast::shortfall_after(const Share& change) const {
  constexpr double kWellWithin = 0.7;
  const auto sum = [](BySide<double> one, BySide<double> other) {
    return BySide<double>{std::max(0.0, one[0] + other[0]), std::max(0.0, one[1] + other[1])};
  };
  const auto gap_in = [](BySide<double> figures) { return figures[0] - figures[1]; };
  double shortfall = 0;
  double together = 0;
  for (const Comparison& each : sides_.comparisons) {
    double lead = each.measure == SideMeasure::Together ? together : each.lead;
    if (is_about_objectives(each.measure)) continue;
    if (each.measure == SideMeasure::Ground) lead += gap_in(change.ground) / each.allowed;
    if (each.measure == SideMeasure::StartingCover) lead = cover_lead(sum(each.values, change.cover));
    if (each.measure == SideMeasure::Hiding)
      lead += gap_in(change.hiding) * (1 - ((each.values[0] + each.values[1]) / 2)) / each.allowed;
    if (each.measure == SideMeasure::Buildings &&
        (change.strong_points != BySide<double>{} || change.buildings != BySide<double>{}))
      lead = buildings_lead(sum(total_.buildings, change.buildings), sum(total_.strong_points, change.strong_points));
    if (each.measure == SideMeasure::HighGround) {
      // A second hill adds less than the first.
      const auto joint = [](BySide<double> sums) { return std::tanh(sums[0] * 1.15) - std::tanh(sums[1] * 1.15); };
      lead += (joint(sum(total_.overlooked, change.overlooked)) - joint(total_.overlooked)) / each.allowed;
    }
    if (each.measure == SideMeasure::Terrain) lead += gap_in(change.terrain) / each.allowed;
    together += weight_of(each.measure) * lead;
    shortfall += (0.15 * std::max(0.0, std::abs(lead) - kWellWithin)) + std::max(0.0, std::abs(lead) - 1);
  }
  return shortfall;
}

}  // namespace terrain
