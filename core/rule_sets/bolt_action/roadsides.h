#pragma once

#include "core/steps/prompt_builder.h"

/// The fences, walls and bocage beside the road.
namespace terrain::bolt {

inline constexpr std::string_view kRoadsideTopic = "roadside";

/// A roll for each side of the road in this square that has no piece, and has room.
std::vector<Prompt> roadside_prompts(const Plan& plan, const RuleTables& rules, const PromptBuilder& builder,
                                     Square square);
void apply_roadside_roll(Plan& plan, const RuleTables& rules, Square square, LogEntry& entry);
/// They are rolled for again once the routes have changed.
void clear_roadsides(Plan& plan);
/// The same for only those squares where the road has moved.
void clear_changed_roadsides(Plan& plan, const Board& before);

}  // namespace terrain::bolt
