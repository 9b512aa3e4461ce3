#pragma once

#include <optional>
#include <string>
#include "core/plan/plan.h"

namespace terrain {

struct Contradiction {
  /// As the saved file has it: `pieces[2].outline`.
  std::string place;
  std::string cause;
};

/// The first part of a plan that disagrees with another, in a way that no run of actions could have brought about.
std::optional<Contradiction> contradiction_in(const Plan& plan);

/// True when the outline agrees with the centre and the size.
bool outline_fits(const Pose& pose);

}  // namespace terrain
