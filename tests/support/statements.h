#pragma once

#include <string>
#include <vector>

#include "core/document/document.h"

/// What the program says of every plan and event, checked by plain methods. Each gives a sentence for each breach.
namespace terrain::test {

/// The pieces, routes, crossings, zones and objectives that a half turn does not lay on their like.
std::vector<std::string> without_twins(const Board& board);

/// Twins are twins, no pieces overlap unless crowded, the halves add up, zones at sea are on the water, no piece is
/// over-used, the plan opens as it was saved, and the measures and the packing list agree with it.
std::vector<std::string> untruths_in(const Plan& plan);

/// The same for each table. As well, the tables together keep to the cupboard, and the event opens as it was saved.
std::vector<std::string> untruths_in(const Document& document);

}  // namespace terrain::test
