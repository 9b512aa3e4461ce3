#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/plan/plan.h"

namespace terrain {

/// One row of a roll table, or one group of the deck.
struct LookupRow {
  /// "4–6" or "Red face".
  std::string when;
  std::string gives;
  /// "+3" or "2 left".
  std::string aside;
};

/// What the panel shows of the last card or roll, or before the first of what is to come.
struct StepView {
  std::string title;
  std::string outcome;
  bool shows_deck = false;
  std::optional<Card> card;
  /// 0 where the step has no die.
  int die_sides = 0;
  /// 0 until the die is rolled.
  int roll = 0;
  std::vector<LookupRow> rows;
  std::optional<std::size_t> lit_row;
};

StepView step_view(const Plan& plan);

}  // namespace terrain
