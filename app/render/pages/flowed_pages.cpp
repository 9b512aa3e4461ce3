#include "app/render/pages/flowed_pages.h"

#include <QObject>
#include <algorithm>

namespace terrain {
namespace {

constexpr double kA4Width = 595;
constexpr double kCreditLine = 12;

double zoom_for(QSizeF paper) {
  const double zoom = std::min(paper.width(), paper.height()) / kA4Width;
  // Letter is a little wider than A4 but shorter, and has no room to spare.
  return zoom > 1 && zoom < 1.1 ? 1 : zoom;
}

void paint_blocks(QPainter& painter, const Blocks& blocks, Point corner) {
  for (const Block& block : blocks) {
    const PainterScope scope(painter, QTransform::fromTranslate(corner.x, corner.y));
    if (block.drawing) block.drawing(painter);
    for (const PlacedText& text : block.texts) paint_text(painter, text.words, text.at, text.lettering, text.align);
    corner.y += block.height;
  }
}

}  // namespace

double height_of(const Blocks& blocks) {
  double height = 0;
  for (const Block& block : blocks) height += block.height;
  return height;
}

Block row_block(const QStringList& cells, const std::vector<TextColumn>& columns, double leading) {
  Block row{leading};
  for (qsizetype cell = 0; cell < cells.size(); ++cell) {
    const TextColumn& column = columns.at(static_cast<std::size_t>(cell));
    Point at{column.left + (column.align == Qt::AlignRight ? column.width : 0), 0};
    for (const QString& line : wrapped(cells[cell], column.lettering, column.width)) {
      row.texts.push_back({line, at + Point{0, leading / 2}, column.lettering, column.align});
      at.y += leading;
    }
    row.height = std::max(row.height, at.y);
  }
  return row;
}

FlowedPages::FlowedPages(QSizeF paper, Style style, const QString& title)
    : paper_(paper),
      style_(style),
      zoom_(zoom_for(paper)),
      body_(Box{0, 0, paper.width() / zoom_, (paper.height() / zoom_) - kCreditLine}.grown(-kSheetMargin)) {
  const Lettering words = lettering(Face::Plain, 10);
  running_head_ = {22, {{elided(title, words, width()), {0, 7}, words}}, rule(16)};
}

Blocks FlowedPages::lines(const QString& text, const Lettering& lettering, double leading) const {
  Blocks blocks;
  for (const QString& line : wrapped(text, lettering, width() * 0.98))
    blocks.push_back({leading, {{line, {0, leading / 2}, lettering}}});
  return blocks;
}

std::function<void(QPainter&)> FlowedPages::rule(double y, double thickness) const {
  return [line = line_path({0, y}, {width(), y}), pen = round_pen(in_style(palette::kFrame, style_), thickness)](
             QPainter& painter) { stroke_shape(painter, line, pen); };
}

Block FlowedPages::heading(const QString& words, double size, double height) const {
  return {
      height, {{words, {0, height - (1.07 * size)}, lettering(Face::Figures, size)}}, rule(height - (size / 4)), true};
}

Block FlowedPages::heading_row(const QStringList& cells, std::vector<TextColumn> columns, double height) const {
  for (TextColumn& column : columns) column.lettering = lettering(Face::Figures);
  return {height, row_block(cells, columns, height - 1).texts, rule(height - 1.5), true};
}

void FlowedPages::add(const Blocks& blocks, const Block* on_each_page) {
  constexpr double kRoomUnderHeading = 9;
  for (const Block& block : blocks) {
    if (block.height + (block.is_heading ? kRoomUnderHeading : 0) > room_left() + 0.5 && !pages_.back().empty()) {
      pages_.push_back({running_head_});
      if (on_each_page != nullptr && on_each_page != &block) pages_.back().push_back(*on_each_page);
    }
    pages_.back().push_back(block);
  }
}

void FlowedPages::keep_together(const Blocks& blocks) {
  if (height_of(blocks) > room_left() && height_of(blocks) < body_.height() / 2) pages_.push_back({running_head_});
}

Pages FlowedPages::pages(const QString& credit, const QString& part) const {
  const Lettering small = set_in(Face::Plain, kSmallestPrint, style_, palette::kQuietLettering);
  Pages all;
  for (const Blocks& blocks : pages_) {
    const QString page = QString::number(all.size() + 1);
    const QString count = QString::number(pages_.size());
    const QString number = part.isEmpty() ? QObject::tr("Page %1 of %2").arg(page, count)
                                          : QObject::tr("%1, page %2 of %3").arg(part, page, count);
    Block foot{kCreditLine, {{credit, {0, kCreditLine - 2}, {Face::Italic, 8.5, small.colour}}}};
    if (pages_.size() > 1) foot.texts.push_back({number, {width(), kCreditLine - 2}, small, Qt::AlignRight});
    const auto paint = [blocks, foot, body = body_, zoom = zoom_](QPainter& painter) {
      const PainterScope scope(painter, {}, zoom);
      paint_blocks(painter, blocks, body.corner());
      paint_blocks(painter, {foot}, {body.left, body.bottom});
    };
    all.push_back({paper_, paint});
  }
  return all;
}

}  // namespace terrain
