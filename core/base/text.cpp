#include "core/base/text.h"

#include <fast_float/fast_float.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace terrain {
namespace {

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

}  // namespace

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] = static_cast<char>(result[0] - 'a' + 'A');
  return result;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> split_words(std::string_view text, char separator) {
  std::vector<std::string_view> words = split(text, separator);
  std::erase(words, "");
  return words;
}

std::string with_replaced(std::string text, std::initializer_list<std::string_view> parts, std::string_view by) {
  for (const std::string_view part : parts) {
    std::string done;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = text.find(part, from)) != std::string::npos; from = at + part.size())
      done.append(text, from, at - from).append(by);
    text.replace(0, from, done);
  }
  return text;
}

std::string without_signs(std::string text, std::string_view signs) {
  std::erase_if(text, [signs](char sign) { return signs.find(sign) != std::string_view::npos; });
  return text;
}

std::string joined_text(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) text.append(text.empty() || item.empty() ? "" : separator).append(item);
  return text;
}

std::string without_controls(std::string_view text) {
  std::string plain(text);
  std::ranges::replace_if(plain, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return plain;
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), conjunction, items.back());
}

std::string signed_number(int value) {
  if (value == 0) return "0";
  return value > 0 ? "+" + std::to_string(value) : "−" + std::to_string(-value);
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::size_t character_count(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string result = "'";
  std::size_t characters = 0;
  for (const char byte : text) {
    if (starts_character(byte) && ++characters > kLongest) return result + "…'";
    result += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
  }
  return result + "'";
}

std::optional<double> parse_number(std::string_view text, Exponent exponent) {
  text = trimmed(text);
  double value = 0;
  const char* const end = std::to_address(text.end());
  const fast_float::from_chars_result result = fast_float::from_chars(
      std::to_address(text.begin()), end, value,
      exponent == Exponent::Allowed ? fast_float::chars_format::general : fast_float::chars_format::fixed);
  if (result.ec != std::errc{} || result.ptr != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

int whole_number_in(std::string_view text, int lowest, int highest) {
  return static_cast<int>(std::clamp<double>(parse_number(text).value_or(lowest), lowest, highest));
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t changed = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({changed, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& expected) {
  constexpr std::size_t kMostListed = 24;
  constexpr std::size_t kLongestWord = 60;
  const std::string typed = lower_case(word.substr(0, kLongestWord));
  std::string likeliest;
  std::size_t fewest = std::min<std::size_t>(4, (typed.size() / 3) + 2);
  for (const std::string& each : expected) {
    const bool is_part = std::min(typed.size(), each.size()) > 3 &&
                         (each.find(typed) != std::string::npos || typed.find(each) != std::string::npos);
    const std::size_t slips = std::min(edit_distance(typed, lower_case(each)), is_part ? 2 : kLongestWord);
    if (slips >= fewest || slips >= typed.size()) continue;
    fewest = slips;
    likeliest = each;
  }
  std::string advice = likeliest.empty() ? "" : " Did you mean " + in_quotes(likeliest) + "?";
  if (!expected.empty() && expected.size() <= kMostListed) advice += " Use " + listed(expected, "or") + ".";
  return advice;
}

std::string with_article(std::string_view noun) {
  if (noun.ends_with('s') && !noun.ends_with("ss")) return std::string(noun);
  return (lower_case(noun).find_first_of("aeiou") == 0 ? "an " : "a ") + std::string(noun);
}

}  // namespace terrain
