#pragma once

#include "core/systems/systems.h"

namespace terrain {

/// The choices that the plan was started with.
Setup setup_of(const Plan& plan);

/// The same seed under another set-up, played as far as before. The players' choices stand wherever they are still on
/// offer, as do the squares and routes that they set and the loose pieces that they added. Throws ChoiceError.
Plan restarted(const Plan& old, const Setup& setup);

/// Another board for a pack: the same set-up and title, dealt from the seed that comes `later`, and balanced.
Plan following_board(const Plan& plan, Seed later);

}  // namespace terrain
