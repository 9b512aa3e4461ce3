#include "core/rules/collection.h"

#include <algorithm>
#include <cmath>
#include <span>
#include "core/board/words.h"
#include "core/rules/rules_toml.h"

namespace terrain {
namespace {

/// In lower case, and without a plural's s.
std::vector<std::string> stems_of(std::string_view name) {
  std::string spaced = lower_case(name);
  std::ranges::replace_if(
      spaced, [](char letter) { return letter == '-' || letter == ',' || letter == '(' || letter == ')'; }, ' ');
  std::vector<std::string> stems;
  for (std::string_view word : split(spaced, ' ')) {
    if (word.ends_with('s')) word.remove_suffix(1);
    if (word.size() > 2 && word != "and") stems.emplace_back(word);
  }
  return stems;
}

/// Words in common count for most, then being of the kind, then the proportions.
double likeness(const Owned& piece, const Kind& kind, const Sort& sort) {
  const std::vector<std::string> own = stems_of(piece.name);
  const std::vector<std::string> its = stems_of(sort.name);
  const auto shared = static_cast<double>(
      std::ranges::count_if(its, [&own](const std::string& stem) { return std::ranges::count(own, stem) > 0; }));
  const double slenderness = std::max(sort.width, sort.depth) / std::min(sort.width, sort.depth);
  const double wanted =
      piece.width > 0 ? std::max(piece.width, piece.depth) / std::min(piece.width, piece.depth) : slenderness;
  const double misfit = std::abs(std::log(wanted / slenderness)) + (sort.shape == Shape::Corner && wanted > 3 ? 5 : 0);
  const bool is_winter = sort.grounds == std::vector<std::string>{"winter"};
  return (8 * shared) - (static_cast<double>(its.size()) - shared) +
         (std::ranges::count(kind.sorts, sort.id) > 0 ? 6 : 0) - (4 * misfit) - (is_winter ? 4 : 0);
}

Sort sort_for(const Owned& piece, const Kind& kind, const Rules& rules) {
  const Sort& usual = rules.sort(kind.sorts.front());
  const Sort& art = *std::ranges::max_element(built_in_catalogue(), {}, [&](const Sort& sort) {
    const bool is_of_kind = std::ranges::count(kind.sorts, sort.id) > 0;
    // A hill, a building or a village is drawn as one, whatever it is called.
    const bool would_mislead = sort.building != usual.building || ((kind.hill || usual.takes_road) && !is_of_kind);
    return likeness(piece, kind, sort) - (would_mislead ? 1000 : 0);
  });
  Sort sort = usual;
  sort.name = piece.name;
  sort.phrase = piece.name;
  sort.art = art.id;
  sort.owned = piece.count;
  sort.shape = art.shape;
  sort.suits_hill = art.suits_hill;
  sort.needs_river = false;
  const auto blocks = [&rules](const std::string& id) { return rules.sort(id).blocks_sight; };
  sort.blocks_sight =
      std::ranges::all_of(kind.sorts, blocks) || (art.blocks_sight && std::ranges::any_of(kind.sorts, blocks));
  sort.grounds.clear();
  const Inches longer = piece.width > 0 ? std::max(piece.width, piece.depth) : std::max(art.width, art.depth);
  const Inches shorter = piece.width > 0 ? std::min(piece.width, piece.depth) : std::min(art.width, art.depth);
  sort.width = art.width >= art.depth ? longer : shorter;
  sort.depth = art.width >= art.depth ? shorter : longer;
  return sort;
}

}  // namespace

const Kind* kind_for(const Owned& piece, const Rules& rules) {
  if (const Kind* kind = rules.find_kind(piece.kind)) return kind;
  for (const std::string& other : stand_ins_for(piece.kind)) {
    if (const Kind* kind = rules.find_kind(other)) return kind;
  }
  return nullptr;
}

std::string owned_sort_id(const Collection& collection, std::size_t row) {
  const Owned& piece = collection.pieces[row];
  const std::ptrdiff_t namesakes =
      std::ranges::count(std::span(collection.pieces).first(row), piece.name, &Owned::name);
  return "own/" + std::to_string(namesakes + 1) + "/" + piece.name;
}

Rules stocked(Rules rules, const Collection& collection) {
  const Rules catalogue = rules;
  rules.has_collection = true;
  rules.owned_routes = collection.routes;
  for (std::size_t row = 0; row < collection.pieces.size(); ++row) {
    const Kind* kind = kind_for(collection.pieces[row], catalogue);
    if (kind == nullptr) continue;
    Sort& sort = rules.sorts.emplace_back(sort_for(collection.pieces[row], *kind, catalogue));
    sort.id = owned_sort_id(collection, row);
    std::ranges::find(rules.kinds, kind->id, &Kind::id)->sorts.push_back(sort.id);
  }
  return rules;
}

Collection starter_collection(const Rules& rules, std::string_view ground) {
  constexpr int kSortsOfAKind = 2;
  Collection collection;
  for (const Kind& kind : rules.kinds) {
    int taken = 0;
    for (const std::string& id : std::span(kind.sorts).first(kind.proposed)) {
      const Sort& sort = rules.sort(id);
      if (!sort.suits(ground) || sort.needs_river || taken++ >= kSortsOfAKind) continue;
      collection.pieces.push_back({sort.name, kind.id, kind.last_resort ? 1 : 2,
                                   std::max(1.0, std::round(sort.width * 0.9)),
                                   std::max(0.5, std::round(sort.depth * 0.9))});
    }
  }
  return collection;
}

}  // namespace terrain
