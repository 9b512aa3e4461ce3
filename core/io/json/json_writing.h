#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "core/board/board.h"
#include "core/board/grid.h"

/// For the source files of core/io alone, as nlohmann/json is slow to compile.
namespace terrain {

using JsonOut = nlohmann::ordered_json;

/// A whole number is written without ".0".
JsonOut json_number(double value);
JsonOut json_points(std::span<const Point> points);
JsonOut json_table(TableSize table);

/// Adds `objectives`, where the board has any, measured from `corner`.
void add_objectives(JsonOut& out, const Board& board, Point corner = {});

std::string on_one_line(const JsonOut& value);
/// Indented, but with each list of points and each small record on one line.
std::string indented(const JsonOut& value);

/// Writes a record straight to text. A board has some hundreds of numbers, and a tree of values for them would cost
/// more than dealing the board does.
class JsonRecord {
 public:
  JsonRecord& add(std::string_view key, const JsonOut& value) { return add_written(key, on_one_line(value)); }
  JsonRecord& add_text(std::string_view key, std::string_view text);
  JsonRecord& add_number(std::string_view key, double value);
  JsonRecord& add_points(std::string_view key, std::span<const Point> points);
  /// The value is JSON already.
  JsonRecord& add_written(std::string_view key, std::string_view json);

  [[nodiscard]] std::string text() const { return text_.empty() ? "{}" : text_ + '}'; }

 private:
  std::string text_;
};

}  // namespace terrain
