#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>
#include "core/rules/rule_tables.h"

namespace terrain {

/// One row of a collection.
struct OwnedPiece {
  std::string name;
  /// The id of a kind of any rule set.
  std::string kind;
  int count = 1;
  /// Both are 0 for a piece of the catalogue's size.
  Inches width = 0;
  Inches depth = 0;
  /// The playing card that stands for it, in a rule set that deals pieces by name.
  std::optional<Card> card = std::nullopt;

  friend bool operator==(const OwnedPiece&, const OwnedPiece&) = default;
};

/// The terrain that players own.
struct Collection {
  std::vector<OwnedPiece> pieces;
  /// Inches of `road` and of `river`, where they are limited.
  std::map<std::string, Inches, std::less<>> routes;

  [[nodiscard]] bool has_cards() const;

  friend bool operator==(const Collection&, const Collection&) = default;
};

inline constexpr int kMostOwned = 9999;
inline constexpr Inches kSmallestOwned = 0.1;
inline constexpr Inches kLargestOwned = 36;
inline constexpr Inches kMostRoute = 99999;

/// The kind that the piece counts as under these rules, or null if they have no use for it.
const TerrainKind* kind_for(const OwnedPiece& piece, const RuleTables& rules);
/// The id of the type that a row of the collection becomes. It does not change with the counts.
std::string owned_type_id(const Collection& collection, std::size_t row);
/// The rules with a type for each owned piece, drawn as the nearest in the catalogue.
RuleTables with_owned_pieces(RuleTables rules, const Collection& collection);

/// A collection that fills a table under these rules, for players to alter.
Collection starter_collection(const RuleTables& rules, std::string_view ground);

}  // namespace terrain
