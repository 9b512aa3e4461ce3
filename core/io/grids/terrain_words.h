#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/rules/rules.h"

namespace terrain {

/// What people write in one cell of a typed grid: a code, a kind or a piece's name, in any letter case.
class TerrainWords {
 public:
  explicit TerrainWords(const Rules& rules);

  /// There is no result for a cell that is not understood.
  [[nodiscard]] std::optional<Contents> read(std::string_view cell) const;
  /// The code or name that a cell which is not understood may be a slip for.
  [[nodiscard]] std::optional<std::string> likely_meaning(std::string_view cell) const;

 private:
  struct Meaning {
    PieceChoice choice;
    std::string spelling;
  };
  void add(std::string_view spelling, const PieceChoice& choice);

  std::map<std::string, Meaning, std::less<>> meanings_;
  const Kind* hill_;
};

}  // namespace terrain
