#pragma once

#include <map>
#include <string>

#include "core/play/event.h"

namespace terrain {

/// How many pieces of each kind the board has, and which kinds of route.
std::map<std::string, int> mix_of(const Plan& plan);

/// The table whose mix the most tables have, and of those an unedited one. The event must have a table.
const Plan& model_table(const Event& event);

/// The plan with pieces replaced, added and taken off until it has the kinds of the model's, as far as there is room,
/// and then evened by moves.
Plan made_like(const Plan& model, const Plan& plan);

}  // namespace terrain
