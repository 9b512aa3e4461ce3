#include "app/export/pdf.h"

#include <QBuffer>
#include <QObject>
#include <QPdfWriter>
#include <utility>
#include "app/render/map/map_margins.h"
#include "app/render/map/map_sheet.h"
#include "app/render/pages/event_overview.h"
#include "app/render/pages/pages.h"
#include "app/render/paint/fast_paint.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/play/as_shown.h"

namespace terrain {
namespace {

Pages untitled_pages_of(const Plan& plan, const ExportOptions& options, QSizeF paper) {
  if (options.true_scale) return true_scale_pages(plan, paper, options.style);
  if (options.margins == Margins::Full) return set_up_sheet(plan, paper, options.style, options.overlay());
  const TableSize table = plan.board.table_size();
  return {map_page(options.map_of(plan), table.width >= table.height ? paper.transposed() : paper)};
}

[[noreturn]] void give_up_on_pdf() { throw FileError(QObject::tr("The PDF could not be made.").toStdString()); }

}  // namespace

Page map_page(const MapSheet& map, QSizeF paper) {
  return {paper, [map, paper](QPainter& painter) { map.paint(painter, QRectF({}, paper)); }};
}

Pages pages_of(const Plan& plan, const ExportOptions& options, QSizeF paper) {
  Pages pages = untitled_pages_of(plan, options, paper);
  // A file's properties give no title that its pages do not show.
  const bool is_bare = options.margins == Margins::None && !options.true_scale;
  pages.front().title = document_title(is_bare ? as_shown(plan) : plan);
  return pages;
}

void add_to_run(Pages& run, const Plan& plan, const ExportOptions& options, int to_come) {
  Pages pages = pages_of(plan, options, options.paper_size());
  check_page_count(run.size() + pages.size() +
                   (static_cast<std::size_t>(to_come) * (options.true_scale ? pages.size() : 1)));
  std::ranges::move(pages, std::back_inserter(run));
}

Pages pack_of(const Document& document, const ExportOptions& options, QSizeF paper, const PagesWatcher& watcher) {
  Pages pack = event_overview(document, paper, options.style);
  std::ranges::move(packing_lists(document, paper, options.style), std::back_inserter(pack));
  for (std::size_t table = 0; table < document.tables.size(); ++table) {
    if (watcher) watcher(static_cast<double>(table) / static_cast<double>(document.tables.size()));
    std::ranges::move(pages_of(handed_out(document.table(table), document.event), options, paper),
                      std::back_inserter(pack));
  }
  pack.front().title = heading_of(document);
  return pack;
}

void paint_page(QPainter& painter, const Page& page) {
  const PainterScope scope(painter, {}, painter.device()->logicalDpiX() / kPointsInInch);
  page.paint(painter);
}

void check_page_count(std::size_t pages) {
  if (std::cmp_less_equal(pages, limits::kPdfPages)) return;
  throw ChoiceError(
      QObject::tr("That takes %1 pages, and the limit for one PDF is %2. Use larger paper or fewer boards.")
          .arg(pages)
          .arg(limits::kPdfPages)
          .toStdString());
}

QByteArray pdf_of(const Pages& pages, QPageSize::PageSizeId paper, const PagesWatcher& watcher) {
  check_page_count(pages.size());
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setCreator("Terrain Planner");
  pdf.setTitle(pages.at(0).title);
  QPainter painter;
  double done = 0;
  for (const Page& page : pages) {
    const bool is_wide = page.paper.width() > page.paper.height();
    pdf.setPageLayout({QPageSize(paper), is_wide ? QPageLayout::Landscape : QPageLayout::Portrait, {}});
    if (!(painter.isActive() ? pdf.newPage() : painter.begin(&pdf))) give_up_on_pdf();
    paint_page(painter, page);
    if (watcher) watcher(++done / static_cast<double>(pages.size()));
  }
  if (!painter.end()) give_up_on_pdf();
  return buffer.data();
}

}  // namespace terrain
