#include "core/io/json/json_text.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "core/base/errors.h"
#include "core/base/text.h"

namespace terrain {
namespace {

void check_nesting(std::string_view text, std::string_view source) {
  int depth = 0;
  bool in_text = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '"') in_text = !in_text;
    if (in_text) {
      i += letter == '\\' ? 1 : 0;
      continue;
    }
    if (letter == ']' || letter == '}') --depth;
    if ((letter == '[' || letter == '{') && ++depth > limits::kNesting) refuse_as_too_deep(source);
  }
}

std::string place_in(std::string_view text, std::size_t at, std::string_view source) {
  return fmt::format("{}, line {}", source, 1 + std::ranges::count(text.substr(0, at), '\n'));
}

/// Names the key that the number at this place belongs to.
[[noreturn]] void refuse_as_not_finite(std::string_view text, std::size_t at, std::string_view source) {
  const std::string_view before = text.substr(0, text.rfind("\":", at));
  throw FileError(fmt::format("{}: {} holds a number that is not finite.", place_in(text, at, source),
                              in_quotes(before.substr(before.rfind('"') + 1))));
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

nlohmann::json parse_json(std::string_view text, std::string_view source) {
  check_nesting(text, source);
  try {
    return nlohmann::json::parse(text, nullptr, true, true);
  } catch (const nlohmann::json::parse_error& error) {
    const std::size_t at = std::min(error.byte - 1, text.size());
    // The parser takes the n of "nan" for the start of "null".
    const std::string near = lower_case(text.substr(at > 0 ? at - 1 : 0, 4));
    if (near.find("nan") != std::string::npos || near.find("inf") != std::string::npos)
      refuse_as_not_finite(text, at, source);
    throw FileError(place_in(text, at, source), error.byte > text.size()
                                                    ? "the plan stops here, before its end. The file is cut short."
                                                    : "the plan is damaged here, and is not valid JSON.");
  } catch (const nlohmann::json::out_of_range& error) {
    // Its message has no place, but quotes the number.
    const std::vector<std::string_view> parts = split(error.what(), '\'');
    refuse_as_not_finite(text, text.find(parts[parts.size() / 2]), source);
  }
}

JsonOut json_number(double value) {
  return value == std::round(value) ? JsonOut(static_cast<std::int64_t>(value)) : JsonOut(value);
}

std::string on_one_line(const JsonOut& value) { return value.dump(-1, ' ', false, JsonOut::error_handler_t::replace); }

std::string indented(const JsonOut& value) {
  std::string text;
  write_indented(text, value, "");
  return text + "\n";
}

}  // namespace terrain
