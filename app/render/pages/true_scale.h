#pragma once

#include <QPainter>

#include "app/render/pages/pages.h"
#include "app/render/paint/style.h"
#include "core/plan/plan.h"

namespace terrain {

/// The table at 1:1, over as many overlapping pages as it takes, after an index page.
class TrueScale : public Pages {
 public:
  /// The paper is turned the way that needs fewest pages.
  TrueScale(Plan plan, QSizeF paper, Style style);

  [[nodiscard]] QSizeF paper(int /*page*/) const override { return paper_ * kPointsInInch; }
  [[nodiscard]] int count() const override { return 1 + (tiles_.columns * tiles_.rows); }
  void paint(QPainter& painter, int page) const override;

 private:
  /// The part of the table that a page is trimmed to.
  [[nodiscard]] Box part_of(Square tile) const;
  void paint_table(QPainter& painter) const;
  void paint_index(QPainter& painter) const;
  void paint_tile(QPainter& painter, Square tile) const;
  void paint_footer(QPainter& painter, const QString& name, const QString& words) const;

  Plan plan_;
  Style style_;
  /// In inches.
  QSizeF paper_;
  Grid tiles_;
};

}  // namespace terrain
