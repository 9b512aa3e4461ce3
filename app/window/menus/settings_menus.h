#pragma once

#include <QMenu>

#include "app/window/dialogs/files/file_commands.h"

/// The choices made here are remembered for the next run.
namespace terrain {

/// Picking a rule set starts a new board.
void fill_rule_sets_menu(QMenu& menu, const Session& session, FileCommands& files);
/// A submenu for each of the rule set's options.
void fill_options_menu(QMenu& menu, Session& session, Preferences& preferences);

}  // namespace terrain
