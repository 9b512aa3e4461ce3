#include "core/io/text/lengths.h"

#include <algorithm>
#include <array>
#include <cmath>
#include "core/board/words.h"

namespace terrain {
namespace {

using UnitWord = std::pair<std::string_view, Inches>;
constexpr Inches kCentimetre = 1 / 2.54;

/// A word comes before any that it ends with.
constexpr std::array<UnitWord, 21> kUnitWords{{{"centimetres", kCentimetre},
                                               {"centimeters", kCentimetre},
                                               {"millimetres", kCentimetre / 10},
                                               {"millimeters", kCentimetre / 10},
                                               {"cm", kCentimetre},
                                               {"mm", kCentimetre / 10},
                                               {"m", 100 * kCentimetre},
                                               {"inches", 1},
                                               {"inch", 1},
                                               {"ins", 1},
                                               {"in", 1},
                                               {"\"", 1},
                                               {"″", 1},
                                               {"”", 1},
                                               {"''", 1},
                                               {"feet", 12},
                                               {"foot", 12},
                                               {"ft", 12},
                                               {"'", 12},
                                               {"′", 12},
                                               {"’", 12}}};

/// Takes a unit off the end of the text.
std::optional<Inches> take_unit(std::string_view& text) {
  if (text.ends_with('.')) text.remove_suffix(1);
  const auto* const found =
      std::ranges::find_if(kUnitWords, [text](const UnitWord& word) { return text.ends_with(word.first); });
  if (found == kUnitWords.end()) return std::nullopt;
  text = trimmed(text.substr(0, text.size() - found->first.size()));
  return found->second;
}

/// A spreadsheet may write 4.5 as "4.50e+00".
std::optional<double> parse_scientific(std::string_view text) {
  const std::size_t mark = std::min(text.find("e+"), text.find("e-"));
  if (mark == std::string_view::npos) return parse_number(text);
  const std::optional<double> digits = parse_number(text.substr(0, mark));
  const std::optional<double> places = parse_number(text.substr(mark + 2));
  if (!digits || !places || std::abs(*places) > 9) return std::nullopt;
  return *digits * std::pow(10, text[mark + 1] == '+' ? *places : -*places);
}

std::optional<double> parse_amount(std::string text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kSigns{{{"½", " 1/2"},
                                                                                  {"¼", " 1/4"},
                                                                                  {"¾", " 3/4"},
                                                                                  {"⅓", " 1/3"},
                                                                                  {"⅔", " 2/3"},
                                                                                  {"⅛", " 1/8"},
                                                                                  {"⅜", " 3/8"},
                                                                                  {"⅝", " 5/8"},
                                                                                  {"⅞", " 7/8"},
                                                                                  {"⁄", "/"}}};
  for (const auto& [sign, plain] : kSigns) {
    if (const std::size_t at = text.find(sign); at != std::string::npos) text.replace(at, sign.size(), plain);
  }
  // "1,250" may be a thousand and more, or one and a quarter.
  if (const std::size_t comma = text.find(',');
      comma != std::string::npos && text.size() - comma == 4 && !text.starts_with('0'))
    return std::nullopt;
  std::ranges::replace(text, ',', '.');
  const std::vector<std::string_view> parts = split(trimmed(text), '/');
  if (parts.size() != 2) return parse_scientific(text);
  const std::size_t gap = parts[0].find_last_of(" -");
  const std::optional<double> whole = gap == std::string_view::npos ? 0 : parse_number(parts[0].substr(0, gap));
  const std::optional<double> above = parse_number(parts[0].substr(gap + 1));
  const std::optional<double> below = parse_number(parts[1]);
  // "41/2" is more likely a slip for 4 1/2 than twenty and a half.
  if (!whole || !above || !below || *above >= *below) return std::nullopt;
  return *whole + (*above / *below);
}

}  // namespace

std::optional<Inches> parse_length(std::string_view text, Inches unit) {
  const std::string lower = lower_case(trimmed(text));
  std::string_view rest = lower;
  unit = take_unit(rest).value_or(unit);
  const std::optional<double> amount = parse_amount(std::string(rest));
  if (!amount || *amount < 0) return std::nullopt;
  return rounded(*amount * unit);
}

std::optional<Point> parse_size(std::string_view text, Inches unit) {
  const std::string lower = lower_case(trimmed(text));
  for (const std::string_view sign : {"×", "x", "*", " by "}) {
    const std::size_t at = lower.find(sign);
    if (at == std::string::npos) continue;
    std::string_view last = std::string_view(lower).substr(at + sign.size());
    const std::optional<Inches> depth = parse_length(last, unit);
    const std::optional<Inches> width = parse_length(lower.substr(0, at), take_unit(last).value_or(unit));
    if (width && depth) return Point{*width, *depth};
  }
  return std::nullopt;
}

Inches unit_in(std::string_view heading) {
  std::string words = lower_case(heading);
  std::ranges::replace_if(
      words, [](char sign) { return std::string_view("()[]/_,.").find(sign) != std::string_view::npos; }, ' ');
  const std::vector<std::string_view> all = split(trimmed(words), ' ');
  const auto* const found = std::ranges::find(kUnitWords, all.back(), &UnitWord::first);
  return found != kUnitWords.end() ? found->second : 1;
}

}  // namespace terrain
