#include "app/render/pages/event_overview.h"

#include <QDate>
#include <QLocale>
#include <algorithm>
#include <span>

#include "app/render/map/map_margins.h"
#include "app/render/map/thumbnail.h"
#include "app/render/pages/flowed_pages.h"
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

Block row_of_tables(std::span<const Table> tables, std::size_t columns, const FlowedPages& overview) {
  constexpr double kPixelsInPoint = 3;
  const double wide = ((overview.width() + kOverviewGutter) / static_cast<double>(columns)) - kOverviewGutter;
  double tall = 0;
  for (const Table& table : tables)
    tall = std::max(tall, wide * std::min(1.0, table.plan->board.table().height() / table.plan->board.table().width()));
  const auto draw = [=, style = overview.style(), row = std::vector(tables.begin(), tables.end())](QPainter& painter) {
    const Lettering name = set_in(Face::Figures, 9, style);
    const Lettering plain = set_in(Face::Plain, 7.6, style);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const Table& table : row) {
      const QImage map = thumbnail_of(table.plan->board, (QSizeF(wide, tall) * kPixelsInPoint).toSize(), style);
      const QRectF frame(QPointF(0, 4), QSizeF(map.size()) / kPixelsInPoint);
      painter.drawImage(frame, map);
      stroke_shape(painter, box_path(from_qt(frame)), round_pen(plain.colour, 0.5));
      paint_text(painter, elided(table_name_of(*table.plan), name, wide), {0, tall + 13}, name, Qt::AlignLeft);
      paint_text(painter, elided(standing_of(*table.plan), plain, wide), {0, tall + 24}, plain, Qt::AlignLeft);
      painter.translate(wide + kOverviewGutter, 0);
    }
  };
  return {tall + 34, {}, draw};
}

/// The totals as two lists, side by side.
void add_totals(FlowedPages& overview, const Document& document) {
  constexpr double kFigureColumn = 42;
  const std::vector<Total> totals = totals_of(document);
  const bool is_owned = static_cast<bool>(document.event.collection());
  const Lettering plain = overview.lettering(Face::Plain, 7.8);
  const double half = (overview.width() / 2) - kOverviewGutter;
  std::vector<TextColumn> columns;
  QStringList headings;
  QPainterPath rules;
  for (std::size_t list = 0; list < std::min<std::size_t>(2, totals.size()); ++list) {
    const double right = list == 0 ? half : overview.width();
    add_line(rules, {right - half, 0}, {right, 0});
    columns.push_back({right - half, half - (2.8 * kFigureColumn), plain});
    for (const int place : {3, 2, 1})
      columns.push_back({right - (place * kFigureColumn), kFigureColumn, plain, Qt::AlignRight});
    headings << QObject::tr("Piece") << QObject::tr("Take") << (is_owned ? QObject::tr("Owned") : "")
             << (is_owned ? QObject::tr("Stays") : "");
  }
  Blocks blocks{overview.heading(is_owned ? QObject::tr("Totals: what to take, and what stays in the cupboard")
                                          : QObject::tr("Totals"),
                                 10, 27),
                overview.heading_row(headings, columns, 13)};
  const std::size_t lines = (totals.size() + 1) / 2;
  for (std::size_t line = 0; line < lines; ++line) {
    QStringList cells;
    for (std::size_t each = line; each < totals.size(); each += lines)
      cells << printable(to_qt(totals[each].name)) << to_qt(totals[each].used) << to_qt(totals[each].owned)
            << to_qt(totals[each].left);
    Block& row = blocks.emplace_back(row_block(cells, columns, kTotalLine));
    row.drawing = [under = rules.translated(0, row.height), plain](QPainter& painter) {
      stroke_shape(painter, under, round_pen(plain.colour, 0.2));
    };
  }
  overview.keep_together(blocks);
  overview.add(blocks, &blocks[1]);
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

Pages event_overview(const Document& document, QSizeF paper, Style style) {
  FlowedPages overview(paper, style, heading_of(document));
  const Lettering plain = overview.lettering(Face::Plain, 8.5);
  const QString date =
      document.event.date.empty()
          ? QObject::tr("Printed on %1").arg(QLocale::c().toString(QDate::currentDate(), "d MMMM yyyy"))
          : printable(to_qt(document.event.date));
  overview.add(overview.lines(heading_of(document), overview.lettering(Face::Serif, 26), 32));
  overview.add(overview.lines(date + "  ·  " + particulars_of(document), plain, 13));
  overview.add({{10, {}, overview.rule(4)}});
  if (!document.event.notes.empty()) overview.add(overview.lines(to_qt(document.event.notes) + "\n", plain, 12));
  std::size_t columns = document.tables.size() > 12 ? 4 : 3;
  if (document.tables.size() == 4 || document.tables.size() < 3) columns = 2;
  for (std::span<const Table> rest(document.tables); !rest.empty(); rest = rest.subspan(std::min(columns, rest.size())))
    overview.add({row_of_tables(rest.first(std::min(columns, rest.size())), columns, overview)});
  const std::vector<std::string> shortfalls = shortfalls_of(document);
  if (!shortfalls.empty()) overview.add({overview.heading(QObject::tr("What falls short"), 10, 27)});
  for (const std::string& sentence : shortfalls)
    overview.add(overview.lines(printable_line(to_qt(sentence)), plain, 12));
  add_totals(overview, document);
  return overview.pages(credit_of(document), QObject::tr("Overview"));
}

}  // namespace terrain
