#pragma once

#include <QAbstractButton>

#include "app/window/kit/lazy_picture.h"
#include "app/window/menus/window_parts.h"

namespace terrain {

/// A button with a piece's picture and name, which adds the piece or can be dragged onto the board. Coming to it with
/// the pointer or the keyboard previews that.
class PieceTile : public QAbstractButton {
  Q_OBJECT

 public:
  PieceTile(WindowParts& parts, const TerrainKind& kind, const PieceType& type, QWidget* parent);

  [[nodiscard]] const PieceChoice& choice() const { return choice_; }
  [[nodiscard]] bool is_current() const { return is_current_; }
  /// `is_current` marks it as the selected piece. `left` is how many more a collection has.
  void show_state(bool is_current, std::optional<int> left);

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  WindowParts& parts_;
  PieceChoice choice_;
  Piece piece_;
  LazyPicture picture_{*this};
  bool is_current_ = false;
  std::optional<int> left_;

  bool is_dragged_ = false;
  /// It is being clicked with the mouse, and not by a key.
  bool is_under_pointer_ = false;
};

}  // namespace terrain
