#pragma once

namespace terrain {

/// True when a window can be opened. Qt would abort if it were asked to try where none can.
bool has_display();

/// Call before making a QGuiApplication that only draws into files.
void draw_without_display();

}  // namespace terrain
