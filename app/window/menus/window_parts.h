#pragma once

#include <QMainWindow>
#include <QMenuBar>

#include "app/window/dialogs/export/export_commands.h"
#include "app/window/dialogs/files/file_commands.h"
#include "app/window/dialogs/own_dice/own_rolls.h"
#include "app/window/kit/unsaved_text.h"
#include "app/window/menus/commands.h"
#include "app/window/menus/editor.h"
#include "app/window/state/starting_settings.h"

namespace terrain {

/// All that the menus, bars and panels of one window work on. Each part follows the session after those above it.
struct WindowParts {
  QMainWindow& window;
  SeedSource seeds;
  Preferences preferences{};
  Session session{preferences.settings_for(*preferences.last_rule_set()), seeds, window};
  StartingSettings starting_settings{session, preferences};
  UnsavedText unsaved_text{window};
  Animator animator{session, preferences};
  AdviceModel advice_model{session, window};
  SidesModel sides_model{session};
  ChoiceModel choice_model{session};
  OwnRolls own_rolls{session, window};
  BoardView& board = *new BoardView({animator, advice_model, sides_model, choice_model}, &window);
  SelectionModel& selection = board.selection();
  Editor editor{session, advice_model, board};
  QMenu& file_menu = *window.menuBar()->addMenu(QObject::tr("&File"));
  FileCommands files{session, preferences, file_menu, window};
  ExportCommands exports{session, preferences, files.dialogs, file_menu, window};
  Commands commands{};

  [[nodiscard]] const Plan& plan() const { return session.plan(); }
  /// Shows it for a while at the foot of the window.
  void show_news(const QString& news) { emit files.dialogs.done(news); }
};

}  // namespace terrain
