#pragma once

#include <string>
#include <vector>

#include "core/analysis/odds.h"
#include "core/analysis/sight/line_of_sight.h"
#include "core/analysis/sight/sight.h"
#include "core/play/advice/balancing.h"

namespace terrain {

/// "Blood & Plunder board, seed 1720, 48 × 36″".
std::string title_text(const Plan& plan);
/// The cards, rolls and edits.
std::string log_text(const Plan& plan);
/// The grid, the scores and the verdicts. It can be pasted back as a typed grid.
std::string board_text(const Plan& plan);
/// The suggestions, numbered where there are several, each with the scores that it gives, and then the fix for
/// the sides that would follow the first.
std::string suggestions_text(const Plan& plan, const std::vector<TriedFix>& fixes);
/// The seed, the figures and their verdict, on one line. Judging the sides takes as long as dealing a board, so a list
/// of boards as dealt does without.
std::string summary_text(const Plan& plan, bool judges_sides = true);
std::string rule_sets_text();

/// Every card, roll and edit on a line of its own, with who made it.
std::string full_log_text(const Plan& plan);

std::string odds_text(const Odds& odds, int max_gap);

std::string sight_text(const Sight& sight);
/// The findings of the table check, each with its fix.
std::string check_text(const Plan& plan);

std::string board_json(const Plan& plan);
std::string board_json(const Plan& plan, const std::vector<TriedFix>& fixes);
std::string rule_sets_json();

std::string odds_json(const Odds& odds);

std::string sight_json(const Sight& sight);
std::string sight_json(const LineOfSight& line);
std::string check_json(const Plan& plan);

/// A cell in quotes. A spreadsheet would take a name that starts like a formula for one, so that gets an apostrophe
/// first.
std::string csv_text(std::string_view text);

}  // namespace terrain
