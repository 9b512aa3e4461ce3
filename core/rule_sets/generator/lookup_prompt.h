#pragma once

#include "core/steps/prompt_builder.h"

namespace terrain::generator {

/// A roll on the table of this id, or a card from the deck. `purpose` ends what the button says: "for the weather".
/// The cards that the prompt's step has drawn are out of the deck, until all have been. A card with a `place` is the
/// one that was dealt there, whichever are turned first.
Prompt lookup_prompt(const Plan& plan, PromptBuilder builder, const std::string& id, const std::string& purpose,
                     std::optional<std::size_t> place = std::nullopt);

/// The label of the row that an answer to such a prompt gave.
const std::string& label_drawn(const Plan& plan, const LogEntry& entry);
/// "rolled 7" or "drew Q♦".
std::string draw_words(const Plan& plan, const Prompt& prompt, const Answer& answer);

}  // namespace terrain::generator
