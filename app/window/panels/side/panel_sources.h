#pragma once

#include "app/window/board/board_view.h"
#include "app/window/dialogs/export/export_commands.h"
#include "app/window/dialogs/files/file_commands.h"
#include "app/window/dialogs/own_dice/own_rolls.h"
#include "app/window/menus/edit_commands.h"
#include "app/window/menus/step_commands.h"

namespace terrain {

/// What the panels show, and the commands that their buttons stand for. All of it outlives them.
struct PanelSources {
  Session& session;
  const Animator& animator;
  AdviceModel& advice_model;
  ChoiceModel& choice_model;
  OwnRolls& own_rolls;
  Editor& editor;
  BoardView& board;
  const StepCommands& steps;
  const EditCommands& edits;
  const FileCommands& files;
  const ExportCommands& exports;
  QAction& walk;
};

}  // namespace terrain
