#pragma once

#include "core/play/actions.h"

namespace terrain {

/// The actions on routes and crossings, for `apply_action`.
Plan perform(const Plan& plan, const LayRoute& action);
Plan perform(const Plan& plan, const ChangeCrossing& action);
Plan perform(const Plan& plan, const AddRoute& action);
Plan perform(const Plan& plan, RemoveRoute action);
Plan perform(const Plan& plan, AddBend action);
Plan perform(const Plan& plan, MoveBend action);
Plan perform(const Plan& plan, RemoveBend action);

}  // namespace terrain
