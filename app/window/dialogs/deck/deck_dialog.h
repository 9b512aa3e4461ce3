#pragma once

#include <QWidget>

#include "core/plan/plan.h"
#include "core/rules/feature_deck.h"

namespace terrain {

/// How many of each card the plan's deck holds, under all of its options.
std::vector<CardCount> counts_in_deck(const Plan& plan);

/// Asks how many of each card the deck is to hold. Returns the option's new value, unless the player cancels.
std::optional<std::string> ask_for_deck(const Plan& plan, const Option& option, QWidget* parent);

}  // namespace terrain
