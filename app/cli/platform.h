#pragma once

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

/// Adds the fonts that a package has brought along. Call it once there is a QGuiApplication.
void load_own_fonts();

}  // namespace terrain
