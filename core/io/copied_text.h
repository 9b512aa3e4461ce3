#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/io/input.h"

/// A board as text for a forum, and the way back from that text to the board.
namespace terrain {

/// The title, the board and its scores, and a last line with the rule set, seed, size and options and a checksum of
/// what is on the table. It has no notes, collection or house rules.
std::string copied_text(const Plan& plan);

/// Deals the board that copied text or a printed report names, and checks it against the text. Where that gives another
/// board, it reads the squares alone and says so in the note. There is no result for text that names no board. Throws
/// FileError, which starts with `source`, where the text says too little and has no squares.
std::optional<Input> read_copied_text(std::string_view text, std::string_view source, const BoardSettings& settings);

}  // namespace terrain
