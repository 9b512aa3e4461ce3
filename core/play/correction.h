#pragma once

#include "core/plan/plan.h"

/// Correcting a card or a roll that is not the last. A ChoiceError gives the reason where that cannot be done.
namespace terrain {

/// True for a card, a roll or a spin whose answer still stands.
bool is_correctable(const Plan& plan, const LogEntry& entry);
/// The prompt as it would be asked again.
Prompt prompt_to_correct(const Plan& plan, const StepKey& key);
/// Later answers that still apply are kept, so only the rolls that the new answer raises are due.
Plan corrected(const Plan& plan, const StepKey& key, Answer answer);

}  // namespace terrain
