#include "app/render/pages/packing_list.h"

#include <QObject>
#include "app/render/map/map_margins.h"
#include "app/render/pages/event_overview.h"
#include "app/render/pages/sheet_blocks.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/paths.h"
#include "app/render/paint/text_painter.h"
#include "core/analysis/packing_list.h"

namespace terrain {
namespace {

constexpr int kListColumns = 3;
constexpr double kItemLine = 12;
constexpr double kTableHeading = 28;

/// A table's heading, and then its items a row at a time.
Blocks packing_blocks(const Plan& plan, Style style, double width) {
  const Lettering plain{Face::Plain, 8, in_style(palette::kLettering, style), false};
  Blocks blocks{{kTableHeading,
                 [=, words = elided(table_name_of(plan), {Face::Figures, 11, plain.colour, false}, width * 0.45),
                  size = to_qt(plan.table_text())](QPainter& painter) {
                   paint_text(painter, words, {0, kTableHeading - 12}, {Face::Figures, 11, plain.colour, false},
                              Qt::AlignLeft);
                   paint_text(painter, size, {width, kTableHeading - 11}, plain, Qt::AlignRight);
                   stroke_shape(painter, line_path(Polyline{{0, kTableHeading - 4}, {width, kTableHeading - 4}}),
                                round_pen(plain.colour, 0.6));
                 },
                 true}};
  const std::vector<std::string> items = packing_list_of(plan.board, plan.rules());
  for (std::size_t first = 0; first < items.size(); first += kListColumns) {
    std::vector<QStringList> cells;
    qsizetype lines = 1;
    for (const std::string& item :
         std::span(items).subspan(first, std::min<std::size_t>(kListColumns, items.size() - first)))
      lines = std::max(
          lines, cells.emplace_back(wrapped(printable_line(to_qt(item)), plain, (width / kListColumns) - 20)).size());
    blocks.push_back({kItemLine * static_cast<double>(lines), [=](QPainter& painter) {
                        Point at{0, kItemLine / 2};
                        for (const QStringList& cell : cells) {
                          stroke_shape(painter, box_path(Box{0, -3.3, 6.6, 3.3}.moved(at)),
                                       round_pen(plain.colour, 0.6));
                          for (int line = 0; line < cell.size(); ++line)
                            paint_text(painter, cell[line], at + Point{11, line * kItemLine}, plain, Qt::AlignLeft);
                          at.x += width / kListColumns;
                        }
                      }});
  }
  return blocks;
}

}  // namespace

PackingList::PackingList(const Document& document, QSizeF paper, Style style)
    : FlowedPages(paper, style, credit_of(document), QObject::tr("Packing lists")) {
  const double width = body().width();
  const QColor dark = in_style(palette::kLettering, style);
  Blocks opening;
  add_lines(opening, QObject::tr("%1: a packing list for each box").arg(heading_of(document)),
            {Face::Serif, 22, dark, false}, width, 28);

  Spot spot = flow(opening, {0, {body().left, body().top}});
  for (const Table& table : document.tables) {
    const Blocks blocks = packing_blocks(*table.plan, style, width);
    // A list is cut out and put in its box, so it keeps to one page if it can.
    spot = flow(blocks, kept_together(blocks, spot), &blocks.front());
  }
}

}  // namespace terrain
