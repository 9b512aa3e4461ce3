#pragma once

#include <vector>
#include "app/render/pages/pages.h"
#include "app/render/pages/sheet_blocks.h"

namespace terrain {

/// The points that are left blank at each edge of an A4 page.
inline constexpr double kSheetMargin = 26;

/// Pages that blocks are set on one under another, with a credit at the foot of each.
class FlowedPages : public Pages {
 public:
  [[nodiscard]] QSizeF paper() const override { return paper_; }
  [[nodiscard]] int count() const override { return count_; }
  void paint(QPainter& painter, int page) const override;

 protected:
  FlowedPages(QSizeF paper, Style style, QString credit);

  struct Spot {
    int page = 0;
    Point at;
  };

  /// The part of each page that is printed on. A larger paper takes the same page, enlarged.
  [[nodiscard]] const Box& body() const { return body_; }
  /// Sets blocks from this spot on, and returns where the next would go.
  Spot flow(const Blocks& blocks, Spot spot, const Block* on_each_page = nullptr);

 private:
  QSizeF paper_;
  Style style_;
  QString credit_;
  double zoom_;
  Box body_;
  int count_ = 1;
  std::vector<std::pair<Spot, Block>> placed_;
};

}  // namespace terrain
