#pragma once

#include <QWidget>
#include <optional>

#include "core/analysis/balance/scores.h"

namespace terrain {

/// The gap between two opposite halves: a dot that leans towards the half that is ahead, over a band for the largest
/// allowed gap.
class GapGauge : public QWidget {
  Q_OBJECT

 public:
  /// `half` is the one at the left end.
  GapGauge(Half half, QWidget* parent);

  void show_gap(const Scores& scores, std::optional<Scores> proposed, int max_gap);
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Half half_;
  Scores scores_;
  std::optional<Scores> proposed_;
  int max_gap_ = 0;
};

}  // namespace terrain
