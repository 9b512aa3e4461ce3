#pragma once

#include <string>

#include "core/base/errors.h"

namespace terrain {

/// A mistake on one line of a TOML file. Its message has the file's name, the line and the cause.
struct RuleFileError : FileError {
  RuleFileError(const std::string& source, std::size_t its_line, const std::string& its_cause)
      : FileError(source + ", line " + std::to_string(its_line), its_cause), line(its_line), cause(its_cause) {}

  std::size_t line;
  std::string cause;
};

}  // namespace terrain
