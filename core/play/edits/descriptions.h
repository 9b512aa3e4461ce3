#pragma once

#include <span>

#include "core/play/edits/action.h"

namespace terrain {

enum class Article : std::uint8_t { Indefinite, Definite };

/// "a house", "ledges on a hill" or "open ground"; or "the house".
std::string phrase_for(const Board& board, Square square, const RuleTables& rules,
                       Article article = Article::Indefinite);
/// "+3", or on a board that goes by cover "hard", "soft" or nothing.
std::string worth_text(const TerrainKind& kind, const Board& board, const RuleTables& rules);
/// "soft", "2 hard" or "hard, soft". It is empty where they give none.
std::string cover_given_by(std::span<const Piece* const> pieces);

struct ChangeText {
  /// "Add a house at C2".
  std::string what;
  /// "structure, +3".
  std::string detail;
  /// "a house at C2", for a change that only adds.
  std::string added;

  friend bool operator==(const ChangeText&, const ChangeText&) = default;
};

/// A line for each change that a suggestion or a remedy's action makes. `after` is the board that it gives.
std::vector<ChangeText> describe(const Action& action, const Board& before, const Board& after,
                                 const RuleTables& rules);
/// "Remove the ledges from D4. Add a house at C2 and a wood at D1."
std::string instructions_text(const std::vector<ChangeText>& changes);
/// "Add a house at C2 (structure, +3); remove the ledges from D4 (was cover, +2)".
std::string detailed_text(const std::vector<ChangeText>& changes);

}  // namespace terrain
