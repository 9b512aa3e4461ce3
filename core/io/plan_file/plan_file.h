#pragma once

#include <string>
#include <string_view>

#include "core/plan/plan.h"

/// The saved plan, as docs/file-format.md describes it.
namespace terrain {

/// The format that plans and events are written in. Every earlier one is read too.
inline constexpr int kPlanFormat = 3;
inline constexpr std::string_view kPlanProgram = "terrain-planner";

/// Throws FileError for a plan that is past a limit, and so could not be opened again.
std::string write_plan(const Plan& plan);
/// Throws FileError, which starts with `source` and names the place.
Plan read_plan(std::string_view text, std::string_view source);

}  // namespace terrain
