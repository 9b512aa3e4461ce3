#pragma once

#include <QWidget>

#include "core/play/step_view.h"

namespace terrain {

/// The cards, the die, the arrow or the piece of the last step.
class StepIllustration : public QWidget {
 public:
  explicit StepIllustration(QWidget* parent);

  /// `flipped` and `settled` run from 0 to 1 as the card turns over and the die tumbles.
  void show_props(const StepView& view, double flipped, double settled);
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void paint_hand(QPainter& painter, const std::vector<Card>& hand) const;

  StepView view_;
  double flipped_ = 1;
  double settled_ = 1;
};

}  // namespace terrain
