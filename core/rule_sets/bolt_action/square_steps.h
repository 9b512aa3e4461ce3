#pragma once

#include "core/steps/deal_half.h"

/// Each half's cards, and the rolls for each red one: what it is, its garden, and its facing.
namespace terrain::bolt {

/// The twelve cards that the options make.
Deck deck_of(const Plan& plan, const RuleTables& rules);

/// A square is finished before the next is begun, and the roadsides come last.
std::vector<Prompt> half_prompts(const Plan& plan, const RuleTables& rules, Half half, std::size_t most);
bool every_square_is_known(const Plan& plan, const RuleTables& rules);

void apply_square_step(Plan& plan, const RuleTables& rules, LogEntry& entry);
void take_back_square_step(Plan& plan, const RuleTables& rules, const LogEntry& entry);
/// A new building still rolls for its garden and facing. Anything else that a player has put here needs no roll.
void settle_square(Plan& plan, const RuleTables& rules, Square square);

}  // namespace terrain::bolt
