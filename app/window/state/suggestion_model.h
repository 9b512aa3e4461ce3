#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>
#include <optional>
#include <vector>

#include "app/window/state/session.h"
#include "app/window/state/snapshot.h"
#include "core/play/advice.h"

namespace terrain {

/// Which suggestions are on show, which is chosen, and what the board previews.
class SuggestionModel : public QObject {
  Q_OBJECT

 public:
  explicit SuggestionModel(Session& session);

  struct Shown {
    Advice advice;
    Preview preview;
  };

  /// True while the suggestions for a board of very many pieces are being worked out in the background.
  [[nodiscard]] bool is_working() const { return is_working_; }
  [[nodiscard]] const std::vector<Shown>& shown() const { return page_.shown; }
  /// The place of the first one shown among all, from 0.
  [[nodiscard]] std::size_t first() const { return page_.first; }
  [[nodiscard]] std::size_t chosen() const { return chosen_; }
  /// The plan without the suggestion that players are overriding, or null.
  [[nodiscard]] const Plan* overridden() const { return session_.before_draft(); }
  /// What the board shows as a ghost, if anything.
  [[nodiscard]] const Preview* preview() const;

  void choose(std::size_t index);
  void point_at(std::optional<std::size_t> index);
  /// Shows the next few, or the first again after the last.
  void more_ideas();
  /// Keeps the override if there is one, or else applies the chosen suggestion.
  void accept();
  /// Applies the chosen suggestion as a draft, for players to edit.
  void begin_override();

  /// Previews something other than a suggestion, such as a piece of the palette. What is not on offer has no preview.
  void try_out(const std::vector<Action>& actions, const std::vector<Polygon>& lit = {});
  /// Keeps the suggestions off the board, as while it is edited.
  void set_hidden(bool hidden);

 signals:
  void changed();
  void preview_changed();

 private:
  /// Some suggestions, and the place of the first among all.
  struct Page {
    std::size_t first = 0;
    std::vector<Shown> shown;
  };

  static Page page_from(const Plan& plan, std::size_t first);
  void show_from(std::size_t first);
  void show(Page page);
  void announce();

  Session& session_;
  Page page_;
  std::size_t chosen_ = 0;
  std::optional<std::size_t> pointed_at_;
  std::optional<Preview> tried_;
  bool is_hidden_ = false;
  bool is_working_ = false;
  QFutureWatcher<Page> work_;
  /// Has one thread, so that work which a later change has cancelled never starts.
  QThreadPool pool_;
};

}  // namespace terrain
