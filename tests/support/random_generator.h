#pragma once

#include <string>
#include "core/plan/chance.h"

namespace terrain::test {

/// The text of a valid generator that uses any of the keys.
std::string random_generator(Chance& chance);

}  // namespace terrain::test
