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
/// Within its square.
struct MovePiece {
  Id id{};
  Point to;
};
struct TurnPiece {
  Id id{};
  Degrees by = 0;
};
/// With the shape that the route has already, this is "Another way".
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

/// All that players can do to a plan.
using Action = std::variant<NextStep, TurnCardOn, FinishAll, Reroll, Accept, Keep, SetAim, FillSquare, ExchangeSquares,
                            MovePiece, TurnPiece, LayRoute, ChangeCrossing, ResizeTable>;

/// The plan after the action, which is an equal plan where there was nothing to do. Any roll that an edit calls for,
/// such as a new structure's entrance, is made at once. Throws ChoiceError for a choice that is not on offer.
Plan after(const Plan& plan, const Action& action);

}  // namespace terrain
