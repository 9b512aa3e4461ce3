#pragma once

#include <QObject>
#include <QString>
#include <QStringList>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>

#include "core/io/plan_file/event_file.h"
#include "core/play/actions.h"
#include "core/play/history.h"
#include "core/play/status.h"

namespace terrain {

enum class Motion : std::uint8_t { Animated, Instant };

/// The plan that is open, with any event that it is a table of, its history and its file. Every change goes through
/// here.
class Session : public QObject {
  Q_OBJECT

 public:
  explicit Session(Plan first);

  [[nodiscard]] const Plan& plan() const { return history_.plan(); }
  [[nodiscard]] const PlanStatus& status() const { return status_; }
  [[nodiscard]] const History& history() const { return history_; }
  /// Null unless the plan is one of its tables.
  [[nodiscard]] const Event* planned_event() const {
    const std::optional<Shared<Event>>& event = history_.event();
    return event ? &**event : nullptr;
  }
  [[nodiscard]] std::size_t table_index() const { return static_cast<std::size_t>(plan().table_number - 1); }

  /// Returns false if it is refused, or the player thinks better of it.
  bool perform(const Action& action, Motion motion = Motion::Animated) { return perform_all({action}, motion); }
  /// The same for several, as one change.
  bool perform_all(const std::vector<Action>& actions, Motion motion);
  /// Performs them as one change. Returns the reason if they are refused, which it does not signal.
  QString attempt(const std::vector<Action>& actions, Motion motion = Motion::Animated);
  /// Every plan and event is shown in this unit from now on. That is no change to undo or to save.
  void set_unit(const Unit& unit);
  void step_back();
  void undo();
  void redo();
  /// Performs them on trial. They and all changes that follow are kept or dropped together.
  void begin_draft(const std::vector<Action>& actions);
  /// The plan as it was, or null where there is no draft.
  [[nodiscard]] const Plan* before_draft() const { return draft_from_ ? &history_.plan_at(*draft_from_) : nullptr; }
  /// A draft that is dropped can be redone.
  void end_draft(bool is_kept);

  /// Starts on another board, which can be undone. `path` is empty for one that has not been saved.
  void begin(const Plan& plan, const QString& path = {});
  void begin(const Event& event, const QString& path = {});
  /// Takes up a board or an event that has changed since `saved` was written to `path`.
  void resume(const Document& document, const QString& path, Document saved);

  /// Opens another table of the event.
  void turn_to_table(std::size_t index);
  /// Changes the event, and opens its table at this place, or else its last.
  void change_event(const Event& event, std::size_t index);

  /// What saving writes.
  [[nodiscard]] Document document() const { return planned_event() != nullptr ? Document(*planned_event()) : plan(); }

  [[nodiscard]] QString path() const;
  void mark_saved(const QString& path);
  /// False for a board that its seed alone would give again.
  [[nodiscard]] bool has_unsaved_edits() const;
  /// True when the file no longer holds what was last read from it or saved to it.
  [[nodiscard]] bool file_has_changed() const;

  /// Is asked before a change of set-up that cannot keep all of the players' edits, with a sentence for each loss.
  std::function<bool(const QStringList& losses)> may_lose = [](const QStringList&) { return true; };
  /// Is asked before one table of an event gets another size, option or house rules. It may make the change to the
  /// other tables of `event` too, and add to `losses`. It returns false to call the change off.
  std::function<bool(const std::vector<Action>& actions, Event& event, QStringList& losses)> offer_set_up =
      [](const std::vector<Action>&, Event&, QStringList&) { return true; };

 signals:
  void changed(terrain::Motion motion);
  void refused(const QString& message);

 private:
  void announce(Motion motion);
  /// Throws UserError if they are refused, and returns false if the player thinks better of them.
  bool change_by(const std::vector<Action>& actions, Motion motion);
  bool change_plan(Plan plan, bool is_edit);

  struct SavedFile {
    QString path;
    Document document;
  };

  History history_;
  PlanStatus status_;
  Unit unit_;
  /// The place in the history that a draft began at.
  std::optional<std::size_t> draft_from_;
  /// By board number, so that undoing "Open" never leaves one board linked to another's file.
  std::map<int, SavedFile> files_;
};

}  // namespace terrain
