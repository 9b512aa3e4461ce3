#include "app/render/pages/sheet_blocks.h"

#include <QObject>
#include "app/render/cards_and_dice/cards_and_dice.h"
#include "app/render/map/map_margins.h"
#include "core/analysis/measurements.h"
#include "core/analysis/packing_list.h"
#include "core/analysis/ship_records.h"
#include "core/base/text.h"

namespace terrain {
namespace {

/// "Top 12 · Bottom 16" and then its verdict, and under that the same for left and right. Where even scores hide
/// a one-sided table, they share one line and the other says so.
void add_scores(Block& block, const PlanStatus& status, const FlowedPages& sheet) {
  const Standing& standing = status.standing;
  const auto figure = [&standing](Half half) {
    return to_qt(capitalised(name_of(half)) + " " + figure_text(standing, half));
  };
  const auto verdict = [&standing](Half half) {
    return sign_of(standing.verdict_on(half)) + " " + to_qt(verdict_text(standing, half));
  };
  Lettering bold = sheet.lettering(Face::Figures, 7.6);
  if (const QString unfairness = unfairness_of(status); !unfairness.isEmpty()) {
    QStringList figures;
    for (const Half half : standing.halves()) figures << figure(half);
    bold.colour = verdict_ink(Verdict::Uneven, sheet.style());
    const QString line = elided(sign_of(Verdict::Uneven) + " " + unfairness, bold, sheet.width() / 2);
    block.texts.push_back(
        {figures.join("  ·  "), {sheet.width(), 10}, sheet.lettering(Face::Plain, 7.6), Qt::AlignRight});
    block.texts.push_back({line, {sheet.width(), 21}, bold, Qt::AlignRight});
    return;
  }
  double end = sheet.width();
  for (const Half half : status.has_verdicts ? standing.halves() : std::span<const Half>())
    end = std::min(end, sheet.width() - text_width(verdict(half), bold) - 8);
  for (const Half half : {Half::Top, Half::Left}) {
    if (!standing.shows(half)) continue;
    const double y = half == Half::Top ? 10 : 21;
    bold.colour = verdict_ink(standing.verdict_on(half), sheet.style());
    if (status.has_verdicts) block.texts.push_back({verdict(half), {end + 8, y}, bold});
    block.texts.push_back(
        {figure(half) + "  ·  " + figure(opposite(half)), {end, y}, sheet.lettering(Face::Plain, 7.6), Qt::AlignRight});
  }
}

/// The items with commas between. A line breaks between items, and never inside one that would fit.
QString listed_in_lines(const QStringList& items, const FlowedPages& sheet) {
  QStringList lines;
  for (const QString& item : items) {
    if (!lines.isEmpty()) lines.back() += ',';
    const QString joined = lines.value(lines.size() - 1) + " " + item;
    if (!lines.isEmpty() && text_width(joined + ',', sheet.lettering(Face::Plain)) < sheet.width() * 0.98) {
      lines.back() = joined;
    } else {
      lines << item;
    }
  }
  return lines.join('\n');
}

void add_part(Blocks& blocks, const QString& heading, const QStringList& paragraphs, const FlowedPages& sheet) {
  if (paragraphs.join("").isEmpty()) return;
  blocks.push_back(sheet.heading(heading, kSmallestPrint, 17));
  std::ranges::move(sheet.lines(paragraphs.join('\n'), sheet.lettering(Face::Plain), 9.4), std::back_inserter(blocks));
}

/// A ship's name and crew stars, and a line for each area to write its hits on.
Block record_block(const Plan& plan, const Ship& ship, const FlowedPages& sheet) {
  constexpr double kStarSize = 21;
  const Lettering plain = sheet.lettering(Face::Plain);
  const Lettering large = sheet.lettering(Face::Serif, 13);
  const double room = (sheet.width() / 2) - 10;
  QStringList areas;
  for (const CardGroup& area : plan.rules().deck().groups)
    areas << to_qt(area.label + ": " + hits_text(plan, ship, area));
  Block record = row_block({areas.join('\n')}, {{sheet.width() / 2, room, plain}}, 11);
  const QString crew = to_qt(crew_text(ship)) + "  ·  " + printable(to_qt(plan.battle.fleets.at(ship.fleet)));
  record.texts.push_back({elided(printable(to_qt(ship.name)), large, room), {0, 7.5}, large});
  record.texts.push_back({elided(crew, plain, room), {0, 20.5}, plain});
  record.drawing = [=](QPainter& painter) { paint_crew(painter, ship, {0, 40.5}, kStarSize, plain.colour); };
  record.height += 3.5;
  return record;
}

}  // namespace

Blocks heading_blocks(const Plan& plan, const FlowedPages& sheet) {
  Blocks blocks;
  const QString heading = heading_of(plan);
  const QString number = plan.table_number > 0 ? QObject::tr("Table %1").arg(plan.table_number) : "";
  const Lettering huge = sheet.lettering(Face::Figures, 40);
  const double room = 0.98 * (sheet.width() - (number.isEmpty() ? 0 : text_width(number, huge) + 16));
  if (!number.isEmpty()) blocks.push_back({16, {{number, {sheet.width(), 20}, huge, Qt::AlignRight}}});
  const double size = text_width(heading, sheet.lettering(Face::Serif, 24)) > room ? 16 : 24;
  blocks.push_back(row_block({heading}, {{0, room, sheet.lettering(Face::Serif, size)}}, size * 1.2));
  blocks.back().height += number.isEmpty() || size > 16 ? 2 : 8;
  const PlanStatus status = status_of(plan);
  const Lettering plain = sheet.lettering(Face::Plain, 7.6);
  QStringList particulars = particulars_under_heading(plan);
  const QString last = particulars.takeLast() + (status.next ? "  ·  " + QObject::tr("not finished") : "");
  blocks.push_back(
      {26.5,
       {{particulars.join("  ·  "), {0, 10}, plain}, {last.left(1).toUpper() + last.mid(1), {0, 21}, plain}},
       sheet.rule(1)});
  add_scores(blocks.back(), status, sheet);
  const Lettering warning = set_in(Face::Figures, 8, sheet.style(), palette::kBad);
  std::ranges::move(sheet.lines(options_of(plan), plain, 11), std::back_inserter(blocks));
  std::ranges::move(sheet.lines(warnings_on(plan).join('\n'), warning, 11.5), std::back_inserter(blocks));
  blocks.back().height += 3.5;
  return blocks;
}

Blocks opening_blocks(const Plan& plan, const FlowedPages& sheet) {
  std::vector<std::pair<QString, QStringList>> routes;
  for (const Measurements& row : measurements_of(plan.board)) {
    if (!row.is_on_line()) continue;
    if (row.starts_line)
      routes.push_back({QObject::tr("%1, by its %2: ")
                            .arg(to_qt(row.size.empty() ? row.name : row.name + ", " + row.size), to_qt(row.point)),
                        {}});
    routes.back().second << to_qt(row.words + " (" + row.across + ", " + row.down + ")");
  }
  Blocks blocks;
  QStringList shelf;
  for (const std::string& item : packing_list_of(plan.board, plan.rules())) shelf << printable_line(to_qt(item));
  add_part(blocks, QObject::tr("From the shelf"), {listed_in_lines(shelf, sheet)}, sheet);
  QStringList paragraphs;
  for (auto& [name, points] : routes) {
    points.front().prepend(name);
    paragraphs << listed_in_lines(points, sheet) + ".";
  }

  if (!blocks.empty() && paragraphs.isEmpty())
    paragraphs << QObject::tr("The list below gives the place of each piece.");
  add_part(blocks,
           QObject::tr("Measure to each dot, across from the left edge and down from the top edge, which is north"),
           paragraphs, sheet);
  if (!blocks.empty()) blocks.back().height += 3;
  return blocks;
}

Blocks closing_blocks(const Plan& plan, const FlowedPages& sheet) {
  Blocks blocks;
  QStringList markers;
  for (const std::string& line : marker_lines(plan.board)) markers << printable_line(to_qt(line));
  add_part(blocks, QObject::tr("Zones and objectives"), markers, sheet);
  QStringList sentences = effects_of(plan);
  if (std::ranges::any_of(plan.board.pieces, [](const Piece& piece) { return piece.entrance.has_value(); }))
    sentences << QObject::tr("A footpath to one need not be laid.");
  add_part(blocks, QObject::tr("In play"), {sentences.join(' ')}, sheet);
  if (!plan.info().has_fleets) return blocks;
  QStringList suits;
  for (const CardGroup& group : plan.rules().deck().groups) suits << to_qt(group.name + ": " + lower_case(group.label));
  const std::array<std::string, 3>& phases = plan.battle.phases;
  add_part(blocks, QObject::tr("The cards"),
           {suits.join(". ") + QObject::tr(". A higher card does more harm, and each hit crosses off a crew point."),
            QObject::tr("Each fleet has three turn cards: %1.")
                .arg(printable(to_qt(listed({phases.begin(), phases.end()}, "and"))))},
           sheet);
  for (const Ship& ship : plan.battle.ships)
    blocks.insert(blocks.end(), {{8.5, {}, sheet.rule(5), true}, record_block(plan, ship, sheet)});
  return blocks;
}

}  // namespace terrain
