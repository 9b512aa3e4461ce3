#pragma once

#include <string>
#include <vector>

#include "core/analysis/balance/suggestions.h"

namespace terrain {

/// "a house", "ledges on a hill" or "open ground".
std::string phrase_for(const Board& board, Square square, const RuleTables& rules);
/// "hard cover, +3".
std::string kinds_text(const Contents& contents, const RuleTables& rules);

/// The piece that this change added, of a suggestion that only adds loose pieces.
const Piece& added_piece(const Board& before, const Board& after, std::size_t change);

struct ChangeText {
  /// "Add a house at C2".
  std::string what;
  /// "structure, +3".
  std::string detail;
};

/// "+3", or on a board that goes by cover "hard", "soft" or nothing.
std::string worth_text(const TerrainKind& kind, const Board& board, const RuleTables& rules);

/// One line for each change or exchange. `after` is the board with the suggestion applied.
std::vector<ChangeText> describe(const Suggestion& suggestion, const Board& before, const Board& after,
                                 const RuleTables& rules);
/// "Add a house at C2 and remove the ledges from D4." Each clause starts with a capital.
std::string sentence_of(std::vector<std::string> clauses);
/// "Add a house at C2 (structure, +3); clear D4 (was cover, +2)".
std::string sentence_for(const std::vector<ChangeText>& changes);

}  // namespace terrain
