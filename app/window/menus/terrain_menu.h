#pragma once

#include <QMenu>
#include "app/window/dialogs/files/file_commands.h"

namespace terrain {

/// The Terrain menu: the players' own collection and rules, the gallery, and events.
void fill_terrain_menu(QMenu& menu, Session& session, Preferences& preferences, FileCommands& files, QWidget& window);

}  // namespace terrain
