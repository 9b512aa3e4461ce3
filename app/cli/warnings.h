#pragma once

#include <string>
#include <vector>

#include "app/cli/arguments.h"

/// Sentences on what the command line asks for, that does nothing or is unlikely to be meant.
namespace terrain {

std::vector<std::string> warnings_about(const Request& request);
/// For the rule set's own options, which are known only once its files have been read.
std::vector<std::string> warnings_about(const BoardSettings& settings);

}  // namespace terrain
