#pragma once

#include "app/window/dialogs/files/file_dialogs.h"

namespace terrain {

/// Asks for the event's date and notes and how its pack is to be made, and then prints or writes it. Returns what was
/// written, for the player to read.
QString ask_and_make_pack(Session& session, Preferences& preferences, FileDialogs& files, QWidget& window);

}  // namespace terrain
