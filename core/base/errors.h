#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/base/limits.h"

namespace terrain {

/// Something that the user can put right. `what()` is one line that names the place and the cause.
class UserError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file cannot be read, understood or written.
class FileError : public UserError {
 public:
  using UserError::UserError;
  FileError(std::string_view place, std::string_view cause)
      : UserError(std::string(place).append(": ").append(cause)) {}
};

/// A choice that is not on offer, such as an unknown option or a table that is too small.
class ChoiceError : public UserError {
 public:
  using UserError::UserError;
};

/// Each throws the FileError for an input past the limit of size, or of nesting.
[[noreturn]] void refuse_as_too_large(std::string_view source, std::size_t most_bytes = limits::kTextBytes);
[[noreturn]] void refuse_as_too_deep(std::string_view source);

}  // namespace terrain
