#include "core/board/unit.h"

#include <fmt/format.h>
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
  constexpr std::string_view kBy = " × ";
  if (*this == Unit{}) return std::string(sentence);
  // Takes the number off the end of the text, where it has one.
  const auto take_number = [](std::string& text) {
    const std::size_t start = text.find_last_not_of("0123456789.") + 1;
    const std::optional<double> number = parse_number(text.substr(start));
    if (number) text.resize(start);
    return number;
  };
  std::string text;
  for (std::size_t end = 0; (end = sentence.find(kInchSign)) != std::string_view::npos;) {
    text += sentence.substr(0, end);
    sentence.remove_prefix(end + kInchSign.size());
    const std::optional<Inches> length = take_number(text);
    if (length && text.ends_with(kBy)) {
      text.resize(text.size() - kBy.size());
      if (const std::optional<Inches> width = take_number(text)) text += fmt::format("{:g}", exact(*width));
      text += kBy;
    }
    text += length ? exact_text(*length) : std::string(kInchSign);
  }
  return text.append(sentence);
}

Unit unit_of_size(TableSize table) {
  const auto is_round_in = [table](double per_inch) {
    return std::abs(std::remainder(table.width * per_inch, 1)) + std::abs(std::remainder(table.height * per_inch, 1)) <
           0.05;
  };
  return is_round_in(centimetres().per_inch) && !is_round_in(4) ? centimetres() : Unit{};
}

}  // namespace terrain
