#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>
#include <memory>
#include <optional>
#include <vector>

#include "app/window/state/session.h"
#include "app/window/state/snapshot.h"
#include "core/play/descriptions.h"

namespace terrain {

/// A suggestion, and the board that it would give.
struct Preview {
  Preview(const Plan& plan, Suggestion proposed);

  Suggestion suggestion;
  Snapshot result;
  std::vector<ChangeText> lines;
};

/// Which suggestions are on show, which is chosen, and what the player has altered in it.
class SuggestionModel : public QObject {
  Q_OBJECT

 public:
  explicit SuggestionModel(Session& session);

  /// True while the suggestions for a board of very many pieces are being worked out in the background.
  [[nodiscard]] bool is_working() const { return is_working_; }

  [[nodiscard]] const std::vector<Preview>& shown() const { return shown_; }
  /// The place of the first one shown among all, from 0.
  [[nodiscard]] std::size_t first() const { return first_; }
  [[nodiscard]] std::size_t chosen() const { return chosen_; }
  /// Null unless the player is overriding.
  [[nodiscard]] const Preview* overridden() const { return overridden_ ? &*overridden_ : nullptr; }
  /// The change that a click on the board moves.
  [[nodiscard]] std::size_t active_change() const { return active_change_; }
  /// What the board shows as a ghost, if anything.
  [[nodiscard]] const Preview* preview() const;

  void choose(std::size_t index);
  void point_at(std::optional<std::size_t> index);
  /// Shows the next few, or the first again after the last.
  void more_ideas();
  /// Applies the override if there is one, or else the chosen suggestion.
  void accept();

  void begin_override();
  void override_with(Suggestion suggestion, std::size_t active_change);
  void cancel_override();

  /// Previews something that the player is considering elsewhere, such as in the picker.
  void try_out(std::optional<Suggestion> suggestion);

 signals:
  void changed();
  void preview_changed();

 private:
  /// Some suggestions, and the place of the first among all.
  struct Page {
    std::size_t first = 0;
    std::vector<Preview> previews;
  };

  static Page page_from(const Plan& plan, std::size_t first);
  void show_from(std::size_t first);
  void show(Page page);
  void announce();

  Session& session_;
  std::vector<Preview> shown_;
  std::size_t first_ = 0;
  std::size_t chosen_ = 0;
  std::optional<std::size_t> pointed_at_;
  std::optional<Preview> overridden_;
  std::size_t active_change_ = 0;
  std::optional<Preview> tried_;
  /// True for as long as a picker is open, even once an edit made from it has outdated `tried_`.
  bool is_trying_ = false;
  bool is_working_ = false;
  QFutureWatcher<Page> work_;
  /// Has one thread, so that work which a later change has cancelled never starts.
  QThreadPool pool_;
};

}  // namespace terrain
