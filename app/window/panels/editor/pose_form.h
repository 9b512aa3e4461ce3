#pragma once

#include <QComboBox>
#include <QWidget>

#include "app/window/kit/length_edit.h"
#include "app/window/menus/window_parts.h"
#include "core/placement/by_hand/arranging.h"

namespace terrain {

/// The selected piece's size, angle, height and place, which can be typed.
class PoseForm : public QWidget {
  Q_OBJECT

 public:
  PoseForm(WindowParts& parts, QWidget* parent);

  void show_piece(const Piece& piece);
  void take_keys();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void take_typing(QLineEdit& field);
  /// What follows from the text of this field. Throws ChoiceError.
  [[nodiscard]] Action action_for(const QLineEdit& field) const;
  [[nodiscard]] Action resizing(Point sides) const;
  [[nodiscard]] Action placing(PlacePieces::Verb verb, const Piece& piece) const;
  [[nodiscard]] Action turning() const;
  [[nodiscard]] Gauge gauge() const;
  void show_values();

  WindowParts& parts_;
  Piece piece_;
  /// Players have typed or chosen how its place is measured, so that stays true as it is turned and resized.
  bool is_gauged_ = false;
  /// They have picked from the lists, which then stay as they are for the next piece.
  bool is_gauge_chosen_ = false;
  LengthEdit* width_ = new LengthEdit(tr("Width"), 0, {}, this);
  LengthEdit* depth_ = new LengthEdit(tr("Depth"), 0, {}, this);
  QLineEdit* angle_ = new QLineEdit(this);
  LengthEdit* height_ = new LengthEdit(tr("Height"), 0, {}, this);
  QComboBox* corner_ = nullptr;
  LengthEdit* across_ = new LengthEdit(tr("From the side edge"), 0, {}, this);
  QComboBox* side_ = nullptr;
  LengthEdit* down_ = new LengthEdit(tr("From the top or bottom edge"), 0, {}, this);
  QComboBox* end_ = nullptr;
};

}  // namespace terrain
