#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>
#include "core/rules/rules.h"

namespace terrain {

/// One row of a collection.
struct Owned {
  std::string name;
  /// The id of a kind of any rule set.
  std::string kind;
  int count = 1;
  /// Both are 0 for a piece of the catalogue's size.
  Inches width = 0;
  Inches depth = 0;

  friend bool operator==(const Owned&, const Owned&) = default;
};

/// The terrain that players own.
struct Collection {
  std::vector<Owned> pieces;
  /// Inches of `road` and of `river`, where they are limited.
  std::map<std::string, Inches, std::less<>> routes;

  friend bool operator==(const Collection&, const Collection&) = default;
};

inline constexpr int kMostOwned = 9999;
inline constexpr Inches kSmallestOwned = 0.1;
inline constexpr Inches kLargestOwned = 36;
inline constexpr Inches kMostRoute = 99999;

/// The kind that the piece counts as under these rules, or null if they have no use for it.
const Kind* kind_for(const Owned& piece, const Rules& rules);
/// The id of the sort that a row of the collection becomes. It does not change with the counts.
std::string owned_sort_id(const Collection& collection, std::size_t row);
/// The rules with a sort for each owned piece, drawn as the nearest in the catalogue.
Rules stocked(Rules rules, const Collection& collection);

/// A cupboard that fills a table under these rules, for players to alter.
Collection starter_collection(const Rules& rules, std::string_view ground);

}  // namespace terrain
