#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "app/render/pages/pages.h"

class QPrinter;

namespace terrain {

/// Lays out what is to be printed for paper of this size, in points.
using PagesForPaper = std::function<std::unique_ptr<Pages>(QSizeF)>;

/// Prints with the printer's paper, margins, page range, order and copies. Throws UserError where the range holds no
/// page, or the printer would not take one.
void print_pages(QPrinter& printer, const PagesForPaper& pages_for);

/// The same for a real job. Its file, if it has one, is replaced whole or not at all. It also throws FileError if that
/// cannot be written, or the queue refuses the job.
void print_job(QPrinter& printer, const PagesForPaper& pages_for);

}  // namespace terrain
