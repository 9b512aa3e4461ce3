#include "core/analysis/balance/scores.h"

namespace terrain {

ScoreGaps pull_of(Square square, Grid grid) {
  Scores one_point;
  one_point.add(1, square, grid);
  return one_point.gaps();
}

ScoreGaps pull_of(Point place, TableSize table) {
  Scores one_point;
  one_point.add(1, place, table);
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

std::function<int(Point)> gaps_left_by(int value, const Board& board) {
  return [value, &board, gaps = score(board).gaps()](Point place) {
    const ScoreGaps pull =
        board.grid.has_squares() ? pull_of(board.square_at(place), board.grid) : pull_of(place, board.land);
    return (gaps + (pull * value)).gap_sum();
  };
}

}  // namespace terrain
