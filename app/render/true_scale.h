#pragma once

#include <QPainter>

#include "core/plan/plan.h"

namespace terrain {

/// The table at 1:1, over as many overlapping pages as it takes, after an index page.
class TrueScale {
 public:
  /// `paper` is the whole page in inches, either way round.
  TrueScale(Plan plan, QSizeF paper);

  /// The way round that needs fewest pages.
  [[nodiscard]] QSizeF paper() const { return paper_; }
  [[nodiscard]] int page_count() const { return 1 + (tiles_.columns * tiles_.rows); }
  /// Paints in inches from the corner of the paper. Page 0 is the index.
  void paint(QPainter& painter, int page) const;

 private:
  /// The part of the table that a page is trimmed to.
  [[nodiscard]] Box part_of(Square tile) const;
  void paint_index(QPainter& painter) const;
  void paint_tile(QPainter& painter, Square tile) const;
  void paint_footer(QPainter& painter, const QString& name, const QString& words) const;

  Plan plan_;
  QSizeF paper_;
  Grid tiles_;
};

}  // namespace terrain
