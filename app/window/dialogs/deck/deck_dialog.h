#pragma once

#include <QWidget>
#include <functional>

#include "core/plan/plan.h"
#include "core/rules/feature_deck.h"

namespace terrain {

/// How many of each card the plan's deck holds, under all of its options.
std::vector<CardCount> counts_in_deck(const Plan& plan);

/// Asks how many of each card the deck is to hold. `take` gets the option's new value, and returns false to have
/// the question asked again.
void ask_for_deck(const Plan& plan, const Option& option, QWidget& parent,
                  const std::function<bool(const std::string&)>& take);

}  // namespace terrain
