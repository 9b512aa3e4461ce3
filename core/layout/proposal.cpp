#include "core/layout/proposal.h"

#include <algorithm>
#include <tuple>
#include "core/layout/stock.h"

namespace terrain {

bool is_beside_river(const Board& board, Square square) {
  return std::ranges::any_of(board.routes, [&](const Route& route) {
    return route.kind == kRiver && line_length(*route.points) > 0 &&
           !clipped(*route.points, board.box_of(square).grown(route.width / 4)).empty();
  });
}

bool makes_sense(const Sort& sort, const Board& board, Square square, bool on_hill) {
  return sort.suits(board.ground) && (!on_hill || sort.suits_hill) &&
         (!sort.needs_river || is_beside_river(board, square));
}

const Sort& proposed_sort(const Board& board, const Rules& rules, const Kind& kind, Square square, bool on_hill,
                          std::string_view origin, Chance& chance) {
  if (const Sort* owned = rules.has_collection ? on_shelf(kind, board, rules) : nullptr) return *owned;
  using Drawbacks = std::tuple<bool, bool, std::ptrdiff_t>;
  std::vector<const Sort*> best;
  Drawbacks fewest;
  for (const std::string& id : std::span(kind.sorts).first(kind.proposed)) {
    const Sort& sort = rules.sort(id);
    const Drawbacks drawbacks{!makes_sense(sort, board, square, on_hill), !origin.empty() && sort.origin != origin,
                              std::ranges::count(board.pieces, id, &Piece::sort)};
    if (best.empty() || drawbacks < fewest) {
      best.clear();
      fewest = drawbacks;
    }
    if (drawbacks == fewest) best.push_back(&sort);
  }
  return *chance.one_of(best);
}

Wish proposed_wish(const Board& board, const Sort& sort, Square square, Chance& chance) {
  const Box box = board.box_of(square);
  // Higher than the middle, which leaves room for the label below.
  const Point centre =
      box.centre() + Point{box.width() * chance.between(-0.06, 0.06), box.height() * chance.between(-0.11, -0.06)};
  if (sort.needs_river && is_beside_river(board, square)) {
    const Point bank = board.nearest_route_point(centre, kRiver).value_or(centre);
    return {.centre = between(centre, bank, 0.5), .turn = bearing(bank - centre)};
  }
  if (sort.building) return {.centre = centre, .turn = sort.depth > sort.width ? 90.0 : 180.0};
  if (sort.spills) return {.centre = box.centre(), .turn = 90.0 * chance.from(0, 3)};
  const Degrees flip = chance.coin() ? 180 : 0;
  return {.centre = centre, .turn = flip + chance.between(-16, 16)};
}

}  // namespace terrain
