#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace terrain {

inline constexpr std::string_view kDigits = "0123456789";
inline bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}
inline bool is_digit(char sign) { return sign >= '0' && sign <= '9'; }

/// Changing case touches the letters A to Z alone, whatever the locale.
std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// The parts between separators that are not empty.
std::vector<std::string_view> split_words(std::string_view text, char separator = ' ');
/// The text with `by` in place of every one of the `parts`, which are taken in turn.
std::string with_replaced(std::string text, std::initializer_list<std::string_view> parts, std::string_view by);
std::string without_signs(std::string text, std::string_view signs);
inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}
/// The items that are not empty, with the separator between.
std::string joined_text(const std::vector<std::string>& items, std::string_view separator);
/// The text with a blank for each control character, so that it keeps to one line and no terminal obeys it.
std::string without_controls(std::string_view text);

/// "a, b or c", with `conjunction` "or".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);
/// "+3", "0" or "−2".
std::string signed_number(int value);
/// "1 change", "2 changes".
std::string counted(std::size_t count, std::string_view noun);
/// The number of characters in UTF-8 text.
std::size_t character_count(std::string_view text);
/// Users' text made fit for a one-line message: in quotes, short, and without control characters.
std::string in_quotes(std::string_view text);

/// Whether a number may be written as "4.50e+00", as a spreadsheet may write it.
enum class Exponent : std::uint8_t { Refused, Allowed };

/// There is no result unless the whole text is a number. It has a decimal point whatever the locale.
std::optional<double> parse_number(std::string_view text, Exponent exponent = Exponent::Refused);
/// The number in the text, or the nearest within the bounds, or `lowest` where there is none.
int whole_number_in(std::string_view text, int lowest, int highest);

/// The letters to change, add or drop to make one word of the other (Levenshtein).
std::size_t edit_distance(std::string_view a, std::string_view b);
/// " Did you mean 'wood'? Use hill or wood." It makes no guess where nothing is near, and leaves out a long list.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& expected);

/// "a wood", "an orchard", or with no article "ruins".
std::string with_article(std::string_view noun);

}  // namespace terrain
