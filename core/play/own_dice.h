#pragma once

#include <string>
#include <vector>
#include "core/plan/plan.h"

namespace terrain {

/// One thing that players may report of their own die, card or arrow.
struct ManualAnswer {
  /// The one character that enters it.
  std::string key;
  /// "7" or "Red face", and what it gives.
  std::string name;
  std::string gives;
  /// How many such cards the deck still holds. A die has no count.
  std::optional<int> left;
  Answer answer;
};

/// Every answer to the prompt, even a card that has run out, so that a key always means the same. There are none for a
/// deal or a choice. A square card lies at `facing`.
std::vector<ManualAnswer> manual_answers_for(const Prompt& prompt, const RuleTables& rules, int facing = 0);

/// True for dice with more rolls than there are keys for. A roll is then typed as two digits, where 00 is 100.
bool is_typed_as_digits(const Prompt& prompt);
/// An entry for each digit that can come next in one of these rolls. Only a second digit has a roll in its answer.
/// After a first, the key / starts again.
std::vector<ManualAnswer> digits_after(const std::string& tens, const std::vector<ManualAnswer>& rolls);
/// "Roll a d10 and type it (0 is 10)".
std::string instruction_for(const Prompt& prompt);

/// True when the prompt could have been given this answer.
bool fits(const Answer& answer, const Prompt& prompt);

/// The cards in the log that have used up the entry's like, any of which may be the mistake.
std::vector<LogEntry> cards_like(const Plan& plan, const Prompt& prompt, const ManualAnswer& entry);

}  // namespace terrain
