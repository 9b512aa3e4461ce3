#pragma once

#include <QWidget>
#include <optional>
#include "core/play/actions.h"

namespace terrain {

/// Asks for the board's deployment zones and objectives. A new objective starts at `place`.
std::optional<SetMarkers> ask_for_markers(const Board& board, Point place, QWidget& window);

}  // namespace terrain
