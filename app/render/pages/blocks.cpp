#include "app/render/pages/blocks.h"

#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"

namespace terrain {

Lettering set_in(Face face, double size, Style style) {
  return {face, size, in_style(palette::kLettering, style), false};
}

void paint_rule(QPainter& painter, double y, double width, Style style) {
  stroke_shape(painter, line_path(Polyline{{0, y}, {width, y}}), round_pen(in_style(palette::kFrame, style), 0.6));
}

void add_lines(Blocks& blocks, const QString& text, const Lettering& lettering, double width, double leading) {
  for (const QString& line : wrapped(text, lettering, width * 0.98)) {
    blocks.push_back(
        {leading, [=](QPainter& painter) { paint_text(painter, line, {0, leading / 2}, lettering, Qt::AlignLeft); }});
  }
}

double height_of(const Blocks& blocks) {
  double height = 0;
  for (const Block& block : blocks) height += block.height;
  return height;
}

}  // namespace terrain
