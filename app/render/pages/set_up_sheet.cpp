#include "app/render/pages/set_up_sheet.h"

#include <algorithm>
#include "app/render/map/map_margins.h"
#include "app/render/pages/sheet_blocks.h"
#include "app/render/pages/sheet_map.h"
#include "app/render/paint/fast_paint.h"

namespace terrain {
namespace {

/// The map gives up no more of its size than this to keep the sheet to one page.
constexpr double kLeastMapShare = 0.6;
/// Longer notes go to the end, so that the map stays on the first page.
constexpr std::size_t kMostLinesOverMap = 6;

}  // namespace

SetUpSheet::SetUpSheet(Plan plan, QSizeF paper, Style style, Overlay overlay)
    : FlowedPages(paper, style, credit_of(plan)), plan_(std::move(plan)) {
  const double width = body().width();
  const Blocks notes = notes_blocks(plan_, style, width);
  const bool notes_lead = notes.size() <= kMostLinesOverMap;
  Spot spot = flow(heading_blocks(plan_, style, width), {0, {body().left, body().top}});
  if (notes_lead) spot = flow(notes, spot);

  const Blocks opening = opening_blocks(plan_, style, width);
  const Blocks table = table_blocks(plan_, style, width);
  const Blocks closing = closing_blocks(plan_, style, width);
  const double below = height_of(opening) + height_of(table) + height_of(closing);

  const TableSize size = plan_.board.table_size();
  const double rims = (2 * kSheetMapRim) - 6;
  Blocks key;
  if (overlay.exposure)
    key.push_back({16, [style](QPainter& painter) { paint_exposure_key(painter, {0, 6}, kSmallestPrint, style); }});
  const double left =
      body().bottom - spot.at.y - rims - height_of(key) - height_of(legend_blocks(plan_, style, width, 1));
  const double full =
      std::min((width - (2 * kSheetMapRim)) / size.width, std::min(left, 0.62 * body().height()) / size.height);
  const double fitted = (left - below - 1) / size.height;
  const double scale = fitted >= full * kLeastMapShare ? std::min(full, fitted) : full;
  const Point corner{((width - (size.width * scale)) / 2) + 4, kSheetMapRim + 2};
  spot = flow({{(size.height * scale) + rims,
                [this, style, overlay, scale, corner](QPainter& painter) {
                  const PainterScope scope(painter, corner, 1);
                  paint_sheet_map(painter, plan_, style, overlay, scale);
                }}},
              spot);
  spot = flow(key, flow(legend_blocks(plan_, style, width, scale), spot));

  const Spot end = flow(closing, flow(table, flow(opening, spot), table.empty() ? nullptr : &table.front()));
  if (!notes_lead) flow(notes, {end.page, {body().left, end.at.y + 10}});
}

}  // namespace terrain
