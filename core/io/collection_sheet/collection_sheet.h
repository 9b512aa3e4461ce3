#pragma once

#include <string>
#include <string_view>

#include "core/board/unit.h"
#include "core/io/collection_sheet/sheet_layout.h"
#include "core/io/collection_sheet/sheet_words.h"
#include "core/rules/collection.h"

namespace terrain {

/// What one row of a sheet means.
struct RowReading {
  CollectionRow piece;
  /// Why the row cannot be understood, as a clause, or nothing.
  std::string fault;
  /// What was made of its kind, count or size where the row does not say, each as the start of a sentence.
  std::vector<std::string> guesses;
};

/// `unit` is that of a length that names none.
RowReading read_row(const SheetRow& row, Inches unit, const KindFinder& kinds);
/// Throws FileError, which names `source` and every row that cannot be understood.
Collection collection_of(const Sheet& sheet, std::string_view source, const RuleTables& rules);

/// What the player must be told of how the sheet was read: each line that was left out and why, and each guess. Rows
/// that were treated alike share a sentence.
std::vector<std::string> notes_on(const Sheet& sheet, const RuleTables& rules);

/// The sheet that `collection_of` gives this collection for, with its sizes in this unit.
Sheet sheet_of(const Collection& collection, const Unit& unit = {});
std::string collection_csv(const Collection& collection);

/// The words for a kind of any rule set, which read back as that kind.
std::string kind_words(std::string_view kind);

/// The rules with a kind for each of these ids that no rule set has, as a generator's may be. A row of such a kind can
/// then be read, and is not lost.
RuleTables with_further_kinds(RuleTables rules, const std::vector<std::string>& ids);
/// Reads what `collection_csv` wrote, under whichever rule set that was.
Collection read_saved_collection(std::string_view csv, const RuleTables& rules);

}  // namespace terrain
