#include "app/render/map/map_sheet.h"

#include <QObject>
#include <array>

#include "app/render/map/board_painter.h"
#include "app/render/map/labels.h"
#include "app/render/map/map_margins.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"
#include "app/render/paint/text_painter.h"
#include "core/base/text.h"
#include "core/play/status.h"

namespace terrain {
namespace {

// The margins, in lettering units.
constexpr double kSideMargin = 7;
constexpr double kTopMargin = 5.6;
constexpr double kBottomMargin = 5.7;
constexpr double kNoteLine = 1.1;
constexpr double kTitleLine = 3;
constexpr qsizetype kMostNoteLines = 8;
/// The lettering above and below needs a sheet this wide, however narrow the table is.
constexpr double kLeastWidth = 48;

constexpr double kCaptionHeight = 2.3;

Inches caption_height(const Board& board) {
  return kCaptionHeight * std::min(lettering_unit(board), board.table_size().width / kLeastWidth);
}

Lettering note_lettering(Inches unit, const QColor& colour) { return {Face::Plain, 0.72 * unit, colour, false}; }

/// The size of the smallest lettering on a map that fills an A4 page, less its margins, the better way round.
Inches least_size_on(const Box& sheet) {
  return kSmallestPrint *
         std::max(std::max(sheet.width(), sheet.height()) / 796, std::min(sheet.width(), sheet.height()) / 550);
}

}  // namespace

MapSheet::MapSheet(Plan plan, Margins margins, Style style, Overlay overlay)
    : plan_(std::move(plan)),
      margins_(margins),
      style_(style),
      overlay_(overlay),
      ink_(in_style(palette::kLettering, style)),
      unit_(lettering_unit(plan_.board)) {
  if (margins != Margins::Full) return;
  const double widest = extent().width() - (4 * unit_);
  notes_ = wrapped(to_qt(plan_.notes), note_lettering(unit_, ink_), widest);
  // A picture is no place for pages of notes. It carries them whole in its plan.
  if (notes_.size() > kMostNoteLines) notes_ = notes_.first(kMostNoteLines) << "…";
  // Two empty lines make room for the key.
  if (overlay.exposure) notes_ = QStringList{"", ""} + notes_;
  notes_ << wrapped(effects_of(plan_).join(' '), note_lettering(unit_, ink_), widest);
}

Box MapSheet::extent() const {
  const TableSize table = plan_.board.table_size();
  if (margins_ == Margins::None) return table.box();
  if (margins_ != Margins::Full) return {0, 0, table.width, table.height + caption_height(plan_.board)};
  const Inches side = (kSideMargin * unit_) + std::max(0.0, ((kLeastWidth * unit_) - table.width) / 2);
  return {-side, -(kTopMargin + (plan_.title.empty() ? 0 : kTitleLine)) * unit_, table.width + side,
          table.height + ((kBottomMargin + (kNoteLine * static_cast<double>(notes_.size()))) * unit_)};
}

void MapSheet::paint(QPainter& painter, const QRectF& page) const {
  const PainterScope scope(painter);
  const Box sheet = extent();
  const double scale = std::min(page.width() / sheet.width(), page.height() / sheet.height());
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(page.center());
  painter.scale(scale, scale);
  painter.translate(-to_qt(sheet.centre()));
  const Board& board = plan_.board;
  if (margins_ == Margins::Caption || margins_ == Margins::Full) painter.fillRect(to_qt(sheet), palette::kPaper);
  paint_table(painter);
  if (margins_ == Margins::Caption || margins_ == Margins::BareCaption) paint_caption(painter);
  if (margins_ != Margins::Full) return;
  paint_heading(painter);
  paint_scores(painter);
  const Point star{board.table_size().width + (3.5 * unit_), 4 * unit_};
  paint_north_star(painter, star, unit_, style_);
  paint_text(painter, QObject::tr("N"), star - Point{0, 3.1 * unit_}, {Face::Serif, 1.5 * unit_, ink_, false});
  paint_scale_bar(
      painter,
      {{sheet.left + (kSideMargin * unit_), board.table_size().height + (1.5 * unit_)}, 1, 16 * unit_, 0.75 * unit_},
      board.unit, style_);
  paint_notes(painter);
}

void MapSheet::paint_table(QPainter& painter) const {
  const Board& board = plan_.board;
  const OnLand scope(painter, board);
  const bool is_bare = margins_ == Margins::None || margins_ == Margins::BareCaption;
  if (is_bare) paint_bare_board(painter, board, style_);
  if (!is_bare) paint_gridded_board(painter, plan_, style_);
  paint_overlay(painter, board, overlay_, style_);
  if (margins_ == Margins::Caption) paint_board_lettering(painter, board, style_, {});
  if (margins_ != Margins::Full) return;
  if (style_ == Style::Line) {
    stroke_shape(painter, box_path(board.table()), round_pen(ink_, 0.16 * unit_));
  } else {
    paint_frame(painter, board);
  }
  paint_board_lettering(painter, board, style_, {least_size_on(extent()), {}});
  paint_square_names(painter, board, in_style(palette::kQuietLettering, style_));
}

void MapSheet::paint_caption(QPainter& painter) const {
  const Board& board = plan_.board;
  const Box band{0, board.table_size().height, board.table_size().width, extent().bottom};
  const Inches unit = band.height() / kCaptionHeight;
  const bool is_line = style_ == Style::Line;
  painter.fillRect(to_qt(band), is_line ? palette::kPaper : palette::kLettering.lighter(135));
  if (is_line) stroke_shape(painter, box_path(board.table_size().box()), round_pen(ink_, 0.16 * unit));
  const Lettering large{Face::Serif, 1.4 * unit, in_style(palette::kHalo, style_), false};
  const Lettering plain{Face::Plain, 0.6 * unit, large.colour, false};
  const Lettering quiet{Face::Italic, 0.66 * unit, in_style(palette::kEarth, style_), false};
  const Box room = band.grown(-0.7 * unit);
  const QString particulars = elided(particulars_of(plan_), plain, 0.6 * room.width());
  const QString credit = elided(credit_of(plan_), quiet, 0.66 * room.width());
  paint_text(painter, particulars, {room.right, room.top}, plain, Qt::AlignRight);
  paint_text(painter, credit, {room.right, room.bottom}, quiet, Qt::AlignRight);
  const Inches left = room.width() - std::max(text_width(particulars, plain), text_width(credit, quiet)) - unit;
  Lettering title = large;
  title.size *= std::clamp(left / text_width(heading_of(plan_), large), 0.6, 1.0);
  paint_text(painter, elided(heading_of(plan_), title, left * 1.01), {room.left, band.centre().y}, title,
             Qt::AlignLeft);
}

void MapSheet::paint_heading(QPainter& painter) const {
  const Box sheet = extent().grown(-1.4 * unit_);
  const Inches y = -3.5 * unit_;
  const Lettering large{Face::Serif, 2.1 * unit_, ink_, false};
  Lettering plain{Face::Plain, 0.92 * unit_, ink_, false};
  if (plan_.title.empty()) {
    paint_text(painter, heading_of(plan_), {sheet.left, y}, large, Qt::AlignLeft);
  } else {
    paint_text(painter, elided(heading_of(plan_), large, sheet.width()), {sheet.centre().x, y - (kTitleLine * unit_)},
               large);
    paint_text(painter, to_qt(plan_.info().name), {sheet.left, y}, plain, Qt::AlignLeft);
  }
  Plan untitled = plan_;
  untitled.title.clear();
  // It must stop short of the top half's score.
  const Inches room = (sheet.width() / 2) - ((status_of(plan_).cover ? 9.3 : 5) * unit_);
  plain.size *= std::min(1.0, room / text_width(particulars_of(untitled), plain));
  paint_text(painter, particulars_of(untitled), {sheet.right, y}, plain, Qt::AlignRight);
}

void MapSheet::paint_scores(QPainter& painter) const {
  const PlanStatus status = status_of(plan_);
  const TableSize table = plan_.board.table_size();
  const Point middle = table.box().centre();
  const std::array<Point, 4> places{{{middle.x, -3.4 * unit_},
                                     {middle.x, table.height + (2.2 * unit_)},
                                     {-4.1 * unit_, middle.y},
                                     {table.width + (3.3 * unit_), middle.y}}};
  for (const Half half : status.shown_halves) {
    const Point at = places.at(static_cast<std::size_t>(half));
    const bool is_wide = half == Half::Top || half == Half::Bottom;
    const double half_width = status.has_points ? 3.7 : 4.6;
    const Point reach = (is_wide ? Point{status.cover ? 8.6 : half_width, 1.05} : Point{2.1, 1.9}) * unit_;
    const QColor colour = status.has_verdicts ? verdict_ink(verdict_on(half, status), style_) : ink_;
    paint_shape(painter, box_path(Box{-reach.x, -reach.y, reach.x, reach.y}.moved(at), 0.5 * unit_), palette::kPaper,
                round_pen(colour, 0.1 * unit_));
    const QString name = to_qt(capitalised(name_of(half)));
    const QString points = to_qt(figure_text(half, status));
    const Lettering words{Face::Serif, 1.35 * unit_, ink_, false};
    const Lettering figures{Face::Figures, 1.3 * unit_, colour, false};
    const Inches gap = 0.25 * unit_;
    paint_text(painter, name,
               at - (is_wide ? Point{(text_width(points, figures) / 2) + gap, 0} : Point{0, 0.85 * unit_}), words);
    paint_text(painter, points, at + (is_wide ? Point{(text_width(name, words) / 2) + gap, 0} : Point{0, 0.75 * unit_}),
               figures);
  }
}

void MapSheet::paint_notes(QPainter& painter) const {
  const Box sheet = extent();
  const Inches bottom = plan_.board.table_size().height;
  const PlanStatus status = status_of(plan_);
  const Inches right = sheet.right - (kSideMargin * unit_);
  const Lettering plain{Face::Plain, 0.8 * unit_, ink_, false};
  if (status.has_verdicts) {
    for (const Half half : {Half::Top, Half::Left}) {
      if (std::ranges::count(status.shown_halves, half) == 0) continue;
      const Verdict verdict = verdict_on(half, status);
      const QString line = QObject::tr("%1 and %2: %3")
                               .arg(to_qt(capitalised(name_of(half))), to_qt(name_of(opposite(half))),
                                    to_qt(verdict_text(half, status)));
      const Inches y = bottom + ((half == Half::Top ? 1.55 : 2.85) * unit_);
      paint_text(painter, line, {right - (1.2 * unit_), y}, plain, Qt::AlignRight);
      paint_text(painter, sign_of(verdict), {right - (0.4 * unit_), y},
                 {Face::Figures, unit_, verdict_ink(verdict, style_), false});
    }
  } else if (status.next) {
    paint_text(painter, QObject::tr("The board is not finished"), {right, bottom + (2.2 * unit_)}, plain,
               Qt::AlignRight);
  }
  Point next{sheet.centre().x, bottom + (4.4 * unit_)};
  if (overlay_.exposure)
    paint_exposure_key(painter, next + Point{-0.36 * kExposureKeyWidth, 0.4} * unit_, 0.72 * unit_, style_);
  for (const QString& line : notes_) {
    paint_text(painter, line, next, note_lettering(unit_, ink_));
    next.y += kNoteLine * unit_;
  }
  paint_text(painter, credit_of(plan_), next,
             {Face::Italic, 0.85 * unit_, in_style(palette::kQuietLettering, style_), false});
}

}  // namespace terrain
