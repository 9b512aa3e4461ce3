#pragma once

#include <QAbstractButton>
#include <optional>

#include "app/window/kit/lazy_picture.h"
#include "core/board/piece.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// A button with a piece's picture and name, which can also be dragged away.
class PieceTile : public QAbstractButton {
  Q_OBJECT

 public:
  PieceTile(const TerrainKind& kind, const PieceType& type, std::string ground, QWidget* parent);

  [[nodiscard]] const PieceChoice& choice() const { return choice_; }
  [[nodiscard]] bool is_current() const { return is_current_; }
  /// `is_current` marks it as the selected piece. `left` is how many more a collection has.
  void show_state(bool is_current, std::optional<int> left);

 signals:
  /// The pointer or the keyboard has come to it, or has left it.
  void considered(bool is_considered);
  void dragged_to(const QPoint& where);
  void dropped();

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  PieceChoice choice_;
  Piece piece_;
  LazyPicture picture_{*this};
  bool is_current_ = false;
  std::optional<int> left_;

  bool is_dragged_ = false;
};

}  // namespace terrain
