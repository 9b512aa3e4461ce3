#include "app/window/dialogs/export/page_preview.h"

#include <QFontDatabase>
#include <QScrollBar>
#include <cmath>

#include "app/window/kit/on_event.h"
#include "core/base/errors.h"

namespace terrain {
namespace {

constexpr int kDeskBorder = 14;
constexpr double kPreviewZoom = 2.5;

QImage picture_of_page(const Page& page, QSize room) {
  constexpr int kSharpEnough = 1400;
  const QSizeF paper = page.paper;
  const QSize size = paper.scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
  // Small print reads better when it is drawn large and then reduced.
  QImage image(size * (std::max(size.width(), size.height()) < kSharpEnough ? 2 : 1), QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  painter.scale(image.width() / paper.width(), image.width() / paper.width());
  page.paint(painter);
  painter.end();
  return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace

PagePreview::PagePreview(QWidget* parent) : QWidget(parent) {
  with_name(this, "preview", tr("Preview"));
  setMinimumSize(ems(*parent, 24), ems(*parent, 24));
  caption_->setAlignment(Qt::AlignCenter);
  page_->setMaximum(0);
  zoom_->setCheckable(true);
  // The arrows scroll a page that is zoomed.
  scroller_->setFocusPolicy(Qt::StrongFocus);
  new_column({Stretched{scroller_}, page_,
              new_row({back_, Stretched{.widget = caption_, .is_centred = true}, on_, view_, zoom_})},
             this)
      ->setContentsMargins({});
  const auto size_desk = [this] { desk_->setMinimumSize(scroller_->size() * (zoom_->isChecked() ? kPreviewZoom : 0)); };
  on_event(*scroller_, QEvent::Resize, size_desk);
  on_event(*desk_, QEvent::Paint, [this] { paint_desk(); });
  connect(zoom_, &QPushButton::toggled, this, size_desk);
  connect(page_, &QSlider::valueChanged, this, &PagePreview::show_pages);
  connect(view_, &QComboBox::currentIndexChanged, this, &PagePreview::show_pages);
  QScrollBar* across = scroller_->horizontalScrollBar();
  connect(across, &QScrollBar::rangeChanged, across, [across](int /*least*/, int most) { across->setValue(most / 2); });
  connect(job_.get(), &Job::progressed, this, [this](int steps) {
    if (content_.pages.empty()) caption_->setText(tr("Laying out the pages, %1%").arg(100 * steps / Job::kSteps));
  });
  show_pages();
}

QPushButton* PagePreview::new_turner(const QString& text, int by, Qt::Key key) {
  QPushButton* button = new_tool(text, this, [this, by] { page_->setValue(page_->value() + (by * at_a_time())); });
  button->setShortcut(key);
  return button;
}

void PagePreview::show_content(LayOut lay_out) {
  const auto work = [lay_out = std::move(lay_out)](const Progress& progress) {
    Content content;
    try {
      lay_out(content, progress);
    } catch (const UserError& error) {
      content.caption = QString::fromUtf8(error.what());
      content.is_possible = false;
    }
    return content;
  };
  job_->start(work, std::bind_front(&PagePreview::take, this));
}

void PagePreview::refuse(const QString& reason) {
  job_->cancel();
  take({content_.pages, content_.text, reason, false});
}

void PagePreview::take(Content content) {
  content_ = std::move(content);
  page_->setMaximum(std::max(0, static_cast<int>(content_.pages.size()) - 1));
  show_pages();
  emit laid_out();
}

int PagePreview::at_a_time() const {
  return std::array{1, 2, page_->maximum() + 1}.at(static_cast<std::size_t>(view_->currentIndex()));
}

void PagePreview::show_pages() {
  const auto count = static_cast<int>(content_.pages.size());
  const int first = page_->value() - (page_->value() % at_a_time());
  const int last = std::min(first + at_a_time(), count);
  for (QWidget* part : std::initializer_list<QWidget*>{page_, back_, on_}) part->setVisible(count > at_a_time());
  view_->setVisible(count > 1);
  back_->setEnabled(first > 0);
  on_->setEnabled(last < count);
  zoom_->setEnabled(count > 0);
  const QString numbers = last > first + 1 ? tr("Pages %1 to %2 of %3").arg(first + 1).arg(last).arg(count)
                                           : tr("Page %1 of %2").arg(last).arg(count);
  caption_->setText(count > 0 && content_.caption.isEmpty() ? numbers : content_.caption);
  drawing_->cancel();
  shown_.assign(content_.pages.begin() + first, content_.pages.begin() + last);
  pictures_.resize(shown_.size());
  pixels_ = {};
  desk_->update();
}

void PagePreview::draw_pages(QSize pixels) {
  if (std::exchange(pixels_, pixels) == pixels) return;
  drawing_->start([this, pages = shown_, pixels](const Progress& progress) {
    for (std::size_t page = 0; page < pages.size(); ++page) {
      progress.post([this, page, picture = picture_of_page(pages[page], pixels)] {
        pictures_.at(page) = picture;
        desk_->update();
      });
    }
  });
}

void PagePreview::paint_desk() {
  const Theme theme = current_theme();
  QPainter painter(desk_);
  painter.fillRect(desk_->rect(), theme.stage);
  const QRect room = desk_->rect().adjusted(kDeskBorder, kDeskBorder, -kDeskBorder, -kDeskBorder);
  if (shown_.empty()) {
    painter.setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    painter.setPen(theme.text);
    painter.drawText(room, Qt::AlignLeft | Qt::AlignTop, content_.text);
    return;
  }
  // There are as many columns as make each cell about the shape of the paper.
  const int cells = std::min(at_a_time(), page_->maximum() + 1);
  const QSizeF paper = shown_.front().paper;
  const double fitting = std::sqrt(cells * room.width() * paper.height() / (room.height() * paper.width()));
  const int columns = cells <= 2 ? cells : std::clamp(qRound(fitting), 1, cells);
  const QSize cell(room.width() / columns, room.height() / ((cells + columns - 1) / columns));
  const QSize largest = cell * (cells > 1 ? 0.96 : 1);
  draw_pages(largest * devicePixelRatioF());
  for (int place = 0; place < std::ssize(shown_); ++place) {
    const QImage& picture = pictures_[static_cast<std::size_t>(place)];
    const QSize shape = picture.isNull() ? shown_[static_cast<std::size_t>(place)].paper.toSize() : picture.size();
    QRect page({}, shape.scaled(largest, Qt::KeepAspectRatio));
    page.moveCenter(
        QRect(room.topLeft() + QPoint(place % columns * cell.width(), place / columns * cell.height()), cell).center());
    painter.fillRect(page.adjusted(-1, -1, 1, 1), theme.line);
    painter.drawImage(page, picture);
  }
}

}  // namespace terrain
