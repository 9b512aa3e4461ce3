#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "app/window/state/advice_model.h"

namespace terrain {

/// One piece of the model's advice. Pointing at it previews it, and only the chosen one has its detail and its buttons.
class AdviceCard : public QFrame {
  Q_OBJECT

 public:
  AdviceCard(AdviceModel& model, std::size_t index, QWidget* parent);

  /// It hides while the model has no advice at its index.
  void refresh();

 protected:
  bool event(QEvent* event) override;

 private:
  AdviceModel& model_;
  std::size_t index_;
  QLabel* caption_;
  QLabel* sentence_;
  QLabel* detail_;
  QWidget* buttons_;
  QPushButton* accept_;
  QPushButton* override_;
  QPushButton* ignore_;
  bool is_pointed_at_ = false;
};

}  // namespace terrain
