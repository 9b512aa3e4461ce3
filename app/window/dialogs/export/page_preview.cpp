#include "app/window/dialogs/export/page_preview.h"

#include <QEvent>
#include <QFontDatabase>
#include <QScrollBar>

#include "app/window/kit/layouts.h"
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
  setObjectName("preview");
  setAccessibleName(tr("Preview"));
  setMinimumSize(ems(*parent, 24), ems(*parent, 24));
  caption_->setObjectName("caption");
  caption_->setAlignment(Qt::AlignCenter);
  page_->setAccessibleName(tr("Page"));
  page_->setMaximum(0);
  zoom_->setCheckable(true);
  zoom_->setAutoDefault(false);
  scroller_->setFrameShape(QFrame::NoFrame);
  scroller_->setWidgetResizable(true);
  scroller_->setWidget(desk_);
  scroller_->installEventFilter(this);
  desk_->installEventFilter(this);
  new_column(
      {Stretched{scroller_}, page_, new_row({back_, Stretched{.widget = caption_, .is_centred = true}, on_, zoom_})},
      this)
      ->setContentsMargins({});
  connect(page_, &QSlider::valueChanged, this, &PagePreview::show_page);
  connect(zoom_, &QPushButton::toggled, this, &PagePreview::size_desk);
  QScrollBar* across = scroller_->horizontalScrollBar();
  connect(across, &QScrollBar::rangeChanged, across, [across](int /*least*/, int most) { across->setValue(most / 2); });
  connect(job_.get(), &Job::progressed, this, [this](int steps) {
    if (content_.pages.empty()) caption_->setText(tr("Laying out the pages, %1%").arg(100 * steps / Job::kSteps));
  });
  show_page();
}

QPushButton* PagePreview::new_turner(const QString& text, int by, Qt::Key key) {
  QPushButton* button = new_button(text, this);
  button->setAutoDefault(false);
  button->setShortcut(key);
  connect(button, &QPushButton::clicked, this, [this, by] { page_->setValue(page_->value() + by); });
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
  show_page();
  emit laid_out();
}

void PagePreview::show_page() {
  const bool has_several = page_->maximum() > 0;
  for (QWidget* part : std::initializer_list<QWidget*>{page_, back_, on_}) part->setVisible(has_several);
  back_->setEnabled(page_->value() > 0);
  on_->setEnabled(page_->value() < page_->maximum());
  zoom_->setEnabled(!content_.pages.empty());
  const bool shows_number = !content_.pages.empty() && content_.caption.isEmpty();
  caption_->setText(shows_number ? tr("Page %1 of %2").arg(page_->value() + 1).arg(page_->maximum() + 1)
                                 : content_.caption);
  const auto page = static_cast<std::size_t>(page_->value());
  picture_.set(page < content_.pages.size() ? std::bind_front(picture_of_page, content_.pages[page])
                                            : LazyPicture::Draw());
  desk_->update();
}

void PagePreview::size_desk() { desk_->setMinimumSize(scroller_->size() * (zoom_->isChecked() ? kPreviewZoom : 0)); }

void PagePreview::paint_desk() {
  const Theme theme = current_theme();
  QPainter painter(desk_);
  painter.fillRect(desk_->rect(), theme.stage);
  const QRect room = desk_->rect().adjusted(kDeskBorder, kDeskBorder, -kDeskBorder, -kDeskBorder);
  const QImage& image = picture_.within(room.size());
  if (image.isNull()) {
    painter.setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    painter.setPen(theme.text);
    painter.drawText(room, Qt::AlignLeft | Qt::AlignTop, content_.text);
    return;
  }
  QRect page({}, image.size().scaled(room.size(), Qt::KeepAspectRatio));
  page.moveCenter(room.center());
  painter.fillRect(page.adjusted(-1, -1, 1, 1), theme.line);
  painter.drawImage(page, image);
}

bool PagePreview::eventFilter(QObject* watched, QEvent* event) {
  if (watched == scroller_ && event->type() == QEvent::Resize) size_desk();
  if (watched == desk_ && event->type() == QEvent::Paint) paint_desk();
  return false;
}

}  // namespace terrain
