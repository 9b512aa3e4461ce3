#pragma once

#include <string>
#include <utility>
#include <vector>
#include "core/base/find.h"
#include "core/geometry/point.h"
#include "core/rules/dice.h"
#include "core/rules/toml_field.h"

/// Reading the values of a rule file. Each function throws FileError, which names the line and what was expected.
namespace terrain {

inline constexpr std::size_t kLongestName = 40;
inline constexpr std::size_t kLongestSentence = 300;

/// "Small Wood" as `small-wood`, so that neither case nor blanks matter.
std::string as_word(std::string_view text);

/// "2-5", for "2 to 5" or "2–5".
std::string with_plain_dash(std::string text);
/// "farm buildings", for `farm-buildings` or `own/farm-buildings`.
std::string words_of(std::string_view id);

/// Refuses any other key. `what` is the thing that the table describes: "a step".
void check_keys(const TomlField& table, std::string_view what, const std::vector<std::string>& keys);
/// The keys of a generator that stand before the first line in brackets, and the names of those lines.
const std::vector<std::string>& top_keys();
/// The items under the key, as `items` gives them. More than `most` are refused.
std::vector<TomlField> at_most(std::size_t most, const TomlField& table, std::string_view key);

/// Text for people to read, on one line.
std::string read_text(const TomlField& field, std::size_t longest = kLongestName);
std::string text_or(const TomlField& table, std::string_view key, std::string_view otherwise,
                    std::size_t longest = kLongestName);
/// A name for the file to refer to, as a word.
std::string checked_id(std::string_view text, const TomlField& place);
/// One of the words. `what` says what they are: "a ground".
std::string read_word(const TomlField& field, std::string_view what, const std::vector<std::string>& words);
/// A number of inches, or a length with its unit in quotes.
Inches read_length(const TomlField& field, Inches least, Inches most);
Point read_size(const TomlField& field, Inches least, Inches most);
/// One size, or for "2x2 to 8x8" several from the first to the last, the middle one first.
std::vector<Point> read_size_range(const TomlField& field, Inches least, Inches most);
DiceSum read_dice(const TomlField& field);
/// 25 for "25%". There is no result for anything else.
std::optional<double> percent_in(const TomlField& field);

}  // namespace terrain
