#include "app/render/map/label_painter.h"

#include <algorithm>
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"
#include "app/render/paint/text_painter.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain {
namespace {

constexpr double kNameSize = 1.12;
constexpr double kKindShare = 0.86;
constexpr double kFiguresShare = 0.66;
constexpr int kLongestName = 48;
/// The depth of a line of lettering over its size.
constexpr double kLineDepth = 0.96;

Lettering name_lettering(Inches size) { return {Face::Serif, size, palette::kLettering, true}; }

bool has_figures(const QString& text) {
  return std::ranges::any_of(text, [](QChar each) { return each.isDigit(); });
}

Lettering kind_lettering(Inches size, const QString& kind) {
  if (has_figures(kind)) return {Face::Plain, size, palette::kLettering, true};
  return {Face::Italic, size, palette::kQuietLettering, true};
}

}  // namespace

Label measured(const QString& name, const QString& kind, Inches unit, Inches widest, Inches least_size) {
  Label label;
  label.name = printable(name);
  if (label.name.size() > kLongestName) label.name = label.name.left(kLongestName - 1) + "…";
  const double kind_share = has_figures(kind) ? kFiguresShare : kKindShare;
  const Inches width_at_one =
      std::max(text_width(label.name, name_lettering(1)), text_width(kind, kind_lettering(kind_share, kind)));
  label.size = std::max(least_size, std::min(unit * kNameSize, widest / std::max(width_at_one, 0.1)));
  label.kind_size = std::max(least_size, label.size * kind_share);
  // At the least size it may overhang by half.
  label.name = elided(label.name, name_lettering(label.size), widest * 1.5);
  label.kind = elided(kind, kind_lettering(label.kind_size, kind), widest * 1.5);
  const Inches width = std::max(text_width(label.name, name_lettering(label.size)),
                                text_width(label.kind, kind_lettering(label.kind_size, kind)));
  const Inches depth =
      kLineDepth *
      (label.size +
       (kind.isEmpty() ? 0 : std::max(label.kind_size * (has_figures(kind) ? 1.55 : 1), label.size * kKindShare)));
  label.box = {-width / 2, -depth / 2, width / 2, depth / 2};
  return label;
}

Label label_of(const QString& name, const QString& kind, Inches size) {
  return measured(name, kind, size / kNameSize, limits::kTableSide, 0);
}

Label name_alone(Label label) {
  const Point half{text_width(label.name, name_lettering(label.size)) / 2, kLineDepth * label.size / 2};
  label.kind.clear();
  label.box = {-half.x, -half.y, half.x, half.y};
  return label;
}

void paint_label(QPainter& painter, const Label& label, Style style) {
  const auto line = [&](const QString& text, Inches y, Lettering lettering, Part part) {
    lettering.colour = in_style(lettering.colour, style);
    paint_text_part(painter, text, {label.box.centre().x, y}, lettering, part);
  };
  const Inches under_name = label.box.top + (kLineDepth * label.size);
  for (const Part part : {Part::Halo, Part::Letters}) {
    line(label.kind, ((under_name + label.box.bottom) / 2) - (has_figures(label.kind) ? 0 : 0.08 * label.kind_size),
         kind_lettering(label.kind_size, label.kind), part);
    line(label.name, label.box.top + (0.44 * label.size), name_lettering(label.size), part);
  }
}

void paint_badge(QPainter& painter, const Box& box, int value, Style style) {
  if (style == Style::Line) {
    paint_shape(painter, box_path(box, box.height() / 2), Qt::white, round_pen(Qt::black, box.height() * 0.05));
    paint_text(painter, to_qt(signed_number(value)), box.centre(),
               {Face::Figures, box.height() * 0.7, Qt::black, false});
    return;
  }
  QColor colour = palette::kQuietLettering;
  if (value != 0) colour = value > 0 ? palette::kGood : palette::kBad;
  paint_shape(painter, box_path(box, box.height() / 2), colour, round_pen(palette::kHalo, box.height() * 0.06));
  paint_text(painter, to_qt(signed_number(value)), box.centre(),
             {Face::Figures, box.height() * 0.7, palette::kPaper, false});
}

}  // namespace terrain
