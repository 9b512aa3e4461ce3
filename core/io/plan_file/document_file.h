#pragma once

#include <string>
#include <string_view>

#include "core/document/document.h"

/// The saved plan or event, as docs/file-format.md describes it.
namespace terrain {

/// Throws FileError for a document that is past a limit, and so could not be opened again.
std::string write_document(const Document& document);
/// Throws the same. It is quick enough to follow every edit, as it looks closely at the open table alone.
void check_savable(const Document& document);

/// The limit for a file that starts this way. An event's is far more than that of any other text.
std::size_t most_bytes_for(std::string_view start);

/// Throws FileError, which starts with `source` and names the place.
Document read_document(std::string_view text, std::string_view source);

}  // namespace terrain
