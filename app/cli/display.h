#pragma once

#include <QApplication>
#include <memory>

namespace terrain {

/// Null where there is no display that a window could be seen on. The arguments must outlive the application.
std::unique_ptr<QApplication> application_on_display(int& count, char** values);

/// Call before making a QGuiApplication that only draws into files.
void draw_without_display();

}  // namespace terrain
