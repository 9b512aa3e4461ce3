#include "app/window/dialogs/underlay/underlay_dialog.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QMouseEvent>
#include <QPainter>
#include <array>

#include "app/window/kit/fields.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "app/window/kit/tr.h"

namespace terrain {
namespace {

/// Shows a picture with a frame on it, whose margins are those of four fields. A drag draws the frame, or moves the
/// corner that it starts on.
class CropView : public QWidget {
 public:
  CropView(QImage picture, QWidget* parent) : QWidget(parent), picture_(std::move(picture)) {
    with_name(this, "crop", tr("The picture, with the table marked"));
    setCursor(Qt::CrossCursor);
    const std::array names{tr("Left margin"), tr("Top margin"), tr("Right margin"), tr("Bottom margin")};
    for (std::size_t side = 0; side < margins.size(); ++side) {
      QDoubleSpinBox* margin = margins.at(side) = with_name(new QDoubleSpinBox(parent), "", names.at(side));
      margin->setRange(0, 98);
      margin->setDecimals(2);
      margin->setSingleStep(0.25);
      margin->setSuffix("%");
      connect(margin, &QDoubleSpinBox::valueChanged, this, qOverload<>(&QWidget::update));
    }
  }

  void turn() {
    picture_ = picture_.transformed(QTransform().rotate(90));
    set_frame({0, 0, 1, 1});
    update();
  }

  [[nodiscard]] QImage cropped() const {
    const QRect part = frame_in(picture_.rect()).toRect();
    return picture_.copy({part.topLeft(), part.size().expandedTo({1, 1})});
  }

  /// Left, top, right and bottom.
  std::array<QDoubleSpinBox*, 4> margins{};

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(shown(), picture_);
    const QRectF frame = frame_in(shown());
    for (const QRect& part : QRegion(shown().toRect()) - frame.toRect()) painter.fillRect(part, QColor(0, 0, 0, 130));
    painter.setPen(QPen(current_theme().accent, 2));
    painter.drawRect(frame);
    painter.setBrush(Qt::white);
    for (const QPointF corner : QPolygonF(frame)) painter.drawEllipse(corner, 0.35 * em(*this), 0.35 * em(*this));
  }

  void mousePressEvent(QMouseEvent* event) override {
    fixed_ = share_at(event->position());
    const QRectF frame = frame_in(shown());
    for (const QPointF corner : QPolygonF(frame)) {
      if ((corner - event->position()).manhattanLength() < 1.2 * em(*this))
        fixed_ = share_at((frame.center() * 2) - corner);
    }
  }

  void mouseMoveEvent(QMouseEvent* event) override {
    constexpr double kLeastShare = 0.05;
    const QRectF frame = QRectF(fixed_, share_at(event->position())).normalized();
    if (std::min(frame.width(), frame.height()) > kLeastShare) set_frame(frame);
  }

 private:
  [[nodiscard]] QRectF shown() const {
    QRectF place({}, QSizeF(picture_.size()).scaled(size() - QSize(ems(*this, 1), ems(*this, 1)), Qt::KeepAspectRatio));
    place.moveCenter(QRectF(rect()).center());
    return place;
  }

  [[nodiscard]] QPointF share_at(QPointF place) const {
    const QRectF whole = shown();
    return {std::clamp((place.x() - whole.left()) / whole.width(), 0.0, 1.0),
            std::clamp((place.y() - whole.top()) / whole.height(), 0.0, 1.0)};
  }

  [[nodiscard]] QRectF frame_in(const QRectF& whole) const {
    const auto inset = [&](std::size_t side) {
      return margins.at(side)->value() / 100 * (side % 2 == 0 ? whole.width() : whole.height());
    };
    return whole.adjusted(inset(0), inset(1), -inset(2), -inset(3)).normalized();
  }

  void set_frame(const QRectF& shares) {
    const std::array insets{shares.left(), shares.top(), 1 - shares.right(), 1 - shares.bottom()};
    for (std::size_t side = 0; side < margins.size(); ++side) margins.at(side)->setValue(100 * insets.at(side));
  }

  QImage picture_;
  /// The corner of the frame that stays put during a drag, in shares of the picture.
  QPointF fixed_;
};

}  // namespace

std::optional<QImage> ask_for_table_in(const QImage& picture, QWidget& window) {
  QDialog dialog(&window);
  dialog.setWindowTitle(tr("Trace a picture"));
  auto* view = new CropView(picture, &dialog);
  QBoxLayout* row = new_row({});
  const std::array names{tr("&Left"), tr("&Top"), tr("&Right"), tr("&Bottom")};
  for (std::size_t side = 0; side < names.size(); ++side) {
    auto* label = new QLabel(names.at(side), &dialog);
    label->setBuddy(view->margins.at(side));
    add_parts(*row, {label, view->margins.at(side)});
  }
  add_parts(*row, {Stretched{}, new_tool(tr("T&urn it"), &dialog, [view] { view->turn(); })});
  QDialogButtonBox* buttons = new_close_button(dialog, QDialogButtonBox::Cancel);
  QObject::connect(add_primary_button(*buttons, tr("Lay it on the table")), &QPushButton::clicked, &dialog,
                   &QDialog::accept);
  new_column(
      {new_label("quiet", &dialog,
                 tr("Drag from one corner of the table in the picture to the opposite corner. That part is scaled to "
                    "your table. It is saved with the plan, and is never printed or exported.")),
       Stretched{view}, row, buttons},
      &dialog);
  fit_dialog(dialog, window, 58, 46);
  return dialog.exec() == QDialog::Accepted ? std::optional(view->cropped()) : std::nullopt;
}

}  // namespace terrain
