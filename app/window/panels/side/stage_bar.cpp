#include "app/window/panels/side/stage_bar.h"

#include <QPainter>

#include "app/window/kit/theme.h"

namespace terrain {

StageBar::StageBar(QWidget* parent) : QWidget(parent) { setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed); }

void StageBar::show_stage(const QStringList& stages, int current) {
  stages_ = stages;
  current_ = current;
  setAccessibleName(stages.value(current));
  update();
}

QSize StageBar::sizeHint() const { return {ems(*this, 18), ems(*this, 2.3)}; }

void StageBar::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme = current_theme();
  const double gap = 0.25 * em(*this);
  const double thickness = 0.38 * em(*this);
  // Each stage has room for its name in bold, and they share what is left.
  const QFontMetricsF bold(scaled_font(*this, 0.86, true));
  const auto count = static_cast<double>(std::max<qsizetype>(1, stages_.size()));
  QStringList names = stages_;
  // Where they are too many for that, only the one that has been reached is named.
  const bool is_tight = bold.horizontalAdvance(names.join("")) + (gap * count / 2) > width();
  for (int stage = 0; is_tight && stage < names.size(); ++stage) {
    if (stage != current_) names[stage].clear();
  }
  const double spare = (width() + gap - bold.horizontalAdvance(names.join(""))) / count;
  double left = 0;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  for (int stage = 0; stage < stages_.size(); ++stage) {
    const QRectF bar(left, 0, bold.horizontalAdvance(names[stage]) + spare - gap, thickness);
    left = bar.right() + gap;
    painter.setPen(Qt::NoPen);
    painter.setBrush(stage <= current_ ? theme.accent : theme.track);
    painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
    painter.setFont(scaled_font(*this, 0.86, stage == current_));
    painter.setPen(stage == current_ ? theme.text : theme.quiet);
    painter.drawText(QRectF(bar.left(), 2 * thickness, bar.width(), height()),
                     Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, names[stage]);
  }
}

}  // namespace terrain
