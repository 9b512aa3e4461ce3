#pragma once

#include "app/render/map/map_sheet.h"
#include "app/render/pages/pages.h"

namespace terrain {

/// The table alone, as large as fits on one page.
class BarePage : public Pages {
 public:
  BarePage(const Plan& plan, QSizeF paper, Style style, Overlay overlay)
      : map_(plan, true, style, overlay),
        paper_(plan.board.table.width >= plan.board.table.height ? paper.transposed() : paper) {}

  [[nodiscard]] QSizeF paper() const override { return paper_; }
  [[nodiscard]] int count() const override { return 1; }
  void paint(QPainter& painter, int /*page*/) const override { map_.paint(painter, QRectF({}, paper_)); }

 private:
  MapSheet map_;
  QSizeF paper_;
};

}  // namespace terrain
