#pragma once

#include <QWidget>
#include <optional>

#include "core/balance/scores.h"

namespace terrain {

/// The gap between two opposite halves: a dot that leans towards the half that is ahead, over a band for the aim.
class GapGauge : public QWidget {
  Q_OBJECT

 public:
  /// `half` is the one at the left end.
  GapGauge(Half half, QWidget* parent);

  void show_gap(const Scores& scores, std::optional<Scores> proposed, int aim);
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Half half_;
  Scores scores_;
  std::optional<Scores> proposed_;
  int aim_ = 0;
};

}  // namespace terrain
