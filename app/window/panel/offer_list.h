#pragma once

#include <QPushButton>

#include "app/window/state/question.h"

namespace terrain {

/// A player's choices, with the chosen one marked. Those that do not fit are in a menu at the end.
class OfferList : public QWidget {
  Q_OBJECT

 public:
  OfferList(Question& question, QWidget* parent);

 private:
  void refresh();

  Question& question_;
  std::vector<QPushButton*> buttons_;
  /// The offer that each button stands for.
  std::vector<std::size_t> shown_;
  QPushButton* more_;
};

}  // namespace terrain
