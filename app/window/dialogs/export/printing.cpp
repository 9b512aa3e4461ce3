#include "app/window/dialogs/export/printing.h"

#include <QPrinter>
#include <algorithm>
#include <deque>

#include "app/export/pdf.h"
#include "app/render/pages/set_up_sheet.h"
#include "core/base/errors.h"

namespace terrain {
namespace {

struct SheetPage {
  const SetUpSheet* sheet;
  int page;
};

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
std::vector<SheetPage> pages_to_print(const std::deque<SetUpSheet>& sheets, const QPrinter& printer) {
  const bool has_range = printer.printRange() == QPrinter::PageRange && !printer.pageRanges().isEmpty();
  std::vector<SheetPage> wanted;
  int number = 0;
  for (const SetUpSheet& sheet : sheets) {
    for (int page = 0; page < sheet.count(); ++page) {
      ++number;
      if (!has_range || printer.pageRanges().contains(number)) wanted.push_back({&sheet, page});
    }
  }
  if (wanted.empty())
    throw ChoiceError(QObject::tr("Nothing was printed, as the last page is %1.").arg(number).toStdString());
  if (printer.pageOrder() == QPrinter::LastPageFirst) std::ranges::reverse(wanted);
  const auto copies = static_cast<std::size_t>(printer.supportsMultipleCopies() ? 1 : std::max(1, printer.copyCount()));
  std::vector<SheetPage> all(wanted.size() * copies);
  for (std::size_t index = 0; index < all.size(); ++index)
    all[index] = wanted[printer.collateCopies() ? index % wanted.size() : index / copies];
  return all;
}

[[noreturn]] void give_up_printing() {
  throw FileError(
      QObject::tr("The printer did not take the page. Check it, or export a PDF and print that.").toStdString());
}

}  // namespace

void print_sheets(QPrinter& printer, const std::vector<Plan>& plans, const ExportOptions& options) {
  const QRectF area = sheet_area(printer.pageLayout());
  std::deque<SetUpSheet> sheets;
  for (const Plan& plan : plans)
    sheets.emplace_back(in_unit(plan, options), area.size(), options.style, options.overlay());
  const std::vector<SheetPage> pages = pages_to_print(sheets, printer);
  printer.setFullPage(true);
  QPainter painter;
  if (!painter.begin(&printer)) give_up_printing();
  painter.translate(area.topLeft() * printer.logicalDpiX() / kPointsInInch);
  for (const SheetPage& each : pages) {
    if (&each != pages.data() && !printer.newPage()) give_up_printing();
    paint_page(painter, *each.sheet, each.page);
  }
  if (!painter.end() || printer.printerState() == QPrinter::Error) give_up_printing();
}

}  // namespace terrain
