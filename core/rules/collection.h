#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>
#include "core/rules/rule_tables.h"

namespace terrain {

inline constexpr int kMostOwned = 9999;
inline constexpr Inches kSmallestOwned = 0.1;
inline constexpr Inches kLargestOwned = 36;
inline constexpr Inches kMostRoute = 99999;

/// Adds each count and length of `other`, which has the same rows, so many times. None falls below 0.
void add_collection(Collection& collection, const Collection& other, int times);

/// The same rows, with nothing in them. They have no cards, which one table alone could use.
Collection emptied(Collection collection);

/// The kind that the piece counts as under these rules, or null if they have no use for it.
const TerrainKind* kind_for(const OwnedPiece& piece, const RuleTables& rules);
/// The id of the type that each row becomes. It does not change with the counts.
std::vector<std::string> owned_type_ids(const Collection& collection);
/// The rules with a type for each owned piece, and for what several of one make: a longer wall, or a village.
RuleTables with_owned_pieces(RuleTables rules, const Collection& collection);

/// A collection that fills a table under these rules, for players to alter.
Collection starter_collection(const RuleTables& rules, std::string_view ground);

}  // namespace terrain
