#pragma once

#include <vector>

#include "app/export/options.h"

class QPrinter;

namespace terrain {

/// Prints a set-up sheet for each plan, with the printer's paper, margins, page range, order and copies. Throws
/// UserError where the range holds no page, or the printer would not take one.
void print_sheets(QPrinter& printer, const std::vector<Plan>& plans, const ExportOptions& options);

}  // namespace terrain
