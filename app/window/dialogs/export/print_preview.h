#pragma once

#include <QPageSize>

#include "app/window/dialogs/export/printing.h"
#include "app/window/dialogs/files/file_dialogs.h"

namespace terrain {

struct Printout {
  /// Of the preview's window, and of the job in the printer's queue.
  QString title;
  QString name;
  QPageSize::PageSizeId paper = QPageSize::A4;
  PagesForPaper pages_for;
};

/// Shows the pages, until the player has printed them or given up. Returns true if they were printed.
bool preview_and_print(const Printout& printout, FileDialogs& files, QWidget& window);

}  // namespace terrain
