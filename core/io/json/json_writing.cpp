#include "core/io/json/json_writing.h"

#include <algorithm>
#include <cstdint>

namespace terrain {
namespace {

bool fits_one_line(const JsonOut& value) {
  if (value.is_object()) {
    constexpr std::size_t kSmallRecord = 4;
    return value.size() <= kSmallRecord && std::ranges::none_of(value, &JsonOut::is_structured);
  }
  return !value.is_array() || std::ranges::none_of(value, &JsonOut::is_object);
}

void write_indented(std::string& text, const JsonOut& value, const std::string& margin) {
  if (fits_one_line(value)) {
    text += on_one_line(value);
    return;
  }
  const std::string inner = margin + "  ";
  text += value.is_object() ? "{\n" : "[\n";
  for (auto item = value.begin(); item != value.end(); ++item) {
    text += (item == value.begin() ? "" : ",\n") + inner;
    if (value.is_object()) text += on_one_line(item.key()) + ": ";
    write_indented(text, *item, inner);
  }
  text += "\n" + margin + (value.is_object() ? "}" : "]");
}

}  // namespace

JsonOut json_object(std::size_t members) {
  JsonOut::object_t object;
  object.reserve(members);
  return object;
}

JsonOut json_number(double value) {
  return value == std::round(value) ? JsonOut(static_cast<std::int64_t>(value)) : JsonOut(value);
}

JsonOut json_points(std::span<const Point> points) {
  JsonOut::array_t list;
  list.reserve(points.size());
  for (const Point point : points) list.emplace_back(JsonOut::array_t{json_number(point.x), json_number(point.y)});
  return list;
}

JsonOut json_table(TableSize table) {
  return {{"width", json_number(table.width)}, {"height", json_number(table.height)}};
}

void add_objectives(JsonOut& out, const Board& board, Point corner) {
  for (const Objective& each : board.objectives) {
    const Point at = rounded(each.at - corner);
    out["objectives"].push_back({{"name", each.name}, {"x", json_number(at.x)}, {"y", json_number(at.y)}});
  }
}

std::string on_one_line(const JsonOut& value) { return value.dump(-1, ' ', false, JsonOut::error_handler_t::replace); }

std::string indented(const JsonOut& value) {
  std::string text;
  write_indented(text, value, "");
  return text + "\n";
}

}  // namespace terrain
