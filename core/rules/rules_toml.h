#pragma once

#include <string_view>

#include "core/rules/rules.h"

namespace terrain {

/// Reads a rule set's TOML and the piece catalogue. Throws FileError, naming the line.
Rules read_rules(std::string_view rules_toml, std::string_view catalogue_toml);

/// The text of a file under resources/, such as "pieces.toml", which the build compiles in.
std::string_view built_in_file(std::string_view name);

}  // namespace terrain
