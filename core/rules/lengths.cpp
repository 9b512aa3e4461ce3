#include "core/rules/lengths.h"

#include <algorithm>
#include <array>
#include <map>
#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain {
namespace {

struct UnitWords {
  Inches unit;
  /// With blanks between. The first is the usual sign.
  std::string_view words;
};

constexpr Inches kFoot = 12;
constexpr std::array<UnitWords, 5> kUnits{{{1, "in ins inch inches \" ″ ” '' ’’"},
                                           {kCentimetre, "cm cms centimetre centimetres centimeter centimeters"},
                                           {kMillimetre, "mm mms millimetre millimetres millimeter millimeters"},
                                           {100 * kCentimetre, "m metre metres meter meters"},
                                           {kFoot, "ft foot feet ' ′ ’"}}};

/// In lower case, with "½" as " 1/2" and a no-break space as a plain one.
std::string with_plain_fractions(std::string_view written) {
  static const std::map<std::string_view, std::string_view> signs{
      {"½", " 1/2"}, {"¼", " 1/4"}, {"¾", " 3/4"}, {"⅓", " 1/3"}, {"⅔", " 2/3"},  {"⅛", " 1/8"},
      {"⅜", " 3/8"}, {"⅝", " 5/8"}, {"⅞", " 7/8"}, {"⁄", "/"},    {"\u00A0", " "}};
  std::string text = lower_case(written);
  for (const auto& [sign, plain] : signs) text = with_replaced(std::move(text), {sign}, plain);
  return std::string(trimmed(text));
}

std::optional<double> parse_amount(std::string text) {
  // "1,250" may be a thousand and more, or one and a quarter.
  if (const std::size_t comma = text.find(',');
      comma != std::string::npos && text.size() - comma == 4 && !text.starts_with('0'))
    return std::nullopt;
  std::ranges::replace(text, ',', '.');
  const std::vector<std::string_view> parts = split(trimmed(text), '/');
  if (parts.size() != 2) return parse_number(text, Exponent::Allowed);
  const std::size_t gap = parts[0].find_last_of(" -");
  const std::optional<double> whole = gap == std::string_view::npos ? 0 : parse_number(parts[0].substr(0, gap));
  const std::optional<double> above = parse_number(parts[0].substr(gap + 1));
  const std::optional<double> below = parse_number(parts[1]);
  // "41/2" is more likely a slip for 4 1/2 than twenty and a half.
  if (!whole || !above || !below || *above >= *below) return std::nullopt;
  return *whole + (*above / *below);
}

}  // namespace

std::optional<Inches> unit_called(std::string_view word) {
  std::string bare = lower_case(trimmed(word));
  if (bare.ends_with('.')) bare.pop_back();
  for (const UnitWords& each : kUnits) {
    if (is_among(bare, split(each.words, ' '))) return each.unit;
  }
  return std::nullopt;
}

std::string_view unit_sign(Inches unit) {
  const UnitWords* found = find_in(kUnits, unit, &UnitWords::unit);
  return found == nullptr ? "" : split(found->words, ' ').front();
}

std::optional<Inches> unit_at_end_of(std::string_view text) {
  const std::string plain = with_plain_fractions(text);
  const std::size_t last_digit = plain.find_last_of(kDigits);
  return last_digit == std::string::npos ? std::nullopt : unit_called(plain.substr(last_digit + 1));
}

Unit shown_unit_for(Inches unit) { return unit == 1 || unit == kFoot ? Unit{} : centimetres(); }

std::optional<Inches> parse_length(std::string_view text, Inches unit) {
  if (text.size() > limits::kNameLength) return std::nullopt;
  const std::string plain = with_plain_fractions(text);
  // Whole feet may have inches after them.
  const std::size_t mark = std::min(plain.find_first_not_of(kDigits), plain.size());
  if (const std::size_t rest = plain.find_first_of(kDigits, mark);
      mark > 0 && rest != std::string::npos && unit_called(plain.substr(mark, rest - mark)) == kFoot) {
    const std::optional<double> feet = parse_number(plain.substr(0, mark));
    const std::optional<Inches> inches = parse_length(plain.substr(rest));
    return feet && inches && *inches < kFoot ? std::optional((*feet * kFoot) + *inches) : std::nullopt;
  }
  const std::size_t end = plain.find_last_of(kDigits) + 1;
  const std::optional<Inches> named = unit_at_end_of(plain);
  if (!named && end < plain.size() && plain.substr(end) != ".") return std::nullopt;
  std::string digits = plain.substr(0, end);
  // Nobody measures to a thousandth of a millimetre, so the mark in "1.200" or "1,200" parts thousands.
  if (named.value_or(unit) == kMillimetre && mark > 0 && digits.size() == mark + 4 &&
      digits.find_first_of(".,") == mark)
    digits.erase(mark, 1);
  const std::optional<double> amount = parse_amount(digits);
  if (!amount || *amount < 0) return std::nullopt;
  return rounded(*amount * named.value_or(unit));
}

std::vector<std::string> sides_in(std::string_view size) {
  const std::string text = with_replaced(lower_case(size), {"×", "*", " by "}, "x");
  std::vector<std::string> sides;
  std::optional<Inches> named;
  for (const std::string_view side : split(text, 'x')) {
    sides.emplace_back(trimmed(side));
    if (const std::optional<Inches> own = unit_at_end_of(side)) named = own;
  }
  for (std::string& side : sides) {
    if (named && !unit_at_end_of(side) && parse_length(side)) side.append(" ").append(unit_sign(*named));
  }
  return sides;
}

std::optional<Point> parse_size(std::string_view text, Inches unit) {
  const std::vector<std::string> sides = sides_in(text);
  if (sides.size() != 2) return std::nullopt;
  const std::optional<Inches> width = parse_length(sides[0], unit);
  const std::optional<Inches> depth = parse_length(sides[1], unit);
  return width && depth ? std::optional(Point{*width, *depth}) : std::nullopt;
}

TableSize parse_table(std::string_view text) {
  if (const std::optional<Point> size = parse_size(text)) return {size->x, size->y};
  throw ChoiceError(in_quotes(text) +
                    " is not a table size. Give the width and depth, such as 48x36, 6x4ft or 180x120cm.");
}

}  // namespace terrain
