#pragma once

#include <QPainter>
#include <functional>
#include <vector>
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

}  // namespace terrain
