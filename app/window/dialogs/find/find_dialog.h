#pragma once

#include "app/window/state/session.h"

namespace terrain {

/// "Find me a board": shows twelve boards that pass the filters, found off the window's thread, and returns the one
/// that is clicked. Each search starts from the session's next seed.
std::optional<Plan> ask_for_found_board(const BoardSettings& settings, const Session& session, QWidget& window);

}  // namespace terrain
