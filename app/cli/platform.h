#pragma once

#include <QApplication>
#include <memory>
#include <string>
#include <vector>

/// What differs between systems in starting the program.
namespace terrain {

/// The arguments after the program's name, as UTF-8.
std::vector<std::string> arguments_of(int count, char** values);

/// The standard streams then carry the same bytes on every system.
void prepare_streams();

/// True when standard error is a terminal.
bool notes_go_to_terminal();

/// Null where there is no display that a window could be seen on. The arguments must outlive the application.
std::unique_ptr<QApplication> application_on_display(int& count, char** values);

/// Call before making a QGuiApplication that only draws into files.
void draw_without_display();

/// Adds the fonts that a package has brought along. Call it once there is a QGuiApplication.
void load_own_fonts();

}  // namespace terrain
