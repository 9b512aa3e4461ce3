#pragma once

#include "core/steps/prompt_builder.h"

/// Who attacks, and the attacker's hand, from which a set-up is picked.
namespace terrain::attack {

/// There is none once the set-up is known.
std::optional<Prompt> draw_prompt(const Plan& plan, const RuleTables& rules);
void apply_draw_step(Plan& plan, LogEntry& entry);
void take_back_draw_step(Plan& plan, const LogEntry& entry);

std::vector<Card> hand_of(const Plan& plan);

}  // namespace terrain::attack
