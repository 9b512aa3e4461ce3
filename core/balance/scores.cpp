#include "core/balance/scores.h"

#include <fmt/format.h>

namespace terrain {

std::string_view name_of(Half half) {
  constexpr std::array<std::string_view, 4> kNames{"top", "bottom", "left", "right"};
  return kNames.at(static_cast<std::size_t>(half));
}

Half opposite(Half half) {
  constexpr std::array kOpposites{Half::Bottom, Half::Top, Half::Right, Half::Left};
  return kOpposites.at(static_cast<std::size_t>(half));
}

bool counts_for(Half half, Square square, Grid grid) {
  switch (half) {
    case Half::Top:
      return square.row < grid.rows / 2;
    case Half::Bottom:
      return square.row >= (grid.rows + 1) / 2;
    case Half::Left:
      return square.column < grid.columns / 2;
    case Half::Right:
      return square.column >= (grid.columns + 1) / 2;
  }
  return false;
}

Leads pull_of(Square square, Grid grid) {
  Scores one_point;
  one_point.add(1, square, grid);
  return one_point.leads();
}

int Scores::of(Half half) const { return std::array{top, bottom, left, right}.at(static_cast<std::size_t>(half)); }

void Scores::add(int value, Square square, Grid grid) {
  if (counts_for(Half::Top, square, grid)) top += value;
  if (counts_for(Half::Bottom, square, grid)) bottom += value;
  if (counts_for(Half::Left, square, grid)) left += value;
  if (counts_for(Half::Right, square, grid)) right += value;
}

Scores score(const Board& board) {
  Scores scores;
  for (const Piece& piece : board.pieces) {
    if (piece.square) scores.add(piece.value, *piece.square, board.grid);
  }
  return scores;
}

Verdict verdict_on(int gap) {
  if (gap < kLimitGap) return Verdict::Even;
  return gap == kLimitGap ? Verdict::OnTheLimit : Verdict::Uneven;
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 3> kNames{"even", "on the limit", "uneven"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

std::string scores_text(const Scores& scores) {
  return fmt::format("top {}, bottom {}, left {}, right {}", scores.top, scores.bottom, scores.left, scores.right);
}

std::string headline(const Scores& scores, int aim) {
  std::string text;
  for (const Half half : kHalves) {
    const int behind = scores.of(opposite(half)) - scores.of(half);
    if (behind <= aim) continue;
    text += text.empty() ? fmt::format("The {} half is {} behind", name_of(half), behind)
                         : fmt::format(", and the {} {}", name_of(half), behind);
  }
  if (!text.empty()) return text;
  return scores.leads().within(kLimitGap - 1) ? "The halves are even" : fmt::format("Both gaps are within {}", aim);
}

}  // namespace terrain
