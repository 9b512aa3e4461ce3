#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/play/document.h"

namespace terrain {

/// The mean number of each kind on a table with these settings, when nothing runs out.
std::map<std::string, double> usual_needs(const BoardSettings& settings);
/// How many pieces that comes to.
int full_amount(const std::map<std::string, double>& needs);

/// A sentence for each way in which the event falls short: what to borrow where its collection is too small, and which
/// tables are not even or not alike.
std::vector<std::string> shortfalls_of(const Document& document);

}  // namespace terrain
