#pragma once

#include <QFrame>
#include <QLabel>

#include "app/window/state/suggestion_model.h"

namespace terrain {

/// One of the suggestions on show. Pointing at it previews it, and the chosen one has the buttons.
class SuggestionCard : public QFrame {
  Q_OBJECT

 public:
  SuggestionCard(SuggestionModel& suggestion_model, std::size_t index, QWidget* parent);

 protected:
  bool event(QEvent* event) override;

 private:
  void refresh();

  SuggestionModel& suggestion_model_;
  std::size_t index_;
  QLabel* what_;
  QLabel* detail_;
  QWidget* buttons_;
};

}  // namespace terrain
