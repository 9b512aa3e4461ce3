#pragma once

#include <QMenu>
#include <string>

#include "app/window/state/session.h"

namespace terrain {

/// "Another way", and the shapes that a road or a river can have.
void fill_route_menu(QMenu& menu, Session& session, const std::string& kind);
/// The kinds that one crossing can be.
void fill_crossing_menu(QMenu& menu, Session& session, const StepKey& key);
/// A submenu for each crossing on the board.
void fill_crossings_menu(QMenu& menu, Session& session);

}  // namespace terrain
