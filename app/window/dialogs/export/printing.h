#pragma once

#include <functional>

#include "app/render/pages/pages.h"
#include "app/window/kit/job.h"

class QPageLayout;
class QPrinter;

namespace terrain {

/// Lays out what is to be printed for paper of this size, in points. It must own all that it uses.
using PagesForPaper = std::function<Pages(QSizeF, const std::function<void(double)>& watcher)>;

/// The part of the paper to lay a sheet out on, in points. A sheet has margins of its own, so only what the printer's
/// have over those is taken off.
QRectF sheet_area(const QPageLayout& layout);

/// Prints with the printer's paper, margins, page range, order and copies. Throws UserError where the range holds no
/// page, or the printer would not take one.
void print_pages(QPrinter& printer, const PagesForPaper& pages_for, const Progress& progress);

/// The same for a real job. Its file, if it has one, is replaced whole or not at all. It also throws FileError if that
/// cannot be written, or the queue refuses the job.
void print_job(QPrinter& printer, const PagesForPaper& pages_for, const Progress& progress);

}  // namespace terrain
