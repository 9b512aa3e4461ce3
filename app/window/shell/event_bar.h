#pragma once

#include "app/window/menus/window_parts.h"

namespace terrain {

/// The row that says which table of which event is open, and leads to the others. It shows only for an event.
QWidget* new_event_bar(const WindowParts& parts, QWidget* parent);

}  // namespace terrain
