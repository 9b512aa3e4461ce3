#pragma once

#include <QMainWindow>
#include <QMenu>
#include "app/window/state/session.h"

namespace terrain {

void fill_help_menu(QMenu& menu, const Session& session, QMainWindow& window);

}  // namespace terrain
