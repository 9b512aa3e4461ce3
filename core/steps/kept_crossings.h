#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/plan/plan.h"

/// Keeping bridges and fords as they were when the routes under them move.
namespace terrain {

/// True for a crossing that lies where a road meets water.
bool carries_road(const Crossing& crossing, const Board& board);

/// Settles the key by hand, unless its answer has this result already.
void keep_result(Plan& plan, const std::string& key, std::string_view result);

/// Gives each place where a road meets water the answer that the nearest such place had before. One that is new is
/// left to be rolled for. `keys` name the places, in the order of `road_crossings`.
void keep_road_crossings(Plan& plan, const Plan& before, const std::vector<std::string>& keys);

/// The keys `crossing/1`, `crossing/2` and so on, one for each place where a road meets water.
std::vector<std::string> numbered_crossing_keys(const Board& board);

}  // namespace terrain
