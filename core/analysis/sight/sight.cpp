#include "core/analysis/sight/sight.h"

#include "core/board/coverage.h"

namespace terrain {
namespace {

struct Sightings {
  int all = 0;
  Scores by_half;
};

/// Halves meet at the table's centre lines, and a point on one is in neither.
Sightings count_points(const SightMesh::Mask& points, const SightMesh& mesh, IntPoint table) {
  const SightMesh::Row left = mesh.left_of((table.x + 1) / 2);
  const SightMesh::Row right = ~mesh.left_of((table.x / 2) + 1);
  Sightings sums;
  for (std::size_t row = 0; row < points.size(); ++row) {
    const auto count = static_cast<int>(points[row].count());
    sums.all += count;
    sums.by_half.top += 2 * mesh.eye_at(row, 0).at.y < table.y ? count : 0;
    sums.by_half.bottom += 2 * mesh.eye_at(row, 0).at.y > table.y ? count : 0;
    sums.by_half.left += static_cast<int>((points[row] & left).count());
    sums.by_half.right += static_cast<int>((points[row] & right).count());
  }
  return sums;
}

double share(double part, double whole) { return whole == 0 ? 0 : part / whole; }

}  // namespace

int mesh_size(TableSize table) { return static_cast<int>(table.width * table.height / (kMeshStep * kMeshStep)); }

Sight sight_of(const Board& board, const std::function<void()>& check, Inches eye_height) {
  const SightMesh mesh(board, {1, 1}, eye_height);
  const IntPoint table = int_point({board.land.width, board.land.height});
  const Sightings free = count_points(mesh.free(), mesh, table);
  Sight sight;
  double sightings = 0;
  Scores sheltered;
  for (std::size_t point = 0; point < mesh.free().size() * mesh.columns(); ++point) {
    const std::size_t row = point / mesh.columns();
    if (!mesh.free()[row][point % mesh.columns()]) continue;
    if (check) check();
    const Eye eye = mesh.eye_at(row, point % mesh.columns());
    const Sightings tally = count_points(mesh.seen_from(eye), mesh, table);
    const Point at = in_inches(eye.at);
    sightings += tally.all - 1;
    sight.points.push_back({at, share(tally.all - 1, free.all - 1)});
    Scores own;
    own.add(1, at, board.land);
    for (const Half half : kHalves) {
      if (2 * tally.by_half.of(opposite(half)) < free.by_half.of(opposite(half))) sheltered.add(own.of(half), half);
    }
  }
  sight.coverage = coverage(board);
  sight.open = share(sightings, free.all * (free.all - 1.0));
  for (const Half half : kHalves)
    sight.sheltered.at(static_cast<std::size_t>(half)) = share(sheltered.of(half), free.by_half.of(half));
  return sight;
}

}  // namespace terrain
