#pragma once

#include "core/play/actions.h"

namespace terrain::test {

/// Anything that a square of a dealt or edited board may hold.
Contents random_contents(const Plan& plan, Chance& chance);
/// Any action that the window offers for this plan.
Action random_action(const Plan& plan, Chance& chance);

}  // namespace terrain::test
