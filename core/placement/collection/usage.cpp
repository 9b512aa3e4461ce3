#include "core/placement/collection/usage.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "core/placement/routes_and_shore/route_intersections.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/placement/symmetry/twin_routes.h"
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

bool take_crossing(Collection& left, std::string_view kind) {
  const std::string_view supply = supply_of(kind);
  const auto row = std::ranges::find_if(
      left.pieces, [supply](const CollectionRow& each) { return each.kind == supply && each.count > 0; });
  if (row != left.pieces.end()) --row->count;
  return row != left.pieces.end() || !left.lists(supply);
}

/// Takes so many, or none at all.
bool take_crossings(Collection& left, std::string_view kind, int count) {
  Collection rest = left;
  for (int each = 0; each < count; ++each) {
    if (!take_crossing(rest, kind)) return false;
  }
  left = std::move(rest);
  return true;
}

/// Takes so many of the crossing's kind, or else of the other supply, and returns that kind. It is null for neither.
const CrossingKind* supplied_kind(const Crossing& crossing, int count, const Board& board, const RuleTables& rules,
                                  Collection& left) {
  if (take_crossings(left, crossing.kind, count)) return rules.find_crossing(crossing.kind);
  const auto other = std::ranges::find_if(rules.crossings, [&crossing](const CrossingKind& kind) {
    return supply_of(kind.id) != supply_of(crossing.kind);
  });
  const bool will_do =
      other != rules.crossings.end() && (carries_road(crossing, board) || supply_of(other->id) == kFord);
  return will_do && take_crossings(left, other->id, count) ? &*other : nullptr;
}

bool ends_on(const Route& branch, const Route& other, const Board& board) {
  const auto lies_on_it = [&](Point end) {
    return board.land.box().grown(-1).contains(end) && distance(nearest_on_line(*other.points, end), end) < other.width;
  };
  return branch.kind->medium == other.kind->medium &&
         (lies_on_it(branch.points->front()) || lies_on_it(branch.points->back()));
}

/// The branches that cannot be laid after those before them.
std::vector<Route> unsupplied_routes(const Board& board, Collection left) {
  std::vector<Route> unsupplied;
  for (const Route& route : whole_routes(board)) {
    const auto leads_nowhere = [&](const Route& other) { return ends_on(route, other, board); };
    if (std::ranges::any_of(unsupplied, leads_nowhere) || !take_branch(left, route)) unsupplied.push_back(route);
  }
  return unsupplied;
}

bool limits_routes(const Collection& collection) { return collection.lists(kRoad) || collection.lists(kRiver); }

std::string shortage_text(const Board& board, const Collection& collection, const std::string& kind) {
  const Unit& unit = board.unit;
  Inches needed = 0;
  for (const Route& route : whole_routes(board))
    needed += route.kind->laid_with == kind ? line_length(*route.points) : 0;
  const Inches owned = collection.length_of(kind);
  if (needed <= owned) return fmt::format("The {} takes more sections than the collection has.", kind);
  return fmt::format("The {} needs {}, and the collection has {}.", kind, unit.exact_text(std::ceil(needed)),
                     unit.exact_text(owned));
}

}  // namespace

std::string_view supply_of(std::string_view kind) { return crossing_kind(kind).supply; }

bool carries_road(const Crossing& crossing, const Board& board) {
  return std::ranges::any_of(road_crossings(board), [&crossing](const RouteIntersection& road) {
    return distance(road.at, crossing.centre) < 0.1;
  });
}

Collection used_by(const Board& board, const Collection& collection) {
  Collection left = collection;
  for (const Route& route : whole_routes(board)) take_branch(left, route);
  for (const Crossing& crossing : board.crossings) take_crossing(left, crossing.kind);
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
  const std::vector<Route> unsupplied =
      limits_routes(collection) ? unsupplied_routes(board, collection) : std::vector<Route>();
  return unsupplied.empty() ? "" : shortage_text(board, collection, unsupplied.front().kind->laid_with);
}

std::optional<Inches> owned_width(const RouteKind& kind, const Collection& collection) {
  constexpr Inches kNarrowestTile = 5.5;
  std::optional<Inches> widest;
  for (const CollectionRow& row : collection.pieces) {
    if (row.kind == kind.id && row.count > 0 && row.depth < kNarrowestTile)
      widest = std::max(widest.value_or(0), row.depth);
  }
  return widest;
}

std::vector<std::string> keep_routes_to_collection(Board& board, const Collection& collection) {
  if (board.routes.empty() || !limits_routes(collection)) return {};
  std::vector<Route> gone = unsupplied_routes(board, collection);
  if (gone.empty()) return {};
  std::set<std::string> kinds;
  while (!gone.empty()) {
    const Route route = gone.back();
    gone.pop_back();
    kinds.insert(route.kind->laid_with);
    std::erase_if(board.routes, [&route](const Route& each) { return each.id == route.id; });
    std::ranges::copy_if(board.routes, std::back_inserter(gone),
                         [&](const Route& each) { return ends_on(each, route, board); });
  }
  std::vector<std::string> sentences;
  for (const std::string& kind : kinds) {
    const bool is_partly_laid =
        std::ranges::any_of(board.routes, [&kind](const Route& route) { return route.kind->laid_with == kind; });
    sentences.push_back(is_partly_laid ? fmt::format("The collection has too little {}, so a branch is left off.", kind)
                                       : fmt::format("The collection has too little {}, so it is left off.", kind));
  }
  return sentences;
}

void keep_crossings_to_collection(Board& board, const RuleTables& rules) {
  if (board.crossings.empty() || (!rules.collection->lists(kBridge) && !rules.collection->lists(kFord))) return;
  Collection left = *rules.collection;
  std::vector<Crossing> kept;
  // Twins are supplied together. The first takes for both, and leaves here the kind that the second is to be.
  std::map<StepKey, const CrossingKind*> supplied;
  for (Crossing crossing : board.crossings) {
    const Crossing* twin = board.is_symmetric ? twin_of(crossing, board) : nullptr;
    if (twin != nullptr && (twin->key == crossing.key || twin->kind != crossing.kind)) twin = nullptr;
    const CrossingKind* kind = supplied.contains(crossing.key)
                                   ? supplied.at(crossing.key)
                                   : supplied_kind(crossing, twin != nullptr ? 2 : 1, board, rules, left);
    if (twin != nullptr) supplied[twin->key] = kind;
    if (kind == nullptr) continue;
    crossing.kind = kind->id;
    crossing.name = kind->name;
    crossing.kind_name = kind->kind_name;
    crossing.has_landings = kind->has_landings;
    kept.push_back(std::move(crossing));
  }
  board.crossings = std::move(kept);
}

}  // namespace terrain
