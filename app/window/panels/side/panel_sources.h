#pragma once

#include "app/window/menus/window_parts.h"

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
  const Commands& steps;
  const Commands& edits;
  const FileCommands& files;
  const ExportCommands& exports;
  QAction& walk;
};

}  // namespace terrain
