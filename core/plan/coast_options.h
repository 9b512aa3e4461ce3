#pragma once

#include "core/plan/plan.h"

/// What a plan's options and table say of its coast.
namespace terrain {

/// Each names an option, a roll table, a fact and the topic of a key.
inline constexpr std::string_view kCoast = "coast";
inline constexpr std::string_view kSeaEdge = "sea-edge";

/// The key that counts how often the shore has been laid another way.
inline StepKey shore_key() { return StepKey(kCoast, "place"); }

/// The `coast` option, or where that is none, the coast that the scenario or a landing calls for.
std::string_view wanted_coast(const Plan& plan);
inline bool wants_coast(const Plan& plan) { return wanted_coast(plan) != kNone; }

/// The room that is set aside for the sea, which is nothing in a game at sea.
Inches sea_depth(const Plan& plan);

/// What a sea along this edge leaves of a table.
TableSize land_beside_sea(const Plan& plan, TableSize table, Edge sea_edge);

/// The edges that the options allow, where a sea leaves enough of this table for the rule set.
std::vector<Edge> edges_with_room(const Plan& plan, TableSize table);

/// True where one of those leaves as much land as the rule set's usual table has.
bool leaves_usual_land(const Plan& plan, TableSize table);

}  // namespace terrain
