#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace terrain::test {

/// The places of all that a stored plan or event says, and that the same one saved again does not. The new file has its
/// own `format`, and may add only the options that were left at their defaults, and the size of the whole table.
std::vector<std::string> lost_in_saving(std::string_view stored, std::string_view saved);

}  // namespace terrain::test
