#pragma once

#include <QPainter>
#include <functional>
#include <vector>
#include "app/render/pages/pages.h"
#include "app/render/paint/style.h"
#include "app/render/paint/text_painter.h"

namespace terrain {

/// What is printed is measured in points, and made of blocks, between which a page may break.
struct Block {
  double height = 0;
  /// Paints from its top left corner.
  std::function<void(QPainter&)> paint;
  /// A heading never ends a page.
  bool is_heading = false;
};
using Blocks = std::vector<Block>;

double height_of(const Blocks& blocks);
/// Adds a block for each line of the text.
void add_lines(Blocks& blocks, const QString& text, const Lettering& lettering, double width, double leading);

Lettering set_in(Face face, double size, Style style);
void paint_rule(QPainter& painter, double y, double width, Style style);

/// The points that are left blank at each edge of an A4 page.
inline constexpr double kSheetMargin = 26;

/// Pages that blocks are set on one under another, with a credit at the foot of each.
class FlowedPages : public Pages {
 public:
  [[nodiscard]] QSizeF paper(int /*page*/) const override { return paper_; }
  [[nodiscard]] int count() const override { return count_; }
  void paint(QPainter& painter, int page) const override;

 protected:
  /// `part` stands before the page numbers, where the pages are one part of a longer document.
  FlowedPages(QSizeF paper, Style style, QString credit, QString part = {});

  struct Spot {
    int page = 0;
    Point at;
  };

  /// The part of each page that is printed on. A larger paper takes the same page, enlarged.
  [[nodiscard]] const Box& body() const { return body_; }
  /// Sets blocks from this spot on, and returns where the next would go.
  Spot flow(const Blocks& blocks, Spot spot, const Block* on_each_page = nullptr);
  /// The spot, or the top of the next page where blocks that fill less than half of one would be split.
  [[nodiscard]] Spot kept_together(const Blocks& blocks, Spot spot) const;

 private:
  QSizeF paper_;
  Style style_;
  QString credit_;
  QString part_;
  double zoom_;
  Box body_;
  int count_ = 1;
  std::vector<std::pair<Spot, Block>> placed_;
};

}  // namespace terrain
