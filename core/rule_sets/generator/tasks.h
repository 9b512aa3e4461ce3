#pragma once

#include "core/rule_sets/generator/recipe.h"

namespace terrain::generator {

/// One question of a step that places terrain, whether it has been answered or not.
struct Task {
  enum class Type : std::uint8_t {
    /// Cards are laid face down on the squares.
    Deal,
    /// A roll for how many.
    Count,
    /// A roll on a table, or a card from a deck.
    Draw,
    Place,
    /// The step's goal is reached, or is out of reach.
    Stop,
  };

  StepKey key;
  Type type = Type::Place;
  /// The table or the deck.
  std::string lookup;
  /// What may be placed. A draw whose row is one thing places that at once.
  std::vector<std::string> choices;
  Where where;
  std::string shape;
  std::optional<Placer> by;
  /// The player who places it, or nobody for the program.
  std::string who;
  bool is_centrepiece = false;
  /// The part of the table that the step is at.
  std::string part;
  /// The place of that among the step's parts. Without parts, it is the place of the step's item that led here.
  std::size_t turn = 0;
  /// How many outcomes have led here.
  int depth = 0;
  /// Its card lies on its square before it is turned.
  bool is_dealt = false;
};

/// A step with a goal has to measure the board to know its next task, which is slow.
enum class Goals : std::uint8_t { Unchecked, Checked };

/// The step's tasks in the order of play, as far as the plan's answers decide them.
std::vector<Task> tasks_of(const Plan& plan, const Recipe& recipe, const StepRecipe& step,
                           Goals goals = Goals::Unchecked);
std::vector<Task> all_tasks(const Plan& plan, const Recipe& recipe);

/// The share of a part of the table that pieces cover, or with no part, of all the land.
double covered_in(std::string_view part, const Board& board);
bool is_goal_met(const StepRecipe& step, std::string_view part, const Board& board);

/// A piece of the kind where it keeps the task's rule, leaves room for bases, suits its habit and evens the halves, or
/// else cuts as many clear lanes as it can. Where room is short it takes the smallest size, and an area then shrinks.
/// There is no result where nothing has room.
std::optional<Piece> best_spot(const Plan& plan, const Task& task, const TerrainKind& kind, bool cuts_lanes);
/// A piece of the kind around the origin, in one of its sizes.
Piece unplaced_piece(const Plan& plan, const TerrainKind& kind, Chance& chance);

}  // namespace terrain::generator
