#include "core/play/picker_options.h"

#include <algorithm>

#include "core/placement/collection_limits.h"
#include "core/placement/square_placement.h"
#include "core/plan/step.h"
#include "core/play/descriptions.h"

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

Suggestion with_types_named(Suggestion suggestion, const Board& before, const Board& after) {
  for (std::size_t index = 0; index < suggestion.changes.size(); ++index) {
    Change& change = suggestion.changes[index];
    if (change.at) {
      const Piece& added = added_piece(before, after, index);
      change.to = {{added.kind, added.type}};
    } else {
      change.to = contents_of(after, change.square);
    }
  }
  return suggestion;
}

Suggestion with_piece(Suggestion suggestion, std::size_t change, Contents contents) {
  suggestion.changes.at(change).to = std::move(contents);
  suggestion.move = false;
  return suggestion;
}

Suggestion with_square(Suggestion suggestion, std::size_t change, Square square, const Board& board) {
  std::vector<Change>& changes = suggestion.changes;
  const auto taken = std::ranges::find(changes, square, &Change::square);
  if (taken != changes.end()) taken->square = changes.at(change).square;
  changes.at(change).square = square;
  if (suggestion.move) {
    changes.front().to = contents_of(board, changes.back().square);
    changes.back().to = contents_of(board, changes.front().square);
  }
  return suggestion;
}

Suggestion without_change(Suggestion suggestion, std::size_t change) {
  suggestion.changes.erase(suggestion.changes.begin() + static_cast<std::ptrdiff_t>(change));
  suggestion.move = false;
  return suggestion;
}

Suggestion with_place(Suggestion suggestion, std::size_t change, Point place) {
  suggestion.changes.at(change).at = rounded(place);
  return suggestion;
}

std::vector<Choice> route_shapes(const Plan& plan, std::string_view kind) {
  const RollTable* table = plan.rules().find_table(kind);
  if (table == nullptr) return {};
  std::vector<Choice> shapes;
  shapes.reserve(table->rows.size() + 1);
  for (const TableRow& row : table->rows) shapes.push_back({row.result, row.label});
  shapes.push_back({std::string(kNone), "No " + std::string(kind)});
  return shapes;
}

std::vector<Choice> crossing_choices(const Plan& plan, const Crossing& crossing) {
  const Step* step = plan.rule_set->step_for(crossing.key);
  return step != nullptr ? step->alternatives(plan, crossing.key) : std::vector<Choice>();
}

std::vector<TerrainKind> kinds_on_offer(const Board& board, const RuleTables& rules, bool loose) {
  std::vector<TerrainKind> kinds;
  for (TerrainKind kind : rules.kinds) {
    std::erase_if(kind.types, [&](const std::string& type) {
      return rules.has_collection ? left_of(rules.type(type), board) == 0 : !rules.type(type).suits(board.ground);
    });
    if (kind.loose == loose && !kind.types.empty()) kinds.push_back(std::move(kind));
  }
  return kinds;
}

}  // namespace terrain
