#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/play/event.h"

namespace terrain {

/// Every plan that the players have had, for undo and redo. One that is a table of an event is kept with that event.
class History {
 public:
  explicit History(Plan first);

  [[nodiscard]] const Plan& plan() const { return moments_[now_].plan; }
  /// It is empty unless the plan is one of its tables.
  [[nodiscard]] const std::optional<Shared<Event>>& event() const { return moments_[now_].event; }

  /// Counts the boards that have been started or opened, so that a caller can tell which one undo has gone back to.
  [[nodiscard]] int board_number() const { return moments_[now_].board_number; }

  /// Returns false, and changes nothing, for a plan equal to the present one.
  bool change_to(Plan plan, std::optional<Shared<Event>> event = std::nullopt);

  /// Turns to another table of the event, which is no change to undo.
  void turn_to(Plan table) { moments_[now_].plan = std::move(table); }
  /// Shows the present plan and its event in this unit, which is no change to undo either.
  void show_in(const Unit& unit);
  /// An opened board takes the place of the empty table that the program started on.
  void begin_board(Plan plan, std::optional<Shared<Event>> event = std::nullopt);

  /// A board that was opened with nothing before it is undone step by step, as `one_step_back` does.
  [[nodiscard]] bool can_undo() const;
  [[nodiscard]] bool can_redo() const { return now_ + 1 < moments_.size(); }
  void undo();
  void redo();

  /// How many plans came before this one.
  [[nodiscard]] std::size_t place() const { return now_; }
  [[nodiscard]] const Plan& plan_at(std::size_t place) const { return moments_.at(place).plan; }
  /// Makes one change of all those since an earlier place.
  void merge_since(std::size_t place);

  /// The plan before the last card, roll or edit. Unlike undo, this goes back one card after "Finish all", and it works
  /// on a plan that has just been opened.
  [[nodiscard]] std::optional<Plan> one_step_back() const;

 private:
  struct Moment {
    Plan plan;
    int board_number = 0;
    std::optional<Shared<Event>> event = std::nullopt;
  };
  void push(Moment moment);
  [[nodiscard]] const Plan* latest_with_shorter_log() const;

  std::vector<Moment> moments_;
  std::size_t now_ = 0;
  int boards_begun_ = 0;
};

}  // namespace terrain
