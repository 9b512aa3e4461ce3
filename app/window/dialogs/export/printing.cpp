#include "app/window/dialogs/export/printing.h"

#include <QDir>
#include <QLibrary>
#include <QPrinter>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <algorithm>

#include "app/export/file_io.h"
#include "app/export/pdf.h"
#include "app/render/pages/flowed_pages.h"
#include "core/base/errors.h"

namespace terrain {
namespace {

/// The pages in the order in which they come out. A printer that makes copies by itself is sent one.
std::vector<int> pages_to_print(int count, const QPrinter& printer) {
  const bool has_range = printer.printRange() == QPrinter::PageRange && !printer.pageRanges().isEmpty();
  std::vector<int> wanted;
  for (int page = 0; page < count; ++page) {
    if (!has_range || printer.pageRanges().contains(page + 1)) wanted.push_back(page);
  }
  if (wanted.empty())
    throw ChoiceError(QObject::tr("Nothing was printed, as the last page is %1.").arg(count).toStdString());
  if (printer.pageOrder() == QPrinter::LastPageFirst) std::ranges::reverse(wanted);
  const auto copies = static_cast<std::size_t>(printer.supportsMultipleCopies() ? 1 : std::max(1, printer.copyCount()));
  std::vector<int> all(wanted.size() * copies);
  for (std::size_t index = 0; index < all.size(); ++index)
    all[index] = wanted[printer.collateCopies() ? index % wanted.size() : index / copies];
  return all;
}

[[noreturn]] void give_up_printing() {
  throw FileError(
      QObject::tr("The printer did not take the page. Check it, or export a PDF and print that.").toStdString());
}

/// Qt throws away the queue's answer, but the CUPS library that it has called keeps the last one of each thread.
void check_queue_took_job([[maybe_unused]] const QPrinter& printer) {
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
  constexpr int kFirstIppFailure = 0x0100;
  QLibrary cups("cups", 2);
  const auto last_status = reinterpret_cast<int (*)()>(cups.resolve("cupsLastError"));
  const auto last_message = reinterpret_cast<const char* (*)()>(cups.resolve("cupsLastErrorString"));
  if (last_status == nullptr || last_message == nullptr || last_status() < kFirstIppFailure) return;
  throw FileError(QObject::tr("Nothing was printed, as %1 did not take the job: %2")
                      .arg(printer.printerName(), QString::fromUtf8(last_message()))
                      .toStdString());
#endif
}

/// QPrinter empties its file on opening it and reports no failed write, so it is given another.
void print_to_file(QPrinter& printer, const PagesForPaper& pages_for, const Progress& progress) {
  const QString path = printer.outputFileName();
  check_writable(path);
  const QTemporaryDir folder;
  QFile printed(folder.filePath("printed.pdf"));
  if (folder.isValid()) {
    const auto name_again = qScopeGuard([&] { printer.setOutputFileName(path); });
    printer.setOutputFileName(printed.fileName());
    print_pages(printer, pages_for, progress);
  }
  // After a failed write Qt writes no more, so the PDF lacks its last line.
  const QByteArray bytes = folder.isValid() && printed.open(QIODevice::ReadOnly) ? printed.readAll() : QByteArray();
  if (!bytes.trimmed().endsWith("%%EOF"))
    throw FileError(QObject::tr("%1 was not written, as there is no room in %2 to make it.")
                        .arg(source_name(path), QDir::toNativeSeparators(QDir::tempPath()))
                        .toStdString());
  write_file(path, bytes);
}

}  // namespace

QRectF sheet_area(const QPageLayout& layout) {
  const QMarginsF margins = layout.margins(QPageLayout::Point);
  const auto excess = [](double margin) { return margin > kSheetMargin ? margin - (kSheetMargin / 2) : 0; };
  return layout.fullRect(QPageLayout::Point)
      .marginsRemoved(
          {excess(margins.left()), excess(margins.top()), excess(margins.right()), excess(margins.bottom())});
}

void print_job(QPrinter& printer, const PagesForPaper& pages_for, const Progress& progress) {
  if (printer.outputFileName().isEmpty()) {
    print_pages(printer, pages_for, progress);
    check_queue_took_job(printer);
  } else {
    print_to_file(printer, pages_for, progress);
  }
}

void print_pages(QPrinter& printer, const PagesForPaper& pages_for, const Progress& progress) {
  const QRectF area = sheet_area(printer.pageLayout());
  const Pages pages = pages_for(area.size(), [&progress](double /*share*/) { progress.check(); });
  const std::vector<int> order = pages_to_print(static_cast<int>(pages.size()), printer);
  printer.setFullPage(true);
  QPainter painter;
  if (!painter.begin(&printer)) give_up_printing();
  // A job that is left unfinished is taken back, where the system can do that.
  auto take_back = qScopeGuard([&printer] { printer.abort(); });
  painter.translate(area.topLeft() * printer.logicalDpiX() / kPointsInInch);
  for (const int& page : order) {
    if (&page != order.data() && !printer.newPage()) give_up_printing();
    paint_page(painter, pages[static_cast<std::size_t>(page)]);
    if (&page != &order.back())
      progress(static_cast<double>(&page + 1 - order.data()) / static_cast<double>(order.size()));
  }
  take_back.dismiss();
  if (!painter.end() || printer.printerState() == QPrinter::Error) give_up_printing();
}

}  // namespace terrain
