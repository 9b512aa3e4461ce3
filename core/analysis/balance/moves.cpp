#include "core/analysis/balance/moves.h"

#include <algorithm>

#include "core/analysis/balance/additions.h"

namespace terrain {
namespace {

/// Opposite halves may differ by so many filled squares before the board looks lopsided.
constexpr int kFilledSquaresGap = 2;

/// A square, the place of a loose piece, or the open ground of a quarter. A move exchanges what two slots hold.
struct MoveSlot {
  ScoreGaps pull;
  /// What it holds adds this to each tally.
  std::vector<int> worth;
  bool is_filled = false;
  double disturbance = 0;
  /// It has one of these. With no grid of squares, the square is a quarter.
  Square square = {};
  const Piece* piece = nullptr;
};

void add_worth(MoveSlot& slot, const Piece& piece, const Standing& standing) {
  for (std::size_t index = 0; index < slot.worth.size(); ++index)
    slot.worth[index] += worth_of(piece, standing.tallies[index].counted);
}

std::vector<MoveSlot> slots_on(const Board& board, const Standing& standing, const BalanceConstraints& constraints) {
  const std::vector<int> nothing(standing.tallies.size());
  std::vector<MoveSlot> slots;
  if (board.grid.has_squares()) {
    for (const Square square : board.grid.squares()) {
      if (constraints.locked.contains(square)) continue;
      slots.push_back({pull_of(square, board.grid), nothing, !board.is_empty(square),
                       has_route_in(square, board) ? 1.0 : 0, square});
      for (const Piece& piece : board.pieces) {
        if (board.home_of(piece) == square) add_worth(slots.back(), piece, standing);
      }
    }
    return slots;
  }
  for (const Piece& piece : board.pieces) {
    if (piece.kind == kScatter || piece.is_centrepiece() || board.is_locked(piece) ||
        !board.land.box().contains(piece.centre) || constraints.unmoved.contains(piece.id))
      continue;
    Scores one_point;
    one_point.add(1, piece.centre, board.land);
    slots.push_back({one_point.gaps(), nothing, true, piece.width + piece.depth, {}, &piece});
    add_worth(slots.back(), piece, standing);
  }
  for (const Square quarter : kQuarters.squares())
    slots.push_back({pull_of(quarter, kQuarters), nothing, false, 0, quarter});
  return slots;
}

BoardEdit move_between(const MoveSlot& one, const MoveSlot& later, const Board& board) {
  if (one.piece == nullptr) return exchange_of(one.square, later.square, board);
  if (later.piece != nullptr) return SwapPieces{one.piece->id, later.piece->id};
  return MovePiece{one.piece->id, quarter_box(later.square, board.land).centre()};
}

}  // namespace

std::vector<BalancingMove> helpful_moves(const Board& board, const Standing& standing,
                                         const BalanceConstraints& constraints) {
  const std::vector<MoveSlot> slots = slots_on(board, standing, constraints);
  const bool has_squares = board.grid.has_squares();
  Tally filled_squares;
  if (has_squares) filled_squares.allowed = {kFilledSquaresGap, kFilledSquaresGap};
  for (const Square square : board.grid.squares())
    filled_squares.figures.add(board.is_empty(square) ? 0 : 1, square, board.grid);
  const std::pair now{standing.distance_from_even(), filled_squares.excess()};

  std::vector<BalancingMove> moves;
  for (auto one = slots.begin(); one != slots.end(); ++one) {
    for (auto other = std::next(one); other != slots.end(); ++other) {
      const ScoreGaps way = other->pull + (one->pull * -1);
      BalancingMove move;
      move.lopsidedness = filled_squares.excess(way * (int{one->is_filled} - int{other->is_filled}));
      for (std::size_t index = 0; index < standing.tallies.size(); ++index) {
        const ScoreGaps shift = way * (one->worth[index] - other->worth[index]);
        move.distance += standing.tallies[index].excess(shift);
        move.gap_sum += (standing.tallies[index].figures.gaps() + shift).gap_sum();
      }
      if (std::pair{move.distance, move.lopsidedness} >= now) continue;
      move.disturbance = std::abs(one->disturbance + (has_squares ? other->disturbance : -other->disturbance));
      move.edit = move_between(*one, *other, board);
      moves.push_back(std::move(move));
    }
  }
  return moves;
}

}  // namespace terrain
