#include "app/render/pages/sheet_blocks.h"

#include <QCoreApplication>
#include <algorithm>
#include <array>
#include <utility>
#include "app/render/board_painter.h"
#include "app/render/lettering.h"
#include "app/render/line/line_map.h"
#include "app/render/marginalia.h"
#include "app/render/pages/sheet_map.h"
#include "app/render/pages/thrift.h"
#include "app/render/paths.h"
#include "app/render/route_painter.h"
#include "core/board/words.h"
#include "core/setting_out/shelf.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

constexpr double kRowHeight = 10.6;
constexpr Box kSwatch{0, 0, 25, 16};

struct BlockWords {
  Q_DECLARE_TR_FUNCTIONS(SheetBlocks)
};

Lettering set_in(Face face, double size, Style style) { return {face, size, in_style(ink::kLettering, style), false}; }

void paint_rule(QPainter& painter, double y, double width, Style style) {
  painter.strokePath(line_path(Polyline{{0, y}, {width, y}}), round_pen(in_style(ink::kFrame, style), 0.6));
}

/// "Top 12 · Bottom 16", and then its verdict.
void paint_score_line(QPainter& painter, const Assessment& assessment, Half half, Point end, Style style) {
  const auto figure = [&assessment](Half which) {
    const QString cover = to_qt(cover_text(which, assessment));
    return to_qt(capitalised(name_of(which)) + " " + figure_text(assessment.scores.of(which), assessment)) +
           (cover.isEmpty() ? "" : " (" + cover + ")");
  };
  if (assessment.has_verdicts) {
    const int gap = assessment.scores.gap_of(half);
    const Lettering bold{Face::Figures, 7.6, verdict_ink(verdict_on(gap), style), false};
    end.x -= text_width("! on the limit, gap 3", bold);
    paint_text(painter,
               BlockWords::tr("%1 %2, gap %3")
                   .arg(sign_of(verdict_on(gap)), to_qt(name_of(verdict_on(gap))), QString::number(gap)),
               end, bold, Qt::AlignLeft);
    end.x -= 8;
  }
  paint_text(painter, figure(half) + "  ·  " + figure(opposite(half)), end, set_in(Face::Plain, 7.6, style),
             Qt::AlignRight);
}

struct LegendItem {
  QString words;
  std::function<void(QPainter&)> paint_swatch;
};

/// A swatch is drawn as a table of this size would be.
constexpr Table kSwatchTable{kSwatch.right / 7, kSwatch.bottom / 7};

void paint_route_swatch(QPainter& painter, const std::string& kind, const std::string& ground, Style style) {
  const double y = kSwatchTable.height / 2;
  const std::vector<Route> routes{
      {Id{1}, kind, kind == kStream ? 0.7 : 1.4, Shared(Polyline{{0, y}, {1.8, y}, {kSwatchTable.width, y}}), ""}};
  painter.scale(7, 7);
  if (style == Style::Line) {
    paint_line_routes(painter, routes, kSwatchTable, 1.2);
  } else {
    paint_routes(painter, routes, kSwatchTable, ground);
  }
}

void paint_kind_swatch(QPainter& painter, const Piece& piece, const std::string& ground, Style style) {
  if (style == Style::Colour) {
    paint_sample(painter, kSwatch, &piece, ground);
    return;
  }
  const Box box = kSwatch.grown(-1);
  paint_line_kind(painter, {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}},
                  piece.kind, 7.5);
}

std::vector<LegendItem> legend_items(const Plan& plan, Style style) {
  const Board& board = plan.board;
  std::vector<LegendItem> items;
  for (const Kind& kind : system_of(plan).rules().kinds) {
    const auto piece = std::ranges::find(board.pieces, kind.id, &Piece::kind);
    if (piece == board.pieces.end()) continue;
    items.push_back({to_qt(kind.name + (kind.value != 0 ? " " + signed_number(kind.value) : "")),
                     [sample = *piece, ground = board.ground, style](QPainter& painter) {
                       paint_kind_swatch(painter, sample, ground, style);
                     }});
  }
  for (const std::string_view kind : {kRoad, kRiver, kStream}) {
    if (board.routes_of(kind).empty()) continue;
    items.push_back({to_qt(kind), [kind, ground = board.ground, style](QPainter& painter) {
                       paint_route_swatch(painter, std::string(kind), ground, style);
                     }});
  }
  return items;
}

using Cells = std::array<QString, 8>;
constexpr std::size_t kNameColumn = 1;
constexpr std::size_t kKindColumn = 2;

std::vector<Cells> table_rows(const Board& board) {
  std::vector<Cells> rows;
  for (const Placing& each : placings(board)) {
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

Blocks heading_blocks(const Plan& plan, Style style, double width) {
  Blocks blocks;
  const QString heading = heading_of(plan);
  const QString number = plan.table_number > 0 ? BlockWords::tr("Table %1").arg(plan.table_number) : "";
  const Lettering huge = set_in(Face::Figures, 40, style);
  const double room = width - (number.isEmpty() ? 0 : text_width(number, huge) + 16);
  if (!number.isEmpty())
    blocks.push_back({16, [=](QPainter& painter) { paint_text(painter, number, {width, 20}, huge, Qt::AlignRight); }});
  const double size = text_width(heading, set_in(Face::Serif, 24, style)) > room * 0.98 ? 16 : 24;
  add_lines(blocks, heading, set_in(Face::Serif, size, style), room, size * 1.2);
  blocks.back().height += number.isEmpty() || size > 16 ? 2 : 8;
  const Assessment assessment = assess(plan);
  QStringList particulars = particulars_of(plan).split("  ·  ");
  const QString last = particulars.takeLast() + (assessment.next ? "  ·  " + BlockWords::tr("not finished") : "");
  blocks.push_back({30, [=, first = particulars.join("  ·  ")](QPainter& painter) {
                      paint_rule(painter, 1, width, style);
                      paint_text(painter, first, {0, 10}, set_in(Face::Plain, 7.6, style), Qt::AlignLeft);
                      paint_text(painter, last.left(1).toUpper() + last.mid(1), {0, 21},
                                 set_in(Face::Plain, 7.6, style), Qt::AlignLeft);
                      paint_score_line(painter, assessment, Half::Top, {width, 10}, style);
                      paint_score_line(painter, assessment, Half::Left, {width, 21}, style);
                    }});
  return blocks;
}

Blocks notes_blocks(const Plan& plan, Style style, double width) {
  Blocks blocks;
  add_lines(blocks, to_qt(plan.notes), set_in(Face::Plain, 8, style), width, 11);
  return blocks;
}

Blocks legend_blocks(const Plan& plan, Style style, double width, double scale) {
  constexpr double kCompassRoom = 150;
  constexpr double kLegendRow = 20;
  const Lettering words = set_in(Face::Plain, kSmallestPrint, style);
  std::vector<std::pair<Point, LegendItem>> placed;
  Point next{kCompassRoom, 2};
  for (const LegendItem& item : legend_items(plan, style)) {
    const double needs = kSwatch.right + 4 + text_width(item.words, words);
    if (next.x + needs > width) next = {next.y < kLegendRow ? kCompassRoom : 0, next.y + kLegendRow};
    placed.emplace_back(next, item);
    next.x += needs + 9;
  }
  return {{std::max(next.y + kLegendRow, 2 * kLegendRow) + 4, [=, unit = plan.board.unit](QPainter& painter) {
             paint_north_star(painter, {12, 27}, 6.4, style);
             paint_text(painter, BlockWords::tr("N"), {12, 6}, set_in(Face::Serif, 11, style));
             paint_scale_bar(painter, {{34, 15}, scale, kCompassRoom - 60, kSmallestPrint}, unit, style);
             for (const auto& [at, item] : placed) {
               const PainterScope scope(painter);
               painter.translate(to_qt(at));
               paint_thriftily(painter, kSwatch, item.paint_swatch);
               paint_text(painter, item.words, {kSwatch.right + 4, kSwatch.bottom / 2}, words, Qt::AlignLeft);
             }
           }}};
}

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
                       BlockWords::tr("Piece"),
                       BlockWords::tr("Kind"),
                       rows[0][3].isEmpty() ? "" : BlockWords::tr("At"),
                       BlockWords::tr("Size"),
                       BlockWords::tr("Facing"),
                       BlockWords::tr("Centre from the edges"),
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
                          painter.fillRect(QRectF(0, 0, width, height), ink::mixed(ink::kHalo, ink::kPaper, 0.25));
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

Blocks aside_blocks(const Plan& plan, Style style, double width) {
  Blocks blocks;
  const auto add_part = [&](const QString& heading, const QStringList& paragraphs) {
    if (paragraphs.join("").isEmpty()) return;
    const double above = blocks.empty() ? 0 : 4;
    blocks.push_back({above + 15.5,
                      [=](QPainter& painter) {
                        paint_text(painter, heading, {0, above + 7}, set_in(Face::Figures, kSmallestPrint, style),
                                   Qt::AlignLeft);
                        paint_rule(painter, above + 13.5, width, style);
                      },
                      true});
    add_lines(blocks, paragraphs.join('\n'), set_in(Face::Plain, kSmallestPrint, style), width, 9.2);
  };
  QStringList shelf;
  for (const std::string& item : shelf_list(plan.board, system_of(plan).rules())) {
    if (!shelf.isEmpty()) shelf.back() += ',';
    // A line breaks between items, never inside one that would fit.
    const QString joined = shelf.value(shelf.size() - 1) + " " + printable(to_qt(item));
    if (!shelf.isEmpty() && text_width(joined + ',', set_in(Face::Plain, kSmallestPrint, style)) < width * 0.98) {
      shelf.back() = joined;
    } else {
      shelf << printable(to_qt(item));
    }
  }
  add_part(BlockWords::tr("From the shelf"), shelf);
  QString route;
  QStringList places;
  for (const RouteEnd& end : route_ends(plan.board)) {
    if (to_qt(end.route) != route) add_part(route, std::exchange(places, {}));
    route = to_qt(end.route);
    places << to_qt(end.place);
  }
  add_part(route, places);
  QStringList markers;
  for (const std::string& line : marker_lines(plan.board)) markers << printable(to_qt(line));
  add_part(BlockWords::tr("Zones and objectives"), markers);
  add_part(BlockWords::tr("In play"), {effects_of(plan).join(' ')});
  return blocks;
}

}  // namespace terrain
