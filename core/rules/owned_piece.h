#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry/point.h"
#include "core/rules/card.h"

namespace terrain {

/// The kinds of row that supply crossings.
inline constexpr std::string_view kBridge = "bridge";
inline constexpr std::string_view kFord = "ford";

/// One row of a collection.
struct OwnedPiece {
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

  [[nodiscard]] bool is_section() const { return kind == "road" || kind == "river"; }

  friend bool operator==(const OwnedPiece&, const OwnedPiece&) = default;
};

/// The terrain that players own.
struct Collection {
  std::vector<OwnedPiece> pieces;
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

}  // namespace terrain
