#pragma once

#include <stdexcept>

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
};

/// A choice that is not on offer, such as an unknown option or a table that is too small.
class ChoiceError : public UserError {
 public:
  using UserError::UserError;
};

}  // namespace terrain
