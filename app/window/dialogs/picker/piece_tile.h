#pragma once

#include <QAbstractButton>
#include <QPixmap>
#include <optional>

#include "core/board/board.h"

namespace terrain {

/// A button with a piece's picture and name. With no piece it shows open ground.
class PieceTile : public QAbstractButton {
  Q_OBJECT

 public:
  PieceTile(std::optional<Piece> piece, const QString& name, std::string ground, QWidget* parent);

  /// Marks it as what the square holds now.
  void set_current(bool is_current);
  [[nodiscard]] QSize sizeHint() const override;

 signals:
  /// The pointer or the keyboard has come to it.
  void considered();

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool event(QEvent* event) override;

 private:
  [[nodiscard]] QPixmap picture(QSize size) const;

  std::optional<Piece> piece_;
  std::string ground_;
  QPixmap picture_;
  bool is_current_ = false;
};

}  // namespace terrain
