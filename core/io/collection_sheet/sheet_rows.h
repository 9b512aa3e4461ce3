#pragma once

#include "core/io/collection_sheet/sheet_layout.h"
#include "core/io/collection_sheet/sheet_words.h"
#include "core/io/text/text_rows.h"

/// Cutting the text of a collection into rows of cells.
namespace terrain {

struct SheetCells {
  std::vector<TextRow> rows;
  /// The place of the first row of headings.
  std::size_t headings = 0;
  /// The text has no headings, so they were made up.
  bool is_bare_list = false;
  /// One for each line that no row begins on, so that none is lost in silence. A stray quote mark swallows such lines.
  std::vector<SheetNote> notes;
};

/// Throws FileError, which starts with `source`, for text that lists no terrain.
SheetCells sheet_cells(std::string_view written, std::string_view source, const KindFinder& kinds);

/// Sorts a list with no headings, such as "4 woods" or "Hills, 2, 8x6" on each line, into columns. The first row that
/// it returns is the headings. There are no rows for text that lists no terrain.
std::vector<TextRow> bare_list_rows(std::string_view written, const KindFinder& kinds);

}  // namespace terrain
