#pragma once

#include <string>
#include <vector>

#include "core/document/document.h"

namespace terrain {

/// One line of what an event takes in all. Each figure is a count, or a length with its unit.
struct Total {
  std::string name;
  std::string used;
  /// These are empty for what no collection limits.
  std::string owned;
  std::string left;
};

/// Each row of the collection, and then whatever else the tables need.
std::vector<Total> totals_of(const Document& document);

}  // namespace terrain
