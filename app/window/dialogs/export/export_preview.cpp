#include "app/window/dialogs/export/export_preview.h"

#include <QFontDatabase>
#include <QPainter>
#include <QtConcurrentRun>
#include <utility>
#include "app/export/pdf.h"
#include "app/render/map/map_sheet.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/theme.h"
#include "core/base/errors.h"
#include "core/base/text.h"

namespace terrain {
namespace {

constexpr int kPreviewBorder = 14;

QImage blank_page(QSizeF shape, QSize room) {
  QImage image(shape.scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
  image.fill(Qt::white);
  return image;
}

void preview_page(ExportPreview::Result& result, const Pages& pages, int page, QSize room) {
  page = std::min(page, pages.count() - 1);
  result.image = blank_page(pages.paper(page), room);
  QPainter painter(&result.image);
  painter.scale(result.image.width() / pages.paper(page).width(), result.image.width() / pages.paper(page).width());
  pages.paint(painter, page);
  result.pages = pages.count();
  result.caption = to_qt(counted(static_cast<std::size_t>(pages.count()), "page"));
  check_page_count(pages.count());
}

void preview_pages(ExportPreview::Result& result, const Plan& plan, const ExportChoices& choices, QSize room) {
  preview_page(result, *pages_of(plan, choices.options_for(plan), choices.options.paper_size()), 0, room);
  if (choices.product == Product::Sheet && choices.boards > 1) {
    result.caption =
        ExportPreview::tr("This board, then %1 more from the seeds that follow, each balanced").arg(choices.boards - 1);
  }
}

void preview_picture(ExportPreview::Result& result, const Plan& plan, const ExportOptions& options, QSize room) {
  const MapSheet sheet(plan, options.margins, options.style, options.overlay());
  result.image = blank_page(to_qt(sheet.extent()).size(), room);
  QPainter painter(&result.image);
  sheet.paint(painter, result.image.rect());
  const QSize size = picture_size(plan, options);
  result.caption = ExportPreview::tr("%1 × %2 pixels. It holds the plan too, so File ▸ Open reads it.")
                       .arg(size.width())
                       .arg(size.height());
}

ExportPreview::Result preview_of(const std::function<void(ExportPreview::Result&, QSize)>& draw, QSize room) {
  ExportPreview::Result result;
  try {
    draw(result, room);
  } catch (const UserError& error) {
    result.caption = QString::fromUtf8(error.what());
    result.is_possible = false;
  }
  return result;
}

}  // namespace

ExportPreview::ExportPreview(QWidget* parent) : QWidget(parent) {
  setObjectName("preview");
  setAccessibleName(tr("Preview"));
  connect(&drawing_, &QFutureWatcherBase::finished, this, [this] {
    shown_ = drawing_.result();
    is_drawing_ = false;
    if (std::exchange(is_stale_, false)) draw_again();
    update();
    emit drawn();
  });
}

void ExportPreview::show_export(const Plan& plan, const ExportChoices& choices) {
  draw_ = [shared = Shared(plan), choices](Result& result, QSize room) {
    if (choices.format() == Format::Csv) {
      result.text = QString::fromUtf8(encoded(*shared, Format::Csv, {})).remove('\r');
    } else if (choices.format() == Format::Pdf) {
      preview_pages(result, *shared, choices, room);
    } else {
      preview_picture(result, *shared, choices.options_for(*shared), room);
    }
  };
  draw_again();
}

void ExportPreview::show_pack(const Document& document, const ExportOptions& options, int page) {
  draw_ = [shared = Shared(document), options, page](Result& result, QSize room) {
    preview_page(result, *pack_of(*shared, options, options.paper_size()), page, room);
  };
  draw_again();
}

void ExportPreview::draw_again() {
  is_stale_ = is_drawing_;
  if (is_drawing_ || !draw_) return;
  is_drawing_ = true;
  // Small print reads better when it is drawn large and then reduced.
  drawing_.setFuture(QtConcurrent::run(preview_of, draw_, size() * std::max(2.0, devicePixelRatioF())));
}

void ExportPreview::resizeEvent(QResizeEvent* /*event*/) { draw_again(); }

void ExportPreview::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme = current_theme();
  QPainter painter(this);
  painter.fillRect(rect(), theme.stage);
  const QRect room = rect().adjusted(kPreviewBorder, kPreviewBorder, -kPreviewBorder, -kPreviewBorder);
  if (shown_.image.isNull()) {
    painter.setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    painter.setPen(theme.text);
    painter.drawText(room, Qt::AlignLeft | Qt::AlignTop, shown_.text);
    return;
  }
  QRect page({}, shown_.image.size().scaled(room.size(), Qt::KeepAspectRatio));
  page.moveCenter(room.center());
  painter.fillRect(page.adjusted(-1, -1, 1, 1), theme.line);
  painter.drawImage(
      page, shown_.image.scaled(page.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

}  // namespace terrain
