#pragma once

#include "app/render/pages/pages.h"
#include "core/plan/plan.h"

namespace terrain {

/// A rule set's own cards, to cut out. Each page of faces is followed by its backs, for printing on both sides.
class CardPages : public Pages {
 public:
  /// Throws ChoiceError for a rule set that has none.
  CardPages(const Plan& plan, QSizeF paper);

  [[nodiscard]] QSizeF paper(int /*page*/) const override { return paper_; }
  [[nodiscard]] int count() const override;
  void paint(QPainter& painter, int page) const override;

 private:
  void paint_cutting_marks(QPainter& painter, const Box& all) const;

  std::vector<Tile> cards_;
  QString credit_;
  QSizeF paper_;
  Point size_;
  int columns_ = 1;
  int rows_ = 1;
};

}  // namespace terrain
