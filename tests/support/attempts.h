#pragma once

#include <gtest/gtest.h>

#include "core/base/errors.h"
#include "tests/support/boards.h"

namespace terrain::test {

/// Tries actions that the program may refuse. A test that uses it fails if most were refused, and so went unchecked.
class Attempts {
 public:
  Attempts() = default;
  Attempts(const Attempts&) = delete;
  Attempts& operator=(const Attempts&) = delete;
  Attempts(Attempts&&) = delete;
  Attempts& operator=(Attempts&&) = delete;
  ~Attempts() { EXPECT_GT(taken_, refused_) << "Too many actions were refused"; }

  /// Returns false if it was refused.
  template <typename Work>
  bool operator()(const Work& work) {
    const bool is_taken = error_message_of<ChoiceError>(work).empty();
    ++(is_taken ? taken_ : refused_);
    return is_taken;
  }

 private:
  int taken_ = 0;
  int refused_ = 0;
};

}  // namespace terrain::test
