#pragma once

#include <QFrame>

#include "app/window/board/board_requests.h"
#include "app/window/kit/length_edit.h"
#include "app/window/kit/theme.h"

namespace terrain {

/// A piece's size, direction and height, which stand beside it on the board and can be typed.
class PoseBar : public QFrame {
  Q_OBJECT

 public:
  PoseBar(BoardRequests& requests, QWidget* parent);

  /// It stands under `frame`, or over it where there is no room.
  void show_piece(const Piece& piece, const Unit& unit, const QRectF& frame);
  /// Gives the keys to the field that goes with the handle.
  void focus_on(Grip grip);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void take_side(LengthEdit& field, Inches side);
  void take_direction();
  void take_height();
  void show_values();

  BoardRequests& requests_;
  Piece piece_;
  Unit unit_;
  LengthEdit* width_ = new LengthEdit(tr("Width"), 0, {}, this);
  LengthEdit* depth_ = new LengthEdit(tr("Depth"), 0, {}, this);
  QLineEdit* direction_ = new QLineEdit(this);
  LengthEdit* height_ = new LengthEdit(tr("Height"), 0, {}, this);
  QLabel* point_ = new_label("small", this);
};

}  // namespace terrain
