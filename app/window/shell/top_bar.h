#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QWidget>

#include "app/window/dialogs/export/export_commands.h"
#include "app/window/menus/edit_commands.h"
#include "app/window/menus/rule_set_commands.h"

namespace terrain {

/// The row above the board: the rule set, New board, Undo and Redo, Add, the table, the seed, Export and Print.
class TopBar : public QWidget {
  Q_OBJECT

 public:
  TopBar(Session& session, Preferences& preferences, FileCommands& files, RuleSetCommands& rule_sets,
         const ExportCommands& exports, const EditCommands& edits, QAction& own_dice, QWidget* parent);

 signals:
  /// The player has left the seed box with Enter, Esc or Space.
  void seed_left();
  /// Space means the next step even in the seed box.
  void step_asked();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void changeEvent(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void take_typed_seed();
  void refresh();
  Q_INVOKABLE void fit_buttons();

  const Session& session_;
  FileCommands& files_;
  QPushButton* rule_set_;
  QPushButton* table_ = nullptr;
  QLineEdit* seed_ = nullptr;
  /// Buttons for what the menus have too. A narrow window does without them, the last first.
  QList<QPushButton*> spare_;
};

}  // namespace terrain
