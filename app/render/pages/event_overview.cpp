#include "app/render/pages/event_overview.h"

#include <QDate>
#include <QLocale>
#include <algorithm>
#include <span>

#include "app/render/map/map_margins.h"
#include "app/render/map/thumbnail.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"
#include "core/base/text.h"
#include "core/event/shortfalls.h"
#include "core/event/totals.h"

namespace terrain {
namespace {

constexpr double kOverviewGutter = 12;
constexpr double kTotalLine = 11.5;

/// The one text that all tables give, or none.
template <typename Text>
QString shared_by_tables(const Document& document, const Text& text_of) {
  const QString first = text_of(document.table(0));
  const auto agrees = [&](const Table& table) { return text_of(*table.plan) == first; };
  return std::ranges::all_of(document.tables, agrees) ? first : QString();
}

Block overview_heading(const QString& words, Style style, double width) {
  return {28,
          [=](QPainter& painter) {
            paint_text(painter, words, {0, 16}, set_in(Face::Figures, 10, style), Qt::AlignLeft);
            paint_rule(painter, 24, width, style);
          },
          true};
}

Block row_of_tables(std::span<const Table> tables, std::size_t columns, Style style, double width) {
  constexpr double kPixelsInPoint = 3;
  const double wide = ((width + kOverviewGutter) / static_cast<double>(columns)) - kOverviewGutter;
  double tall = 0;
  for (const Table& table : tables)
    tall = std::max(tall, wide * std::min(1.0, table.plan->board.table().height() / table.plan->board.table().width()));
  return {tall + 34, [=, row = std::vector(tables.begin(), tables.end())](QPainter& painter) {
            const Lettering name = set_in(Face::Figures, 9, style);
            const Lettering plain = set_in(Face::Plain, 7.6, style);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            for (const Table& table : row) {
              const QImage map = thumbnail_of(table.plan->board, (QSizeF(wide, tall) * kPixelsInPoint).toSize(), style);
              const QRectF frame(QPointF(0, 4), QSizeF(map.size()) / kPixelsInPoint);
              painter.drawImage(frame, map);
              stroke_shape(painter, box_path({0, frame.top(), frame.right(), frame.bottom()}),
                           round_pen(plain.colour, 0.5));
              paint_text(painter, elided(table_name_of(*table.plan), name, wide), {0, tall + 13}, name, Qt::AlignLeft);
              paint_text(painter, elided(standing_of(*table.plan), plain, wide), {0, tall + 24}, plain, Qt::AlignLeft);
              painter.translate(wide + kOverviewGutter, 0);
            }
          }};
}

/// Two lists stand side by side, and this is one line of both.
Block line_of_totals(const std::vector<Total>& pair, Face face, Style style, double width) {
  constexpr double kFigureColumn = 42;
  return {kTotalLine, [=](QPainter& painter) {
            const Lettering lettering = set_in(face, 7.8, style);
            const double half = (width / 2) - kOverviewGutter;
            for (const Total& total : pair) {
              double right = half;
              paint_text(painter, elided(printable(to_qt(total.name)), lettering, half - (2.8 * kFigureColumn)),
                         {0, kTotalLine / 2}, lettering, Qt::AlignLeft);
              for (const std::string& figure : {total.left, total.owned, total.used}) {
                paint_text(painter, to_qt(figure), {right, kTotalLine / 2}, lettering, Qt::AlignRight);
                right -= kFigureColumn;
              }
              stroke_shape(painter, line_path(Polyline{{0, kTotalLine}, {half, kTotalLine}}),
                           round_pen(in_style(palette::kQuietLettering, style), 0.2));
              painter.translate(half + (2 * kOverviewGutter), 0);
            }
          }};
}

Blocks totals_blocks(const Document& document, Style style, double width) {
  const std::vector<Total> totals = totals_of(document);
  const Total headings =
      document.event.collection() ? Total{"Piece", "Take", "Owned", "Stays"} : Total{"Piece", "Take", "", ""};
  Blocks blocks{
      line_of_totals(std::vector(std::min<std::size_t>(2, totals.size()), headings), Face::Figures, style, width)};
  blocks.front().is_heading = true;
  const std::size_t lines = (totals.size() + 1) / 2;
  for (std::size_t line = 0; line < lines; ++line) {
    std::vector<Total> pair{totals[line]};
    if (line + lines < totals.size()) pair.push_back(totals[line + lines]);
    blocks.push_back(line_of_totals(pair, Face::Plain, style, width));
  }
  return blocks;
}

}  // namespace

QString heading_of(const Document& document) {
  const QString shared = shared_by_tables(document, [](const Plan& plan) { return heading_of(plan); });
  if (!document.event.name.empty()) return printable(to_qt(document.event.name));
  return shared.isEmpty() ? QObject::tr("The tables") : shared;
}

QString particulars_of(const Document& document) {
  QStringList parts{to_qt(counted(document.tables.size(), "table")),
                    shared_by_tables(document, [](const Plan& plan) { return to_qt(plan.info().name); })};
  if (document.event.is_alike) parts << QObject::tr("the same mix on each");
  if (std::ranges::all_of(document.tables, [](const Table& table) { return table.plan->board.is_symmetric; }))
    parts << QObject::tr("symmetric");
  if (document.event.collection())
    parts << QObject::tr("terrain from %1")
                 .arg(document.event.collection_name.empty() ? QObject::tr("a collection")
                                                             : printable(to_qt(document.event.collection_name)));
  parts.removeAll("");
  return parts.join("  ·  ");
}

QString credit_of(const Document& document) {
  const QString shared = shared_by_tables(document, [](const Plan& plan) { return credit_of(plan); });
  return shared.isEmpty() ? QObject::tr("Made with Terrain Planner.") : shared;
}

EventOverview::EventOverview(const Document& document, QSizeF paper, Style style)
    : FlowedPages(paper, style, credit_of(document), QObject::tr("Overview")) {
  const double width = body().width();
  const Lettering plain = set_in(Face::Plain, 8.5, style);
  const QString date =
      document.event.date.empty()
          ? QObject::tr("Printed on %1").arg(QLocale::c().toString(QDate::currentDate(), "d MMMM yyyy"))
          : printable(to_qt(document.event.date));
  Blocks blocks;
  add_lines(blocks, heading_of(document), set_in(Face::Serif, 26, style), width, 32);
  add_lines(blocks, date + "  ·  " + particulars_of(document), plain, width, 13);
  blocks.push_back({10, [=](QPainter& painter) { paint_rule(painter, 4, width, style); }});
  if (!document.event.notes.empty()) add_lines(blocks, to_qt(document.event.notes) + "\n", plain, width, 12);
  std::size_t columns = document.tables.size() > 12 ? 4 : 3;
  if (document.tables.size() == 4 || document.tables.size() < 3) columns = 2;
  for (std::span<const Table> rest(document.tables); !rest.empty(); rest = rest.subspan(std::min(columns, rest.size())))
    blocks.push_back(row_of_tables(rest.first(std::min(columns, rest.size())), columns, style, width));
  const std::vector<std::string> shortfalls = shortfalls_of(document);
  if (!shortfalls.empty()) blocks.push_back(overview_heading(QObject::tr("What falls short"), style, width));
  for (const std::string& sentence : shortfalls) add_lines(blocks, printable_line(to_qt(sentence)), plain, width, 12);
  Blocks totals = totals_blocks(document, style, width);
  const Block columns_heading = totals.front();
  totals.insert(
      totals.begin(),
      overview_heading(document.event.collection() ? QObject::tr("Totals: what to take, and what stays in the cupboard")
                                                   : QObject::tr("Totals"),
                       style, width));
  flow(totals, kept_together(totals, flow(blocks, {0, {body().left, body().top}})), &columns_heading);
}

}  // namespace terrain
