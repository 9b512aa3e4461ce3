#include "core/play/edits/choices_by_hand.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/steps/decide_crossings.h"

namespace terrain {

bool has_hill(const Contents& contents, const RuleTables& rules) {
  return std::ranges::any_of(contents, [&rules](const PieceChoice& choice) { return rules.kind(choice.kind).hill; });
}

Contents with_hill(Contents contents, bool on_hill, const RuleTables& rules) {
  const TerrainKind* hill = rules.find_hill();
  if (hill == nullptr || has_hill(contents, rules) == on_hill) return contents;
  if (!on_hill) {
    std::erase_if(contents, [hill](const PieceChoice& choice) { return choice.kind == hill->id; });
    return contents;
  }
  for (PieceChoice& choice : contents) {
    if (!choice.type.empty() && !rules.type(choice.type).suits_hill) choice.type.clear();
  }
  contents.insert(contents.begin(), {hill->id, rules.has_collection ? "" : hill->types.front()});
  return contents;
}

std::vector<Choice> route_shapes(const Plan& plan, std::string_view kind) {
  const RollTable* table = plan.rules().find_table(kind);
  if (table == nullptr) return {};
  std::vector<Choice> shapes = mapped(table->rows, [](const TableRow& row) { return Choice{row.result, row.label}; });
  shapes.push_back({std::string(kNone), "No " + std::string(kind)});
  return shapes;
}

std::vector<Choice> crossing_choices(const Plan& plan, const Crossing& crossing) {
  const auto* step = plan.rule_set->step<DecideCrossings>();
  return step != nullptr ? step->alternatives(plan, crossing.key) : std::vector<Choice>();
}

std::vector<std::pair<AddCrossing, std::string>> crossings_to_add(const Plan& plan, Point place) {
  std::vector<std::pair<AddCrossing, std::string>> offers;
  const auto* step = plan.rule_set->step<DecideCrossings>();
  for (const auto& [key, road, area] : step != nullptr ? step->spare_sites(plan) : std::vector<CrossingSite>()) {
    if (!area.contains(plan.board.box_of(plan.board.square_at(place)).centre())) continue;
    for (const Choice& choice : step->alternatives(plan, key)) {
      if (plan.rules().find_crossing(choice.id) != nullptr)
        offers.emplace_back(AddCrossing{key, choice.id}, choice.label);
    }
  }
  return offers;
}

bool lacks_sea(Needs needs, const Board& board, const RuleTables& rules) {
  return needs != Needs::Land && !board.coast && std::ranges::count(rules.types, Needs::Shore, &PieceType::needs) > 0;
}

std::vector<TerrainKind> kinds_on_offer(const Board& board, const RuleTables& rules, bool loose) {
  std::vector<TerrainKind> kinds = kinds_in_use(board, rules);
  for (TerrainKind& kind : kinds)
    std::erase_if(kind.types, [&](const std::string& type) {
      return rules.has_collection && left_of(rules.type(type), board) == 0;
    });
  std::erase_if(kinds, [loose](const TerrainKind& kind) { return kind.loose != loose || kind.types.empty(); });
  return kinds;
}

std::vector<TerrainKind> kinds_in_use(const Board& board, const RuleTables& rules) {
  std::vector<TerrainKind> kinds;
  for (TerrainKind kind : rules.kinds) {
    std::erase_if(kind.types, [&](const std::string& type) {
      return rules.has_collection ? rules.type(type).in_collection.value_or(0) == 0
                                  : !rules.type(type).suits(board.ground);
    });
    if (!kind.types.empty() && !lacks_sea(rules.type(kind.types.front()).needs, board, rules))
      kinds.push_back(std::move(kind));
  }
  return kinds;
}

bool matches_search(std::string_view words, const TerrainKind& kind, const PieceType& type) {
  const std::string known =
      lower_case(fmt::format("{} {} {} {}", type.name, kind.name, kind.id, name_of(type.habit.is)));
  return std::ranges::all_of(split(words, ' '), [&known](std::string_view word) {
    if (word.size() > 3 && word.ends_with('s')) word.remove_suffix(1);
    return known.find(lower_case(word)) != std::string::npos;
  });
}

std::vector<Square> free_squares(const Board& board, Point near) {
  const auto is_free = [&board](Square each) { return board.is_empty(each) && !board.locked_squares.contains(each); };
  std::vector<Square> squares = filtered(board.grid.squares(), is_free);
  std::ranges::sort(squares, {},
                    [&](Square each) { return std::pair{distance(board.box_of(each).centre(), near), each}; });
  return squares;
}

Point place_to_add(const Board& board, const TerrainKind& kind, Point near) {
  if (kind.loose) return near;
  const std::vector<Square> free = free_squares(board, near);
  return board.box_of(free.empty() ? board.square_at(near) : free.front()).centre();
}

}  // namespace terrain
