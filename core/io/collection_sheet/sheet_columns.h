#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry/point.h"
#include "core/io/text/text_rows.h"

namespace terrain {

enum class Column : std::uint8_t {
  Name,
  Kind,
  Count,
  Number,
  Width,
  Length,
  Depth,
  Height,
  Size,
  Diameter,
  Unit,
  Card,
  Picture
};

/// The score of a row with two headings that are known word for word.
inline constexpr int kPlainHeadings = 4;
/// How much a row looks like a collection's headings. It is 0 for one that cannot be.
int heading_score(const TextRow& row);

bool has_number(const TextRow& row);

struct WrittenSide {
  std::string text;
  /// What its row, its section or its heading says that a bare number is in.
  std::optional<Inches> unit;
};

struct WrittenSize {
  WrittenSide width;
  WrittenSide depth;
  WrittenSide height;
};

/// What each column of a collection sheet holds, going by its heading and by the rows under it.
class SheetColumns {
 public:
  /// Throws FileError, which starts with `source`, where a column could be read in two ways.
  SheetColumns(TextRow headings, std::span<const TextRow> rows, std::string_view source);

  [[nodiscard]] bool has(Column column) const { return places_.contains(column); }
  /// Empty where there is no such column.
  [[nodiscard]] std::string cell(const TextRow& row, Column column) const;
  /// The row's name, or else the first thing that it says.
  [[nodiscard]] std::string label(const TextRow& row) const;
  [[nodiscard]] std::string heading(Column column) const { return cell(headings_, column); }
  /// The cells that say something, which a row's own number does not.
  [[nodiscard]] std::vector<std::string> written(const TextRow& row) const;
  /// The cells of columns such as Notes.
  [[nodiscard]] std::vector<std::string> remarks(const TextRow& row) const;
  /// The one or two columns that give a footprint.
  [[nodiscard]] std::vector<Column> sides() const;
  /// `unit` is that of the row's section, if it has one.
  [[nodiscard]] WrittenSize size_in(const TextRow& row, std::optional<Inches> unit) const;
  /// True where a comma in a number or a name must have pushed the row's cells out of their columns.
  [[nodiscard]] bool is_shifted(const TextRow& row) const;
  /// Takes a row such as ",,cm,cm" as the end of the headings. Returns false for any other.
  bool take_units(const TextRow& row);

 private:
  [[noreturn]] void refuse(std::size_t index, std::string_view cause) const;
  [[nodiscard]] bool is_taken(std::size_t index) const;
  /// `unit` is that of the row, if it has one.
  [[nodiscard]] WrittenSide side_in(const TextRow& row, Column column, const std::string& text,
                                    std::optional<Inches> unit) const;
  void assign(Column column, std::span<const TextRow> rows, bool is_exact);
  void assign_numbers(std::span<const TextRow> rows);
  void check_unknown(std::span<const TextRow> rows);

  TextRow headings_;
  std::string source_;
  std::map<Column, std::size_t> places_;
  std::optional<std::size_t> row_numbers_;
};

}  // namespace terrain
