#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/analysis/balance/scores.h"
#include "core/rules/rule_tables.h"

namespace terrain {

struct FillSquare {
  Square square;
  Contents contents;

  friend bool operator==(const FillSquare&, const FillSquare&) = default;
};
struct ExchangeSquares {
  Square from;
  Square to;
  std::optional<Point> landing;

  friend bool operator==(const ExchangeSquares&, const ExchangeSquares&) = default;
};
/// A piece of a kind that fills a square joins whatever the square at that place holds.
struct AddPiece {
  PieceChoice choice;
  Point at;

  friend bool operator==(const AddPiece&, const AddPiece&) = default;
};
/// A square's piece stays within its square.
struct MovePiece {
  Id id{};
  Point to;

  friend bool operator==(const MovePiece&, const MovePiece&) = default;
};
struct SwapPieces {
  Id one{};
  Id other{};

  friend bool operator==(SwapPieces, SwapPieces) = default;
};

/// The actions that a suggestion is made of. The last three are for a board with no squares.
using BoardEdit = std::variant<FillSquare, ExchangeSquares, AddPiece, MovePiece, SwapPieces>;

struct Suggestion {
  std::vector<BoardEdit> edits;

  [[nodiscard]] std::size_t length() const { return edits.size(); }
  /// True where it only moves and swaps, and so needs no extra terrain.
  [[nodiscard]] bool is_move() const;

  friend bool operator==(const Suggestion&, const Suggestion&) = default;
};

/// It starts from a square that has something in it.
ExchangeSquares exchange_of(Square one, Square other, const Board& board);

/// What the players are after, and what they rule out.
struct BalanceConstraints {
  int max_gap = 2;
  std::set<Square> locked;
  std::set<std::string> missing_kinds;
  /// With a collection, how many pieces of each kind are left. What a suggestion takes off the board adds to them.
  std::optional<std::map<std::string, int>> stock = std::nullopt;
  /// Ground that wants terrain. Of plans that are equally short, those that add most to it come first.
  std::vector<Polygon> wanting;
  /// Loose pieces that are to stay where they are.
  std::set<Id> unmoved;

  [[nodiscard]] bool wants(Point place) const;
};

/// The first `count` suggestions in the order that the rules give, and none for a board within the largest allowed gap.
/// Where the constraints leave no way to reach the largest allowed gap, there is at most one: the plan that is least
/// over it.
std::vector<Suggestion> suggest(const Board& board, const RuleTables& rules, const BalanceConstraints& constraints,
                                std::size_t count);

}  // namespace terrain
