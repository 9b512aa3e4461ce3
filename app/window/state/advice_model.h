#pragma once

#include <future>
#include <optional>
#include <vector>

#include "app/window/kit/job.h"
#include "app/window/state/session.h"
#include "app/window/state/snapshot.h"
#include "core/play/advice/advice.h"

namespace terrain {

/// The advice on show, which piece of it is chosen, and what the board previews. An uneven board is given suggestions,
/// and an even one any fix for its sides and then those of the table check.
class AdviceModel : public QObject {
  Q_OBJECT

 public:
  /// A wait for advice is shown over `window`.
  AdviceModel(Session& session, QWidget& window);

  struct Shown {
    Advice advice;
    Preview preview;
  };

  /// True while the advice is being worked out in the background. The suggestions are shown before the rest.
  [[nodiscard]] bool is_working() const { return job_.is_running(); }
  [[nodiscard]] const std::vector<Shown>& shown() const { return page_.shown; }
  /// The place of the first one shown among all, from 0.
  [[nodiscard]] std::size_t first() const { return page_.first; }
  /// So many of those shown are suggestions, and the rest are findings of the table check.
  [[nodiscard]] std::size_t suggestion_count() const { return page_.suggestion_count; }
  [[nodiscard]] std::size_t chosen() const { return chosen_.value_or(0); }
  [[nodiscard]] bool is_pointed_at() const { return pointed_at_.has_value(); }
  /// The plan without the advice that players are overriding, or null.
  [[nodiscard]] const Plan* overridden() const { return session_.before_draft(); }
  /// What the board shows as a ghost, if anything.
  [[nodiscard]] const Preview* preview() const;

  /// Choosing a finding a second time takes its preview off the board.
  void choose(std::size_t index);
  void point_at(std::optional<std::size_t> index);
  /// Shows the next few, or the first again after the last.
  void more_ideas();
  /// Keeps the override if there is one, or else applies the chosen advice.
  void accept();
  /// Applies the chosen advice as a draft, for players to edit.
  void begin_override();
  /// Silences the check that the chosen advice comes from.
  void ignore();

  /// Previews something other than advice, such as a piece of the palette. What is not on offer has no preview.
  void try_out(const std::vector<Action>& actions);
  /// Keeps the advice off the board, as while it is edited.
  void set_hidden(bool hidden);

 signals:
  void changed();
  void preview_changed();

 private:
  /// Some advice, and the place of the first among all.
  struct Page {
    std::size_t first = 0;
    std::vector<Shown> shown;
    std::size_t suggestion_count = shown.size();
  };

  static Page suggestions_from(const Plan& plan, std::size_t first);
  void show_from(std::size_t first);
  void show(Page page);
  /// Holds back further keys until the suggestions are there. Returns whether there is any advice.
  bool await_advice();

  Session& session_;
  QWidget& window_;
  Page page_;
  /// Worked out once, by whichever thread asks first. It is valid until they are shown.
  std::shared_future<Page> coming_;
  /// A board that is ready has none at first, so that nothing is drawn over it unasked.
  std::optional<std::size_t> chosen_;
  std::optional<std::size_t> pointed_at_;
  std::optional<Preview> tried_;
  bool is_hidden_ = false;
  Job job_;
};

}  // namespace terrain
