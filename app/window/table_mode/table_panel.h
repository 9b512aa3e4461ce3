#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>
#include "app/window/board/board_view.h"
#include "app/window/commands/step_commands.h"
#include "app/window/own_dice/entry_pad.h"
#include "app/window/panel/step_props.h"

namespace terrain {

/// What stands beside the board in table mode: the card or die, and once the board is final, the set-up walk.
class TablePanel : public QWidget {
  Q_OBJECT

 public:
  /// `extras` become the small buttons at the foot.
  TablePanel(const Session& session, const Animator& animator, Advice& advice, const Question& question,
             OwnRolls& own_rolls, const StepCommands& steps, BoardView& board, const QList<QAction*>& extras,
             QWidget* parent);

  void start_walk();
  /// Returns false where no walk is under way.
  bool end_walk();

 protected:
  /// During a walk, Space and Backspace are its own.
  bool eventFilter(QObject* watched, QEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  [[nodiscard]] bool offers_walk() const;
  void go_on();
  void go_back();
  void walk_to(std::optional<std::size_t> stop);
  void show_frame();
  void show_step();
  void show_stop(const Placing& placing, std::size_t number, std::size_t count);
  void show_words(const QString& title, const QString& words, const QString& onwards);

  const Session& session_;
  const Animator& animator_;
  Advice& advice_;
  const Question& question_;
  const OwnRolls& own_rolls_;
  const StepCommands& steps_;
  BoardView& board_;
  QLabel* title_;
  StepProps* props_;
  QLabel* words_;
  EntryPad* pad_;
  QPushButton* next_;
  QPushButton* other_;
  std::optional<std::size_t> stop_;
};

}  // namespace terrain
