#pragma once

#include <exception>

namespace terrain {

/// What work in the background throws, once it is no longer wanted.
struct Cancelled : std::exception {};

}  // namespace terrain
