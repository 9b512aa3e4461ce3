#pragma once

#include <functional>

#include "core/board/board.h"

namespace terrain {

/// Top less bottom, and left less right.
struct ScoreGaps {
  int top = 0;
  int left = 0;

  [[nodiscard]] int top_bottom_gap() const { return std::abs(top); }
  [[nodiscard]] int left_right_gap() const { return std::abs(left); }
  [[nodiscard]] int gap_sum() const { return top_bottom_gap() + left_right_gap(); }
  friend ScoreGaps operator+(ScoreGaps a, ScoreGaps b) { return {a.top + b.top, a.left + b.left}; }
  friend ScoreGaps operator*(ScoreGaps a, int factor) { return {a.top * factor, a.left * factor}; }
  friend bool operator==(ScoreGaps, ScoreGaps) = default;
};

/// What one more point in this square does to the leads.
ScoreGaps pull_of(Square square, Grid grid);
/// The same for a loose piece with its centre at this place.
ScoreGaps pull_of(Point place, TableSize table);

struct Scores {
  int top = 0;
  int bottom = 0;
  int left = 0;
  int right = 0;

  [[nodiscard]] int of(Half half) const;
  [[nodiscard]] ScoreGaps gaps() const { return {top - bottom, left - right}; }
  /// The gap between this half and the one opposite.
  [[nodiscard]] int gap_of(Half half) const { return std::abs(of(half) - of(opposite(half))); }
  void add(int value, Half half);
  void add(int value, Square square, Grid grid);
  /// A place on a centre line counts for neither half.
  void add(int value, Point place, TableSize table);
  friend bool operator==(Scores, Scores) = default;
};

/// The part of the table that counts for a half.
Box box_of(Half half, const Board& board);
/// A piece counts for the halves that hold its square or, if it has none, its centre.
bool counts_for(Half half, const Piece& piece, const Board& board);
Scores score(const Board& board);
/// Gives the sum of the two gaps that one more piece of this value would leave, for any place that it might have. The
/// place that evens the halves best has the least. The board must outlive the function.
std::function<int(Point)> gaps_left_by(int value, const Board& board);

}  // namespace terrain
