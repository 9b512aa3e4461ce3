#pragma once

#include "core/plan/plan.h"

/// What a plan's options and table say of its coast.
namespace terrain {

/// Each names an option, a roll table, a fact and the topic of a key.
inline constexpr std::string_view kCoast = "coast";
inline constexpr std::string_view kSeaEdge = "sea-edge";
/// The option that gives the room for the sea, in inches.
inline constexpr std::string_view kSeaDepth = "sea-depth";

/// The key that counts how often the shore has been laid another way.
inline StepKey shore_key() { return StepKey(kCoast, "place"); }

/// The `coast` option, or where that is none, the coast that the scenario or a landing calls for.
std::string_view wanted_coast(const Plan& plan);
inline bool wants_coast(const Plan& plan) { return wanted_coast(plan) != kNone; }

/// The room that is set aside for the sea, which is nothing in a game at sea.
Inches sea_depth(const Plan& plan);

/// What a sea along this edge leaves of a table.
TableSize land_beside_sea(const Plan& plan, TableSize table, Edge sea_edge);

/// The table that has this land, and a sea along this edge.
TableSize table_with_sea(const Plan& plan, TableSize land, Edge sea_edge);

/// Of the edges that the options allow, those where a sea leaves the rule set's usual table as land. Failing that they
/// are those that leave its least table, and failing that a third of this one.
std::vector<Edge> edges_with_room(const Plan& plan, TableSize table);

/// The most room for the sea that leaves a third of this table as land, by an edge that the options allow.
Inches deepest_sea(const Plan& plan, TableSize table);

}  // namespace terrain
