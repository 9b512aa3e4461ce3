#include "app/render/ground/footpaths.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>

#include "app/render/ground/noise.h"
#include "core/geometry/curve.h"
#include "core/placement/placer/obstacles.h"

namespace terrain {
namespace {

/// Costs are in steps over open ground.
constexpr double kLongestWalk = 34;
constexpr double kBesidePiece = 2.5;
constexpr double kThroughPiece = 14;
constexpr double kImpassable = std::numeric_limits<double>::infinity();
constexpr std::size_t kMostDoors = 40;

class Mesh {
 public:
  Mesh(const Board& board, Inches step)
      : columns_(std::max(1, static_cast<int>(board.land.width / step))),
        rows_(std::max(1, static_cast<int>(board.land.height / step))),
        cell_{board.land.width / columns_, board.land.height / rows_},
        costs_(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_)),
        is_trodden_(costs_.size()) {
    // Uneven going makes a path wander.
    const Noise noise(board.look_seed);
    for (std::size_t cell = 0; cell < costs_.size(); ++cell)
      costs_[cell] = 1 + (0.55 * noise.smooth(place_of(cell) * (1.0 / 3), 9));
    for (const Piece& piece : board.pieces) add_piece(piece);
    for (const Route& route : board.routes) add_route(route);
  }

  [[nodiscard]] std::size_t cell_at(Point place) const {
    return index(static_cast<int>(place.x / cell_.x), static_cast<int>(place.y / cell_.y));
  }
  [[nodiscard]] Point place_of(std::size_t cell) const {
    return {(column_of(cell) + 0.5) * cell_.x, (row_of(cell) + 0.5) * cell_.y};
  }
  [[nodiscard]] bool is_trodden(std::size_t cell) const { return is_trodden_[cell]; }
  [[nodiscard]] bool is_at_edge(std::size_t cell) const {
    return column_of(cell) == 0 || row_of(cell) == 0 || column_of(cell) == columns_ - 1 || row_of(cell) == rows_ - 1;
  }
  void tread(const Polyline& walk) {
    for (const Point place : walk) is_trodden_[cell_at(place)] = true;
  }

  /// The cheapest walk to a cell that `is_goal`, or none.
  [[nodiscard]] Polyline walk(std::size_t start, const std::function<bool(std::size_t)>& is_goal) const {
    using Reached = std::pair<double, std::size_t>;
    std::vector<Reached> best(costs_.size(), {kLongestWalk, start});
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
    open.emplace(best[start].first = 0, start);
    while (!open.empty() && !is_goal(open.top().second)) {
      const auto [cost, cell] = open.top();
      open.pop();
      for (int way = 0; way < 9 && cost <= best[cell].first; ++way) {
        const std::size_t next = index(column_of(cell) + (way % 3) - 1, row_of(cell) + (way / 3) - 1);
        const double total = cost + (costs_[next] * (way % 2 == 0 ? std::numbers::sqrt2 : 1));
        if (total >= best[next].first) continue;
        best[next] = {total, cell};
        open.emplace(total, next);
      }
    }
    if (open.empty()) return {};
    Polyline places{place_of(open.top().second)};
    for (std::size_t cell = open.top().second; cell != start; cell = best[cell].second)
      places.push_back(place_of(best[cell].second));
    std::ranges::reverse(places);
    return places;
  }

 private:
  [[nodiscard]] int column_of(std::size_t cell) const { return static_cast<int>(cell) % columns_; }
  [[nodiscard]] int row_of(std::size_t cell) const { return static_cast<int>(cell) / columns_; }
  [[nodiscard]] std::size_t index(int column, int row) const {
    return (static_cast<std::size_t>(std::clamp(row, 0, rows_ - 1)) * static_cast<std::size_t>(columns_)) +
           static_cast<std::size_t>(std::clamp(column, 0, columns_ - 1));
  }

  void for_cells_in(const Box& box, const std::function<void(std::size_t)>& visit) const {
    const std::size_t first = cell_at({box.left, box.top});
    const std::size_t last = cell_at({box.right, box.bottom});
    for (int row = row_of(first); row <= row_of(last); ++row) {
      for (int column = column_of(first); column <= column_of(last); ++column) visit(index(column, row));
    }
  }

  void add_piece(const Piece& piece) {
    for_cells_in(bounds(*piece.outline).grown(cell_.x), [&](std::size_t cell) {
      if (within_reach(*piece.outline, place_of(cell), 0.7 * cell_.x))
        costs_[cell] += inside(*piece.outline, place_of(cell)) ? kThroughPiece : kBesidePiece;
    });
  }

  void add_route(const Route& route) {
    const Inches reach =
        route.is_water() ? (route.width / 2) + (0.75 * cell_.x) : std::max(route.width / 3, 0.75 * cell_.x);
    for (const Point point : resampled(*route.points, cell_.x)) {
      for_cells_in(Box{}.moved(point).grown(reach), [&](std::size_t cell) {
        if (distance(place_of(cell), point) > reach) return;
        if (route.is_water()) costs_[cell] = kImpassable;
        if (!route.is_water()) is_trodden_[cell] = true;
      });
    }
  }

  int columns_;
  int rows_;
  Point cell_;
  std::vector<double> costs_;
  /// A road or a path is there.
  std::vector<bool> is_trodden_;
};

}  // namespace

std::vector<Polyline> footpaths_on(const Board& board, Inches step) {
  std::vector<std::pair<Point, Point>> doors;
  for (const Piece& piece : board.pieces) {
    // Players who add a building draw their own paths to it.
    if (piece.entrance && !piece.origin().kind.empty() && doors.size() < kMostDoors)
      doors.emplace_back(door_of(piece), door_of(piece) + heading(piece.entrance->faces) * step);
  }
  if (doors.empty()) return {};
  Mesh mesh(board, step);
  std::vector<Polyline> paths;
  for (const auto& [door, doorstep] : doors) {
    const std::size_t start = mesh.cell_at(doorstep);
    const auto is_other_door = [&](std::size_t cell) {
      return cell != start && std::ranges::any_of(doors, [&](const std::pair<Point, Point>& other) {
               return mesh.cell_at(other.second) == cell;
             });
    };
    Polyline walk = mesh.walk(start, [&mesh](std::size_t cell) { return mesh.is_trodden(cell); });
    if (walk.empty()) walk = mesh.walk(start, is_other_door);
    if (walk.empty()) walk = mesh.walk(start, [&mesh](std::size_t cell) { return mesh.is_at_edge(cell); });
    mesh.tread(walk);
    Polyline guides{door, doorstep};
    for (std::size_t i = 2; i + 1 < walk.size(); i += 2) guides.push_back(walk[i]);
    if (!walk.empty()) guides.push_back(walk.back());
    if (!walk.empty() && mesh.is_at_edge(mesh.cell_at(walk.back())))
      guides.push_back(walk.back() * 2 - guides[guides.size() - 2]);
    paths.push_back(guides.size() > 2 ? smooth_curve(guides) : guides);
  }
  return paths;
}

}  // namespace terrain
