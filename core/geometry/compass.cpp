#include "core/geometry/compass.h"

#include <algorithm>
#include <array>
#include <string>

#include "core/base/text.h"

namespace terrain {
namespace {

constexpr std::array<std::string_view, 8> kCompassPoints{"north", "northeast", "east", "southeast",
                                                         "south", "southwest", "west", "northwest"};
constexpr std::array<std::string_view, 8> kCompassLetters{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

}  // namespace

std::string_view compass_point(Degrees way) {
  return kCompassPoints.at(static_cast<std::size_t>(std::lround(normalised(way) / 45)) % kCompassPoints.size());
}

std::optional<Degrees> parse_direction(std::string_view text) {
  constexpr std::string_view kDegreeSign = "°";
  std::string number = lower_case(trimmed(text));
  std::string word = number;
  std::erase_if(word, [](char letter) { return letter == '-' || letter == ' '; });
  for (std::size_t point = 0; point < kCompassPoints.size(); ++point) {
    if (word == kCompassPoints.at(point) || word == kCompassLetters.at(point)) return 45.0 * static_cast<double>(point);
  }
  if (number.ends_with(kDegreeSign)) number.resize(number.size() - kDegreeSign.size());
  std::ranges::replace(number, ',', '.');
  const std::optional<double> angle = parse_number(trimmed(number));
  return angle ? std::optional(normalised(*angle)) : std::nullopt;
}

}  // namespace terrain
