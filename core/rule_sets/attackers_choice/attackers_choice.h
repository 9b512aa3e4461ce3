#pragma once

#include "core/plan/rule_set.h"

namespace terrain::attack {

/// Adds the steps and hooks to a rule set that has its info and its rules.
void define(RuleSet& rule_set);

/// The stage that decides who attacks, and draws the attacker's hand, from which a set-up is picked.
Stage draw_stage();
/// Shuffles the drawn cards back in, once the board is set.
SharedStep shuffle_back();
/// The attacker's cards, until a set-up is picked.
std::vector<Card> hand_of(const Plan& plan);
/// Which set-up it is, and who attacks.
std::string arrangement_effect(const Plan& plan);

}  // namespace terrain::attack
