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
#include "core/plan/scenario_needs.h"
#include "core/play/advice/status.h"

namespace terrain {
namespace {

// The margins, in lettering units.
constexpr double kSideMargin = 7;
constexpr double kTopMargin = 5.6;
constexpr double kBottomMargin = 5.7;
constexpr double kNoteLine = 1.1;
constexpr double kTitleLine = 3;
/// The lettering above and below needs a sheet this wide, however narrow the table is.
constexpr double kLeastWidth = 48;

constexpr double kCaptionHeight = 2.3;

constexpr double kCaptionLine = 0.9;
constexpr double kCaptionMargin = 0.7;

Lettering title_lettering(Inches unit, const QColor& colour) { return {Face::Serif, 2.1 * unit, colour, false}; }
Lettering caption_lettering(Inches unit, Style style) {
  return {Face::Plain, 0.6 * unit, in_style(palette::kHalo, style), false};
}
Lettering credit_lettering(Inches unit, Style style) {
  return {Face::Italic, 0.66 * unit, in_style(palette::kEarth, style), false};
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
  if (margins == Margins::None) return;
  if (margins != Margins::Full) {
    const auto [lettering, room] = caption_heading();
    title_ = wrapped(heading_of(plan_), lettering, room);
    QStringList lines{options_of(plan_)};
    // A caption gives no verdict, but it names the scenario, and so must say if the board does not suit that.
    if (const std::string lack = scenario_lack(plan_); !lack.empty())
      lines << sign_of(Verdict::Uneven) + " " + to_qt(lack);
    lines.removeAll("");
    notes_ = wrapped(lines.join('\n'), caption_lettering(caption_unit(), style),
                     plan_.board.table_size().width - (2 * kCaptionMargin * caption_unit()));
    // The caption has room for two lines of its heading, and any more take the place of empty ones.
    notes_ = QStringList(std::max<qsizetype>(0, title_.size() - 2), "") + notes_;
    return;
  }
  const double widest = extent().width() - (4 * unit_);
  const Lettering plain = note_lettering(unit_, ink_);
  title_ = wrapped(printable(to_qt(plan_.title)), title_lettering(unit_, ink_), widest);
  // Two empty lines make room for the key.
  if (overlay.exposure) notes_ = QStringList{"", ""};
  notes_ << wrapped(warnings_on(plan_).join('\n'), plain, widest);
  warnings_ = notes_.size();
  notes_ << wrapped(to_qt(plan_.notes), plain, widest) << wrapped(options_of(plan_), plain, widest)
         << wrapped(effects_of(plan_).join(' '), plain, widest);
}

Inches MapSheet::caption_unit() const { return std::min(unit_, plan_.board.table_size().width / kLeastWidth); }

std::pair<Lettering, Inches> MapSheet::caption_heading() const {
  const Inches unit = caption_unit();
  const Inches whole = plan_.board.table_size().width - (2 * kCaptionMargin * unit);
  const Inches taken = std::max(text_width(particulars_of(plan_).join("  ·  "), caption_lettering(unit, style_)),
                                text_width(credit_of(plan_), credit_lettering(unit, style_)));
  const Inches room = whole - std::min(taken, 0.66 * whole) - unit;
  Lettering lettering{Face::Serif, 1.4 * unit, in_style(palette::kHalo, style_), false};
  lettering.size *= std::clamp(room / text_width(heading_of(plan_), lettering), 0.6, 1.0);
  return {lettering, room * 1.01};
}

Box MapSheet::extent() const { return extent_with(notes_.size()); }

Box MapSheet::extent_with(qsizetype lines) const {
  const TableSize table = plan_.board.table_size();
  const auto count = static_cast<double>(lines);
  if (margins_ == Margins::None) return table.box();
  if (margins_ != Margins::Full)
    return {0, 0, table.width, table.height + ((kCaptionHeight + (kCaptionLine * count)) * caption_unit())};
  const Inches side = (kSideMargin * unit_) + std::max(0.0, ((kLeastWidth * unit_) - table.width) / 2);
  return {-side, -(kTopMargin + (kTitleLine * static_cast<double>(title_.size()))) * unit_, table.width + side,
          table.height + ((kBottomMargin + (kNoteLine * count)) * unit_)};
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
  // Pages of notes would otherwise swell the labels until they hid the map.
  constexpr qsizetype kLinesOnPage = 12;
  paint_board_lettering(painter, board, style_,
                        {least_size_on(extent_with(std::min(notes_.size(), kLinesOnPage))), {}});
  paint_square_names(painter, board, in_style(palette::kQuietLettering, style_));
}

void MapSheet::paint_caption(QPainter& painter) const {
  const Board& board = plan_.board;
  const Box band{0, board.table_size().height, board.table_size().width, extent().bottom};
  const Inches unit = caption_unit();
  const bool is_line = style_ == Style::Line;
  painter.fillRect(to_qt(band), is_line ? palette::kPaper : palette::kLettering.lighter(135));
  if (is_line) stroke_shape(painter, box_path(board.table_size().box()), round_pen(ink_, 0.16 * unit));
  const Box room =
      Box{band.left, band.top, band.right, band.top + (kCaptionHeight * unit)}.grown(-kCaptionMargin * unit);
  const auto paint_at_right = [&](const QString& text, Lettering lettering, Inches y) {
    lettering.size *= std::min(1.0, 0.66 * room.width() / text_width(text, lettering));
    paint_text(painter, text, {room.right, y}, lettering, Qt::AlignRight);
  };
  paint_at_right(particulars_of(plan_).join("  ·  "), caption_lettering(unit, style_), room.top);
  paint_at_right(credit_of(plan_), credit_lettering(unit, style_), room.bottom);
  const Lettering heading = caption_heading().first;
  for (qsizetype line = 0; line < title_.size(); ++line) {
    const Inches y =
        title_.size() == 1 ? room.centre().y : room.top + (kCaptionLine * unit * static_cast<double>(line));
    paint_text(painter, title_[line], {room.left, y}, heading, Qt::AlignLeft);
  }
  Point next{room.left, room.bottom};
  for (const QString& line : notes_) {
    next.y += kCaptionLine * unit;
    paint_text(painter, line, next, caption_lettering(unit, style_), Qt::AlignLeft);
  }
}

void MapSheet::paint_heading(QPainter& painter) const {
  const Box sheet = extent().grown(-1.4 * unit_);
  const Inches y = -3.5 * unit_;
  const Lettering large = title_lettering(unit_, ink_);
  Lettering plain{Face::Plain, 0.92 * unit_, ink_, false};
  if (plan_.title.empty()) {
    paint_text(painter, heading_of(plan_), {sheet.left, y}, large, Qt::AlignLeft);
  } else {
    for (qsizetype line = 0; line < title_.size(); ++line)
      paint_text(painter, title_[line],
                 {sheet.centre().x, y - (kTitleLine * unit_ * static_cast<double>(title_.size() - line))}, large);
    paint_text(painter, to_qt(plan_.info().name), {sheet.left, y}, plain, Qt::AlignLeft);
  }
  Plan untitled = plan_;
  untitled.title.clear();
  // It must stop short of the top half's score.
  const Inches room = (sheet.width() / 2) - ((judge(plan_).tallies.size() > 1 ? 9.3 : 5) * unit_);
  plain.size *= std::min(1.0, room / text_width(particulars_of(untitled).join("  ·  "), plain));
  paint_text(painter, particulars_of(untitled).join("  ·  "), {sheet.right, y}, plain, Qt::AlignRight);
}

void MapSheet::paint_scores(QPainter& painter) const {
  const PlanStatus status = status_of(plan_);
  const TableSize table = plan_.board.table_size();
  const Point middle = table.box().centre();
  const std::array<Point, 4> places{{{middle.x, -3.4 * unit_},
                                     {middle.x, table.height + (2.2 * unit_)},
                                     {-4.1 * unit_, middle.y},
                                     {table.width + (3.3 * unit_), middle.y}}};
  for (const Half half : status.standing.halves()) {
    const Point at = places.at(static_cast<std::size_t>(half));
    const bool is_wide = half == Half::Top || half == Half::Bottom;
    const double half_width = status.standing.limits_gaps() ? 3.7 : 4.6;
    const Point reach =
        (is_wide ? Point{status.standing.tallies.size() > 1 ? 8.6 : half_width, 1.05} : Point{2.1, 1.9}) * unit_;
    const QColor colour = status.has_verdicts ? verdict_ink(status.standing.verdict_on(half), style_) : ink_;
    paint_shape(painter, box_path(Box{-reach.x, -reach.y, reach.x, reach.y}.moved(at), 0.5 * unit_), palette::kPaper,
                round_pen(colour, 0.1 * unit_));
    const QString name = to_qt(capitalised(name_of(half)));
    const QString points = to_qt(figure_text(status.standing, half));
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
      if (!status.standing.shows(half)) continue;
      const Verdict verdict = status.standing.verdict_on(half);
      const QString line = QObject::tr("%1 and %2: %3")
                               .arg(to_qt(capitalised(name_of(half))), to_qt(name_of(opposite(half))),
                                    to_qt(verdict_text(status.standing, half)));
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
  for (qsizetype line = 0; line < notes_.size(); ++line) {
    paint_text(painter, notes_[line], next,
               note_lettering(unit_, line < warnings_ ? verdict_ink(Verdict::Uneven, style_) : ink_));
    next.y += kNoteLine * unit_;
  }
  paint_text(painter, credit_of(plan_), next,
             {Face::Italic, 0.85 * unit_, in_style(palette::kQuietLettering, style_), false});
}

}  // namespace terrain
