#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>
#include "core/plan/plan.h"
#include "core/rules/fields.h"

/// Rule sets that are read from a generator file, which docs/generators.md describes.
namespace terrain::generator {

/// A result that puts nothing on the table.
inline constexpr std::string_view kNothing = "nothing";

/// Who places a piece or a route.
enum class Placer : std::uint8_t { InTurn, First, Second };

/// What a step or a row calls for.
struct Outcome {
  /// Each item is one thing to do: a kind, a route, or the id of a table or a deck. An item with several words is a
  /// choice among them.
  std::vector<std::vector<std::string>> items;
  /// How often all of them are done, unless the table of this id is rolled on for that.
  int count = 1;
  std::string count_table;
  /// Where this is given, the count is for each such length of the table's long edge.
  Inches per = 0;
  Where where;
  /// A word for `route_shape_named`, or empty where the step or row above decides.
  std::string shape;
  /// Without one the step or row above decides, and failing that the program places it.
  std::optional<Placer> by;
  bool is_centrepiece = false;

  [[nodiscard]] bool is_once() const { return count == 1 && count_table.empty() && per == 0; }
  /// One piece or one route, with no choice and no further roll.
  [[nodiscard]] bool is_one_thing() const;
};

/// Each option or fact that is named must have one of its words.
using Condition = std::map<std::string, std::vector<std::string>>;

/// One of the file's `[[steps]]`.
struct StepRecipe {
  /// The topic of its keys.
  std::string topic;
  std::string stage;
  Condition when;
  /// The fact that it decides, for a step that places nothing. Its table is `own_id(fact)`.
  std::string fact;
  Outcome outcome;
  /// The parts of the table that it is done for, one by one. With none it is done once.
  std::vector<std::string> each;
  /// It is done again until this share of the ground is covered, or until no lane is clear.
  double until_covered = 0;
  bool until_no_lanes = false;

  [[nodiscard]] bool has_goal() const { return until_covered > 0 || until_no_lanes; }
};

/// A sentence for the sheet, or a ground, and when it applies.
struct Conditional {
  std::string text;
  Condition when;
  /// If given, a piece of this kind must be on the table.
  std::string kind;
};

/// All that a generator file says which `RuleTables` and `RuleSetInfo` have no place for.
struct Recipe {
  std::vector<StepRecipe> steps;
  /// By the id of a table or a deck, and then by a row's result, which is its number in the file.
  ByName<ByName<Outcome>> outcomes;
  std::vector<Conditional> notes;
  /// The last that applies covers the table.
  std::vector<Conditional> grounds;
  std::array<std::string, 2> players{"First player", "Second player"};
  /// A kind of crossing, or the id of the table that is rolled on for one.
  std::string crossing = "bridge";
  /// Where this is given, the grid has as many squares of about this side as the table holds.
  Inches square_side = 0;
  bool has_coast = false;
  bool is_at_sea = false;
};

using SharedRecipe = std::shared_ptr<const Recipe>;

/// Dice may call for more for ever, however unlikely that is, so after this many in a chain they call for nothing.
inline constexpr int kDeepest = 40;
inline constexpr std::string_view kOwnPrefix = "own/";

/// The id of one of the file's tables or decks, which can then be mistaken for none of the program's.
inline std::string own_id(std::string_view name) { return std::string(kOwnPrefix).append(name); }
inline bool is_lookup(std::string_view result) { return result.starts_with(kOwnPrefix); }
inline bool is_route(std::string_view result) { return result == kRoad || result == kRiver || result == "stream"; }
bool holds(const Condition& condition, const Plan& plan);
Grid grid_on(TableSize land, const Recipe& recipe, Grid usual);

/// How many times over the outcome's count is done on this land.
std::size_t lengths_in(TableSize land, const Outcome& outcome);
/// The chance of each number of times that the outcome's items are done.
std::map<std::size_t, double> chances_of_counts(const Outcome& outcome, const RuleTables& rules, TableSize land);
/// The parts of the table that the step is done for. One that is done once has a part with no name.
std::vector<std::string> parts_done(const StepRecipe& step, Grid grid);

}  // namespace terrain::generator
