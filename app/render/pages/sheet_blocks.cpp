#include "app/render/pages/sheet_blocks.h"

#include <QObject>
#include "app/render/cards_and_dice/cards_and_dice.h"
#include "app/render/map/map_margins.h"
#include "app/render/paint/paths.h"
#include "app/render/paint/text_painter.h"
#include "core/analysis/measurements.h"
#include "core/analysis/packing_list.h"
#include "core/analysis/ship_records.h"
#include "core/base/text.h"

namespace terrain {
namespace {

/// "Top 12 · Bottom 16", and then its verdict.
void paint_score_line(QPainter& painter, const PlanStatus& status, Half half, Point end, Style style) {
  if (!status.standing.shows(half)) return;
  const auto figure = [&status](Half which) {
    return to_qt(capitalised(name_of(which)) + " " + figure_text(status.standing, which));
  };
  if (status.has_verdicts) {
    const Verdict verdict = status.standing.verdict_on(half);
    const Lettering bold{Face::Figures, 7.6, verdict_ink(verdict, style), false};
    end.x -= text_width("✕ uneven in cover", bold);
    paint_text(painter, sign_of(verdict) + " " + to_qt(verdict_text(status.standing, half)), end, bold, Qt::AlignLeft);
    end.x -= 8;
  }
  paint_text(painter, figure(half) + "  ·  " + figure(opposite(half)), end, set_in(Face::Plain, 7.6, style),
             Qt::AlignRight);
}

/// The items with commas between. A line breaks between items, and never inside one that would fit.
QString listed_in_lines(const QStringList& items, Style style, double width) {
  QStringList lines;
  for (const QString& item : items) {
    if (!lines.isEmpty()) lines.back() += ',';
    const QString joined = lines.value(lines.size() - 1) + " " + item;
    if (!lines.isEmpty() && text_width(joined + ',', set_in(Face::Plain, kSmallestPrint, style)) < width * 0.98) {
      lines.back() = joined;
    } else {
      lines << item;
    }
  }
  return lines.join('\n');
}

void add_part(Blocks& blocks, const QString& heading, const QStringList& paragraphs, Style style, double width) {
  if (paragraphs.join("").isEmpty()) return;
  blocks.push_back({17,
                    [=](QPainter& painter) {
                      paint_text(painter, heading, {0, 9.5}, set_in(Face::Figures, kSmallestPrint, style),
                                 Qt::AlignLeft);
                      paint_rule(painter, 15.5, width, style);
                    },
                    true});
  add_lines(blocks, paragraphs.join('\n'), set_in(Face::Plain, kSmallestPrint, style), width, 9.4);
}

/// A ship's name and crew stars, and a line for each area to write its hits on.
Block record_block(const Plan& plan, const Ship& ship, Style style, double width) {
  constexpr double kLine = 11;
  constexpr double kStarSize = 21;
  const Lettering plain = set_in(Face::Plain, kSmallestPrint, style);
  QStringList lines;
  for (const CardGroup& area : plan.rules().deck().groups)
    lines << wrapped(to_qt(area.label + ": " + hits_text(plan, ship, area)).trimmed(), plain, (width / 2) - 10);
  const double height = (kLine * static_cast<double>(lines.size())) + 12;
  return {
      height, [=, fleet = plan.battle.fleets.at(ship.fleet)](QPainter& painter) {
        paint_rule(painter, 5, width, style);
        const Lettering name = set_in(Face::Serif, 13, style);
        paint_text(painter, elided(printable(to_qt(ship.name)), name, (width / 2) - 10), {0, 16}, name, Qt::AlignLeft);
        paint_text(painter, elided(to_qt(crew_text(ship)) + "  ·  " + printable(to_qt(fleet)), plain, (width / 2) - 10),
                   {0, 29}, plain, Qt::AlignLeft);
        paint_crew(painter, ship, {0, 49}, kStarSize, plain.colour);
        for (int line = 0; line < lines.size(); ++line)
          paint_text(painter, lines[line], {width / 2, 14 + (kLine * line)}, plain, Qt::AlignLeft);
      }};
}

}  // namespace

Blocks heading_blocks(const Plan& plan, Style style, double width) {
  Blocks blocks;
  const QString heading = heading_of(plan);
  const QString number = plan.table_number > 0 ? QObject::tr("Table %1").arg(plan.table_number) : "";
  const Lettering huge = set_in(Face::Figures, 40, style);
  const double room = width - (number.isEmpty() ? 0 : text_width(number, huge) + 16);
  if (!number.isEmpty())
    blocks.push_back({16, [=](QPainter& painter) { paint_text(painter, number, {width, 20}, huge, Qt::AlignRight); }});
  const double size = text_width(heading, set_in(Face::Serif, 24, style)) > room * 0.98 ? 16 : 24;
  add_lines(blocks, heading, set_in(Face::Serif, size, style), room, size * 1.2);
  blocks.back().height += number.isEmpty() || size > 16 ? 2 : 8;
  const PlanStatus status = status_of(plan);
  QStringList particulars = particulars_of(plan);
  const QString last = particulars.takeLast() + (status.next ? "  ·  " + QObject::tr("not finished") : "");
  blocks.push_back({30, [=, first = particulars.join("  ·  ")](QPainter& painter) {
                      paint_rule(painter, 1, width, style);
                      paint_text(painter, first, {0, 10}, set_in(Face::Plain, 7.6, style), Qt::AlignLeft);
                      paint_text(painter, last.left(1).toUpper() + last.mid(1), {0, 21},
                                 set_in(Face::Plain, 7.6, style), Qt::AlignLeft);
                      paint_score_line(painter, status, Half::Top, {width, 10}, style);
                      paint_score_line(painter, status, Half::Left, {width, 21}, style);
                    }});
  const std::size_t plain_blocks = blocks.size();
  add_lines(blocks, options_of(plan), set_in(Face::Plain, 7.6, style), width, 11);
  add_lines(blocks, warnings_on(plan).join('\n'), {Face::Figures, 8, verdict_ink(Verdict::Uneven, style), false}, width,
            11.5);
  if (blocks.size() > plain_blocks) {
    blocks[plain_blocks - 1].height -= 3.5;
    blocks.back().height += 3.5;
  }
  return blocks;
}

Blocks notes_blocks(const Plan& plan, Style style, double width) {
  Blocks blocks;
  add_lines(blocks, to_qt(plan.notes), set_in(Face::Plain, 8, style), width, 11);
  return blocks;
}

Blocks opening_blocks(const Plan& plan, Style style, double width) {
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
  add_part(blocks, QObject::tr("From the shelf"), {listed_in_lines(shelf, style, width)}, style, width);
  QStringList paragraphs;
  for (auto& [name, points] : routes) {
    points.front().prepend(name);
    paragraphs << listed_in_lines(points, style, width) + ".";
  }

  if (!blocks.empty() && paragraphs.isEmpty())
    paragraphs << QObject::tr("The list below gives the place of each piece.");
  add_part(blocks,
           QObject::tr("Measure to each dot, across from the left edge and down from the top edge, which is north"),
           paragraphs, style, width);
  if (!blocks.empty()) blocks.back().height += 3;
  return blocks;
}

Blocks closing_blocks(const Plan& plan, Style style, double width) {
  Blocks blocks;
  QStringList markers;
  for (const std::string& line : marker_lines(plan.board)) markers << printable_line(to_qt(line));
  add_part(blocks, QObject::tr("Zones and objectives"), markers, style, width);
  QStringList sentences = effects_of(plan);
  if (std::ranges::any_of(plan.board.pieces, [](const Piece& piece) { return piece.entrance.has_value(); }))
    sentences << QObject::tr("A footpath to one need not be laid.");
  add_part(blocks, QObject::tr("In play"), {sentences.join(' ')}, style, width);
  if (!plan.info().has_fleets) return blocks;
  QStringList suits;
  for (const CardGroup& group : plan.rules().deck().groups) suits << to_qt(group.name + ": " + lower_case(group.label));
  const std::array<std::string, 3>& phases = plan.battle.phases;
  add_part(blocks, QObject::tr("The cards"),
           {suits.join(". ") + QObject::tr(". A higher card does more harm, and each hit crosses off a crew point."),
            QObject::tr("Each fleet has three turn cards: %1.")
                .arg(printable(to_qt(listed({phases.begin(), phases.end()}, "and"))))},
           style, width);
  for (const Ship& ship : plan.battle.ships) blocks.push_back(record_block(plan, ship, style, width));
  return blocks;
}

}  // namespace terrain
