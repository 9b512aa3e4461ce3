#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/unit.h"

/// Lengths as people write them: 6, 6", 4,5 in, 4 1/2, 4½, 10 cm, 100mm, 2 ft, 4'6". A unit is given as the inches
/// in one of it.
namespace terrain {

inline constexpr Inches kCentimetre = 1 / 2.54;
inline constexpr Inches kMillimetre = kCentimetre / 10;

/// The unit that a word such as "cms" or a sign such as ″ stands for.
std::optional<Inches> unit_called(std::string_view word);
/// "cm".
std::string_view unit_sign(Inches unit);
/// The unit that a length or a size ends in.
std::optional<Inches> unit_at_end_of(std::string_view text);

/// What players who type a length in this unit want lengths shown in: centimetres for any metric one, or else inches.
Unit shown_unit_for(Inches unit);

/// `unit` is that of a length that names none. There is no result for text that is not one length.
std::optional<Inches> parse_length(std::string_view text, Inches unit = 1);
/// The sides of "6x4", "15 × 10 cm" or "6 by 4 by 3", as written. One with no unit is given that of the others.
std::vector<std::string> sides_in(std::string_view size);
/// There is no result for text that is not two lengths.
std::optional<Point> parse_size(std::string_view text, Inches unit = 1);
/// Reads "48x36", "180x120cm" or "6'x4'". Throws ChoiceError.
TableSize parse_table(std::string_view text);

}  // namespace terrain
