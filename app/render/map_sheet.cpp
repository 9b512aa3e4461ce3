#include "app/render/map_sheet.h"

#include <QCoreApplication>
#include <array>

#include "app/render/board_painter.h"
#include "app/render/ink.h"
#include "app/render/labels.h"
#include "app/render/lettering.h"
#include "app/render/paths.h"
#include "core/board/words.h"
#include "core/play/assessment.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

// The margins, in lettering units.
constexpr double kSideMargin = 7;
constexpr double kTopMargin = 5.6;
constexpr double kBottomMargin = 5.3;
constexpr double kNoteLine = 1.1;
/// The lettering above and below needs a sheet this wide, however narrow the table is.
constexpr double kLeastWidth = 48;

struct SheetWords {
  Q_DECLARE_TR_FUNCTIONS(MapSheet)
};

Lettering note_lettering(Inches unit) { return {Face::Plain, 0.72 * unit, ink::kLettering, false}; }

QStringList wrapped(const QString& text, const Lettering& lettering, double widest) {
  QStringList lines;
  for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
    if (lines.isEmpty() || text_width(lines.back() + " " + word, lettering) > widest) {
      lines << word;
    } else {
      lines.back() += " " + word;
    }
  }
  return lines;
}

QColor colour_of(Verdict verdict) {
  return std::array{ink::kGood, ink::kDoubtful, ink::kBad}.at(static_cast<std::size_t>(verdict));
}

}  // namespace

QString sign_of(Verdict verdict) { return std::array{"✓", "!", "✕"}.at(static_cast<std::size_t>(verdict)); }

MapSheet::MapSheet(Plan plan, bool bare) : plan_(std::move(plan)), bare_(bare), unit_(lettering_unit(plan_.board)) {
  if (bare_) return;
  const About& about = system_of(plan_).about();
  QStringList sentences;
  for (const std::string& effect : system_of(plan_).effects(plan_)) sentences << to_qt(effect);
  if (about.measure != Measure::Points) sentences << to_qt(about.scoring);
  if (plan_.board.grid.has_squares()) {
    const Box square = plan_.board.box_of({});
    sentences << SheetWords::tr("Each square is %1.")
                     .arg(to_qt(size_text(square.width(), square.height())).replace(' ', QChar::Nbsp));
  }
  if (!plan_.board.pieces.empty()) sentences << SheetWords::tr("Any piece of the kind shown will do.");
  if (std::ranges::any_of(plan_.board.pieces, [](const Piece& piece) { return piece.entrance.has_value(); }))
    sentences << SheetWords::tr("An arrowhead marks an entrance.");
  notes_ = wrapped(sentences.join(' '), note_lettering(unit_), extent().width() - (4 * unit_));
}

Box MapSheet::extent() const {
  const Table table = plan_.board.table;
  if (bare_) return table.box();
  const Inches side = (kSideMargin * unit_) + std::max(0.0, ((kLeastWidth * unit_) - table.width) / 2);
  return {-side, -kTopMargin * unit_, table.width + side,
          table.height + ((kBottomMargin + (kNoteLine * static_cast<double>(notes_.size()))) * unit_)};
}

QString MapSheet::title() const {
  const QString name = to_qt(system_of(plan_).about().name);
  return plan_.seed ? SheetWords::tr("%1, seed %2").arg(name).arg(*plan_.seed) : name;
}

void MapSheet::paint(QPainter& painter, const QRectF& page) const {
  const PainterScope scope(painter);
  const Box sheet = extent();
  const double scale = std::min(page.width() / sheet.width(), page.height() / sheet.height());
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(page.center());
  painter.scale(scale, scale);
  painter.translate(-to_qt(sheet.centre()));
  if (bare_) {
    paint_bare_board(painter, plan_.board);
    return;
  }
  painter.fillRect(to_qt(sheet), ink::kPaper);
  paint_board(painter, plan_.board);
  paint_square_names(painter, plan_.board, ink::kQuietLettering);
  paint_heading(painter);
  paint_scores(painter);
  paint_north(painter);
  paint_scale(painter);
  paint_notes(painter);
}

void MapSheet::paint_heading(QPainter& painter) const {
  const Box sheet = extent();
  const Inches y = -3.5 * unit_;
  const Table table = plan_.board.table;
  paint_text(painter, to_qt(system_of(plan_).about().name), {sheet.left + (1.4 * unit_), y},
             {Face::Serif, 2.1 * unit_, ink::kLettering, false}, Qt::AlignLeft);
  const QString seed = plan_.seed ? SheetWords::tr("Seed %1").arg(*plan_.seed) : SheetWords::tr("Typed grid");
  const QString edited = plan_.seed && has_edits(plan_) ? SheetWords::tr(", adjusted") : "";
  paint_text(painter,
             SheetWords::tr("%1%2  ·  table %3").arg(seed, edited, to_qt(size_text(table.width, table.height))),
             {sheet.right - (1.4 * unit_), y}, {Face::Plain, 0.92 * unit_, ink::kLettering, false}, Qt::AlignRight);
}

void MapSheet::paint_scores(QPainter& painter) const {
  const Assessment assessment = assess(plan_);
  const Table table = plan_.board.table;
  const Point middle = table.box().centre();
  const std::array<Point, 4> places{{{middle.x, -3.4 * unit_},
                                     {middle.x, table.height + (2.2 * unit_)},
                                     {-4.1 * unit_, middle.y},
                                     {table.width + (3.3 * unit_), middle.y}}};
  for (const Half half : kHalves) {
    const Point at = places.at(static_cast<std::size_t>(half));
    const bool is_wide = half == Half::Top || half == Half::Bottom;
    const Point reach = (is_wide ? Point{assessment.has_points ? 3.7 : 4.6, 1.05} : Point{2.1, 1.9}) * unit_;
    const QColor colour =
        assessment.has_verdicts ? colour_of(verdict_on(assessment.scores.gap_of(half))) : ink::kQuietLettering;
    paint_shape(painter, box_path(Box{-reach.x, -reach.y, reach.x, reach.y}.moved(at), 0.5 * unit_), ink::kPaper,
                round_pen(colour, 0.1 * unit_));
    const QString name = to_qt(capitalised(name_of(half)));
    const QString points = to_qt(figure_text(assessment.scores.of(half), assessment));
    const Lettering words{Face::Serif, 1.35 * unit_, ink::kLettering, false};
    const Lettering figures{Face::Figures, 1.3 * unit_, colour, false};
    const Inches gap = 0.25 * unit_;
    paint_text(painter, name,
               at - (is_wide ? Point{(text_width(points, figures) / 2) + gap, 0} : Point{0, 0.85 * unit_}), words);
    paint_text(painter, points, at + (is_wide ? Point{(text_width(name, words) / 2) + gap, 0} : Point{0, 0.75 * unit_}),
               figures);
    const QStringList cover = to_qt(cover_text(half, assessment)).split(", ");
    for (int line = 0; line < cover.size(); ++line) {
      const Point place = is_wide ? Point{reach.x + (1.9 * unit_), (line - 0.5) * 0.95 * unit_}
                                  : Point{0, reach.y + ((0.8 + (0.95 * line)) * unit_)};
      paint_text(painter, cover[line], at + place, note_lettering(unit_));
    }
  }
}

void MapSheet::paint_north(QPainter& painter) const {
  const Point middle{plan_.board.table.width + (3.5 * unit_), 4 * unit_};
  painter.strokePath(circle_path(middle, 1.15 * unit_), round_pen(ink::kQuietLettering, 0.05 * unit_));
  for (const Degrees way : {90, 180, 270, 0}) {
    const Point tip = middle + heading(way) * ((way == 0 ? 2.3 : 1.6) * unit_);
    for (const Degrees side : {-45, 45}) {
      paint_shape(painter, polygon_path(Polygon{middle, tip, middle + heading(way + side) * (0.5 * unit_)}),
                  side < 0 ? ink::kLettering : ink::kPaper, round_pen(ink::kLettering, 0.04 * unit_));
    }
  }
  paint_text(painter, SheetWords::tr("N"), middle - Point{0, 3.1 * unit_},
             {Face::Serif, 1.5 * unit_, ink::kLettering, false});
}

void MapSheet::paint_scale(QPainter& painter) const {
  constexpr int kBlocks = 4;
  const Inches block = 3 * std::max(1.0, std::floor(unit_ + 0.25));
  const Point start{extent().left + (kSideMargin * unit_), plan_.board.table.height + (1.5 * unit_)};
  for (int each = 0; each <= kBlocks; ++each) {
    const Point at = start + Point{block * each, 0};
    if (each < kBlocks) {
      paint_shape(painter, box_path({at.x, at.y, at.x + block, at.y + (0.35 * unit_)}),
                  each % 2 == 0 ? ink::kLettering : ink::kPaper, round_pen(ink::kLettering, 0.04 * unit_));
    }
    paint_text(painter, QString::number(block * each) + (each == kBlocks ? "″" : ""), at + Point{0, 1.1 * unit_},
               {Face::Plain, 0.75 * unit_, ink::kLettering, false});
  }
}

void MapSheet::paint_notes(QPainter& painter) const {
  const Box sheet = extent();
  const Inches bottom = plan_.board.table.height;
  const Assessment assessment = assess(plan_);
  const Inches right = sheet.right - (kSideMargin * unit_);
  const Lettering plain{Face::Plain, 0.8 * unit_, ink::kLettering, false};
  if (assessment.has_verdicts) {
    for (const Half half : {Half::Top, Half::Left}) {
      const int gap = assessment.scores.gap_of(half);
      const QString line =
          SheetWords::tr("%1 and %2: %3, gap %4")
              .arg(to_qt(capitalised(name_of(half))), to_qt(name_of(opposite(half))), to_qt(name_of(verdict_on(gap))))
              .arg(gap);
      const Inches y = bottom + ((half == Half::Top ? 1.55 : 2.85) * unit_);
      paint_text(painter, line, {right - (1.2 * unit_), y}, plain, Qt::AlignRight);
      paint_text(painter, sign_of(verdict_on(gap)), {right - (0.4 * unit_), y},
                 {Face::Figures, unit_, colour_of(verdict_on(gap)), false});
    }
  } else if (assessment.next) {
    paint_text(painter, SheetWords::tr("The board is not finished"), {right, bottom + (2.2 * unit_)}, plain,
               Qt::AlignRight);
  }
  Point next{sheet.centre().x, bottom + (4.4 * unit_)};
  for (const QString& line : notes_) {
    paint_text(painter, line, next, note_lettering(unit_));
    next.y += kNoteLine * unit_;
  }
  paint_text(painter, SheetWords::tr("%1. Made with Terrain Planner.").arg(to_qt(system_of(plan_).about().credit)),
             next, {Face::Italic, 0.85 * unit_, ink::kQuietLettering, false});
}

}  // namespace terrain
