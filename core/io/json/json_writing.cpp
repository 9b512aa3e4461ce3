#include "core/io/json/json_writing.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

namespace terrain {
namespace {

/// Room for any number, and a sign or two after it.
constexpr std::size_t kNumberRoom = 32;

/// Writes the number at `end`, and gives the new end. Lengths are whole hundredths, which need no general method.
char* write_number(char* end, double value) {
  const std::int64_t hundredths =
      std::abs(value) < 1e9 ? static_cast<std::int64_t>((value * 100) + (value < 0 ? -0.5 : 0.5)) : 0;
  if (static_cast<double>(hundredths) / 100 != value)
    return std::ranges::copy(on_one_line(json_number(value)), end).out;
  const auto size = static_cast<std::uint64_t>(std::abs(hundredths));
  if (hundredths < 0) *end++ = '-';
  end = std::to_chars(end, end + (kNumberRoom / 2), static_cast<std::uint32_t>(size / 100)).ptr;
  if (size % 100 == 0) return end;
  *end++ = '.';
  *end++ = static_cast<char>('0' + (size / 10 % 10));
  if (size % 10 != 0) *end++ = static_cast<char>('0' + (size % 10));
  return end;
}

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

JsonRecord& JsonRecord::add_written(std::string_view key, std::string_view json) {
  constexpr std::size_t kUsualRecord = 900;
  if (text_.empty()) text_.reserve(kUsualRecord);
  text_ += text_.empty() ? '{' : ',';
  text_ += '"';
  text_.append(key) += '"';
  text_ += ':';
  text_ += json;
  return *this;
}

JsonRecord& JsonRecord::add_text(std::string_view key, std::string_view text) {
  const auto needs_care = [](char sign) { return sign < ' ' || sign > '~' || sign == '"' || sign == '\\'; };
  if (std::ranges::any_of(text, needs_care)) return add(key, text);
  add_written(key, "\"").text_.append(text) += '"';
  return *this;
}

JsonRecord& JsonRecord::add_number(std::string_view key, double value) {
  std::array<char, kNumberRoom> digits{};
  return add_written(key, {digits.data(), write_number(digits.data(), value)});
}

JsonRecord& JsonRecord::add_points(std::string_view key, std::span<const Point> points) {
  const std::size_t start = add_written(key, "[").text_.size();
  text_.resize(start + (points.size() * 2 * kNumberRoom));
  char* end = &text_[start];
  for (const Point& point : points) {
    if (&point != points.data()) *end++ = ',';
    *end++ = '[';
    end = write_number(end, point.x);
    *end++ = ',';
    end = write_number(end, point.y);
    *end++ = ']';
  }
  text_.resize(static_cast<std::size_t>(end - text_.data()));
  text_ += ']';
  return *this;
}

}  // namespace terrain
