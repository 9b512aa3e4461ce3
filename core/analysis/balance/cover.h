#pragma once

#include "core/analysis/balance/scores.h"

/// Judging the two long sides by their pieces of hard and soft cover.
namespace terrain {

/// The sides are even while they differ by no more than these.
inline constexpr int kHardCoverGap = 1;
inline constexpr int kSoftCoverGap = 2;

struct Cover {
  Scores hard;
  Scores soft;

  /// A garden counts where its house does.
  void add(const Piece& piece, const Board& board);
  [[nodiscard]] bool is_even() const {
    return hard.gap_of(Half::Top) <= kHardCoverGap && soft.gap_of(Half::Top) <= kSoftCoverGap;
  }

  friend bool operator==(const Cover&, const Cover&) = default;
};

Cover cover_of(const Board& board);

/// "4 hard, 2 soft".
std::string cover_text(const Cover& cover, Half half);
/// "soft", "2 hard" or "hard, soft". It is empty where they give none.
std::string cover_given_by(std::span<const Piece* const> pieces);
/// "The bottom half is 5 behind in hard cover, and the top 3 in soft".
std::string headline(const Cover& cover);

}  // namespace terrain
