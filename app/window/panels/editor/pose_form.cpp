#include "app/window/panels/editor/pose_form.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <array>

#include "app/render/paint/paths.h"
#include "app/window/kit/fields.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/geometry/compass.h"

namespace terrain {
namespace {

/// In the order of their list.
constexpr std::array<Point, 5> kGaugedCorners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, 0}}};

}  // namespace

PoseForm::PoseForm(WindowParts& parts, QWidget* parent) : QWidget(parent), parts_(parts) {
  setObjectName("pose");
  width_->setObjectName("width");
  depth_->setObjectName("depth");
  height_->setObjectName("height");
  across_->setObjectName("across");
  down_->setObjectName("down");
  height_->setToolTip(tr("A piece that you make taller than a model’s eyes blocks sight"));
  with_name(angle_, "angle", tr("Angle"))
      ->setToolTip(tr("Degrees clockwise, or a point such as SW. For a building it is the way that the door faces."));
  corner_ = with_name(
      new_list({tr("Top left"), tr("Top right"), tr("Bottom left"), tr("Bottom right"), tr("Centre")}, 0, this),
      "corner", tr("The point that is measured to"));
  side_ = with_name(new_list({tr("from the left"), tr("from the right")}, 0, this), "side",
                    tr("The side edge that is measured from"));
  end_ = with_name(new_list({tr("from the top"), tr("from the bottom")}, 0, this), "end",
                   tr("The other edge that is measured from"));
  const auto word = [this](const QString& text) {
    QLabel* label = new_label("small", this, text);
    label->setWordWrap(false);
    label->setAlignment(Qt::AlignVCenter);
    return label;
  };
  QBoxLayout* size = packed(new_row({word(tr("Size")), Stretched{width_}, word("×"), Stretched{depth_}}), 3);
  QBoxLayout* stance =
      packed(new_row({word(tr("Angle")), Stretched{angle_}, word(tr("Height")), Stretched{height_}}), 3);
  auto* place = new QGridLayout;
  place->setSpacing(3);
  place->addWidget(corner_, 0, 0);
  for (const auto& [row, field, edge] : {std::tuple{0, across_, side_}, {1, down_, end_}}) {
    place->addWidget(field, row, 1);
    place->addWidget(edge, row, 2);
  }
  place->setColumnStretch(1, 1);
  packed(new_column({size, stance, place}, this), 3);
  for (QLineEdit* field : findChildren<QLineEdit*>()) {
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    type_over_on_focus(*field);
  }
  const std::array<QWidget*, 9> order{width_, depth_, angle_, height_, across_, down_, corner_, side_, end_};
  for (std::size_t next = 1; next < order.size(); ++next) setTabOrder(order.at(next - 1), order.at(next));

  for (QLineEdit* field : std::array<QLineEdit*, 6>{width_, depth_, angle_, height_, across_, down_})
    connect(field, &QLineEdit::editingFinished, this, [this, field] { take_typing(*field); });
  for (const QComboBox* list : {corner_, side_, end_}) {
    connect(list, &QComboBox::activated, this, [this] {
      is_gauged_ = is_gauge_chosen_ = true;
      show_values();
    });
  }
}

void PoseForm::take_typing(QLineEdit& field) {
  if (!field.isModified() || parts_.plan().board.find(piece_.id) == nullptr) return;
  field.setModified(false);
  try {
    const Action action = action_for(field);
    is_gauged_ = is_gauged_ || &field == across_ || &field == down_;
    parts_.editor.apply({action}, Motion::Instant);
  } catch (const ChoiceError& error) {
    emit parts_.board.requests().objected(QString::fromUtf8(error.what()));
  }
  show_values();
}

Action PoseForm::action_for(const QLineEdit& field) const {
  if (&field == angle_) return turning();
  if (&field == height_) return SetHeight{piece_.id, height_->length(0, kLargestPiece)};
  if (&field == width_) return resizing({width_->length(kShortestPlacedSide, kLongestPlacedSide), piece_.depth});
  if (&field == depth_) return resizing({piece_.width, depth_->length(kShortestPlacedSide, kLongestPlacedSide)});
  const Board& board = parts_.plan().board;
  Point reading = gauge().reading(piece_, board);
  if (&field == across_) reading.x = across_->length(0, board.table().width());
  if (&field == down_) reading.y = down_->length(0, board.table().height());
  return PlacePieces{PlacePieces::Verb::Move, {gauge().at_reading(piece_, reading, board)}};
}

Action PoseForm::resizing(Point sides) const {
  if (sides == rounded(Point{piece_.width, piece_.depth})) return placing(PlacePieces::Verb::Move, piece_);
  return placing(PlacePieces::Verb::Resize, resized(piece_, sides, parts_.plan().rules()));
}

Gauge PoseForm::gauge() const {
  return {side_->currentIndex() == 0 ? Edge::Left : Edge::Right, end_->currentIndex() == 0 ? Edge::Top : Edge::Bottom,
          kGaugedCorners.at(static_cast<std::size_t>(corner_->currentIndex()))};
}

Action PoseForm::placing(PlacePieces::Verb verb, const Piece& piece) const {
  const Board& board = parts_.plan().board;
  return PlacePieces{verb, {is_gauged_ ? gauge().at_reading(piece, gauge().reading(piece_, board), board) : piece}};
}

Action PoseForm::turning() const {
  const std::optional<Degrees> way = parse_direction(angle_->text().toStdString());
  if (!way) throw ChoiceError(tr("Angle: type degrees clockwise, such as 45, or a point such as SW.").toStdString());
  return placing(PlacePieces::Verb::Turn, turned({piece_}, turn_between(piece_.faces(), *way)).front());
}

void PoseForm::show_piece(const Piece& piece) {
  is_gauged_ = is_gauged_ && piece.id == piece_.id;
  piece_ = piece;
  if (!is_gauged_ && !is_gauge_chosen_) {
    const Gauge nearest = nearest_gauge(piece, parts_.plan().board);
    corner_->setCurrentIndex(static_cast<int>(find_in(kGaugedCorners, nearest.corner) - kGaugedCorners.data()));
    side_->setCurrentIndex(nearest.side == Edge::Left ? 0 : 1);
    end_->setCurrentIndex(nearest.end == Edge::Top ? 0 : 1);
  }
  show_values();
}

void PoseForm::show_values() {
  const Board& board = parts_.plan().board;
  const Point reading = gauge().reading(piece_, board);
  for (const auto& [field, length] : {std::pair{width_, piece_.width},
                                      {depth_, piece_.depth},
                                      {height_, piece_.traits.height},
                                      {across_, reading.x},
                                      {down_, reading.y}}) {
    if (field->isModified()) continue;
    field->set_length(length, board.unit);
    field->setCursorPosition(0);
  }
  if (!angle_->isModified()) angle_->setText(QString("%1°").arg(piece_.faces()));
  // The field that the keys have just come to is typed over.
  if (auto* field = qobject_cast<QLineEdit*>(focusWidget());
      field != nullptr && field->hasFocus() && !field->isModified())
    field->selectAll();
}

void PoseForm::take_keys() {
  width_->setFocus();
  width_->selectAll();
}

void PoseForm::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    for (QLineEdit* field : findChildren<QLineEdit*>()) field->setModified(false);
    show_values();
  }
  event->setAccepted(event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
  if (event->isAccepted()) parts_.board.setFocus();
}

}  // namespace terrain
