#include "core/event/shares.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "core/rules/pictures.h"

namespace terrain {
namespace {

/// A row of a collection, as it counts in dealing.
struct DealtRow {
  std::size_t row = 0;
  std::string kind;
  bool is_main_terrain = false;
  bool is_dwelling = false;
  double area = 0;
};

std::vector<DealtRow> rows_to_deal(const Collection& collection, const RuleSet& rule_set, bool by_kind) {
  const std::vector<std::string> ids = row_type_ids(collection);
  std::vector<DealtRow> rows;
  for (std::size_t row = 0; row < ids.size(); ++row) {
    const PieceType* type = rule_set.rules.find_type(ids[row]);
    if (type == nullptr) continue;
    const TerrainKind& kind = rule_set.rules.kind_of(*type);
    // A dock that is listed as a building would stand on dry grass, so it is left for players to add.
    if (type->role == Role::Dock && type->needs == Needs::Land) continue;
    rows.push_back({row, kind.id, is_main_terrain(kind, rule_set.info), is_dwelling(*type), type->width * type->depth});
  }
  std::ranges::sort(rows, {}, [by_kind](const DealtRow& each) {
    return std::tuple{!each.is_main_terrain, by_kind ? each.kind : "", !each.is_dwelling, -each.area, each.row};
  });
  return rows;
}

/// Allows a table this length of a route, in sections and then cut to length. With several `sharers`, each is to have
/// the very same.
void allow_route(Collection& allowed, const Collection& pool, std::string_view kind, Inches wanted, int sharers) {
  for (std::size_t row = 0; row < pool.pieces.size(); ++row) {
    const CollectionRow& section = pool.pieces[row];
    if (section.kind != kind || wanted <= 0) continue;
    allowed.pieces[row].count = std::min(section.count / sharers, static_cast<int>(std::ceil(wanted / section.width)));
    wanted -= allowed.pieces[row].count * section.width;
  }
  if (const auto cut = pool.routes.find(kind); cut != pool.routes.end())
    allowed.routes[cut->first] =
        std::clamp(std::floor(wanted), 0.0, sharers > 1 ? std::floor(cut->second / sharers) : cut->second);
}

}  // namespace

bool is_main_terrain(const TerrainKind& kind, const RuleSetInfo& info) {
  const bool is_mooring = kind.id == "dock" || kind.id == "boat" || kind.id == "ship";
  return kind.id != kScatter && !is_mooring && (!kind.loose || !info.grid.has_squares());
}

int main_pieces_in(const Collection& collection, const RuleSet& rule_set, std::string_view only) {
  int count = 0;
  for (const CollectionRow& piece : collection.pieces) {
    const TerrainKind* kind = kind_for(piece, rule_set.rules);
    if (kind != nullptr && is_main_terrain(*kind, rule_set.info) && (only.empty() || kind->id == only))
      count += piece.count;
  }
  return count;
}

bool is_pooled(const CollectionRow& row) { return row.is_section() || row.kind == kBridge || row.kind == kFord; }

std::vector<Collection> shares_of(const Collection& collection, const Event& event, std::size_t tables) {
  constexpr double kGroundForLot = 25;
  // A piece that is larger than this may well find no room, and its table must not be left bare for it.
  constexpr double kMostGroundCounted = 110;
  const auto symmetric = event.settings.options.find(kSymmetric);
  const int lot = symmetric != event.settings.options.end() && symmetric->second == "yes" ? 2 : 1;
  const auto count = static_cast<int>(tables);
  const std::vector<DealtRow> rows = rows_to_deal(collection, *event.settings.rule_set, event.is_alike);
  std::map<std::string, int> odd_of_kind;
  for (const DealtRow& each : rows) odd_of_kind[each.kind] += collection.pieces[each.row].count / lot % count;
  for (auto& [kind, odd] : odd_of_kind) odd -= event.is_alike ? odd % count : 0;

  std::vector<Collection> shares(tables, emptied(collection));
  // The lots and the ground that each table has been dealt beyond the rounds that all get, and its place.
  std::vector<std::tuple<int, double, std::size_t>> hands(tables);
  for (std::size_t table = 0; table < tables; ++table) hands[table] = {0, 0, table};
  for (const DealtRow& each : rows) {
    const std::div_t lots = std::div(collection.pieces[each.row].count / lot, count);
    for (Collection& share : shares) share.pieces[each.row].count = lots.quot * lot;
    // A table with a very large piece gets fewer of the rest, unless all are to have as many.
    const double for_lot = each.is_dwelling || event.is_alike ? kLargestPiece * kLargestPiece : kGroundForLot;
    std::ranges::sort(hands, {}, [for_lot](const std::tuple<int, double, std::size_t>& hand) {
      const auto [held, ground, table] = hand;
      return std::pair{(held * for_lot) + ground, table};
    });
    const int odd = std::min(lots.rem, odd_of_kind[each.kind]);
    odd_of_kind[each.kind] -= odd;
    for (auto& [held, ground, table] : std::span(hands).first(static_cast<std::size_t>(odd))) {
      ++held;
      ground += std::min(each.area, kMostGroundCounted);
      shares[table].pieces[each.row].count += lot;
    }
  }
  return shares;
}

RouteShare routes_for_table(const Collection& pool, TableSize table, std::size_t tables, bool is_alike) {
  constexpr double kWinding = 1.22;
  constexpr double kStraightest = 1.05;
  const auto count = static_cast<int>(tables);
  Collection allowed = emptied(pool);
  std::vector<std::string> due;
  for (const std::string_view kind : {kRoad, kRiver}) {
    const Inches share = pool.length_of(kind) / count;
    const Inches wanted =
        std::min(pool.length_of(kind), std::max(share, is_alike ? 0 : kWinding * std::max(table.width, table.height)));
    if (wanted < kStraightest * std::min(table.width, table.height)) continue;
    const int whole = std::max(1, static_cast<int>(pool.length_of(kind) / std::max(table.width, table.height)));
    if (const int step = count / whole; !is_alike && whole < count) {
      // Roads start at the first table and rivers later, so that they seldom fall to the same one.
      if (count % step != (kind == kRoad ? 0 : step - 1)) continue;
      due.emplace_back(kind);
    }
    allow_route(allowed, pool, kind, wanted, is_alike ? count : 1);
  }
  for (std::size_t row = 0; row < pool.pieces.size(); ++row) {
    if (is_pooled(pool.pieces[row]) && !pool.pieces[row].is_section())
      allowed.pieces[row].count = pool.pieces[row].count / (is_alike ? count : 1);
  }
  return {std::move(allowed), std::move(due)};
}

}  // namespace terrain
