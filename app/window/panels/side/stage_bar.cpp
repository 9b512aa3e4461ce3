#include "app/window/panels/side/parts.h"

#include <QPainter>

namespace terrain {
namespace {

struct StagesShown {
  QStringList names;
  int reached = 0;
};

StagesShown stages_shown(const Animator& animator) {
  const Snapshot& known = known_in(animator);
  const std::vector<Stage>& all = known.plan.rule_set->stages;
  const std::optional<Prompt>& next = known.status.next;
  const bool ends_after_balance = all.back().awaits_balance != nullptr;
  QStringList names;
  int reached = 0;
  int index = 0;
  for (const Stage& stage : all) {
    if (stage.awaits_balance != nullptr) names << tr("Balance");
    if (stage.applies_to(known.plan)) names << to_qt(stage.name);
    if (!next || index++ <= next->stage) reached = static_cast<int>(names.size()) - 1;
  }
  const bool is_balanced = known.status.standing.limits_gaps() || known.status.phase == Phase::Balancing;
  if (!ends_after_balance) names << (is_balanced ? tr("Balance") : tr("Play"));
  if (!ends_after_balance && !next && !shows_steps(animator)) ++reached;
  if (ends_after_balance && known.status.phase == Phase::Balancing) --reached;
  return {names, reached};
}

void paint_stages(QWidget& widget, QStringList names, int reached) {
  const Theme theme = current_theme();
  const double gap = 0.25 * em(widget);
  const double thickness = 0.38 * em(widget);
  // Each stage has room for its name in bold, and they share what is left.
  const QFontMetricsF bold(scaled_font(widget, 0.86, true));
  const auto count = static_cast<double>(std::max<qsizetype>(1, names.size()));
  // Where they are too many for that, only the one that has been reached is named.
  const bool is_tight = bold.horizontalAdvance(names.join("")) + (gap * count / 2) > widget.width();
  for (int stage = 0; is_tight && stage < names.size(); ++stage) {
    if (stage != reached) names[stage].clear();
  }
  const double spare = (widget.width() + gap - bold.horizontalAdvance(names.join(""))) / count;
  double left = 0;
  QPainter painter(&widget);
  painter.setRenderHint(QPainter::Antialiasing);
  for (int stage = 0; stage < names.size(); ++stage) {
    const QRectF bar(left, 0, bold.horizontalAdvance(names[stage]) + spare - gap, thickness);
    left = bar.right() + gap;
    painter.setPen(Qt::NoPen);
    painter.setBrush(stage <= reached ? theme.accent : theme.track);
    painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
    painter.setFont(scaled_font(widget, 0.86, stage == reached));
    painter.setPen(stage == reached ? theme.text : theme.quiet);
    painter.drawText(QRectF(bar.left(), 2 * thickness, bar.width(), widget.height()),
                     Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, names[stage]);
  }
}

}  // namespace

QWidget* new_stage_bar(WindowParts& parts, QWidget* parent) {
  auto* bar = new QWidget(parent);
  on_event(*bar, QEvent::FontChange, [bar] { bar->setFixedHeight(ems(*bar, 2.3)); });
  on_event(*bar, QEvent::Paint, [bar, &parts] {
    const auto [names, reached] = stages_shown(parts.animator);
    paint_stages(*bar, names, reached);
  });
  follow(parts.animator, &Animator::frame, *bar, [bar, &parts] {
    const auto [names, reached] = stages_shown(parts.animator);
    bar->setAccessibleName(names.value(reached));
    bar->update();
  });
  return bar;
}

}  // namespace terrain
