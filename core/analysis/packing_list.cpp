#include "core/analysis/packing_list.h"

#include <fmt/format.h>
#include <map>
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/placement/collection/usage.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/rules/catalogue.h"

namespace terrain {
namespace {

Inches length_on_table(const Board& board, std::string_view kind) {
  Inches total = 0;
  for (const Route& route : whole_routes(board)) {
    for (const Polyline& part : clipped(*route.points, board.table())) total += route.is(kind) ? line_length(part) : 0;
  }
  return total;
}

std::vector<std::string> pieces_to_pack(const Board& board, const RuleTables& rules) {
  std::map<std::pair<std::string, std::string>, std::size_t> counts;
  for (const Piece& piece : board.pieces)
    counts[{piece.parts ? (*piece.parts)->name : piece.name, piece.part_type()}] +=
        static_cast<std::size_t>(piece.part_count());
  std::multimap<std::size_t, std::string, std::greater<>> by_count;
  for (const auto& [which, count] : counts) {
    const PieceType& type = rules.type(which.second);
    // A name that a player typed is not ours to inflect, and does not say which of their own pieces to take.
    std::string item = fmt::format("{} × {}", count, which.first);
    if (type.in_collection && which.first != type.name)
      item = fmt::format("{} × {} ({})", count, type.name, which.first);
    by_count.emplace(count, which.first == type.name && !type.in_collection ? type.noun.counted(count) : item);
  }
  return mapped(by_count, [](const auto& count_and_item) { return count_and_item.second; });
}

}  // namespace

std::vector<std::string> amounts_of(const std::vector<std::string>& types, const RuleTables& rules) {
  std::vector<std::string> amounts;
  for (auto id = types.begin(); id != types.end(); ++id) {
    const PieceType& type = rules.type(*id);
    const auto count = static_cast<std::size_t>(std::ranges::count(types, *id));
    if (std::find(types.begin(), id, *id) != id) continue;
    const std::string several =
        type.in_collection ? fmt::format("{} × {}", count, type.name) : type.noun.counted(count);
    amounts.push_back(count == 1 ? type.phrase : several);
  }
  return amounts;
}

std::string row_text(const CollectionRow& row, const Unit& unit) {
  if (!row.is_section()) return row.name;
  return fmt::format("{} ({:g}{})", row.name, std::round(row.width * unit.per_inch * 2) / 2, unit.sign);
}

std::vector<std::string> packing_list_of(const Board& board, const RuleTables& rules) {
  std::vector<std::string> items = pieces_to_pack(board, rules);
  const Collection used = used_by(board, *rules.collection);
  for (const CollectionRow& row : used.pieces) {
    if (row.count > 0 && (row.is_section() || row.kind == kBridge || row.kind == kFord))
      items.push_back(fmt::format("{} × {}", row.count, row_text(row, board.unit)));
  }
  std::map<std::string, std::size_t> crossings;
  for (const Crossing& crossing : board.crossings) {
    if (!used.lists(supply_of(crossing.kind))) ++crossings[crossing.kind];
  }
  for (const auto& [kind, count] : crossings) items.push_back(crossing_kind(kind).noun.counted(count));

  for (const Shared<RouteKind>& each : route_kinds()) {
    const std::string& kind = each->id;
    const Inches total = used.lists(each->laid_with) ? 0 : length_on_table(board, kind);
    const Inches cut = used.routes.contains(kind) ? used.routes.at(kind) : 0;
    if (total + cut > 0)
      items.push_back(fmt::format("{:.0f}{} of {}", std::ceil(rounded((total + cut) * board.unit.per_inch)),
                                  board.unit.sign, kind));
  }
  if (const std::optional<Shore> shore = board.shore()) {
    const bool is_at_sea = board.coast && board.coast->is_at_sea();
    const Box cloth = bounds(is_at_sea ? shore->dry_ground() : shore->sea());
    const std::string size = board.unit.size_text(std::max(cloth.width(), cloth.height()),
                                                  std::ceil(std::min(cloth.width(), cloth.height())));
    items.push_back(fmt::format("{} of {}", size, is_at_sea ? "land" : "sea"));
  }
  return items;
}

}  // namespace terrain
