#include <QObject>
#include <algorithm>
#include <utility>
#include "app/render/pages/sheet_blocks.h"
#include "core/analysis/measurements.h"

namespace terrain {
namespace {

constexpr double kRowHeight = 10.6;
constexpr qsizetype kName = 2;
constexpr qsizetype kKind = 3;
constexpr qsizetype kWords = 5;

/// Each is as wide as its longest cell. Names and words give way, and run on to more lines, where they must.
std::vector<TextColumn> columns_for(const std::vector<QStringList>& rows, const QStringList& headings,
                                    const FlowedPages& sheet) {
  constexpr double kGutter = 6;
  constexpr double kUsualName = 100;
  std::vector<TextColumn> columns;
  double spare = sheet.width() - 2;
  for (qsizetype cell = 0; cell < headings.size(); ++cell) {
    Lettering lettering = sheet.lettering(cell < kName ? Face::Figures : Face::Plain);
    if (cell == kName || cell == kKind) lettering = sheet.lettering(cell == kName ? Face::Serif : Face::Italic, 9.4);
    double width = text_width(headings[cell], sheet.lettering(Face::Figures));
    for (const QStringList& row : rows) width = std::max(width, text_width(row[cell], lettering));
    columns.push_back({0, width > 0 ? width + kGutter : 0, lettering});
    spare -= columns.back().width;
  }
  const double cut = std::clamp(-spare, 0.0, std::max(0.0, columns[kName].width - kUsualName));
  columns[kName].width -= cut;
  columns[kWords].width = std::max(kUsualName, columns[kWords].width + spare + cut);
  double left = 2;
  for (TextColumn& column : columns) {
    column.left = std::exchange(left, left + column.width);
    column.width -= kGutter / 2;
  }
  return columns;
}

}  // namespace

Blocks table_blocks(const Plan& plan, const FlowedPages& sheet) {
  std::vector<Measurements> all = measurements_of(plan.board);
  std::erase_if(all, [](const Measurements& each) { return each.is_on_line(); });
  if (all.empty()) return {};
  std::vector<QStringList> rows;
  rows.reserve(all.size());
  for (const Measurements& each : all) {
    const bool is_sector = plan.board.grid.has_sectors() && !each.square.empty();
    rows.push_back({is_sector ? QObject::tr("Sector %1").arg(to_qt(each.square)) : to_qt(each.square), to_qt(each.mark),
                    printable(to_qt(each.name)), to_qt(each.kind), to_qt(each.size), printable(to_qt(each.words)),
                    to_qt(each.point), to_qt(each.across), to_qt(each.down)});
  }
  const QStringList headings{plan.board.grid.exists() ? QObject::tr("At") : "",
                             plan.board.grid.has_sectors() ? QObject::tr("No.") : "",
                             QObject::tr("Piece"),
                             QObject::tr("Kind"),
                             QObject::tr("Size"),
                             QObject::tr("How it lies"),
                             QObject::tr("To its"),
                             QObject::tr("Across"),
                             QObject::tr("Down")};
  const std::vector<TextColumn> columns = columns_for(rows, headings, sheet);
  Blocks blocks{sheet.heading_row(headings, columns, 15)};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    // A hairline parts one row of the table from the next.
    if (i > 0 && all[i].row != all[i - 1].row) blocks.push_back({2, {}, sheet.rule(1, 0.3), true});
    Block& row = blocks.emplace_back(row_block(rows[i], columns, kRowHeight));
    if (sheet.style() != Style::Colour || i % 2 == 0) continue;
    row.drawing = [band = QRectF(0, 0, sheet.width(), row.height)](QPainter& painter) {
      painter.fillRect(band, palette::mixed(palette::kHalo, palette::kPaper, 0.25));
    };
  }
  return blocks;
}

}  // namespace terrain
