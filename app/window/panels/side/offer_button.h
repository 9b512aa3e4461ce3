#pragma once

#include <QPushButton>

#include "core/board/board.h"

namespace terrain {

/// One of a player's choices. One that decides the whole table has a small map of it, and says what it would mean.
class OfferButton : public QPushButton {
  Q_OBJECT

 public:
  explicit OfferButton(QWidget* parent);

  /// `table` is null for a plain choice.
  void show_offer(const QString& label, const QString& detail, const Board* table, bool is_chosen);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QString label_;
  std::optional<Board> table_;
  QImage map_;
};

}  // namespace terrain
