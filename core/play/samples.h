#pragma once

#include <string>
#include <vector>
#include "core/plan/plan.h"

namespace terrain {

/// What a generator's author should know of these boards: how many pieces they have, how much those cover, and how many
/// found no room.
std::string samples_text(const std::vector<Plan>& plans);

}  // namespace terrain
