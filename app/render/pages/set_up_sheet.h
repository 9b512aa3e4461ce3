#pragma once

#include <vector>
#include "app/render/pages/pages.h"
#include "app/render/pages/sheet_blocks.h"

namespace terrain {

/// The sheet that players set the table from: the map, a row for each piece, and what to fetch. It takes one page
/// unless the map would have to be too small for that.
class SetUpSheet : public Pages {
 public:
  SetUpSheet(Plan plan, QSizeF paper, Style style);

  [[nodiscard]] QSizeF paper() const override { return paper_; }
  [[nodiscard]] int count() const override { return count_; }
  void paint(QPainter& painter, int page) const override;

 private:
  struct Spot {
    int page = 0;
    Point at;
  };

  /// Sets blocks one under another from this spot, and returns where the next would go.
  Spot flow(const Blocks& blocks, Spot spot, const Block* on_each_page = nullptr);

  Plan plan_;
  QSizeF paper_;
  Style style_;
  /// A larger paper takes the same sheet, enlarged by this.
  double zoom_;
  /// The part of each page that is printed on, before it is enlarged.
  Box body_;
  int count_ = 1;
  std::vector<std::pair<Spot, Block>> placed_;
};

}  // namespace terrain
