#pragma once

#include <set>
#include <vector>

#include "core/analysis/balance/standing.h"

namespace terrain {

struct FillSquare {
  Square square;
  Contents contents;

  friend bool operator==(const FillSquare&, const FillSquare&) = default;
};
struct ExchangeSquares {
  Square from;
  Square to;

  friend bool operator==(const ExchangeSquares&, const ExchangeSquares&) = default;
};
/// The piece goes in the nearest room. One of a kind that fills a square joins whatever the square at that place holds.
struct AddPiece {
  PieceChoice choice;
  Point at;

  friend bool operator==(const AddPiece&, const AddPiece&) = default;
};
/// The piece goes in the nearest room. One that the program has laid in a square stays within it.
struct MovePiece {
  Id id{};
  Point to;

  friend bool operator==(const MovePiece&, const MovePiece&) = default;
};
/// It stays as it is if it would have no room.
struct ResizePiece {
  Id id{};
  double factor = 1;

  friend bool operator==(ResizePiece, ResizePiece) = default;
};

struct SwapPieces {
  Id one{};
  Id other{};

  friend bool operator==(SwapPieces, SwapPieces) = default;
};

/// At one of a step's `spare_crossings`.
struct AddCrossing {
  StepKey key;
  /// With none, it is the plainest.
  std::string kind;

  friend bool operator==(const AddCrossing&, const AddCrossing&) = default;
};
/// Lays the routes of a kind another way. Each number gives a different one.
struct RelayRoute {
  std::string kind;
  int way = 1;

  friend bool operator==(const RelayRoute&, const RelayRoute&) = default;
};
/// Moves the routes of a kind bodily. They still end at the table's edges, and keep their crossings.
struct ShiftRoute {
  std::string kind;
  Point by;

  friend bool operator==(const ShiftRoute&, const ShiftRoute&) = default;
};
/// Moves the objectives that the program laid to the nearest places that are fair.
struct MoveObjectives {
  friend bool operator==(MoveObjectives, MoveObjectives) = default;
};

/// What a suggestion is made of.
using BoardEdit = std::variant<FillSquare, ExchangeSquares, AddPiece, MovePiece, ResizePiece, SwapPieces, AddCrossing,
                               RelayRoute, ShiftRoute, MoveObjectives>;

struct Suggestion {
  std::vector<BoardEdit> edits;

  [[nodiscard]] std::size_t length() const { return edits.size(); }
  /// True where it only moves and swaps, and so needs no extra terrain.
  [[nodiscard]] bool is_move() const;

  friend bool operator==(const Suggestion&, const Suggestion&) = default;
};

/// What a fix must leave alone, and where it should add terrain.
struct BalanceConstraints {
  std::set<Square> locked;
  /// Ground that wants terrain. Of plans that are equally short, those that add most to it come first.
  std::vector<Polygon> wanting;
  /// Loose pieces that are to stay where they are.
  std::set<Id> unmoved;

  [[nodiscard]] bool wants(Point place) const;
};

/// For points on squares: the first `count` suggestions in the order that the rules give. Where the constraints leave
/// no way to even the board, there is at most one, which comes nearest.
std::vector<Suggestion> suggest(const Board& board, const RuleTables& rules, const Standing& standing,
                                const BalanceConstraints& constraints, std::size_t count);

/// For the top against the bottom by several tallies, as in cover: the `count` least disturbing fixes of just this
/// length. The gardens that a fix rolls for cannot be foreseen, so each must be tried before it is offered.
std::vector<Suggestion> suggest_for_cover(const Board& board, const RuleTables& rules, const Standing& standing,
                                          const BalanceConstraints& constraints, std::size_t count, std::size_t length);

}  // namespace terrain
