#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/io/typed_grid/terrain_words.h"

namespace terrain {

struct TextRow {
  std::size_t line = 0;
  /// Without the blanks and quotes around them.
  std::vector<std::string> cells;
};

/// Every type of dash as "-" and every type of space as " ".
std::string with_plain_punctuation(std::string_view text);

/// Cuts text at commas, semicolons, tabs or bars, heeding quotes as a spreadsheet does. Empty lines are left out.
std::vector<TextRow> delimited_rows(std::string_view text, char delimiter);

/// Cuts text at blanks, keeping together the words of a name such as "Dense jungle" or "E + C".
std::vector<TextRow> spaced_rows(std::string_view text, const TerrainWords& words);

}  // namespace terrain
