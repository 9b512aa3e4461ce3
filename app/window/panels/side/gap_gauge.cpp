#include "app/window/panels/side/gap_gauge.h"

#include <QPainter>
#include <algorithm>

#include "app/render/paint/fast_paint.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/theme.h"
#include "app/window/kit/wording.h"
#include "core/base/text.h"

namespace terrain {
namespace {

/// The gap at each end of the track.
constexpr double kFullScale = 12;

}  // namespace

GapGauge::GapGauge(Half half, QWidget* parent) : QWidget(parent), half_(half) {
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  setAccessibleName(tr("%1 – %2").arg(to_qt(capitalised(name_of(half))), to_qt(name_of(opposite(half)))));
}

void GapGauge::show_gap(const Scores& scores, std::optional<Scores> proposed, int max_gap) {
  scores_ = scores;
  proposed_ = proposed;
  max_gap_ = max_gap;
  setAccessibleDescription(tr("%1, gap %2").arg(verdict_text(scores.gap_of(half_))).arg(scores.gap_of(half_)));
  update();
}

QSize GapGauge::sizeHint() const { return {ems(*this, 18), ems(*this, 2.9)}; }

void GapGauge::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme = current_theme();
  const QColor colour = theme.of(verdict_on(scores_.gap_of(half_)));
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(theme.text);
  painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, accessibleName());
  painter.setFont(scaled_font(*this, 1, true));
  painter.setPen(colour);
  painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop, accessibleDescription());

  const double radius = 0.55 * em(*this);
  const double y = 2.05 * em(*this);
  const auto x_of = [&](double lead) {
    return (width() / 2.0) - (std::clamp(lead / kFullScale, -1.0, 1.0) * ((width() / 2.0) - radius - 1));
  };
  const auto place_of = [&](const Scores& scores) {
    return Point{x_of(scores.of(half_) - scores.of(opposite(half_))), y};
  };
  const double half_track = 0.32 * em(*this);
  painter.fillPath(box_path({0, y - half_track, static_cast<double>(width()), y + half_track}, half_track),
                   theme.track);
  painter.fillPath(box_path({x_of(max_gap_ + 0.5), y - half_track, x_of(-max_gap_ - 0.5), y + half_track}),
                   theme.soft_good);
  if (proposed_ && place_of(*proposed_) != place_of(scores_)) {
    const QColor coming = theme.of(verdict_on(proposed_->gap_of(half_)));
    stroke_dashed(painter, line_path(Polyline{place_of(scores_), place_of(*proposed_)}), {theme.quiet, 1.2, 2, 3.5});
    paint_shape(painter, circle_path(place_of(*proposed_), radius * 0.85), theme.card, round_pen(coming, radius * 0.3));
  }
  painter.fillPath(circle_path(place_of(scores_), radius), colour);
}

}  // namespace terrain
