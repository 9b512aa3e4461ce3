#include "app/render/pages/set_up_sheet.h"

#include <QCoreApplication>
#include <algorithm>
#include "app/render/lettering.h"
#include "app/render/marginalia.h"
#include "app/render/pages/sheet_map.h"
#include "app/render/paths.h"

namespace terrain {
namespace {

constexpr double kA4Width = 595;
constexpr double kSheetMargin = 26;
constexpr double kCreditLine = 12;
constexpr double kAsideWidth = 140;
constexpr double kAsideGap = 10;
/// The map gives up no more of its size than this to keep the sheet to one page.
constexpr double kLeastMapShare = 0.8;
/// Longer notes go to the end, so that the map stays on the first page.
constexpr std::size_t kMostLinesOverMap = 6;

double zoom_for(QSizeF paper) {
  const double zoom = std::min(paper.width(), paper.height()) / kA4Width;
  // Letter is a little wider than A4 but shorter, and has no room to spare.
  return zoom > 1 && zoom < 1.1 ? 1 : zoom;
}

}  // namespace

SetUpSheet::SetUpSheet(Plan plan, QSizeF paper, Style style)
    : plan_(std::move(plan)),
      paper_(paper),
      style_(style),
      zoom_(zoom_for(paper)),
      body_(Box{0, 0, paper.width() / zoom_, (paper.height() / zoom_) - kCreditLine}.grown(-kSheetMargin)) {
  const double width = body_.width();
  const Blocks notes = notes_blocks(plan_, style, width);
  const bool notes_lead = notes.size() <= kMostLinesOverMap;
  Spot spot = flow(heading_blocks(plan_, style, width), {0, {body_.left, body_.top}});
  if (notes_lead) spot = flow(notes, spot);

  // Lengths in centimetres and long kinds need the whole width, and then the rest goes underneath.
  const bool has_aside =
      !plan_.board.pieces.empty() && least_table_width(plan_, style) <= width - kAsideWidth - kAsideGap;
  const Blocks table = table_blocks(plan_, style, has_aside ? width - kAsideWidth - kAsideGap : width);
  const Blocks aside = aside_blocks(plan_, style, has_aside ? kAsideWidth : width);
  const double below = has_aside ? std::max(height_of(table), height_of(aside)) : height_of(table) + height_of(aside);

  const Table size = plan_.board.table;
  const double rims = (2 * SheetMap::kRim) - 6;
  const double left = body_.bottom - spot.at.y - rims - height_of(legend_blocks(plan_, style, width, 1));
  const double full =
      std::min((width - (2 * SheetMap::kRim)) / size.width, std::min(left, 0.62 * body_.height()) / size.height);
  const double fitted = (left - below - 1) / size.height;
  const double scale = fitted >= full * kLeastMapShare ? std::min(full, fitted) : full;
  const Point corner{((width - (size.width * scale)) / 2) + 4, SheetMap::kRim + 2};
  spot = flow(
      {{(size.height * scale) + rims,
        [this, scale, corner](QPainter& painter) { SheetMap(plan_.board, style_, scale).paint(painter, corner); }}},
      spot);
  spot = flow(legend_blocks(plan_, style, width, scale), spot);

  Spot end = flow(table, spot, table.empty() ? nullptr : &table.front());
  if (has_aside) {
    const Spot beside = flow(aside, {spot.page, {body_.right - kAsideWidth, spot.at.y}});
    if (std::pair(beside.page, beside.at.y) > std::pair(end.page, end.at.y)) end = beside;
  } else {
    end = flow(aside, end);
  }
  if (!notes_lead) flow(notes, {end.page, {body_.left, end.at.y + 10}});
}

SetUpSheet::Spot SetUpSheet::flow(const Blocks& blocks, Spot spot, const Block* on_each_page) {
  constexpr double kRoomUnderHeading = 11;
  const auto set = [&](const Block& block) {
    placed_.emplace_back(spot, block);
    spot.at.y += block.height;
    count_ = std::max(count_, spot.page + 1);
  };
  for (const Block& block : blocks) {
    if (spot.at.y + block.height + (block.leads ? kRoomUnderHeading : 0) > body_.bottom + 0.5 &&
        spot.at.y > body_.top) {
      spot = {spot.page + 1, {spot.at.x, body_.top}};
      if (on_each_page != nullptr && on_each_page != &block) set(*on_each_page);
    }
    set(block);
  }
  return spot;
}

void SetUpSheet::paint(QPainter& painter, int page) const {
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
  const QColor quiet = in_style(ink::kQuietLettering, style_);
  paint_text(painter, credit_of(plan_), {body_.left, y}, {Face::Italic, 8.5, quiet, false}, Qt::AlignLeft);
  if (count_ > 1) {
    paint_text(painter, QCoreApplication::translate("SetUpSheet", "Page %1 of %2").arg(page + 1).arg(count_),
               {body_.right, y}, {Face::Plain, kSmallestPrint, quiet, false}, Qt::AlignRight);
  }
}

}  // namespace terrain
