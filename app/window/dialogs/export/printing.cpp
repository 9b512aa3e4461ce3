#include "app/window/dialogs/export/printing.h"

#include <QPrinter>
#include <algorithm>

#include "app/export/pdf.h"
#include "app/render/pages/flowed_pages.h"
#include "core/base/errors.h"

namespace terrain {
namespace {

/// The part of the paper to lay a sheet out on, in points. A sheet has margins of its own, so only what the printer's
/// have over those is taken off.
QRectF sheet_area(const QPageLayout& layout) {
  const QMarginsF margins = layout.margins(QPageLayout::Point);
  const auto excess = [](double margin) { return margin > kSheetMargin ? margin - (kSheetMargin / 2) : 0; };
  return layout.fullRect(QPageLayout::Point)
      .marginsRemoved(
          {excess(margins.left()), excess(margins.top()), excess(margins.right()), excess(margins.bottom())});
}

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

}  // namespace

void print_pages(QPrinter& printer, const PagesForPaper& pages_for) {
  const QRectF area = sheet_area(printer.pageLayout());
  const std::unique_ptr<Pages> pages = pages_for(area.size());
  const std::vector<int> order = pages_to_print(pages->count(), printer);
  printer.setFullPage(true);
  QPainter painter;
  if (!painter.begin(&printer)) give_up_printing();
  painter.translate(area.topLeft() * printer.logicalDpiX() / kPointsInInch);
  for (const int& page : order) {
    if (&page != order.data() && !printer.newPage()) give_up_printing();
    paint_page(painter, *pages, page);
  }
  if (!painter.end() || printer.printerState() == QPrinter::Error) give_up_printing();
}

}  // namespace terrain
