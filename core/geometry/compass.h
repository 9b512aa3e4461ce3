#pragma once

#include <optional>
#include <string_view>

#include "core/geometry/point.h"

namespace terrain {

/// The nearest of the eight points: "northeast".
std::string_view compass_point(Degrees way);
/// Reads "45", "45°", "22,5", "NE" or "north-east". There is no result for any other text.
std::optional<Degrees> parse_direction(std::string_view text);

}  // namespace terrain
