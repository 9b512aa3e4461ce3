#include <algorithm>
#include "app/render/map/map_margins.h"
#include "app/render/pages/sheet_blocks.h"

namespace terrain {
namespace {

/// The map gives up no more of its size than this to keep the sheet to one page.
constexpr double kLeastMapShare = 0.6;
/// Longer notes go to the end, so that the map stays on the first page.
constexpr std::size_t kMostLinesOverMap = 6;

}  // namespace

Pages set_up_sheet(const Plan& plan, QSizeF paper, Style style, Overlay overlay) {
  FlowedPages sheet(paper, style, running_title(plan));
  const Blocks notes = sheet.lines(to_qt(plan.notes), sheet.lettering(Face::Plain, 8), 11);
  const bool notes_lead = notes.size() <= kMostLinesOverMap;
  sheet.add(heading_blocks(plan, sheet));
  if (notes_lead) sheet.add(notes);

  const Blocks opening = opening_blocks(plan, sheet);
  const Blocks table = table_blocks(plan, sheet);
  const Blocks closing = closing_blocks(plan, sheet);
  Blocks key;
  if (overlay.exposure)
    key.push_back({16, {}, [style](QPainter& painter) { paint_exposure_key(painter, {0, 6}, kSmallestPrint, style); }});

  const TableSize size = plan.board.table_size();
  const double left = sheet.room_left() -
                      height_of({map_block(plan, sheet, overlay, 0), legend_block(plan, sheet, 1)}) - height_of(key);
  const double full = std::min((sheet.width() - (2 * kSheetMapRim)) / size.width,
                               std::min(left, 0.62 * sheet.body().height()) / size.height);
  const double on_one_page = (left - height_of(opening) - height_of(table) - height_of(closing) - 1) / size.height;
  const double scale = on_one_page >= full * kLeastMapShare ? std::min(full, on_one_page) : full;
  sheet.add({map_block(plan, sheet, overlay, scale), legend_block(plan, sheet, scale)});
  sheet.add(key);
  sheet.add(opening);
  sheet.add(table, table.data());
  sheet.add(closing);
  if (!notes_lead) {
    sheet.add({Block{.height = 10}});
    sheet.add(notes);
  }
  return sheet.pages(credit_of(plan));
}

}  // namespace terrain
