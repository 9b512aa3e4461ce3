#include "core/analysis/balance/scores.h"

#include <fmt/format.h>

#include "core/board/coverage.h"

namespace terrain {

ScoreGaps pull_of(Square square, Grid grid) {
  Scores one_point;
  one_point.add(1, square, grid);
  return one_point.gaps();
}

int Scores::of(Half half) const { return std::array{top, bottom, left, right}.at(static_cast<std::size_t>(half)); }

void Scores::add(int value, Half half) {
  *std::array{&top, &bottom, &left, &right}.at(static_cast<std::size_t>(half)) += value;
}

void Scores::add(int value, Square square, Grid grid) {
  for (const Half half : kHalves) add(counts_for(half, square, grid) ? value : 0, half);
}

void Scores::add(int value, Point place, TableSize table) {
  const Point middle = table.box().centre();
  if (place.y != middle.y) add(value, place.y < middle.y ? Half::Top : Half::Bottom);
  if (place.x != middle.x) add(value, place.x < middle.x ? Half::Left : Half::Right);
}

// Only a grid of squares has a centre column that counts for neither half.
Box box_of(Half half, const Board& board) {
  const Box table = board.land.box();
  const auto share = [&board](int cells) {
    return cells % 2 == 0 || !board.grid.has_squares() ? 0.5 : (cells - 1.0) / (2 * cells);
  };
  const Inches across = table.right * share(board.grid.columns);
  const Inches down = table.bottom * share(board.grid.rows);
  const std::array<Box, 4> boxes{{{0, 0, table.right, down},
                                  {0, table.bottom - down, table.right, table.bottom},
                                  {0, 0, across, table.bottom},
                                  {table.right - across, 0, table.right, table.bottom}}};
  return boxes.at(static_cast<std::size_t>(half));
}

bool counts_for(Half half, const Piece& piece, const Board& board) {
  if (const std::optional<Square> square = piece.square()) return counts_for(half, *square, board.grid);
  Scores one;
  if (!piece.is_centrepiece()) one.add(1, piece.centre, board.land);
  return one.of(half) > 0;
}

Scores score(const Board& board) {
  Scores scores;
  for (const Piece& piece : board.pieces) {
    for (const Half half : kHalves) scores.add(counts_for(half, piece, board) ? piece.value : 0, half);
  }
  return scores;
}

double covered_share(Half half, const Board& board) {
  const Box box = box_of(half, board);
  const bool has_land = board.coast && board.coast->is_at_sea();
  const double land = has_land ? area_in(Shore(*board.coast, board.table()).dry_ground(), box) : 0;
  return std::min(1.0, coverage(board, box) + (land / (box.width() * box.height())));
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

std::string headline(const Scores& scores, int max_gap) {
  std::string text;
  for (const Half half : kHalves) {
    const int behind = scores.of(opposite(half)) - scores.of(half);
    if (behind <= max_gap) continue;
    text += text.empty() ? fmt::format("The {} half is {} behind", name_of(half), behind)
                         : fmt::format(", and the {} {}", name_of(half), behind);
  }
  if (!text.empty()) return text;
  return scores.gaps().within(kLimitGap - 1) ? "The halves are even" : fmt::format("Both gaps are within {}", max_gap);
}

}  // namespace terrain
