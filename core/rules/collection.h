#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry/point.h"
#include "core/rules/card.h"

namespace terrain {

struct RuleTables;
struct TerrainKind;

/// The kinds of row that supply crossings.
inline constexpr std::string_view kBridge = "bridge";
inline constexpr std::string_view kFord = "ford";

/// One row of a collection.
struct CollectionRow {
  std::string name;
  /// The id of a kind of any rule set, or `road`, `river`, `bridge` or `ford`.
  std::string kind;
  int count = 1;
  /// Both are 0 for a piece of the catalogue's size. A section of road or river has its length as its width.
  Inches width = 0;
  Inches depth = 0;
  /// The playing card that stands for it, in a rule set that deals pieces by name.
  std::optional<Card> card = std::nullopt;
  /// The piece of the catalogue that the player has it drawn as, if not the program's pick.
  std::optional<std::string> picture = std::nullopt;
  /// It is otherwise as high as what it is drawn as.
  std::optional<Inches> height = std::nullopt;

  [[nodiscard]] bool is_section() const { return kind == "road" || kind == "river"; }

  friend bool operator==(const CollectionRow&, const CollectionRow&) = default;
};

/// The terrain that players own.
struct Collection {
  std::vector<CollectionRow> pieces;
  /// Inches of `road` and of `river` that are cut to length, and so come in no sections.
  std::map<std::string, Inches, std::less<>> routes;

  [[nodiscard]] bool has_cards() const;
  [[nodiscard]] bool has_pictures() const;
  /// Roads, rivers, bridges and fords run out only where they are listed.
  [[nodiscard]] bool lists(std::string_view kind) const;
  /// All that there is of `road` or of `river`.
  [[nodiscard]] Inches length_of(std::string_view kind) const;

  friend bool operator==(const Collection&, const Collection&) = default;
};

inline constexpr int kMostInRow = 9999;
inline constexpr Inches kSmallestPiece = 0.1;
inline constexpr Inches kLargestPiece = 36;
inline constexpr Inches kMostRoute = 99999;

/// Adds each count and length of `other`, which has the same rows, so many times. None falls below 0.
void add_collection(Collection& collection, const Collection& other, int times);

/// The same rows, with nothing in them. They have no cards, which one table alone could use.
Collection emptied(Collection collection);

/// The kind that the piece counts as under these rules, or null if they have no use for it.
const TerrainKind* kind_for(const CollectionRow& piece, const RuleTables& rules);
/// The id of the type that each row becomes. It does not change with the counts.
std::vector<std::string> row_type_ids(const Collection& collection);
/// The rules with a type for each row, and for what several of one make: a longer wall, or a village.
RuleTables with_collection_types(RuleTables rules, const Collection& collection);

/// A collection that fills a table under these rules, for players to alter.
Collection starter_collection(const RuleTables& rules, std::string_view ground);

}  // namespace terrain
