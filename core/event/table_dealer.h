#pragma once

#include "core/event/event.h"

namespace terrain {

bool has_dwelling(const Plan& plan);

/// A board for each of the settings, from seeds that follow on and from what the tables that stay have left. None lies
/// as another does. Throws ChoiceError where the event's tests never hold.
std::vector<Plan> dealt_tables(const Document& staying, const std::vector<BoardSettings>& wanted, Seed first,
                               const EventWatcher& watcher);

}  // namespace terrain
