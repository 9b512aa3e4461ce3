#pragma once

#include <array>

#include "core/board/coast.h"

namespace terrain {

/// A table of resources/coasts.toml, which explains each member.
struct CoastShape {
  std::array<double, 2> water{};
  std::array<double, 2> breadth{};
  std::array<Bank, 2> banks{};
  std::vector<std::string> moorings;
};

/// Throws FileError for an unknown id.
CoastShape coast_shape(std::string_view id);

/// In the order of `Bank`.
inline std::vector<std::string> bank_words() { return {"sand", "rock", "quay"}; }

}  // namespace terrain
