#include "core/placement/proposal.h"

#include <algorithm>
#include <tuple>
#include "core/placement/collection_limits.h"

namespace terrain {

bool is_beside_river(const Board& board, Square square) {
  return std::ranges::any_of(board.routes, [&](const Route& route) {
    return route.is(kRiver) && line_length(*route.points) > 0 &&
           !clipped(*route.points, board.box_of(square).grown(route.width / 4)).empty();
  });
}

bool makes_sense(const PieceType& type, const Board& board, Square square, bool on_hill) {
  return type.suits(board.ground) && (!on_hill || type.suits_hill) &&
         (!type.needs_river || is_beside_river(board, square));
}

const PieceType& proposed_type(const Board& board, const RuleTables& rules, const TerrainKind& kind, Square square,
                               bool on_hill, std::string_view origin, Chance& chance) {
  if (const PieceType* owned = rules.has_collection ? owned_type_left(kind, board, rules) : nullptr) return *owned;
  using Drawbacks = std::tuple<bool, bool, std::ptrdiff_t>;
  std::vector<const PieceType*> best;
  Drawbacks fewest;
  for (const std::string& id : std::span(kind.types).first(kind.proposed)) {
    const PieceType& type = rules.type(id);
    const Drawbacks drawbacks{!makes_sense(type, board, square, on_hill), !origin.empty() && type.origin != origin,
                              std::ranges::count(board.pieces, id, &Piece::type)};
    if (best.empty() || drawbacks < fewest) {
      best.clear();
      fewest = drawbacks;
    }
    if (drawbacks == fewest) best.push_back(&type);
  }
  return *chance.one_of(best);
}

PreferredPose proposed_pose(const Board& board, const PieceType& type, Square square, Chance& chance) {
  const Box box = board.box_of(square);
  // Higher than the middle, which leaves room for the label below.
  const Point centre =
      box.centre() + Point{box.width() * chance.between(-0.06, 0.06), box.height() * chance.between(-0.11, -0.06)};
  if (type.needs_river && is_beside_river(board, square)) {
    const Point bank = board.nearest_route_point(centre, kRiver).value_or(centre);
    return {.centre = between(centre, bank, 0.5), .turn = bearing(bank - centre)};
  }
  if (type.building) return {.centre = centre, .turn = type.depth > type.width ? 90.0 : 180.0};
  if (type.spills) return {.centre = box.centre(), .turn = 90.0 * chance.from(0, 3)};
  const Degrees flip = chance.coin() ? 180 : 0;
  return {.centre = centre, .turn = flip + chance.between(-16, 16)};
}

}  // namespace terrain
