#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/plan/plan.h"
#include "core/rules/rules.h"

namespace terrain {

struct Option {
  std::string key;
  std::string usual;
  std::vector<std::string> values;
};

/// A kind of route that players may lay by hand. The rules' table of the same name lists its shapes.
struct RouteKind {
  std::string id;
  /// What the plan's facts say when the board has none.
  static constexpr std::string_view kNone = "none";
};

struct About {
  std::string id;
  std::string name;
  std::string credit;
  /// How the scores come about, in a sentence.
  std::string scoring;
  /// The parts of the procedure, in order, without the balancing that ends it.
  std::vector<std::string> stages;
  std::vector<Option> options;
  std::vector<RouteKind> routes;
  Grid grid;
  /// The usual sizes. The first is the default, and the smallest allowed.
  std::vector<Table> tables;
};

/// A card that lies on a square.
struct CardOnBoard {
  Square square;
  /// Empty while it is face down.
  std::optional<Card> face;

  friend bool operator==(CardOnBoard, CardOnBoard) = default;
};

/// A rule set. It holds no state: all that it knows of a board is in the plan.
class System {
 public:
  System() = default;
  System(const System&) = delete;
  System& operator=(const System&) = delete;
  System(System&&) = delete;
  System& operator=(System&&) = delete;
  virtual ~System() = default;

  [[nodiscard]] virtual const About& about() const = 0;
  [[nodiscard]] virtual const Rules& rules() const = 0;

  /// Lays on an empty board whatever the plan's options have settled already.
  [[nodiscard]] virtual Plan start(Plan plan) const = 0;
  /// Up to `most` of the prompts that can be answered now. Space takes the first; with none, the board is finished.
  [[nodiscard]] virtual std::vector<Prompt> pending(const Plan& plan, std::size_t most) const = 0;
  /// Applies the answer and logs it.
  [[nodiscard]] virtual Plan answer(Plan plan, const Prompt& prompt, Answer answer) const = 0;
  /// Takes back the card or roll that ends the log.
  [[nodiscard]] virtual Plan retract(Plan plan) const = 0;

  [[nodiscard]] virtual std::vector<CardOnBoard> cards(const Plan& plan) const = 0;
  /// True once no card or roll can change a score.
  [[nodiscard]] virtual bool scores_are_final(const Plan& plan) const = 0;

  /// Follows a change to the pieces. The players have decided what the `settled` squares hold.
  [[nodiscard]] virtual Plan after_edit(Plan plan, const std::vector<Square>& settled) const = 0;
  /// Lays a route of this shape, or removes it. Given the shape that it has, it is laid another way.
  [[nodiscard]] virtual Plan with_route(Plan plan, std::string_view kind, std::string_view shape) const = 0;
  /// What a crossing may be changed to.
  [[nodiscard]] virtual std::vector<TableRow> crossing_choices(const Crossing& crossing) const = 0;
  [[nodiscard]] virtual Plan with_crossing(Plan plan, const std::string& key, std::string_view kind) const = 0;
  /// Keeps the answers and lays the board out again.
  [[nodiscard]] virtual Plan with_table(Plan plan, Table table) const = 0;
};

}  // namespace terrain
