#pragma once

#include "core/analysis/balance/scores.h"
#include "core/play/stepping.h"

namespace terrain {

/// Going back over steps that are not the last. What is locked stays as it is. These throw ChoiceError, with the
/// reason, where nothing can be done.

/// True for a card, a roll or a spin whose answer still stands.
bool is_correctable(const Plan& plan, const LogEntry& entry);
/// The prompt as it would be asked again.
Prompt prompt_to_correct(const Plan& plan, const std::string& key);
/// Later answers that still apply are kept, so only the rolls that the new answer raises are due.
Plan corrected(const Plan& plan, const std::string& key, const Answer& answer);

/// A square keeps its card and rolls its dice again. A sector gets a new card.
Plan rerolled_square(const Plan& plan, Square square);
/// Another spot for a loose piece, or another roll for one that a roll put there.
Plan rerolled_piece(const Plan& plan, Id id);
/// Its cards are dealt again.
Plan rerolled_half(const Plan& plan, Half half);
Plan rerolled_routes(const Plan& plan);
Plan rerolled_whole(const Plan& plan);

}  // namespace terrain
