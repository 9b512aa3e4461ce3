#include "app/render/pages/flowed_pages.h"

#include <QObject>
#include <algorithm>
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"

namespace terrain {
namespace {

constexpr double kA4Width = 595;

constexpr double kCreditLine = 12;

double zoom_for(QSizeF paper) {
  const double zoom = std::min(paper.width(), paper.height()) / kA4Width;
  // Letter is a little wider than A4 but shorter, and has no room to spare.
  return zoom > 1 && zoom < 1.1 ? 1 : zoom;
}

}  // namespace

FlowedPages::FlowedPages(QSizeF paper, Style style, QString credit, QString part)
    : paper_(paper),
      style_(style),
      credit_(std::move(credit)),
      part_(std::move(part)),
      zoom_(zoom_for(paper)),
      body_(Box{0, 0, paper.width() / zoom_, (paper.height() / zoom_) - kCreditLine}.grown(-kSheetMargin)) {}

FlowedPages::Spot FlowedPages::flow(const Blocks& blocks, Spot spot, const Block* on_each_page) {
  constexpr double kRoomUnderHeading = 9;
  const auto set = [&](const Block& block) {
    placed_.emplace_back(spot, block);
    spot.at.y += block.height;
    count_ = std::max(count_, spot.page + 1);
  };
  for (const Block& block : blocks) {
    if (spot.at.y + block.height + (block.is_heading ? kRoomUnderHeading : 0) > body_.bottom + 0.5 &&
        spot.at.y > body_.top) {
      spot = {spot.page + 1, {spot.at.x, body_.top}};
      if (on_each_page != nullptr && on_each_page != &block) set(*on_each_page);
    }
    set(block);
  }
  return spot;
}

FlowedPages::Spot FlowedPages::kept_together(const Blocks& blocks, Spot spot) const {
  const bool is_split = spot.at.y + height_of(blocks) > body_.bottom && height_of(blocks) < body_.height() / 2;
  return is_split ? Spot{spot.page + 1, {body_.left, body_.top}} : spot;
}

void FlowedPages::paint(QPainter& painter, int page) const {
  const PainterScope scope(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(zoom_, zoom_);
  for (const auto& [spot, block] : placed_) {
    if (spot.page != page) continue;
    const PainterScope in_block(painter);
    painter.translate(to_qt(spot.at));
    block.paint(painter);
  }
  const double y = body_.bottom + kCreditLine - 2;
  const QColor quiet = in_style(palette::kQuietLettering, style_);
  paint_text(painter, credit_, {body_.left, y}, {Face::Italic, 8.5, quiet, false}, Qt::AlignLeft);
  if (count_ > 1) {
    const QString number =
        part_.isEmpty()
            ? QObject::tr("Page %1 of %2").arg(page + 1).arg(count_)
            : QObject::tr("%1, page %2 of %3").arg(part_, QString::number(page + 1), QString::number(count_));
    paint_text(painter, number, {body_.right, y}, {Face::Plain, kSmallestPrint, quiet, false}, Qt::AlignRight);
  }
}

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
