#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/balance/suggestions.h"

/// The rules' order of suggestions, found by trying everything.
namespace terrain::test {

/// The value that each square which it changes is left with, in Blood & Plunder.
std::map<Square, int> new_values(const Suggestion& suggestion, const Board& board);
/// "C2=+3 D4=0", with "move " before a move: the squares and the values that they get.
std::string signature(const Suggestion& suggestion, const Board& board);

/// The signatures of the first `count` suggestions. There is no result if that takes a plan of any changes with more
/// than `longest` of them.
std::optional<std::vector<std::string>> slow_suggestions(const Board& board, int max_gap, std::size_t count,
                                                         std::size_t longest);

/// The fewest changes of any kind that bring both gaps within the largest allowed gap, and the least sum of gaps that
/// they leave.
std::pair<std::size_t, int> fewest_changes(const Board& board, int max_gap);

}  // namespace terrain::test
