#pragma once

#include <string_view>
#include <vector>

#include "core/io/collection_sheet/sheet_words.h"
#include "core/io/text/text_rows.h"

namespace terrain {

/// Sorts a list with no headings, such as "4 woods" or "Hills, 2, 8x6" on each line, into columns. The first row that
/// it returns is the headings. There are no rows for text that lists no terrain.
std::vector<TextRow> bare_list_rows(std::string_view written, const KindFinder& kinds);

}  // namespace terrain
