#pragma once

#include <optional>
#include <string_view>
#include "core/board/point.h"

namespace terrain {

/// Lengths as people write them: 6, 6", 4,5 in, 4 1/2, 4½, 10 cm, 100mm, 2 ft.

/// `unit` is the inches in a length that names no unit. There is no result for text that is not one length.
std::optional<Inches> parse_length(std::string_view text, Inches unit = 1);
/// "6x4", or "15 × 10 cm".
std::optional<Point> parse_size(std::string_view text, Inches unit = 1);
/// The inches in the unit that a heading such as "Width (cm)" names, or else 1.
Inches unit_in(std::string_view heading);

}  // namespace terrain
