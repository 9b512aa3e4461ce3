#include "app/render/map/map_margins.h"

#include <QObject>
#include <array>
#include "app/render/map/wind_painter.h"
#include "core/analysis/sides/side_words.h"
#include "core/base/text.h"
#include "core/board/coverage.h"
#include "core/plan/option_text.h"
#include "core/plan/scenario_needs.h"
#include "core/play/stepping/stepping.h"

namespace terrain {

QString sign_of(Verdict verdict) { return verdict == Verdict::Even ? "✓" : "✕"; }

QStringList warnings_on(const Plan& plan) {
  QStringList warnings;
  for (const std::string& sentence : next_prompt(plan) ? std::vector<std::string>() : obstacles_to_play(plan))
    warnings << sign_of(Verdict::Uneven) + " " + printable_line(to_qt(sentence));
  return warnings;
}

QString options_of(const Plan& plan) { return printable(to_qt(options_text(plan))); }

QString unfairness_of(const PlanStatus& status) {
  const Sides* sides = status.unfair_sides();
  return sides != nullptr ? printable_line(to_qt(headline(*sides))) : "";
}

QString standing_of(const Plan& plan) {
  const PlanStatus status = status_of(plan);
  QString covered = QObject::tr("%1% covered").arg(qRound(100 * coverage(plan.board)));
  if (status.next) return QObject::tr("Not finished  ·  %1").arg(covered);
  const Sides* sides = status.unfair_sides();
  const std::optional<std::size_t> side = sides != nullptr ? sides->favoured() : std::nullopt;
  if (!obstacles_to_play(plan).empty() || (sides != nullptr && !side))
    return QObject::tr("%1 Needs a fix  ·  %2").arg(sign_of(Verdict::Uneven), covered);
  if (side)
    return QObject::tr("%1 Favours %2  ·  %3")
        .arg(sign_of(Verdict::Uneven), printable_line(to_qt(sides->starts.at(*side).name)), covered);
  if (!status.has_verdicts) return covered;
  const Half worse = status.standing.worse_half();
  return QObject::tr("%1 %2  ·  %3")
      .arg(sign_of(status.standing.verdict_on(worse)), to_qt(capitalised(verdict_text(status.standing, worse))),
           covered);
}

QString table_name_of(const Plan& plan) {
  const QString number = QObject::tr("Table %1").arg(plan.table_number);
  return plan.title.empty() ? number : number + ": " + printable(to_qt(plan.title));
}

QString heading_of(const Plan& plan) { return printable(to_qt(plan.title.empty() ? plan.info().name : plan.title)); }

QStringList particulars_of(const Plan& plan) {
  QStringList parts;
  if (const Scenario* scenario = scenario_of(plan)) parts << to_qt(scenario->name);
  if (plan.info().is_blank()) {
    parts << QObject::tr("Laid by hand");
  } else if (const std::optional<Seed> seed = plan.seed) {
    parts << (has_edits(plan) ? QObject::tr("Seed %1, adjusted") : QObject::tr("Seed %1")).arg(*seed);
  } else {
    parts << QObject::tr("Typed grid");
  }
  return parts << (plan.rule_set->house_rules.empty() ? QObject::tr("table %1") : QObject::tr("table %1, house rules"))
                      .arg(to_qt(plan.table_text()));
}

QStringList particulars_under_heading(const Plan& plan) {
  return (plan.title.empty() ? QStringList() : QStringList{to_qt(plan.info().name)}) + particulars_of(plan);
}

QString running_title(const Plan& plan) { return plan.table_number > 0 ? table_name_of(plan) : document_title(plan); }

QString document_title(const Plan& plan) {
  return plan.seed ? QObject::tr("%1, seed %2").arg(heading_of(plan), QString::number(*plan.seed)) : heading_of(plan);
}

QString credit_of(const Plan& plan) {
  return QObject::tr("%1. Made with Terrain Planner.").arg(to_qt(plan.info().credit));
}

QStringList effects_of(const Plan& plan) {
  QStringList sentences;
  for (const std::string& effect : plan.effects()) sentences << to_qt(effect);
  const PlanStatus status = status_of(plan);
  if (const Sides* sides = status.judged_sides(); sides != nullptr && !status.is_unfair())
    sentences << to_qt(verdict_text(*sides, plan.board.unit));
  if (status.standing.needs_explaining) sentences << to_qt(plan.info().scoring);
  if (plan.board.grid.has_named_squares()) {
    const Box square = plan.board.box_of({});
    sentences
        << QObject::tr("Each square is %1.").arg(to_qt(plan.board.unit.exact_text({square.width(), square.height()})));
  }
  if (!plan.board.pieces.empty() && !plan.rules().has_collection)
    sentences << QObject::tr("Any piece of the kind shown will do.");
  if (std::ranges::any_of(plan.board.pieces, [](const Piece& piece) { return piece.entrance.has_value(); }))
    sentences << QObject::tr("An arrowhead marks an entrance.");
  return sentences;
}

void paint_north_star(QPainter& painter, Point middle, double unit, Style style) {
  const PainterScope scope(painter, middle, unit);
  const QColor dark = in_style(palette::kLettering, style);
  stroke_shape(painter, circle_path({}, 1.15), round_pen(dark, 0.05));
  for (const Degrees way : {90, 180, 270, 0})
    paint_compass_point(painter, way, way == 0 ? 2.3 : 1.6, 0.5, {dark, palette::kPaper}, round_pen(dark, 0.04));
  paint_text(painter, QObject::tr("N"), {0, -3.15}, {Face::Serif, 1.6, dark});
}

void paint_scale_bar(QPainter& painter, Point start, double room, double per_inch, const Unit& unit,
                     const Lettering& figures) {
  constexpr int kBlocks = 4;
  const double per_unit = per_inch / unit.per_inch;
  int step = 1;
  for (const int each : unit == Unit{} ? std::array{2, 3, 6, 12, 24} : std::array{2, 5, 10, 25, 50}) {
    if (each * kBlocks * per_unit <= room) step = each;
  }
  for (int each = 0; each <= kBlocks; ++each) {
    const Point at = start + Point{step * per_unit * each, 0};
    if (each < kBlocks) {
      paint_shape(painter, box_path({at.x, at.y, at.x + (step * per_unit), at.y + (0.46 * figures.size)}),
                  each % 2 == 0 ? figures.colour : palette::kPaper, round_pen(figures.colour, 0.055 * figures.size));
    }
    if (each % 2 == 1 && step * per_unit < 2.6 * figures.size) continue;
    const QString number = QString::number(step * each);
    paint_text(painter, number + (each == kBlocks ? to_qt(unit.sign) : ""),
               at + Point{-text_width(number, figures) / 2, 1.45 * figures.size}, figures, Qt::AlignLeft);
  }
}

}  // namespace terrain
