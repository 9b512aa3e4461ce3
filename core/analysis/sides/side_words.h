#pragma once

#include "core/analysis/sides/sides.h"

namespace terrain {

/// "starting-cover".
std::string_view id_of(SideMeasure measure);
/// "Cover at the start".
std::string_view name_of(SideMeasure measure);
/// What it measures and when it is even, in a sentence or two.
std::string explanation_of(const Comparison& comparison, const Unit& unit);
/// "10″", "67%" or "2".
std::string figure_text(const Comparison& comparison, std::size_t side, const Unit& unit);
/// "The table favours the top side", "The table favours neither side", "The table is meant to be uneven" or
/// "Part of the table cannot be reached".
std::string headline(const Sides& sides);
/// "That side reaches 67% of the ground first." It is empty where no side is favoured.
std::string reason_text(const Sides& sides, const Unit& unit);
/// The headline and any reason, as sentences.
std::string verdict_text(const Sides& sides, const Unit& unit);

}  // namespace terrain
