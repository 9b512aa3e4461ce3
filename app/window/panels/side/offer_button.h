#pragma once

#include <QPushButton>

#include "app/window/kit/lazy_picture.h"
#include "core/board/board.h"
#include "core/plan/prompt.h"

namespace terrain {

/// One of a player's choices. One that decides the whole table has a small map of it, and says what it would mean.
class OfferButton : public QPushButton {
  Q_OBJECT

 public:
  explicit OfferButton(QWidget* parent);

  /// `table` is null for a plain choice, and until it has been worked out.
  void show_offer(const Offer& offer, const Board* table, bool is_chosen);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QString label_;
  std::optional<Board> table_;
  LazyPicture map_{*this};
  bool shows_table_ = false;
};

}  // namespace terrain
