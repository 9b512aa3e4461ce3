#pragma once

#include <QLabel>
#include <QMainWindow>
#include <memory>

#include "app/window/dialogs/own_dice/own_rolls.h"
#include "app/window/kit/wheel_guard.h"
#include "app/window/menus/edit_commands.h"
#include "app/window/menus/event_commands.h"
#include "app/window/menus/step_commands.h"
#include "app/window/menus/view_commands.h"
#include "app/window/panels/table_mode/modes.h"
#include "app/window/state/recovery.h"
#include "app/window/state/starting_settings.h"

namespace terrain {

/// Assembles the parts of the window. It opens on a fresh board that is ready to step, or on the one that a crash left.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(const SeedSource& seeds);
  Q_DISABLE_COPY_MOVE(MainWindow)
  ~MainWindow() override;

  void open(const QString& path);
  [[nodiscard]] const Session& session() const { return session_; }
  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] const Animator& animator() const { return animator_; }
  [[nodiscard]] const AdviceModel& advice_model() const { return advice_model_; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void assemble(const QMenu& help_menu);
  bool may_quit();
  void show_hint(const QString& hint);
  void show_title();

  Preferences preferences_;
  Session session_;
  StartingSettings starting_settings_;
  UnsavedText unsaved_text_;
  WheelGuard wheel_guard_;
  Animator animator_;
  AdviceModel advice_model_;
  ChoiceModel choice_model_;
  OwnRolls own_rolls_;
  Recovery recovery_;
  BoardView* board_;
  Editor editor_;
  QLabel* hint_;
  std::unique_ptr<FileCommands> files_;
  std::unique_ptr<RuleSetCommands> rule_sets_;
  std::unique_ptr<ExportCommands> exports_;
  std::unique_ptr<EditCommands> edits_;
  std::unique_ptr<StepCommands> steps_;
  std::unique_ptr<EventCommands> events_;
  std::unique_ptr<ViewCommands> view_;
  std::unique_ptr<Modes> modes_;
};

}  // namespace terrain
