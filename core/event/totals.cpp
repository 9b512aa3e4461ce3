#include "core/event/totals.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/analysis/packing_list.h"
#include "core/base/text.h"
#include "core/placement/collection/usage.h"
#include "core/placement/routes_and_shore/shore_shaping.h"

namespace terrain {
namespace {

/// What the tables take that no collection lists.
struct Unlisted {
  std::map<std::string, int> counts;
  std::map<std::string, Inches> lengths;

  /// For a table of an event that has no collection. A plan that was made apart may still have its own collection.
  void add_pieces(const Plan& table, const Unit& unit) {
    for (const Piece& piece : table.board.pieces)
      counts[table.rules().type(piece.part_type()).name] += piece.part_count();
    for (const CollectionRow& row : used_by(table.board, *table.rules().collection).pieces) {
      if (row.is_section() && row.count > 0) counts[row_text(row, unit)] += row.count;
    }
  }

  void add_routes(const Plan& table, const Collection& collection) {
    for (const Crossing& crossing : table.board.crossings) {
      if (!collection.lists(supply_of(crossing.kind))) ++counts[crossing.name];
    }
    std::map<std::string, Inches> laid;
    for (const Route& route : whole_routes(table.board)) {
      const std::string& kind = route.kind->laid_with;
      if (!collection.lists(kind) &&
          std::ranges::count(table.rules().collection->pieces, kind, &CollectionRow::kind) == 0)
        laid[capitalised(route.kind->id)] += line_length(*route.points);
    }
    // Each table's packing list rounds up, and the total is the sum of the lists.
    const double per_inch = table.board.unit.per_inch;
    for (const auto& [name, inches] : laid) lengths[name] += std::ceil(rounded(inches * per_inch)) / per_inch;
  }
};

}  // namespace

std::vector<Total> totals_of(const Document& document) {
  const Unit& unit = document.table(0).board.unit;
  const auto length = [&unit](Inches inches) { return fmt::format("{:.0f}{}", inches * unit.per_inch, unit.sign); };
  const Collection collection = document.event.collection().value_or(Collection());
  const Collection left = unused_collection(document);
  std::vector<Total> totals;
  for (std::size_t row = 0; row < collection.pieces.size(); ++row) {
    const int owned = collection.pieces[row].count;
    totals.push_back({row_text(collection.pieces[row], unit), std::to_string(owned - left.pieces[row].count),
                      std::to_string(owned), std::to_string(left.pieces[row].count)});
  }
  for (const auto& [kind, owned] : collection.routes)
    totals.push_back(
        {capitalised(kind), length(owned - left.routes.at(kind)), length(owned), length(left.routes.at(kind))});

  Unlisted unlisted;
  for (const Table& table : document.tables) {
    if (!document.event.collection()) unlisted.add_pieces(*table.plan, unit);
    unlisted.add_routes(*table.plan, collection);
  }
  for (const auto& [name, count] : unlisted.counts) totals.push_back({name, std::to_string(count), "", ""});
  for (const auto& [name, inches] : unlisted.lengths) totals.push_back({name, length(inches), "", ""});
  return totals;
}

}  // namespace terrain
