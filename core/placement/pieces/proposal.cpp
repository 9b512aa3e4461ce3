#include "core/placement/pieces/proposal.h"

#include <algorithm>
#include <tuple>
#include "core/placement/pieces/collection_limits.h"

namespace terrain {

bool is_beside_river(const Board& board, Square square) {
  return std::ranges::any_of(board.routes, [&](const Route& route) {
    return route.is(kRiver) && line_length(*route.points) > 0 &&
           !clipped(*route.points, board.box_of(square).grown(route.width / 4)).empty();
  });
}

const PieceType& proposed_type(const Board& board, const RuleTables& rules, const TerrainKind& kind, Square square,
                               bool on_hill, std::string_view origin, Chance& chance) {
  if (const PieceType* owned = rules.has_collection ? owned_type_left(kind, board, rules) : nullptr) return *owned;
  using Drawbacks = std::tuple<bool, bool, std::ptrdiff_t>;
  std::vector<const PieceType*> best;
  Drawbacks fewest;
  for (const std::string& id : std::span(kind.types).first(kind.proposed)) {
    const PieceType& type = rules.type(id);
    const bool makes_sense = type.suits(board.ground) && (!on_hill || type.suits_hill) &&
                             (!type.needs_river || is_beside_river(board, square));
    const Drawbacks drawbacks{!makes_sense, !origin.empty() && type.origin != origin,
                              std::ranges::count(board.pieces, id, &Piece::type)};
    if (best.empty() || drawbacks < fewest) {
      best.clear();
      fewest = drawbacks;
    }
    if (drawbacks == fewest) best.push_back(&type);
  }
  return *chance.one_of(best);
}

bool is_next_to_road(const Board& board, Square square) {
  const Box own = board.box_of(square);
  const Box around{own.left - own.width(), own.top - own.height(), own.right + own.width(), own.bottom + own.height()};
  return std::ranges::any_of(board.routes, [&around](const Route& route) {
    return route.is(kRoad) && !clipped(*route.points, around).empty();
  });
}

Degrees bearing_to_road(const Board& board, Point from) {
  return whole_degrees(bearing(board.nearest_route_point(from, kRoad).value_or(from) - from));
}

}  // namespace terrain
