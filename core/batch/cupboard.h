#pragma once

#include <string>
#include <vector>

#include "core/play/event.h"

/// Sharing one collection among tables. Each share has all its rows, with other counts.
namespace terrain {

/// Adds each count and length of `other` so many times. None falls below 0.
void add_collection(Collection& collection, const Collection& other, int times);

/// The same rows, with nothing in them. They have no cards, which one table alone could use.
Collection emptied(Collection collection);

/// What no table uses. The event must have a collection.
Collection left_in_cupboard(const Event& event);

/// The plan with another collection, which must have all that is on its board.
Plan with_share(Plan plan, const Collection& share);

/// False for scatter, for docks and boats, and for the gardens and roadsides that come and go with the dice.
bool is_bulk(const TerrainKind& kind, const RuleSetInfo& info);

/// How many of its pieces are bulk, or are of the `only` kind.
int bulk_in(const Collection& collection, const RuleSet& rule_set, std::string_view only = {});

/// True for a row that the tables take as they need it, as a section or a bridge is, and are not dealt.
bool is_pooled(const OwnedPiece& row);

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
