#pragma once

#include <QWidget>
#include <optional>
#include "core/analysis/odds.h"

namespace terrain {

/// A bar for each size of the larger gap, with those within the largest allowed gap picked out.
class OddsChart : public QWidget {
 public:
  explicit OddsChart(QWidget* parent);

  /// With no odds it shows the reason.
  void show_odds(const std::optional<Odds>& odds, int max_gap, const QString& reason);
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::optional<Odds> odds_;
  int max_gap_ = 0;
};

}  // namespace terrain
