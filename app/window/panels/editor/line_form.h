#pragma once

#include "app/window/menus/window_parts.h"

namespace terrain {

/// The kinds of route that the line tool can draw, and the width of what it draws or of the selected route.
QWidget* new_line_form(WindowParts& parts, QWidget* parent);

}  // namespace terrain
