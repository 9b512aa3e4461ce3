#include "app/export/pdf.h"

#include <QObject>
#include "app/render/map/map_margins.h"
#include "app/render/map/map_sheet.h"
#include "app/render/pages/card_pages.h"
#include "app/render/pages/event_overview.h"
#include "app/render/pages/packing_list.h"
#include "app/render/pages/pages.h"
#include "app/render/pages/set_up_sheet.h"
#include "app/render/pages/true_scale.h"
#include "app/render/paint/fast_paint.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/play/as_shown.h"

namespace terrain {
namespace {

/// The map alone, as large as fits on one page.
class MapPage : public Pages {
 public:
  MapPage(const Plan& plan, QSizeF paper, Margins margins, Style style, Overlay overlay)
      : map_(plan, margins, style, overlay),
        paper_(plan.board.table_size().width >= plan.board.table_size().height ? paper.transposed() : paper) {}

  [[nodiscard]] QSizeF paper(int /*page*/) const override { return paper_; }
  [[nodiscard]] int count() const override { return 1; }
  void paint(QPainter& painter, int /*page*/) const override { map_.paint(painter, QRectF({}, paper_)); }

 private:
  MapSheet map_;
  QSizeF paper_;
};

[[noreturn]] void give_up_on_pdf() { throw FileError(QObject::tr("The PDF could not be made.").toStdString()); }

}  // namespace

std::unique_ptr<Pages> pages_of(const Plan& plan, const ExportOptions& options, QSizeF paper) {
  if (options.true_scale) return std::make_unique<TrueScale>(plan, paper, options.style);
  if (options.margins != Margins::Full)
    return std::make_unique<MapPage>(plan, paper, options.margins, options.style, options.overlay());
  return std::make_unique<SetUpSheet>(plan, paper, options.style, options.overlay());
}

std::unique_ptr<Pages> pack_of(const Document& document, const ExportOptions& options, QSizeF paper,
                               const std::function<void(double)>& watcher) {
  auto pack = std::make_unique<JoinedPages>();
  pack->add(std::make_unique<EventOverview>(document, paper, options.style));
  pack->add(std::make_unique<PackingList>(document, paper, options.style));
  for (std::size_t table = 0; table < document.tables.size(); ++table) {
    watcher(static_cast<double>(table) / static_cast<double>(document.tables.size()));
    pack->add(pages_of(handed_out(document.table(table), document.event), options, paper));
  }
  return pack;
}

void paint_page(QPainter& painter, const Pages& pages, int page) {
  const PainterScope scope(painter);
  const double scale = painter.device()->logicalDpiX() / kPointsInInch;
  painter.scale(scale, scale);
  pages.paint(painter, page);
}

void check_page_count(std::int64_t pages) {
  if (pages <= limits::kPdfPages) return;
  throw ChoiceError(
      QObject::tr("That takes %1 pages, and the limit for one PDF is %2. Use larger paper or fewer boards.")
          .arg(pages)
          .arg(limits::kPdfPages)
          .toStdString());
}

PdfPack::PdfPack(const ExportOptions& options) : options_(options), pdf_(&buffer_) {
  buffer_.open(QIODevice::WriteOnly);
  pdf_.setCreator("Terrain Planner");
}

void PdfPack::add(const Plan& plan, int to_come, const Watcher& watcher) {
  const std::unique_ptr<Pages> pages = pages_of(plan, options_, options_.paper_size());
  check_page_count(pages_ + pages->count() + (std::int64_t{to_come} * (options_.true_scale ? pages->count() : 1)));
  // A file's properties give no title that its pages do not show.
  const bool is_bare = options_.margins == Margins::None && !options_.true_scale;
  add_pages(*pages, document_title(is_bare ? as_shown(plan) : plan), watcher);
}

void PdfPack::add(const Document& document, const Watcher& watcher) {
  const std::unique_ptr<Pages> pages = pack_of(document, options_, options_.paper_size(), [&watcher](double /*share*/) {
    if (watcher) watcher(0);
  });
  check_page_count(pages->count());
  add_pages(*pages, heading_of(document), watcher);
}

void PdfPack::add_cards(const Plan& plan) {
  const CardPages cards(plan, QPageSize(options_.paper).size(QPageSize::Point));
  check_page_count(cards.count());
  add_pages(cards, QObject::tr("%1: cards to cut out").arg(QString::fromStdString(plan.info().name)), {});
}

void PdfPack::add_pages(const Pages& pages, const QString& title, const Watcher& watcher) {
  if (pages_ == 0) pdf_.setTitle(title);
  for (int page = 0; page < pages.count(); ++page) {
    const bool is_wide = pages.paper(page).width() > pages.paper(page).height();
    pdf_.setPageLayout({QPageSize(options_.paper), is_wide ? QPageLayout::Landscape : QPageLayout::Portrait, {}});
    if (!(pages_++ == 0 ? painter_.begin(&pdf_) : pdf_.newPage())) give_up_on_pdf();
    paint_page(painter_, pages, page);
    if (watcher) watcher((page + 1.0) / pages.count());
  }
}

QByteArray PdfPack::finish() {
  if (!painter_.end()) give_up_on_pdf();
  return buffer_.data();
}

}  // namespace terrain
