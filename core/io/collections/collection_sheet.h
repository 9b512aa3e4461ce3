#pragma once

#include <string>
#include <string_view>
#include "core/rules/collection.h"

namespace terrain {

/// Reads a collection as people save one from a spreadsheet. Where a word is a kind in several rule sets, `rules` have
/// the first say. Throws FileError, which names `source`, the row and the cause.
Collection read_collection(std::string_view bytes, std::string_view source, const Rules& rules);

std::string collection_csv(const Collection& collection);

/// The words for a kind of any rule set, which read back as that kind.
std::string kind_words(std::string_view kind);

}  // namespace terrain
