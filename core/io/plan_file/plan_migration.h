#pragma once

#include "core/document/document.h"

namespace terrain {

/// Formats 1 and 2 record neither edits nor twins. This works them out once, from the log and from the board.
void record_edits_of_format_2(Plan& plan);
/// For a file that does not say whether its plan was edited.
bool logs_an_edit(const Plan& plan);

/// An event whose seas were added to its tables stored their land as its size. New tables get the size of those, or
/// where none is left, at least room for the sea.
void take_whole_size(Document& document, bool may_have_grown);

}  // namespace terrain
