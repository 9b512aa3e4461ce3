#include "app/render/map/label_painter.h"

#include <algorithm>

#include "app/render/paint/text_painter.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain {
namespace {

constexpr double kKindShare = 0.8;
constexpr int kLongestName = 48;
constexpr QColor kTag{0xFA, 0xF5, 0xE4};

bool has_figures(const QString& text) {
  return std::ranges::any_of(text, [](QChar each) { return each.isDigit(); });
}

/// The parts of a label from left to right, and its letterings.
struct TagLayout {
  explicit TagLayout(const Label& label, Style style = Style::Colour)
      : name(set_in(Face::Serif, label.size, style)),
        kind{has_figures(label.kind) ? Face::Plain : Face::Italic,
             has_figures(label.kind) ? std::max(label.least_size, 0.76 * label.kind_size) : label.kind_size,
             in_style(palette::kQuietLettering, style)},
        figures(set_in(Face::Figures, std::max(label.least_size, 0.86 * label.kind_size), style)),
        margin(0.3 * label.size),
        mark_width(label.mark.isEmpty() ? 0 : text_width(label.mark, figures) + (1.5 * margin)),
        words_width(label.name.isEmpty()
                        ? 0
                        : std::max(text_width(label.name, name), text_width(label.kind, kind)) + (2 * margin)),
        value_width(label.value ? text_width(label.cover.isEmpty() ? "+0" : label.cover, figures) + (1.3 * margin) : 0),
        height(label.kind.isEmpty() ? 1.08 * label.size : (0.92 * label.size) + (1.04 * label.kind_size)) {}

  Lettering name;
  Lettering kind;
  Lettering figures;
  Inches margin;
  Inches mark_width;
  Inches words_width;
  Inches value_width;
  Inches height;
};

QColor value_colour(int value) {
  if (value == 0) return palette::kQuietLettering;
  return value > 0 ? palette::kGood : palette::kBad;
}

}  // namespace

Label measured(Label label, Inches size, Inches widest, Inches least_size) {
  label.name = printable(label.name);
  if (label.name.size() > kLongestName) label.name = label.name.left(kLongestName - 1) + "…";
  label.least_size = 0;
  label.size = 1;
  label.kind_size = kKindShare;
  label.size = std::max(least_size, std::min(size, widest / std::max(TagLayout(label).words_width, 0.1)));
  label.kind_size = std::max(least_size, label.size * kKindShare);
  label.least_size = least_size;
  // At the least size it may be wider by half.
  label.name = elided(label.name, TagLayout(label).name, widest * 1.5);
  label.kind = elided(label.kind, TagLayout(label).kind, widest * 1.5);
  const TagLayout layout(label);
  label.box = box_round({}, Point{layout.mark_width + layout.words_width + layout.value_width, layout.height} * 0.5);
  return label;
}

Label label_of(const QString& name, const QString& kind, Inches size) {
  return measured({.name = name, .kind = kind}, size, limits::kTableSide);
}

void paint_label(QPainter& painter, const Label& label, Style style) {
  const Box box = label.box;
  if (!could_show(painter, to_qt(box.grown(label.size)))) return;
  TagLayout layout(label, style);
  const bool is_line = style == Style::Line;
  const Inches radius = 0.36 * label.size;
  if (!is_line)
    fill_shape(painter, box_path(box.moved(Point{0.04, 0.07} * label.size), radius),
               palette::faded(palette::kShadow, 0.8));
  fill_shape(painter, box_path(box, radius), is_line ? palette::kPaper : kTag);
  const Inches words_start = box.left + layout.mark_width;
  const Inches words_end = box.right - layout.value_width;
  const auto rule_at = [&](Inches x) {
    stroke_shape(painter, line_path({x, box.top}, {x, box.bottom}),
                 round_pen(in_style(palette::kEarth, style), 0.035 * label.size));
  };
  paint_text(painter, label.mark, {(box.left + words_start) / 2, box.centre().y}, layout.figures);
  if (!label.mark.isEmpty() && !label.name.isEmpty()) rule_at(words_start);
  const Inches middle = (words_start + words_end) / 2;
  paint_text(painter, label.name, {middle, box.top + (0.5 * label.size)}, layout.name);
  paint_text(painter, label.kind, {middle, box.bottom - ((has_figures(label.kind) ? 0.5 : 0.62) * label.kind_size)},
             layout.kind);
  if (label.value && !is_line) {
    QPainterPath end = box_path({words_end, box.top, box.right, box.bottom}, radius);
    end.setFillRule(Qt::WindingFill);
    end.addRect(to_qt(Box{words_end, box.top, words_end + radius, box.bottom}));
    fill_marks(painter, end, value_colour(*label.value));
    layout.figures.colour = palette::kPaper;
  }
  if (label.value && is_line) rule_at(words_end);
  if (label.value)
    paint_text(painter, label.cover.isEmpty() ? to_qt(signed_number(*label.value)) : label.cover,
               {(words_end + box.right) / 2, box.centre().y}, layout.figures);
  if (style != Style::Colour)
    stroke_shape(painter, box_path(box, radius), round_pen(in_style(palette::kEarth, style), 0.04 * label.size));
}

void paint_leader(QPainter& painter, const Label& label, Style style) {
  if (!label.points_at) return;
  const QPainterPath line = line_path(label.box.centre(), *label.points_at);
  stroke_shape(painter, line, round_pen(style == Style::Line ? palette::kPaper : palette::kLine, 0.13 * label.size));
  stroke_shape(painter, line, round_pen(in_style(kTag, style), 0.065 * label.size));
  paint_shape(painter, circle_path(*label.points_at, 0.13 * label.size), in_style(kTag, style),
              round_pen(in_style(palette::kLine, style), 0.035 * label.size));
}

}  // namespace terrain
