#pragma once

#include <string>
#include <vector>

#include "core/document/document.h"

/// Sharing one collection among tables. Each share has all its rows, with other counts.
namespace terrain {

/// False for scatter, for docks and boats, and for the gardens and roadsides that come and go with the dice.
bool is_main_terrain(const TerrainKind& kind, const RuleSetInfo& info);

/// How many of its pieces are main terrain, or are of the `only` kind.
int main_pieces_in(const Collection& collection, const RuleSet& rule_set, std::string_view only = {});

/// True for a row that the tables take as they need it, as a section or a bridge is, and are not dealt.
bool is_pooled(const CollectionRow& row);

/// Deals all other rows round the tables, the buildings first, so that each gets about as many pieces and as much
/// ground. On symmetric tables they go in pairs. For an event that is alike, each table gets as many of every kind.
std::vector<Collection> shares_of(const Collection& collection, const Event& event, std::size_t tables);

struct RouteShare {
  Collection allowed;
  /// The kinds that are too scarce for every table and fall to this one, so that it should have them.
  std::vector<std::string> due;
};

/// What the first of `tables` tables may draw from the pool. Where a road or a river would not go round, tables at even
/// steps get enough for a whole one, and the rest none. In an event that is alike, each gets just its share.
RouteShare routes_for_table(const Collection& pool, TableSize table, std::size_t tables, bool is_alike);

}  // namespace terrain
