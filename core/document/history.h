#pragma once

#include <optional>
#include <vector>

#include "core/document/document.h"

namespace terrain {

/// Every document that the players have had, for undo and redo. Its copies share them.
class History {
 public:
  explicit History(Document first);

  [[nodiscard]] const Document& document() const { return document_at(now_); }
  [[nodiscard]] const Plan& plan() const { return document().plan(); }
  /// Counts the boards that have been started or opened, so that a caller can tell which one undo has gone back to.
  [[nodiscard]] int board_number() const { return moments_[now_].board_number; }

  /// Returns false, and changes nothing, for a document equal to the present one.
  bool change_to(Document document);
  /// Takes the present one's place, with nothing to undo. It is for turning to another table, or another unit.
  void show(Document document) { moments_[now_].document = Shared(std::move(document)); }
  /// An opened board takes the place of the empty table that the program started on.
  void begin_board(Document document);

  /// A single plan that was opened with nothing before it is undone step by step, as `one_step_back` does.
  [[nodiscard]] bool can_undo() const { return now_ > 0 || (!document().is_event && can_step_back()); }
  [[nodiscard]] bool can_redo() const { return now_ + 1 < moments_.size(); }
  void undo();
  void redo();

  /// How many documents came before this one.
  [[nodiscard]] std::size_t place() const { return now_; }
  [[nodiscard]] const Document& document_at(std::size_t place) const { return *moments_.at(place).document; }
  /// Makes one change of all those since an earlier place.
  void merge_since(std::size_t place);

  /// The open table before its last card, roll or edit, as `opened_table` would give it. Unlike undo, this goes back
  /// one card after "Finish all", and it works on a plan that has just been opened.
  [[nodiscard]] std::optional<Plan> one_step_back() const;
  [[nodiscard]] bool can_step_back() const;

 private:
  struct Moment {
    Shared<Document> document;
    int board_number = 0;
  };

  void push(Document document, int board_number);
  /// Null where there is none.
  [[nodiscard]] const Document* latest_with_shorter_log() const;

  std::vector<Moment> moments_;
  std::size_t now_ = 0;
  int boards_begun_ = 0;
};

}  // namespace terrain
