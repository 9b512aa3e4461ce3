#pragma once

#include <string>
#include <vector>
#include "core/plan/plan.h"

namespace terrain {

/// One thing that players may report of their own die, card or arrow.
struct ManualAnswer {
  /// What is typed to enter it: one character, or for a roll two. None starts with another.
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

/// The entries to show once the first keys of one have been typed. Where there are too many rolls to show, one that has
/// no roll stands for all that start with its key.
std::vector<ManualAnswer> entries_after(const std::string& typed, std::vector<ManualAnswer> all);
/// "Roll a d10 and type it (0 is 10)".
std::string instruction_for(const Prompt& prompt);

/// True when the prompt could have been given this answer.
bool fits(const Answer& answer, const Prompt& prompt);

/// The cards in the log that have used up the entry's like, any of which may be the mistake.
std::vector<LogEntry> cards_like(const Plan& plan, const Prompt& prompt, const ManualAnswer& entry);

}  // namespace terrain
