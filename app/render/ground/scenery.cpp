#include "app/render/ground/scenery.h"

#include <algorithm>

#include "app/render/ground/footpaths.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/rules/catalogue.h"

namespace terrain {
namespace {

Feature feature_of(const Piece& piece) {
  const std::vector<PieceType>& catalogue = built_in_catalogue();
  const auto type = std::ranges::find(catalogue, piece.art.empty() ? piece.type : piece.art, &PieceType::id);
  return type != catalogue.end() ? type->habit.is : Feature::None;
}

}  // namespace

Scenery::Scenery(const Board& board)
    : table(board.table_size()),
      corner(board.table().corner()),
      ground(board.ground),
      look_seed(board.look_seed),
      routes(whole_routes(board)),
      ways(ways_to_water(board)) {
  footings.reserve(board.pieces.size());
  for (const Piece& piece : board.pieces) footings.push_back({feature_of(piece), piece.centre, piece.outline});
  footpaths = footpaths_on(board, grain());
  if (!board.coast) return;
  shore.emplace(*board.coast, table.box());
  for (const Route& way : ways) {
    const auto is_its_dock = [end = way.points->back()](const Piece& piece) {
      return piece.needs == Needs::Shore && gap(*piece.outline, end) < 1;
    };
    if (!way.is_water() && std::ranges::none_of(board.pieces, is_its_dock))
      landings.push_back(way.points->back() - corner);
  }
  for (std::vector<Route>* lines : {&routes, &ways}) {
    for (Route& route : *lines) route.points = Shared(moved(*route.points, corner * -1));
  }
  for (Footing& footing : footings)
    footing = {footing.feature, footing.centre - corner, Shared(moved(*footing.outline, corner * -1))};
  for (Polyline& path : footpaths) path = moved(path, corner * -1);
}

double Scenery::grain() const { return std::max(1.0, std::pow(table.width * table.height / (48 * 36), 0.4)); }

std::vector<Box> differences(const Scenery& one, const Scenery& other) {
  std::vector<Box> boxes;
  const auto add = [&boxes](Box box) {
    // Parts that overlap are painted as one.
    for (auto near = boxes.begin(); near != boxes.end();) {
      if (!near->touches(box)) {
        ++near;
        continue;
      }
      box = {std::min(box.left, near->left), std::min(box.top, near->top), std::max(box.right, near->right),
             std::max(box.bottom, near->bottom)};
      boxes.erase(near);
      near = boxes.begin();
    }
    boxes.push_back(box);
  };
  for (const auto& [own, others] : {std::pair{&one, &other}, {&other, &one}}) {
    for (const Footing& footing : own->footings) {
      if (std::ranges::count(others->footings, footing) == 0)
        add(bounds(*footing.outline).grown(kReachOnGround + one.grain()));
    }
    for (const Polyline& path : own->footpaths) {
      if (std::ranges::count(others->footpaths, path) == 0) add(bounds(path).grown(2 * one.grain()));
    }
  }
  for (Box& box : boxes) box = box.moved(one.corner);
  return boxes;
}

}  // namespace terrain
