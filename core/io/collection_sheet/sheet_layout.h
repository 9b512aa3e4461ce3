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
  /// It has more cells than there are headings, so they may be in the wrong columns.
  bool is_shifted = false;
  std::string card;
  std::string picture;

  friend bool operator==(const SheetRow&, const SheetRow&) = default;
};

struct Sheet {
  std::vector<SheetRow> rows;
  /// The unit that it states for lengths that have none of their own. They are otherwise in inches.
  std::optional<Inches> unit;
  /// The totals, sections and notes under the headings, by their lines.
  std::vector<std::pair<std::size_t, std::string>> passed_over;
  /// The lines among those that name terrain and a number, and so may have been meant as pieces.
  std::vector<std::size_t> doubtful_lines;
  /// Its file was not Unicode, so letters that Western Europe does not use may have come out wrong.
  bool was_windows_1252 = false;
};

/// Finds the pieces in a spreadsheet or a list, among its titles, totals, sections and notes. It does not judge their
/// rows. Throws FileError, which starts with `source`, where the file as a whole cannot be understood.
Sheet read_sheet(std::string_view written, std::string_view source, const RuleTables& rules);

}  // namespace terrain
