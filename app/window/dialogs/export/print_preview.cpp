#include "app/window/dialogs/export/print_preview.h"

#include <QDir>
#include <QPageSetupDialog>
#include <QPrintDialog>
#include <QPrinter>

#include "app/export/kept_inputs.h"
#include "app/window/dialogs/export/page_preview.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/wait_for.h"

namespace terrain {
namespace {

/// The system's own dialogs do not open where there is no printer.
bool has_printer_dialogs([[maybe_unused]] const QPrinter& printer) {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
  return printer.outputFormat() == QPrinter::NativeFormat;
#else
  return true;
#endif
}

bool ask_for_printer(QPrinter& printer, FileDialogs& files, QWidget& window) {
  // Each try starts from every page.
  printer.setPrintRange(QPrinter::AllPages);
  if (has_printer_dialogs(printer)) return QPrintDialog(&printer, &window).exec() == QDialog::Accepted;
  const QString path = files.ask_for_path(tr("Print to a file"), "pdf");
  if (!path.isEmpty()) printer.setOutputFileName(path);
  return !path.isEmpty();
}

/// Returns false if it was stopped.
bool print_and_say_so(QPrinter& printer, const PagesForPaper& pages_for, FileDialogs& files, QWidget& window) {
  const QString file = QDir::toNativeSeparators(printer.outputFileName());
  const bool is_printed =
      wait_for(window, tr("Printing"), [&](const Progress& progress) { print_job(printer, pages_for, progress); });
  if (is_printed) emit files.done(file.isEmpty() ? tr("Sent to the printer") : tr("Wrote %1").arg(file));
  if (!is_printed && file.isEmpty())
    files.report(tr("Printing was stopped. The printer may still print the pages that were ready."));
  return is_printed;
}

}  // namespace

bool preview_and_print(const Printout& printout, FileDialogs& files, QWidget& window) {
  QPrinter printer(QPrinter::HighResolution);
  printer.setDocName(printout.name);
  printer.setPageSize(QPageSize(printout.paper));
  printer.setFullPage(true);
  QDialog dialog(&frontmost(window));
  dialog.setWindowTitle(printout.title);
  dialog.resize(window.size() * 0.85);
  auto* preview = new PagePreview(&dialog);
  QDialogButtonBox* buttons = new_close_button(dialog);
  QPushButton* set_up = buttons->addButton(tr("Page &set-up…"), QDialogButtonBox::ActionRole);
  set_up->setVisible(has_printer_dialogs(printer));
  QPushButton* print = add_primary_button(*buttons, tr("&Print…"));
  new_column({Stretched{preview}, buttons}, &dialog);
  print->setFocus();

  const auto show_pages = [&] {
    preview->show_content(
        [pages_for = printout.pages_for, paper = sheet_area(printer.pageLayout()).size()](
            PagePreview::Content& content, const Progress& progress) { content.pages = pages_for(paper, progress); });
  };
  on_click(set_up, [&] {
    if (QPageSetupDialog(&printer, &dialog).exec() == QDialog::Accepted) show_pages();
  });
  on_click(print, [&] {
    if (!ask_for_printer(printer, files, dialog)) return;
    files.attempt([&] {
      check_keeps_inputs(printer.outputFileName(), files.kept_files());
      if (print_and_say_so(printer, printout.pages_for, files, dialog)) dialog.accept();
    });
  });
  show_pages();
  return dialog.exec() == QDialog::Accepted;
}

}  // namespace terrain
