#include "core/rule_sets/generator/tasks.h"

#include <algorithm>

#include "core/analysis/sight/lanes.h"
#include "core/base/text.h"
#include "core/board/coverage.h"
#include "core/placement/placer/where_rule.h"

namespace terrain::generator {
namespace {

/// Past this many, dice call for nothing.
constexpr std::size_t kMostTasks = 1200;
/// A step with a goal gives up after so many turns, or once so many pieces in a row have found no room.
constexpr std::size_t kMostTurns = 120;
constexpr std::size_t kMostLeftOff = 8;

/// Each task starts as a copy of the one that led to it, and so takes over all that the step and the rows above have
/// said.
class Walk {
 public:
  Walk(const Plan& plan, const Recipe& recipe, const StepRecipe& step, Goals goals)
      : plan_(plan), recipe_(recipe), step_(step), goals_(goals) {}

  std::vector<Task> run() && {
    const std::vector<std::string> parts = step_.each.empty() ? std::vector{std::string()} : parts_in(step_.each, 0);
    Task task;
    if (deals_on(parts)) {
      task.lookup = step_.outcome.items.front().front();
      if (!add(task, StepKey(step_.topic, "deal"), Task::Type::Deal)) return std::move(tasks_);
      task.is_dealt = true;
    }
    task.where = plan_.rules().usual_where;
    for (; task.turn < parts.size(); ++task.turn) {
      task.part = parts[task.turn];
      StepKey key(step_.topic);
      if (!task.part.empty()) {
        task.where.in = {task.part};
        for (const std::string_view word : split(task.part, '-')) key = key.with(word);
      }
      if (step_.has_goal()) {
        repeat_until_goal(key, task);
      } else {
        expand(key, step_.outcome, task);
      }
    }
    return std::move(tasks_);
  }

 private:
  [[nodiscard]] bool deals_on(const std::vector<std::string>& parts) const {
    const Outcome& outcome = step_.outcome;
    return outcome.items.size() == 1 && plan_.rules().decks.contains(outcome.items.front().front()) &&
           outcome.is_once() && !step_.has_goal() && !parts.empty() &&
           std::ranges::all_of(parts, [](const std::string& part) { return parse_square(part).has_value(); });
  }

  /// The parts as they lie now, for the player with this place among the two.
  [[nodiscard]] std::vector<std::string> parts_in(const std::vector<std::string>& names, std::size_t player) const {
    std::vector<std::string> parts;
    for (std::string_view name : names) {
      if (name.ends_with("-half")) name = (name == "own-half") == (player == 0) ? "top" : "bottom";
      for (const std::string& part : parts_called(name, plan_.board.grid))
        parts.push_back(reflected_part(part, plan_.board.grid, plan_.mirror));
    }
    return parts;
  }

  /// Returns true if the task has its answer.
  bool add(Task task, const StepKey& key, Task::Type type) {
    task.key = key;
    task.type = type;
    tasks_.push_back(std::move(task));
    return plan_.is_answered(key);
  }

  [[nodiscard]] Task under(const Outcome& outcome, Task task) const {
    if (outcome.by) task.by = outcome.by;
    std::size_t player = task.turn % 2;
    if (task.by && task.by != Placer::InTurn) player = task.by == Placer::First ? 0 : 1;
    if (task.by) task.who = recipe_.players.at(player);
    task.where = task.where.overruled_by(outcome.where);
    if (!outcome.where.in.empty()) task.where.in = parts_in(outcome.where.in, player);
    if (!outcome.shape.empty()) task.shape = outcome.shape;
    task.is_centrepiece = task.is_centrepiece || outcome.is_centrepiece;
    ++task.depth;
    return task;
  }

  /// Without parts to take turns by, players take turns by the step's own items.
  [[nodiscard]] Task for_item(std::size_t number, const Outcome& outcome, Task task) const {
    if (task.depth == 0 && step_.each.empty()) task.turn = number;
    return under(outcome, std::move(task));
  }

  void expand(const StepKey& key, const Outcome& outcome, const Task& task) {
    if (task.depth >= kDeepest || tasks_.size() >= kMostTasks || outcome.items.empty()) return;
    auto count = static_cast<std::size_t>(outcome.count);
    if (!outcome.count_table.empty()) {
      Task roll = under(outcome, task);
      roll.lookup = outcome.count_table;
      if (!add(std::move(roll), key.with("count"), Task::Type::Count)) return;
      count = static_cast<std::size_t>(whole_number_in(plan_.result(key.with("count")), 0, Dice::kHighestRoll));
    }
    count *= lengths_in(plan_.board.land, outcome);
    for (std::size_t number = 0; number < count * outcome.items.size() && tasks_.size() < kMostTasks; ++number)
      add_item(key.with(number + 1), outcome.items[number % outcome.items.size()], for_item(number, outcome, task));
  }

  void add_item(const StepKey& key, const std::vector<std::string>& item, Task task) {
    if (tasks_.size() >= kMostTasks) return;
    if (!is_lookup(item.front())) {
      task.choices = item;
      add(std::move(task), key, Task::Type::Place);
      return;
    }
    const ByName<Outcome>& rows = recipe_.outcomes.at(item.front());
    const auto row = rows.find(plan_.result(key));
    task.lookup = item.front();
    if (row != rows.end() && row->second.is_one_thing() && !task.by && !row->second.by) {
      task.choices = row->second.items.front();
      add(under(row->second, std::move(task)), key, Task::Type::Draw);
      return;
    }
    add(task, key, Task::Type::Draw);
    task.is_dealt = false;
    if (row != rows.end()) expand(key, row->second, task);
  }

  /// The number of the last turn under this key that has an answer. Earlier ones may have been taken back.
  [[nodiscard]] std::size_t last_turn(const StepKey& key) const {
    int last = 0;
    const std::string start = key.text() + "/";
    for (auto next = plan_.answers.lower_bound(StepKey(start));
         next != plan_.answers.end() && next->first.text().starts_with(start); ++next)
      last =
          std::max(last, whole_number_in(split(std::string_view(next->first.text()).substr(start.size()), '/').front(),
                                         0, kMostTurns));
    return static_cast<std::size_t>(last);
  }

  void repeat_until_goal(const StepKey& key, const Task& task) {
    const std::vector<std::vector<std::string>>& items = step_.outcome.items;
    const auto add_turn = [&](std::size_t number) {
      add_item(key.with(number + 1), items[number % items.size()], for_item(number, step_.outcome, task));
    };
    const StepKey stop = key.with("stop");
    const bool has_stopped = plan_.is_answered(stop);
    const std::size_t turns =
        has_stopped ? static_cast<std::size_t>(whole_number_in(plan_.result(stop), 0, kMostTurns)) : last_turn(key);
    const std::size_t first = tasks_.size();
    for (std::size_t number = 0; number < turns; ++number) add_turn(number);
    const std::span<const Task> done = std::span(tasks_).subspan(first);
    const auto is_open = [this](const Task& each) { return !plan_.is_answered(each.key); };
    if (!has_stopped && (goals_ == Goals::Unchecked || std::ranges::any_of(done, is_open))) return;
    std::size_t left_off = 0;
    for (const Task& each : done) {
      if (!each.choices.empty()) left_off = plan_.board.made_by(each.key) == nullptr ? left_off + 1 : 0;
    }
    if (has_stopped || turns == kMostTurns || left_off >= kMostLeftOff || is_goal_met(step_, task.part, plan_.board)) {
      Task last = task;
      last.choices = {std::to_string(turns)};
      add(std::move(last), stop, Task::Type::Stop);
    } else {
      add_turn(turns);
    }
  }

  const Plan& plan_;
  const Recipe& recipe_;
  const StepRecipe& step_;
  Goals goals_;
  std::vector<Task> tasks_;
};

}  // namespace

std::vector<Task> tasks_of(const Plan& plan, const Recipe& recipe, const StepRecipe& step, Goals goals) {
  return holds(step.when, plan) ? Walk(plan, recipe, step, goals).run() : std::vector<Task>();
}

std::vector<Task> all_tasks(const Plan& plan, const Recipe& recipe) {
  std::vector<Task> tasks;
  for (const StepRecipe& step : recipe.steps)
    std::ranges::move(tasks_of(plan, recipe, step), std::back_inserter(tasks));
  return tasks;
}

double covered_in(std::string_view part, const Board& board) {
  // Scatter that a step places counts too, or a step that places nothing else would never reach its goal.
  return coverage(board, box_of_part(part, board).corners(), [](const Piece& piece) { return !piece.is_dressing(); });
}

bool is_goal_met(const StepRecipe& step, std::string_view part, const Board& board) {
  return step.until_no_lanes ? clear_lanes(board, 1).empty() : covered_in(part, board) >= step.until_covered;
}

}  // namespace terrain::generator
