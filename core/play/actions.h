#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/balance/suggestions.h"
#include "core/plan/plan.h"

namespace terrain {

/// One card or one roll.
struct NextStep {};
struct TurnCardOn {
  Square square;
};
struct FinishAll {};
struct Reroll {};

/// Answers the next prompt, which is a choice.
struct Decide {
  std::string offer;
  std::optional<Point> spot = std::nullopt;
};
/// One of the things that the rule set has for during the game, by its prompt's key.
struct Play {
  std::string key;
};

struct Accept {
  Suggestion suggestion;
};
/// "Keep as it is", or its opposite.
struct Keep {
  bool kept = true;
};
struct SetAim {
  int aim = kUsualAim;
};

struct FillSquare {
  Square square;
  Contents contents;
};
struct ExchangeSquares {
  Square from;
  Square to;
  std::optional<Point> landing;
};
/// A square's piece stays within its square.
struct MovePiece {
  Id id{};
  Point to;
};
struct TurnPiece {
  Id id{};
  Degrees by = 0;
};
struct ResizePiece {
  Id id{};
  double factor = 1;
};

/// These four are for loose pieces.
struct AddPiece {
  PieceChoice choice;
  Point at;
};
struct ReplacePiece {
  Id id{};
  PieceChoice choice;
};
struct SwapPieces {
  Id one{};
  Id other{};
};
struct RemovePiece {
  Id id{};
};

/// With no shape, or the one that the route has already, this is "Another way".
struct LayRoute {
  std::string kind;
  std::string shape;
};
struct ChangeCrossing {
  std::string key;
  std::string kind;
};
struct ResizeTable {
  Table table;
};

struct SetOption {
  std::string key;
  std::string value;
};

struct SetTitle {
  std::string title;
  std::string notes;
};

/// All that players can do to a plan.
using Action = std::variant<NextStep, TurnCardOn, FinishAll, Reroll, Decide, Play, Accept, Keep, SetAim, FillSquare,
                            ExchangeSquares, MovePiece, TurnPiece, ResizePiece, AddPiece, ReplacePiece, SwapPieces,
                            RemovePiece, LayRoute, ChangeCrossing, ResizeTable, SetOption, SetTitle>;

/// The plan after the action, which is an equal plan where there was nothing to do. Any roll that an edit calls for,
/// such as a new structure's entrance, is made at once. Throws ChoiceError for a choice that is not on offer.
Plan after(const Plan& plan, const Action& action);

}  // namespace terrain
