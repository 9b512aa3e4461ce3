#include "core/analysis/balance/moves.h"

#include <algorithm>

#include "core/analysis/balance/additions.h"

namespace terrain {
namespace {

/// Opposite halves may differ by so many filled squares before the board looks lopsided.
constexpr int kFilledSquaresGap = 2;

Slot slot_of(Square square, const Board& board, const Standing& standing, const BalanceConstraints& constraints) {
  const Box box = board.box_of(square);
  Slot slot{square, nullptr, pull_of(square, board.grid), {}, !board.is_empty(square)};
  slot.has_route =
      std::ranges::any_of(board.routes, [&box](const Route& route) { return !clipped(*route.points, box).empty(); });
  slot.wants_terrain = !slot.is_filled && constraints.wants(box.centre());
  for (const Piece& piece : board.pieces) {
    if (board.home_of(piece) == square) slot.worth = plus(slot.worth, worth_of(piece, standing));
  }
  return slot;
}

double disturbance_of(const Slot& one, const Slot& other) {
  const auto size_of = [](const Slot& slot) {
    return slot.piece != nullptr ? slot.piece->width + slot.piece->depth : 0;
  };
  return int{one.has_route} + int{other.has_route} + std::abs(size_of(one) - size_of(other));
}

}  // namespace

Leads worth_of(const Piece& piece, const Standing& standing) {
  Leads worth{};
  std::ranges::transform(standing.tallies, worth.begin(),
                         [&](const Tally& tally) { return worth_of(piece, tally.counted); });
  return worth;
}

std::vector<Slot> slots_on(const Board& board, const Standing& standing, const BalanceConstraints& constraints) {
  std::vector<Slot> slots;
  if (board.grid.has_squares()) {
    for (const Square square : board.grid.squares()) {
      if (!constraints.locked.contains(square)) slots.push_back(slot_of(square, board, standing, constraints));
    }
    return slots;
  }
  for (const Piece& piece : board.pieces) {
    if (piece.kind != kScatter && !piece.is_centrepiece() && !board.is_locked(piece) &&
        board.land.box().contains(piece.centre) && !constraints.unmoved.contains(piece.id))
      slots.push_back({{}, &piece, pull_of(piece.centre, board.land), worth_of(piece, standing), true});
  }
  for (const Square quarter : kQuarters.squares()) slots.push_back({quarter, nullptr, pull_of(quarter, kQuarters)});
  return slots;
}

BoardEdit move_between(const Slot& one, const Slot& later, const Board& board) {
  if (one.piece == nullptr)
    return one.is_filled ? ExchangeSquares{one.square, later.square} : ExchangeSquares{later.square, one.square};
  if (later.piece != nullptr) return SwapPieces{one.piece->id, later.piece->id};
  return MovePiece{one.piece->id, quarter_box(later.square, board.land).centre()};
}

std::vector<BalancingMove> helpful_moves(const Board& board, const Standing& standing, const std::vector<Slot>& slots) {
  Tally filled_squares;
  if (board.grid.has_squares()) filled_squares.allowed = {kFilledSquaresGap, kFilledSquaresGap};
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
        const ScoreGaps shift = way * (one->worth.at(index) - other->worth.at(index));
        move.distance += standing.tallies[index].excess(shift);
        move.gap_sum += (standing.tallies[index].figures.gaps() + shift).gap_sum();
      }
      if (std::pair{move.distance, move.lopsidedness} >= now) continue;
      move.disturbance = disturbance_of(*one, *other);
      move.edit = move_between(*one, *other, board);
      moves.push_back(std::move(move));
    }
  }
  return moves;
}

}  // namespace terrain
