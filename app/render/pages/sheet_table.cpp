#include <QObject>
#include <algorithm>
#include <array>
#include "app/render/pages/sheet_blocks.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"
#include "core/analysis/measurements.h"

namespace terrain {
namespace {

constexpr double kRowHeight = 10.6;

using Cells = std::array<QString, 8>;
constexpr std::size_t kNameColumn = 1;
constexpr std::size_t kKindColumn = 2;

std::vector<Cells> table_rows(const Board& board) {
  std::vector<Cells> rows;
  for (const PieceMeasurements& each : measurements_of(board)) {
    rows.push_back({to_qt(each.mark), printable(to_qt(each.name)), to_qt(each.kind), to_qt(each.square),
                    to_qt(each.size), to_qt(each.facing), to_qt(each.across), to_qt(each.down)});
  }
  return rows;
}

Lettering column_lettering(std::size_t column, Style style) {
  if (column == kNameColumn) return set_in(Face::Serif, 9.4, style);
  if (column == kKindColumn) return set_in(Face::Italic, 9.4, style);
  return set_in(column == 0 ? Face::Figures : Face::Plain, kSmallestPrint, style);
}

/// The left edge of each column, and then the table's right edge. The names take whatever room the others leave.
std::vector<double> column_edges(const std::vector<Cells>& rows, Style style, double width) {
  constexpr double kGutter = 5;
  std::array<double, std::tuple_size_v<Cells>> widths{};
  double total = 0;
  for (std::size_t column = 0; column < widths.size(); ++column) {
    for (const Cells& row : rows) {
      if (!row.at(column).isEmpty())
        widths.at(column) =
            std::max(widths.at(column), text_width(row.at(column), column_lettering(column, style)) + kGutter);
    }
    total += widths.at(column);
  }
  if (total > width) widths[kNameColumn] = std::max(40.0, widths[kNameColumn] - (total - width));
  const double spare = std::max(0.0, width - total) / static_cast<double>(widths.size());
  std::vector<double> edges{2};
  for (const double each : widths) edges.push_back(edges.back() + each + (each > 0 ? spare : 0));
  return edges;
}

}  // namespace

double least_table_width(const Plan& plan, Style style) {
  constexpr double kUsualName = 74;
  const std::vector<double> edges = column_edges(table_rows(plan.board), style, 0);
  return edges.back() - (edges[kKindColumn] - edges[kNameColumn]) + kUsualName;
}

Blocks table_blocks(const Plan& plan, Style style, double width) {
  const std::vector<Cells> rows = table_rows(plan.board);
  if (rows.empty()) return {};
  const std::vector<double> edges = column_edges(rows, style, width);
  const Cells headings{"",
                       QObject::tr("Piece"),
                       QObject::tr("Kind"),
                       rows[0][3].isEmpty() ? "" : QObject::tr("At"),
                       QObject::tr("Size"),
                       QObject::tr("Facing"),
                       QObject::tr("Centre from the edges"),
                       ""};
  Blocks blocks{{15,
                 [=](QPainter& painter) {
                   for (std::size_t column = 0; column < headings.size(); ++column)
                     paint_text(painter, headings.at(column), {edges[column], 7},
                                set_in(Face::Figures, kSmallestPrint, style), Qt::AlignLeft);
                   paint_rule(painter, 13.5, width, style);
                 },
                 true}};
  for (const Cells& row : rows) {
    // A long name runs on to more lines, as no other place gives it whole.
    const QStringList name =
        wrapped(row[kNameColumn], column_lettering(kNameColumn, style), edges[kKindColumn] - edges[kNameColumn] - 2);
    const double height = kRowHeight * static_cast<double>(std::max<qsizetype>(1, name.size()));
    const bool is_tinted = style == Style::Colour && blocks.size() % 2 == 0;
    blocks.push_back({height, [=](QPainter& painter) {
                        if (is_tinted)
                          painter.fillRect(QRectF(0, 0, width, height),
                                           palette::mixed(palette::kHalo, palette::kPaper, 0.25));
                        for (std::size_t column = 0; column < row.size(); ++column) {
                          Point at{edges[column], kRowHeight / 2};
                          for (const QString& line : column == kNameColumn ? name : QStringList{row.at(column)}) {
                            paint_text(painter, line, at, column_lettering(column, style), Qt::AlignLeft);
                            at.y += kRowHeight;
                          }
                        }
                      }});
  }
  return blocks;
}

}  // namespace terrain
