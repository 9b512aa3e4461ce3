#pragma once

#include "core/play/actions.h"

namespace terrain::test {

/// Anything that a square of a dealt or edited board may hold.
Contents random_contents(const Plan& plan, Chance& chance);
/// Any action that the window offers for this plan.
Action random_action(const Plan& plan, Chance& chance);
/// These may be refused. The second adds own dice, locks, rerolls, mirrors and shaped routes to `random_action`.
Action random_reroll(const Plan& plan, Chance& chance);
Action random_table_action(const Plan& plan, Chance& chance);

/// Any of those, a change to the shore, or any option. It may throw ChoiceError.
Action random_coast_action(const Plan& plan, Chance& chance);

}  // namespace terrain::test
