#pragma once

#include <ostream>

#include "app/cli/arguments.h"

namespace terrain {

/// Results go to `out` and all else to `notes`.
struct Console {
  std::ostream& out;
  std::ostream& notes;
  /// Progress is shown only to someone who is watching.
  bool notes_are_watched = false;
};

/// Does any request but opening the window. Throws UserError.
void run_command(const Request& request, const Console& console);

/// What stands in for the window where there is no display: one board, balanced, written to board-SEED.png.
Request request_without_display(Request request);

}  // namespace terrain
