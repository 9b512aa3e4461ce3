#pragma once

#include <QMenu>
#include <QWidget>

#include "app/window/state/preferences.h"
#include "app/window/state/session.h"

namespace terrain {

/// The usual table sizes, and a dialog for any other. The choice is remembered for the next run.
void fill_table_menu(QMenu& menu, Session& session, Preferences& preferences);

}  // namespace terrain
