#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "core/rules/rule_tables.h"

namespace terrain {

/// A cell without the values that are written in it, and their sum.
struct ValuedCell {
  std::string words;
  std::optional<int> value;
};
/// Takes the value out of "C +2", "Imp (-2)" or "HC=3".
ValuedCell split_value(std::string_view cell);

/// What people write in one cell of a typed grid: a code, a kind or a piece's name, in any letter case.
class TerrainWords {
 public:
  explicit TerrainWords(const RuleTables& rules);

  /// There is no result for a cell that is not understood.
  [[nodiscard]] std::optional<Contents> read(std::string_view cell) const;
  /// Reads a cell with its value in it, such as "C +2". The value may be wrong.
  [[nodiscard]] std::optional<Contents> read_valued(std::string_view cell) const;
  /// True for a cell that names terrain, with or without its value.
  [[nodiscard]] bool is_piece(std::string_view cell) const { return !read_valued(cell).value_or(Contents{}).empty(); }
  /// True when the two are the words of one name, and do not merely spell one when run together as "R/N" and "C" do.
  [[nodiscard]] bool is_one_name(std::string_view start, std::string_view end) const;
  [[nodiscard]] const RuleTables& rules() const { return rules_; }
  /// The code or name that a cell which is not understood may be a slip for.
  [[nodiscard]] std::optional<std::string> likely_meaning(std::string_view cell) const;

 private:
  struct Meaning {
    PieceChoice choice;
    std::string spelling;
  };
  void add(std::string_view spelling, const PieceChoice& choice);

  std::map<std::string, Meaning, std::less<>> meanings_;
  /// Every spelling, in lower case and with a blank for each break between its words.
  std::set<std::string, std::less<>> phrases_;
  const RuleTables& rules_;
  const TerrainKind* hill_;
};

}  // namespace terrain
