#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/plan/plan.h"

/// The saved plan, as docs/file-format.md describes it.
namespace terrain {

/// The format that plans and events are written in. Every earlier one is read too.
inline constexpr int kPlanFormat = 3;
inline constexpr std::string_view kPlanProgram = "terrain-planner";

/// Throws FileError for a plan that is past a limit, and so could not be opened again.
std::string write_plan(const Plan& plan);

/// Throws the same. It is quick enough to follow every edit.
void check_savable(const Plan& plan);
/// Throws FileError, which starts with `source` and names the place.
Plan read_plan(std::string_view text, std::string_view source);

/// The file's words for each of these enumerations, in their order.
namespace plan_words {
inline std::vector<std::string> entrance_causes() { return {"road", "roll", "player"}; }
inline std::vector<std::string> answer_sources() { return {"seed", "hand", "play"}; }
inline std::vector<std::string> edges() { return {"top", "bottom", "left", "right"}; }
inline std::vector<std::string> zone_shapes() { return {"strip", "landing", "outline"}; }
inline std::vector<std::string> steps() { return {"roll", "deal", "card", "edit", "spin", "choice", "place"}; }
}  // namespace plan_words

}  // namespace terrain
