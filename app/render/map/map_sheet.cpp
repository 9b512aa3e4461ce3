#include "app/render/map/map_sheet.h"

#include <QObject>
#include <array>

#include "app/render/map/board_painter.h"
#include "app/render/map/labels.h"
#include "app/render/map/map_margins.h"
#include "core/base/text.h"
#include "core/plan/scenario_needs.h"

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

// The sizes of letters.
constexpr double kTitleSize = 2.1;
constexpr double kNoteSize = 0.72;
constexpr double kCaptionSize = 0.6;
constexpr double kCaptionCreditSize = 0.66;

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

      unit_(lettering_unit(plan_.board)) {
  if (margins == Margins::None) return;
  if (margins != Margins::Full) {
    unit_ = std::min(unit_, plan_.board.table_size().width / kLeastWidth);
    const auto [large, room] = caption_heading();
    title_ = wrapped(heading_of(plan_), large, room);
    QStringList lines{options_of(plan_)};
    // A caption gives no verdict, but it names the scenario, and so must say if the board does not suit that.
    if (const std::string lack = scenario_lack(plan_); !lack.empty())
      lines << sign_of(Verdict::Uneven) + " " + to_qt(lack);
    lines.removeAll("");
    notes_ = wrapped(lines.join('\n'), lettering(Face::Plain, kCaptionSize),
                     plan_.board.table_size().width - (2 * kCaptionMargin * unit_));
    // The caption has room for two lines of its heading, and any more take the place of empty ones.
    notes_ = QStringList(std::max<qsizetype>(0, title_.size() - 2), "") + notes_;
    return;
  }
  status_ = status_of(plan_);
  const double widest = extent().width() - (4 * unit_);
  const Lettering plain = lettering(Face::Plain, kNoteSize);
  title_ = wrapped(printable(to_qt(plan_.title)), lettering(Face::Serif, kTitleSize), widest);
  // Two empty lines make room for the key.
  if (overlay.exposure) notes_ = QStringList{"", ""};
  notes_ << wrapped(warnings_on(plan_).join('\n'), plain, widest);
  warnings_ = notes_.size();
  notes_ << wrapped(to_qt(plan_.notes), plain, widest) << wrapped(options_of(plan_), plain, widest)
         << wrapped(effects_of(plan_).join(' '), plain, widest);
}

std::pair<Lettering, Inches> MapSheet::caption_heading() const {
  const Inches whole = plan_.board.table_size().width - (2 * kCaptionMargin * unit_);
  const Inches taken =
      std::max(text_width(particulars_under_heading(plan_).join("  ·  "), lettering(Face::Plain, kCaptionSize)),
               text_width(credit_of(plan_), lettering(Face::Italic, kCaptionCreditSize)));
  const Inches room = whole - std::min(taken, 0.66 * whole) - unit_;
  return {fitted(heading_of(plan_), lettering(Face::Serif, 1.4, palette::kHalo), room, 0.6), room * 1.01};
}

Box MapSheet::extent() const { return extent_with(notes_.size()); }

Box MapSheet::extent_with(qsizetype lines) const {
  const TableSize table = plan_.board.table_size();
  const auto count = static_cast<double>(lines);
  if (margins_ == Margins::None) return table.box();
  if (margins_ != Margins::Full)
    return {0, 0, table.width, table.height + ((kCaptionHeight + (kCaptionLine * count)) * unit_)};
  const Inches side = (kSideMargin * unit_) + std::max(0.0, ((kLeastWidth * unit_) - table.width) / 2);
  return {-side, -(kTopMargin + (kTitleLine * static_cast<double>(title_.size()))) * unit_, table.width + side,
          table.height + ((kBottomMargin + (kNoteLine * count)) * unit_)};
}

void MapSheet::paint(QPainter& painter, const QRectF& page) const {
  const Box sheet = extent();
  const double scale = std::min(page.width() / sheet.width(), page.height() / sheet.height());
  const PainterScope scope(painter, from_qt(page.center()) - sheet.centre() * scale, scale);
  painter.setRenderHint(QPainter::Antialiasing);
  if (margins_ == Margins::Caption || margins_ == Margins::Full) painter.fillRect(to_qt(sheet), palette::kPaper);
  paint_table(painter);
  if (margins_ == Margins::Caption || margins_ == Margins::BareCaption) paint_caption(painter);
  if (margins_ != Margins::Full) return;
  const TableSize table = plan_.board.table_size();
  paint_heading(painter);
  paint_scores(painter);
  paint_north_star(painter, {table.width + (3.5 * unit_), 4 * unit_}, unit_, style_);
  paint_scale_bar(painter, {sheet.left + (kSideMargin * unit_), table.height + (1.5 * unit_)}, 16 * unit_, 1,
                  plan_.board.unit, lettering(Face::Plain, 0.75));
  paint_verdicts(painter);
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
    stroke_shape(painter, box_path(board.table()), round_pen(Qt::black, 0.16 * unit_));
  } else {
    paint_frame(painter, board);
  }
  // Pages of notes would otherwise swell the labels until they hid the map.
  constexpr qsizetype kLinesOnPage = 12;
  paint_board_lettering(painter, board, style_, {least_size_on(extent_with(std::min(notes_.size(), kLinesOnPage)))});
  paint_square_names(painter, board, in_style(palette::kQuietLettering, style_));
}

void MapSheet::paint_caption(QPainter& painter) const {
  const TableSize table = plan_.board.table_size();
  const Box band{0, table.height, table.width, extent().bottom};
  const bool is_line = style_ == Style::Line;
  painter.fillRect(to_qt(band), is_line ? palette::kPaper : palette::kLettering.lighter(135));
  if (is_line) stroke_shape(painter, box_path(table.box()), round_pen(Qt::black, 0.16 * unit_));
  const Box room =
      Box{band.left, band.top, band.right, band.top + (kCaptionHeight * unit_)}.grown(-kCaptionMargin * unit_);
  const auto paint_at_right = [&](const QString& text, const Lettering& usual, Inches y) {
    paint_text(painter, text, {room.right, y}, fitted(text, usual, 0.66 * room.width()), Qt::AlignRight);
  };
  const Lettering plain = lettering(Face::Plain, kCaptionSize, palette::kHalo);
  const Inches leading = kCaptionLine * unit_;
  paint_at_right(particulars_under_heading(plan_).join("  ·  "), plain, room.top);
  paint_at_right(credit_of(plan_), lettering(Face::Italic, kCaptionCreditSize, palette::kEarth), room.bottom);
  paint_lines(painter, title_, {room.left, title_.size() == 1 ? room.centre().y : room.top}, leading,
              caption_heading().first, Qt::AlignLeft);
  paint_lines(painter, notes_, {room.left, room.bottom + leading}, leading, plain, Qt::AlignLeft);
}

void MapSheet::paint_heading(QPainter& painter) const {
  const Box sheet = extent().grown(-1.4 * unit_);
  const Inches y = -3.5 * unit_;
  const Inches leading = kTitleLine * unit_;
  const Lettering large = lettering(Face::Serif, kTitleSize);
  const Lettering plain = lettering(Face::Plain, 0.92);
  paint_lines(painter, title_, {sheet.centre().x, y - (leading * static_cast<double>(title_.size()))}, leading, large);
  paint_text(painter, printable(to_qt(plan_.info().name)), {sheet.left, y}, plan_.title.empty() ? large : plain,
             Qt::AlignLeft);
  // It must stop short of the top half's score.
  const Inches room = (sheet.width() / 2) - ((judge(plan_).tallies.size() > 1 ? 9.3 : 5) * unit_);
  const QString particulars = particulars_of(plan_).join("  ·  ");
  paint_text(painter, particulars, {sheet.right, y}, fitted(particulars, plain, room), Qt::AlignRight);
}

void MapSheet::paint_scores(QPainter& painter) const {
  const TableSize table = plan_.board.table_size();
  const Point middle = table.box().centre();
  const std::array<Point, 4> places{{{middle.x, -3.4 * unit_},
                                     {middle.x, table.height + (2.2 * unit_)},
                                     {-4.1 * unit_, middle.y},
                                     {table.width + (3.3 * unit_), middle.y}}};
  const Lettering words = lettering(Face::Serif, 1.35);
  for (const Half half : status_.standing.halves()) {
    const Point at = places.at(static_cast<std::size_t>(half));
    const bool is_wide = half == Half::Top || half == Half::Bottom;
    const double half_width = status_.standing.limits_gaps() ? 3.7 : 4.6;
    const Point reach =
        (is_wide ? Point{status_.standing.tallies.size() > 1 ? 8.6 : half_width, 1.05} : Point{2.1, 1.9}) * unit_;
    const QColor colour = status_.has_verdicts && unfairness_of(status_).isEmpty()
                              ? verdict_ink(status_.standing.verdict_on(half), style_)
                              : words.colour;
    paint_shape(painter, box_path(box_round(at, reach), 0.5 * unit_), palette::kPaper, round_pen(colour, 0.1 * unit_));
    const QString name = to_qt(capitalised(name_of(half)));
    const QString points = to_qt(figure_text(status_.standing, half));
    const Lettering figures{Face::Figures, 1.3 * unit_, colour};
    const Inches gap = 0.25 * unit_;
    paint_text(painter, name,
               at - (is_wide ? Point{(text_width(points, figures) / 2) + gap, 0} : Point{0, 0.85 * unit_}), words);
    paint_text(painter, points, at + (is_wide ? Point{(text_width(name, words) / 2) + gap, 0} : Point{0, 0.75 * unit_}),
               figures);
  }
}

void MapSheet::paint_verdicts(QPainter& painter) const {
  const Point corner{extent().right - (kSideMargin * unit_), plan_.board.table_size().height};
  const Lettering plain = lettering(Face::Plain, 0.8);
  if (!status_.has_verdicts && status_.next)
    paint_text(painter, QObject::tr("The board is not finished"), corner + Point{0, 2.2 * unit_}, plain,
               Qt::AlignRight);
  const auto paint_line = [&](const QString& line, Verdict verdict, double down) {
    const Inches room = (corner.x - (plan_.board.table_size().width / 2)) -
                        ((status_.standing.tallies.size() > 1 ? 10.2 : 6.2) * unit_);
    paint_text(painter, line, corner + Point{-1.2, down} * unit_, fitted(line, plain, room, 0.6), Qt::AlignRight);
    paint_text(painter, sign_of(verdict), corner + Point{-0.4, down} * unit_,
               {Face::Figures, unit_, verdict_ink(verdict, style_)});
  };
  if (const QString unfairness = unfairness_of(status_); !unfairness.isEmpty()) {
    paint_line(elided(unfairness, plain, 26 * unit_), Verdict::Uneven, 2.2);
    return;
  }
  for (const Half half : {Half::Top, Half::Left}) {
    if (!status_.has_verdicts || !status_.standing.shows(half)) continue;
    paint_line(QObject::tr("%1 and %2: %3")
                   .arg(to_qt(capitalised(name_of(half))), to_qt(name_of(opposite(half))),
                        to_qt(verdict_text(status_.standing, half))),
               status_.standing.verdict_on(half), half == Half::Top ? 1.55 : 2.85);
  }
}

void MapSheet::paint_notes(QPainter& painter) const {
  Point next{extent().centre().x, plan_.board.table_size().height + (4.4 * unit_)};
  if (overlay_.exposure)
    paint_exposure_key(painter, next + Point{-0.36 * kExposureKeyWidth, 0.4} * unit_, kNoteSize * unit_, style_);
  for (qsizetype line = 0; line < notes_.size(); ++line) {
    paint_text(painter, notes_[line], next,
               lettering(Face::Plain, kNoteSize, line < warnings_ ? palette::kBad : palette::kLettering));
    next.y += kNoteLine * unit_;
  }
  paint_text(painter, credit_of(plan_), next, lettering(Face::Italic, 0.85, palette::kQuietLettering));
}

}  // namespace terrain
