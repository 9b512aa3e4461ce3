#include "core/analysis/packing_list.h"

#include <QObject>

#include "app/render/map/map_margins.h"
#include "app/render/pages/event_overview.h"
#include "app/render/pages/flowed_pages.h"

namespace terrain {
namespace {

constexpr int kListColumns = 3;

/// A table's heading, and then its items a row at a time.
Blocks packing_blocks(const Plan& plan, const FlowedPages& lists) {
  const Lettering plain = lists.lettering(Face::Plain, 8);
  const double stride = lists.width() / kListColumns;
  Blocks blocks{
      lists.heading(elided(table_name_of(plan), lists.lettering(Face::Figures, 11), lists.width() * 0.45), 11, 27)};
  blocks.front().texts.push_back({to_qt(plan.table_text()), {lists.width(), 16}, plain, Qt::AlignRight});
  QStringList items;
  for (const std::string& item : packing_list_of(plan.board, plan.rules())) items << printable_line(to_qt(item));
  for (qsizetype first = 0; first < items.size(); first += kListColumns) {
    const QStringList cells = items.mid(first, kListColumns);
    std::vector<TextColumn> columns;
    QPainterPath boxes;
    for (int cell = 0; cell < cells.size(); ++cell) {
      columns.push_back({(cell * stride) + 11, stride - 20, plain});
      boxes.addRect(cell * stride, 2.7, 6.6, 6.6);
    }
    blocks.push_back(row_block(cells, columns, 12));
    blocks.back().drawing = [=](QPainter& painter) { stroke_marks(painter, boxes, round_pen(plain.colour, 0.6)); };
  }
  return blocks;
}

}  // namespace

Pages packing_lists(const Document& document, QSizeF paper, Style style) {
  FlowedPages lists(paper, style, heading_of(document));
  lists.add(lists.lines(QObject::tr("%1: a packing list for each box").arg(heading_of(document)),
                        lists.lettering(Face::Serif, 22), 28));
  for (const Table& table : document.tables) {
    const Blocks blocks = packing_blocks(*table.plan, lists);
    // A list is cut out and put in its box, so it keeps to one page if it can.
    lists.keep_together(blocks);
    lists.add(blocks, &blocks.front());
  }
  return lists.pages(credit_of(document), QObject::tr("Packing lists"));
}

}  // namespace terrain
