#include "core/analysis/packing_list.h"

#include <fmt/format.h>
#include <map>
#include "core/base/text.h"
#include "core/placement/shore_shaping.h"
#include "core/placement/usage.h"
#include "core/rules/rules_toml.h"

namespace terrain {
namespace {

Inches length_on_table(const Board& board, std::string_view kind) {
  Inches total = 0;
  for (const Route& route : whole_routes(board)) {
    for (const Polyline& part : clipped(*route.points, board.table())) total += route.is(kind) ? line_length(part) : 0;
  }
  return total;
}

std::string plural_of(const std::string& name) {
  if (const std::size_t tail = name.find(" under "); tail != std::string::npos)
    return plural_of(name.substr(0, tail)) + name.substr(tail);
  if (name.ends_with("is")) return name.substr(0, name.size() - 2) + "es";
  if (name.ends_with("ch") || name.ends_with("sh") || name.ends_with('s') || name.ends_with('x')) return name + "es";
  if (name.ends_with('y') && name.find_last_of("aeou") != name.size() - 2)
    return name.substr(0, name.size() - 1) + "ies";
  return name + 's';
}

std::string some(std::size_t count, const std::string& noun) {
  return fmt::format("{} {}", count, count == 1 ? noun : plural_of(noun));
}

}  // namespace

std::string amount_of(const PieceType& type, std::size_t count) {
  constexpr Inches kWidestStrip = 1.5;
  const std::string name = lower_case(type.name);
  if (type.phrase != name) return some(count, name);
  if (type.shape == Shape::Corner && count > 1) return fmt::format("{} {}", count, name);
  if (name.ends_with('s') && !name.ends_with("ss")) return some(count, "set") + " of " + name;
  return some(count, type.depth < kWidestStrip ? "length" : "patch") + " of " + name;
}

std::vector<std::string> amounts_of(const std::vector<std::string>& types, const RuleTables& rules) {
  std::vector<std::string> amounts;
  for (auto id = types.begin(); id != types.end(); ++id) {
    const PieceType& type = rules.type(*id);
    const auto count = static_cast<std::size_t>(std::ranges::count(types, *id));
    if (std::find(types.begin(), id, *id) != id) continue;
    const std::string several = type.owned ? fmt::format("{} × {}", count, type.name) : amount_of(type, count);
    amounts.push_back(count == 1 ? type.phrase : several);
  }
  return amounts;
}

std::string row_text(const OwnedPiece& row, const Unit& unit) {
  if (!row.is_section()) return row.name;
  return fmt::format("{} ({:g}{})", row.name, std::round(row.width * unit.per_inch * 2) / 2, unit.sign);
}

namespace {

std::vector<std::string> pieces_to_pack(const Board& board, const RuleTables& rules) {
  std::map<std::pair<std::string, std::string>, std::size_t> counts;
  for (const Piece& piece : board.pieces)
    counts[{piece.parts ? (*piece.parts)->name : piece.name, piece.part_type()}] +=
        static_cast<std::size_t>(piece.part_count());
  std::multimap<std::size_t, std::string, std::greater<>> by_count;
  for (const auto& [which, count] : counts) {
    const PieceType& type = rules.type(which.second);
    // A name that a player typed is not ours to inflect.
    by_count.emplace(count, which.first == type.name && !type.owned ? amount_of(type, count)
                                                                    : fmt::format("{} × {}", count, which.first));
  }
  std::vector<std::string> items;
  for (const auto& [count, item] : by_count) items.push_back(item);

  return items;
}

}  // namespace

std::vector<std::string> packing_list_of(const Board& board, const RuleTables& rules) {
  std::vector<std::string> items = pieces_to_pack(board, rules);
  const Collection used = used_by(board, *rules.collection);
  for (const OwnedPiece& row : used.pieces) {
    if (row.count > 0 && (row.is_section() || row.kind == kBridge || row.kind == kFord))
      items.push_back(fmt::format("{} × {}", row.count, row_text(row, board.unit)));
  }
  std::map<std::string, std::size_t> crossings;
  for (const Crossing& crossing : board.crossings) {
    if (!used.lists(supply_of(crossing.kind))) ++crossings[lower_case(crossing.name)];
  }
  for (const auto& [name, count] : crossings)
    items.push_back(name.ends_with('s') ? some(count, "stretch") + " of " + name : some(count, name));

  for (const Shared<RouteKind>& each : route_kinds()) {
    const std::string& kind = each->id;
    const Inches total = used.lists(each->laid_with) ? 0 : length_on_table(board, kind);
    const Inches cut = used.routes.contains(kind) ? used.routes.at(kind) : 0;
    if (total + cut > 0)
      items.push_back(fmt::format("{:.0f}{} of {}", std::ceil(rounded((total + cut) * board.unit.per_inch)),
                                  board.unit.sign, kind));
  }
  if (const std::optional<Shore> shore = board.shore()) {
    const Box cloth = bounds(board.coast.value_or(Coast{}).is_at_sea() ? shore->dry_ground() : shore->sea());
    items.push_back(fmt::format("{} of {}",
                                board.unit.size_text(std::max(cloth.width(), cloth.height()),
                                                     std::ceil(std::min(cloth.width(), cloth.height()))),
                                board.coast.value_or(Coast{}).is_at_sea() ? "land" : "sea"));
  }
  return items;
}

}  // namespace terrain
