#pragma once

#include "core/event/event.h"
#include "core/play/actions.h"
#include "core/rule_sets/registry.h"

/// Seeded mixtures of features, for tests of the places where they meet.
namespace terrain::test {

/// A rule set, with a size, a coast, a scenario, zones, objectives, symmetry and a collection, each by chance. Seeds
/// take the rule sets in turn. The program may refuse the mixture, as where a sea leaves too little land.
BoardSettings mixed_settings(Seed seed);

/// A finished board of such a mixture, which may be balanced, dressed and edited by hand. Every seed gives one.
Plan mixed_plan(Seed seed);

/// Two or three tables of such a mixture, which may be alike. Throws ChoiceError where that is refused.
Document mixed_event(Seed seed);

/// An edit that takes no piece off: one is added, moved, turned, resized, named or locked, or a route, a crossing, the
/// shore or a marker is changed. It may be refused.
Action random_hand_edit(const Plan& plan, Chance& chance);

/// Another size, or another value of an option. It may be refused.
Action random_set_up_change(const Plan& plan, Chance& chance);

}  // namespace terrain::test
