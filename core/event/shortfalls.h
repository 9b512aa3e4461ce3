#pragma once

#include <string>
#include <vector>

#include "core/document/document.h"

namespace terrain {

/// A sentence for each way in which the event falls short: what to borrow where its collection is too small, and which
/// tables are not even or not alike.
std::vector<std::string> shortfalls_of(const Document& document);

}  // namespace terrain
