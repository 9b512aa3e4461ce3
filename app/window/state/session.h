#pragma once

#include <QObject>
#include <QString>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>

#include "app/window/kit/job.h"
#include "core/document/history.h"
#include "core/play/advice/status.h"

namespace terrain {

enum class Motion : std::uint8_t { Animated, Instant };

using SeedSource = std::function<Seed()>;

/// The document that is open, with its history and its file. Every change goes through here, and is worked out on a
/// copy, off the window's thread. One that the player stops changes nothing, and returns false as a refused one does.
class Session : public QObject {
  Q_OBJECT

 public:
  /// It runs off the window's thread, and may outlive its caller, so it must own all that it uses.
  using DocumentChange = std::function<Document(Document, const Progress&)>;

  /// Progress, refusals and questions are shown over `window`. It asks before a change loses edits, and which tables
  /// of an event a change of set-up is for.
  Session(const BoardSettings& first, SeedSource seeds, QWidget& window);

  [[nodiscard]] const Document& document() const { return history().document(); }
  /// The open table, as `opened_table` gives it.
  [[nodiscard]] const Plan& plan() const { return *state_.plan; }
  [[nodiscard]] const PlanStatus& status() const { return state_.status; }
  [[nodiscard]] const History& history() const { return state_.history; }
  /// The window's only source of seeds.
  [[nodiscard]] Seed next_seed() const { return seeds_(); }

  /// Returns false if it is refused, or the player thinks better of it.
  bool perform(const Action& action, Motion motion = Motion::Animated) { return perform_all({action}, motion); }
  /// The same for several, as one change.
  bool perform_all(const std::vector<Action>& actions, Motion motion);
  /// Performs it when called, as a command does.
  std::function<void()> performer(const Action& action, Motion motion = Motion::Animated) {
    return [this, action, motion] { perform(action, motion); };
  }
  /// Performs them as one change. Returns the reason if they are refused, which it does not show.
  QString attempt(const std::vector<Action>& actions, Motion motion = Motion::Animated);
  /// A change to more than the open table. `label` says what is going on, if that takes long.
  bool change(const QString& label, const DocumentChange& changed_document);
  void step_back();
  void undo();
  void redo();

  /// Neither of these is a change to undo or to save. The unit is that of every document from now on.
  void set_unit(const Unit& unit);
  void turn_to_table(std::size_t index);

  /// Performs them on trial. They and all changes that follow are kept or dropped together.
  void begin_draft(const std::vector<Action>& actions);
  /// The plan as it was, or null where there is no draft.
  [[nodiscard]] const Plan* before_draft() const;
  /// A draft that is dropped can be redone.
  void end_draft(bool is_kept);

  struct SavedFile {
    /// Empty for a document that has not been saved.
    QString path;
    /// What was last read from it or saved to it.
    Document document;
  };

  /// Starts on another document, which can be undone.
  bool begin(const Document& document, const SavedFile& file = {});
  [[nodiscard]] SavedFile file() const;
  [[nodiscard]] QString path() const { return file().path; }
  void mark_saved(const QString& path);
  /// False for a board that its seed alone would give again.
  [[nodiscard]] bool has_unsaved_edits() const;

 signals:
  void changed(terrain::Motion motion);

 private:
  struct State {
    State(History first, Unit shown_in) : history(std::move(first)), unit(std::move(shown_in)) {}

    History history;
    Unit unit;
    /// The place in the history that a draft began at.
    std::optional<std::size_t> draft_from = std::nullopt;
    /// By board number, so that undoing "Open" never leaves one board linked to another's file.
    std::map<int, SavedFile> files;
    /// What the change under way could not keep of the players' edits.
    std::vector<std::string> losses;
    Shared<Plan> plan;
    PlanStatus status;

    void change_to(Document document);
    void keep_draft();
    /// Works out what follows from the history and the unit.
    void settle();
  };
  using Work = std::function<void(State&, const Progress&)>;

  /// Every change is these two in turn. The first throws UserError, and has no result if it is stopped.
  std::optional<State> worked_out(const QString& label, Work work);
  bool commit(std::optional<State> next, Motion motion);
  /// Both, for a change that needs no question between them. A refusal is shown.
  bool run(const QString& label, Work work);
  /// Throws UserError if they are refused.
  bool change_by(const std::vector<Action>& actions, Motion motion);

  State state_;
  SeedSource seeds_;
  QWidget& window_;
  /// A change is being waited for, so a timer's request for another is dropped.
  bool is_busy_ = false;
};

}  // namespace terrain
