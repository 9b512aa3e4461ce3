#include <QObject>
#include <algorithm>
#include <array>
#include <numeric>
#include "app/render/pages/sheet_blocks.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"
#include "core/analysis/measurements.h"

namespace terrain {
namespace {

constexpr double kRowHeight = 10.6;

constexpr std::size_t kColumns = 9;
constexpr std::size_t kName = 2;
constexpr std::size_t kKind = 3;
constexpr std::size_t kWords = 5;
using Cells = std::array<QString, kColumns>;

Lettering column_lettering(std::size_t column, Style style) {
  if (column == kName) return set_in(Face::Serif, 9.4, style);
  if (column == kKind) return set_in(Face::Italic, 9.4, style);
  return set_in(column < kName ? Face::Figures : Face::Plain, kSmallestPrint, style);
}

/// The left edge of each column, and then the table's right edge. Names and words run on to more lines where they must.
std::vector<double> column_edges(const std::vector<Cells>& rows, const Cells& headings, Style style, double width) {
  constexpr double kGutter = 6;
  constexpr double kUsualName = 100;
  std::array<double, kColumns> widths{};
  for (std::size_t column = 0; column < widths.size(); ++column) {
    widths.at(column) = text_width(headings.at(column), set_in(Face::Figures, kSmallestPrint, style));
    for (const Cells& row : rows)
      widths.at(column) = std::max(widths.at(column), text_width(row.at(column), column_lettering(column, style)));
    if (widths.at(column) > 0) widths.at(column) += kGutter;
  }
  const auto spare = [&] { return width - 2 - std::accumulate(widths.begin(), widths.end(), 0.0); };
  if (spare() < 0) widths[kName] = std::max(std::min(widths[kName], kUsualName), widths[kName] + spare());
  widths[kWords] = std::max(kUsualName, widths[kWords] + spare());
  std::vector<double> edges{2};
  for (const double each : widths) edges.push_back(edges.back() + each);
  return edges;
}

Block row_block(const Cells& row, const std::vector<double>& edges, bool is_tinted, Style style, double width) {
  std::array<QStringList, kColumns> lines;
  qsizetype most = 1;
  for (std::size_t column = 0; column < row.size(); ++column) {
    lines.at(column) = column == kName || column == kWords ? wrapped(row.at(column), column_lettering(column, style),
                                                                     edges[column + 1] - edges[column] - 3)
                                                           : QStringList{row.at(column)};
    most = std::max(most, lines.at(column).size());
  }
  const double height = kRowHeight * static_cast<double>(most);
  return {height, [=](QPainter& painter) {
            if (is_tinted)
              painter.fillRect(QRectF(0, 0, width, height), palette::mixed(palette::kHalo, palette::kPaper, 0.25));
            for (std::size_t column = 0; column < lines.size(); ++column) {
              Point at{edges[column], kRowHeight / 2};
              for (const QString& line : lines.at(column)) {
                paint_text(painter, line, at, column_lettering(column, style), Qt::AlignLeft);
                at.y += kRowHeight;
              }
            }
          }};
}

}  // namespace

Blocks table_blocks(const Plan& plan, Style style, double width) {
  std::vector<Measurements> all = measurements_of(plan.board);
  std::erase_if(all, [](const Measurements& each) { return each.is_on_line(); });
  if (all.empty()) return {};
  std::vector<Cells> rows;
  rows.reserve(all.size());
  for (const Measurements& each : all) {
    const bool is_sector = plan.board.grid.has_sectors() && !each.square.empty();
    rows.push_back({is_sector ? QObject::tr("Sector %1").arg(to_qt(each.square)) : to_qt(each.square), to_qt(each.mark),
                    printable(to_qt(each.name)), to_qt(each.kind), to_qt(each.size), printable(to_qt(each.words)),
                    to_qt(each.point), to_qt(each.across), to_qt(each.down)});
  }
  const Cells headings{plan.board.grid.exists() ? QObject::tr("At") : "",
                       plan.board.grid.has_sectors() ? QObject::tr("No.") : "",
                       QObject::tr("Piece"),
                       QObject::tr("Kind"),
                       QObject::tr("Size"),
                       QObject::tr("How it lies"),
                       QObject::tr("To its"),
                       QObject::tr("Across"),
                       QObject::tr("Down")};
  const std::vector<double> edges = column_edges(rows, headings, style, width);
  Blocks blocks{{15,
                 [=](QPainter& painter) {
                   for (std::size_t column = 0; column < headings.size(); ++column)
                     paint_text(painter, headings.at(column), {edges[column], 7},
                                set_in(Face::Figures, kSmallestPrint, style), Qt::AlignLeft);
                   paint_rule(painter, 13.5, width, style);
                 },
                 true}};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    // A hairline parts one row of the table from the next.
    if (i > 0 && all[i].row != all[i - 1].row)
      blocks.push_back(
          {2,
           [=](QPainter& painter) { painter.fillRect(QRectF(0, 0.85, width, 0.3), in_style(palette::kFrame, style)); },
           true});
    blocks.push_back(row_block(rows[i], edges, style == Style::Colour && i % 2 == 1, style, width));
  }
  return blocks;
}

}  // namespace terrain
