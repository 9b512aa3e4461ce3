#pragma once

#include <string_view>

#include "core/plan/plan.h"

namespace terrain::plunder {

/// Lays the road or river that the plan's facts name, in place of any that is there, and around the other one.
void lay_route(Plan& plan, std::string_view kind);

/// Lays it again in the same shape, visibly elsewhere.
void lay_route_another_way(Plan& plan, std::string_view kind);

/// Carries the routes over to the plan's table from one of another size.
void stretch_routes(Plan& plan, TableSize old_table);

}  // namespace terrain::plunder
