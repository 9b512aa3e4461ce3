#pragma once

#include <QByteArray>

#include "app/export/options.h"
#include "app/render/pages/pages.h"

namespace terrain {

/// Is told the share of the work that is done. It stops the work by throwing.
using PagesWatcher = std::function<void(double)>;

/// The map alone, as large as fits.
Page map_page(const MapSheet& map, QSizeF paper);
/// The sheet, the bare table or the true-scale pages, as the options say.
Pages pages_of(const Plan& plan, const ExportOptions& options, QSizeF paper);
/// Adds those pages to a run of boards. Throws ChoiceError if they, with `to_come` more like them, would pass the
/// limit.
void add_to_run(Pages& run, const Plan& plan, const ExportOptions& options, int to_come);
/// The event's overview, its packing lists, and then the pages of each table.
Pages pack_of(const Document& document, const ExportOptions& options, QSizeF paper, const PagesWatcher& watcher = {});

/// Paints the page at its true size, from the painter's origin.
void paint_page(QPainter& painter, const Page& page);

/// Throws ChoiceError for more pages than one PDF may have.
void check_page_count(std::size_t pages);
/// It is made in memory, as QPdfWriter does not report a failed write. Throws ChoiceError for too many pages.
QByteArray pdf_of(const Pages& pages, QPageSize::PageSizeId paper, const PagesWatcher& watcher = {});

}  // namespace terrain
