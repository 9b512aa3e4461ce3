#include "app/window/board/pose_bar.h"

#include <QKeyEvent>

#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "core/base/errors.h"
#include "core/geometry/compass.h"

namespace terrain {

PoseBar::PoseBar(BoardRequests& requests, QWidget* parent) : QFrame(parent), requests_(requests) {
  setObjectName("card");
  setAttribute(Qt::WA_NoMousePropagation);
  setCursor(Qt::ArrowCursor);
  width_->setObjectName("width");
  height_->setObjectName("height");
  height_->setToolTip(tr("A piece that you make taller than a model’s eyes blocks sight"));
  direction_->setObjectName("direction");
  direction_->setAccessibleName(tr("Direction"));
  direction_->setToolTip(tr("Degrees clockwise from north, or a point such as SW"));
  point_->setWordWrap(false);
  point_->setAlignment(Qt::AlignVCenter);
  QBoxLayout* row = new_row(
      {width_, new QLabel("×", this), depth_, 6, direction_, point_, 6, height_, new QLabel(tr("high"), this)}, this);
  row->setContentsMargins(4, 3, 6, 3);
  row->setSpacing(3);
  connect(width_, &QLineEdit::editingFinished, this, [this] { take_side(*width_, piece_.width); });
  connect(depth_, &QLineEdit::editingFinished, this, [this] { take_side(*depth_, piece_.depth); });
  connect(direction_, &QLineEdit::editingFinished, this, &PoseBar::take_direction);
  connect(height_, &QLineEdit::editingFinished, this, &PoseBar::take_height);
  hide();
}

void PoseBar::show_values() {
  const auto to_tenth = [this](Inches side) { return std::round(10 * side * unit_.per_inch) / 10 / unit_.per_inch; };
  width_->set_length(to_tenth(piece_.width), unit_);
  depth_->set_length(to_tenth(piece_.depth), unit_);
  height_->set_length(piece_.traits.height, unit_);
  direction_->setText(QString("%1°").arg(qRound(piece_.faces())));
  point_->setText(piece_.entrance ? tr("door %1").arg(to_qt(compass_point(piece_.faces()))) : "");
}

void PoseBar::show_piece(const Piece& piece, const Unit& unit, const QRectF& frame) {
  if (piece != piece_ || unit != unit_ || isHidden()) {
    piece_ = piece;
    unit_ = unit;
    show_values();
  }
  for (QLineEdit* field : findChildren<QLineEdit*>())
    field->setFixedWidth(ems(*this, unit.per_inch == 1 || field == direction_ ? 3.6 : 5));
  adjustSize();
  const int gap = ems(*this, 1.1);
  const QRect beside = frame.toRect();
  const int below = beside.bottom() + gap;
  move(std::max(0, std::min(beside.center().x() - (width() / 2), parentWidget()->width() - width())),
       below + height() <= parentWidget()->height() ? below : std::max(0, beside.top() - gap - height()));
  raise();
  show();
}

void PoseBar::focus_on(Grip grip) {
  QLineEdit* field = grip == Grip::Turn ? direction_ : width_;
  field->setFocus();
  field->selectAll();
}

void PoseBar::take_side(LengthEdit& field, Inches side) {
  constexpr Inches kShortest = 0.5;
  constexpr Inches kLongest = 36;
  if (!field.isModified()) return;
  field.setModified(false);
  try {
    emit requests_.asked(ResizePiece{piece_.id, field.length(kShortest, kLongest) / side});
  } catch (const ChoiceError& error) {
    emit requests_.objected(QString::fromUtf8(error.what()));
  }
  show_values();
}

void PoseBar::take_height() {
  if (!height_->isModified()) return;
  height_->setModified(false);
  try {
    emit requests_.asked(SetHeight{piece_.id, height_->length(0, kLargestPiece)});
  } catch (const ChoiceError& error) {
    emit requests_.objected(QString::fromUtf8(error.what()));
  }
  show_values();
}

void PoseBar::take_direction() {
  if (!direction_->isModified()) return;
  direction_->setModified(false);
  const std::optional<Degrees> way = parse_direction(direction_->text().toStdString());
  if (!way) emit requests_.objected(tr("Direction: type degrees from north, such as 45, or a point such as SW."));
  if (way && whole_degrees(*way) != piece_.faces())
    emit requests_.asked(RotatePiece{piece_.id, turn_between(piece_.faces(), *way)});
  show_values();
}

void PoseBar::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) show_values();
  if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
    parentWidget()->setFocus();
}

}  // namespace terrain
