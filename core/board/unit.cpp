#include "core/board/unit.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <cmath>

#include "core/base/text.h"

namespace terrain {

std::string Unit::size_text(Inches width, Inches depth) const {
  const double steps = *this == centimetres() ? 1 : 2;
  const auto shown = [&](Inches length) { return std::round(length * per_inch * steps) / steps; };
  return fmt::format("{:g} × {:g}{}", shown(width), shown(depth), sign);
}

std::string Unit::length_text(Inches length) const { return fmt::format("{:.1f}{}", length * per_inch, sign); }

double Unit::exact(Inches length) const {
  return *this == Unit{} ? rounded(length) : std::round(length * per_inch * 10) / 10;
}

std::string Unit::exact_text(Inches length) const { return fmt::format("{:g}{}", exact(length), sign); }

std::string Unit::exact_text(TableSize size) const {
  return fmt::format("{:g} × {}", exact(size.width), exact_text(size.height));
}

std::string Unit::converted(std::string_view sentence) const {
  constexpr std::string_view kInchSign = "″";
  constexpr std::size_t kLongestJoiningWord = 3;
  if (*this == Unit{}) return std::string(sentence);
  const std::vector<std::string_view> words = split(sentence, ' ');
  std::vector<std::string> shown(words.begin(), words.end());
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::size_t mark = words[at].find(kInchSign);
    const std::optional<Inches> length =
        mark == std::string_view::npos ? std::nullopt : parse_number(words[at].substr(0, mark));
    if (!length) continue;
    // A bare number two words before shares the sign, as in "8 × 4″" and "6 to 12″".
    const std::optional<Inches> first = at >= 2 ? parse_number(words[at - 2]) : std::nullopt;
    const bool is_size = first && words[at - 1] == "×";
    if (first && !is_size && words[at - 1].size() <= kLongestJoiningWord) continue;
    if (is_size) shown[at - 2] = fmt::format("{:g}", exact(*first));
    shown[at] = exact_text(*length).append(words[at].substr(mark + kInchSign.size()));
  }
  return fmt::format("{}", fmt::join(shown, " "));
}

Unit unit_of_size(TableSize table) {
  const auto is_round_in = [table](double per_inch) {
    return std::abs(std::remainder(table.width * per_inch, 1)) + std::abs(std::remainder(table.height * per_inch, 1)) <
           0.05;
  };
  return is_round_in(centimetres().per_inch) && !is_round_in(4) ? centimetres() : Unit{};
}

}  // namespace terrain
