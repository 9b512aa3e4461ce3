#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "core/play/event.h"

/// The saved event, as docs/file-format.md describes it.
namespace terrain {

/// Throws FileError for an event that is past a limit, and so could not be opened again.
std::string write_event(const Event& event);
/// Throws the same. It is quick enough to follow every edit.
void check_savable(const Event& event);

/// The limit for a file that starts this way. An event's is far more than that of any other text.
std::size_t most_bytes_for(std::string_view start);

/// What players save and open.
using Document = std::variant<Plan, Event>;

std::string write_document(const Document& document);

/// Throws FileError, which starts with `source` and names the place.
Document read_document(std::string_view text, std::string_view source);

}  // namespace terrain
