#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/rule_tables.h"

namespace terrain {

/// One row of a collection as it was written, sorted into the things that count. Any may be blank.
struct SheetRow {
  std::size_t line = 0;
  std::string name;
  std::string kind;
  std::string count;
  std::string width;
  std::string depth;
  std::string height;
  /// It has more cells than there are headings, so they may be in the wrong columns.
  bool is_shifted = false;
  std::string card;
  std::string picture;

  friend bool operator==(const SheetRow&, const SheetRow&) = default;
};

/// Something that the player is told about a line of the sheet.
struct SheetNote {
  std::size_t line = 0;
  /// What was done and why, such as "Left out, as it stands under 'Sold'".
  std::string message;
  /// The words that it was done to.
  std::string text;
};

/// Every line with a word or a number in it is among its rows or its notes, unless it is plainly a title, headings or
/// a total.
struct Sheet {
  std::vector<SheetRow> rows;
  /// The unit that it states for lengths that have none of their own. They are otherwise in inches.
  std::optional<Inches> unit;
  /// What was left out, and what was guessed in sorting a row's cells.
  std::vector<SheetNote> notes;
};

/// Finds the pieces in a spreadsheet or a list, among its titles, totals, sections and notes. It does not judge their
/// rows. Throws FileError, which starts with `source`, where the file as a whole cannot be understood.
Sheet read_sheet(std::string_view written, std::string_view source, const RuleTables& rules);

}  // namespace terrain
