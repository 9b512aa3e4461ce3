#include "core/placement/collection/usage.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "core/base/find.h"
#include "core/placement/routes_and_shore/route_intersections.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/rules/catalogue.h"
#include "core/rules/collection.h"

namespace terrain {
namespace {

constexpr Inches kLengthRounding = 0.005;

/// Takes the longest sections, and last the shortest that reaches the end, and then cuts what is still lacking. Where
/// that is not enough, it takes nothing and returns false.
bool take_branch(Collection& left, const Route& route) {
  const std::string& kind = route.kind->laid_with;
  Inches lacking = line_length(*route.points) - kLengthRounding;
  if (!left.lists(kind)) return true;
  if (left.length_of(kind) < lacking) return false;
  while (lacking > 0) {
    const auto section = std::ranges::min_element(left.pieces, {}, [&](const CollectionRow& row) {
      return std::tuple{row.kind != kind || row.count == 0, row.width < lacking, std::abs(row.width - lacking)};
    });
    if (section == left.pieces.end() || section->kind != kind || section->count == 0) break;
    --section->count;
    lacking -= section->width;
  }
  if (lacking > 0) left.routes[kind] = std::max(0.0, rounded(left.routes[kind] - (std::ceil(lacking * 100) / 100)));
  return true;
}

bool ends_on(const Route& branch, const Route& other, const Board& board) {
  const auto lies_on_it = [&](Point end) {
    return board.land.box().grown(-1).contains(end) && distance(nearest_on_line(*other.points, end), end) < other.width;
  };
  return branch.kind->medium == other.kind->medium &&
         (lies_on_it(branch.points->front()) || lies_on_it(branch.points->back()));
}

/// The branches that cannot be laid after those before them.
std::vector<Route> unsupplied_routes(const Board& board, const Collection& collection) {
  if (board.routes.empty() || (!collection.lists(kRoad) && !collection.lists(kRiver))) return {};
  Collection left = collection;
  std::vector<Route> unsupplied;
  for (const Route& route : whole_routes(board)) {
    const auto leads_nowhere = [&](const Route& other) { return ends_on(route, other, board); };
    if (std::ranges::any_of(unsupplied, leads_nowhere) || !take_branch(left, route)) unsupplied.push_back(route);
  }
  return unsupplied;
}

}  // namespace

std::string_view supply_of(std::string_view kind) { return crossing_kind(kind).supply; }

bool take_crossings(Collection& left, std::string_view kind, int count) {
  const std::string_view supply = supply_of(kind);
  std::vector<CollectionRow> rows = left.pieces;
  for (CollectionRow& row : rows) {
    const int taken = row.kind == supply ? std::min(row.count, count) : 0;
    row.count -= taken;
    count -= taken;
  }
  if (count == 0) left.pieces = std::move(rows);
  return count == 0 || !left.lists(supply);
}

bool carries_road(const Crossing& crossing, const Board& board) {
  return std::ranges::any_of(road_crossings(board), [&crossing](const RouteIntersection& road) {
    return distance(road.at, crossing.centre) < 0.1;
  });
}

Collection used_by(const Board& board, const Collection& collection) {
  Collection left = collection;
  for (const Route& route : whole_routes(board)) take_branch(left, route);
  for (const Crossing& crossing : board.crossings) take_crossings(left, crossing.kind, 1);
  std::map<std::string_view, int> pieces;
  for (const Piece& piece : board.pieces) pieces[piece.part_type()] += piece.part_count();

  const std::vector<std::string> ids = row_type_ids(collection);
  Collection used = collection;
  for (std::size_t row = 0; row < ids.size(); ++row)
    used.pieces[row].count += (pieces.contains(ids[row]) ? pieces.at(ids[row]) : 0) - left.pieces[row].count;
  for (auto& [kind, length] : used.routes) length = rounded(length - left.routes[kind]);
  return used;
}

std::string lack_of_routes(const Board& board, const Collection& collection) {
  const std::vector<Route> unsupplied = unsupplied_routes(board, collection);
  if (unsupplied.empty()) return "";
  const std::string& kind = unsupplied.front().kind->laid_with;
  Inches needed = 0;
  for (const Route& route : whole_routes(board))
    needed += route.kind->laid_with == kind ? line_length(*route.points) : 0;
  const Inches owned = collection.length_of(kind);
  if (needed <= owned) return fmt::format("The {} takes more sections than the collection has.", kind);
  return fmt::format("The {} needs {}, and the collection has {}.", kind, board.unit.exact_text(std::ceil(needed)),
                     board.unit.exact_text(owned));
}

std::vector<std::string> keep_routes_to_collection(Board& board, const Collection& collection) {
  std::vector<Route> gone = unsupplied_routes(board, collection);
  std::set<std::string> kinds;
  while (!gone.empty()) {
    const Route route = gone.back();
    gone.pop_back();
    kinds.insert(route.kind->laid_with);
    std::erase_if(board.routes, [&route](const Route& each) { return each.id == route.id; });
    std::ranges::copy_if(board.routes, std::back_inserter(gone),
                         [&](const Route& each) { return ends_on(each, route, board); });
  }
  return mapped(kinds, [&board](const std::string& kind) {
    const bool is_partly_laid =
        std::ranges::any_of(board.routes, [&kind](const Route& route) { return route.kind->laid_with == kind; });
    return is_partly_laid ? fmt::format("The collection has too little {}, so a branch is left off.", kind)
                          : fmt::format("The collection has too little {}, so it is left off.", kind);
  });
}

}  // namespace terrain
