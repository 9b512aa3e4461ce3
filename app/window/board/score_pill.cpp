#include "app/window/board/score_pill.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>
#include "app/render/map/map_margins.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/theme.h"
#include "app/window/kit/wording.h"
#include "core/base/text.h"

namespace terrain {

ScorePill::ScorePill(Half half, QWidget* parent) : QWidget(parent), half_(half) {
  setObjectName("score-" + to_qt(name_of(half)));
  setAccessibleName(tr("Score of the %1 half").arg(to_qt(name_of(half))));
  setAccessibleDescription("0");
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::ArrowCursor);
}

void ScorePill::show_reading(const Reading& reading) {
  if (reading == reading_) return;
  reading_ = reading;
  QStringList words;
  for (const Run& run : runs()) words << run.text;
  setAccessibleDescription(words.mid(1).join(" "));
  QAccessibleValueChangeEvent change(this, accessibleDescription());
  QAccessible::updateAccessibility(&change);
  update();
}

QSize ScorePill::sizeHint() const {
  return is_wide() ? QSize(ems(*this, 36), ems(*this, 2.6)) : QSize(ems(*this, 6.5), ems(*this, 11.6));
}

std::vector<ScorePill::Run> ScorePill::runs() const {
  const Theme theme = current_theme();
  const int gap = reading_.scores.gap_of(half_);
  const QColor colour = reading_.has_verdict ? theme.of(verdict_on(gap)) : theme.text;
  std::vector<Run> all{{to_qt(capitalised(name_of(half_))), scaled_font(*this, 1), theme.text},
                       {score_text(reading_.scores.of(half_)) + reading_.unit,
                        scaled_font(*this, is_wide() ? 1.45 : 1.8, true), colour}};
  if (reading_.has_verdict) all.push_back({verdict_text(gap), scaled_font(*this, is_wide() ? 0.95 : 0.84), colour});
  if (reading_.proposed && (reading_.proposed->of(half_) != reading_.scores.of(half_) ||
                            (reading_.has_verdict && reading_.proposed->gap_of(half_) != gap))) {
    const Verdict verdict = verdict_on(reading_.proposed->gap_of(half_));
    all.push_back({"→ " + score_text(reading_.proposed->of(half_)) + reading_.unit +
                       (reading_.has_verdict ? " " + sign_of(verdict) : ""),
                   scaled_font(*this, 1.12, true), reading_.has_verdict ? theme.of(verdict) : theme.accent});
  }
  for (const QString& line : is_wide() ? QStringList{reading_.note} : reading_.note.split(", ")) {
    if (!line.isEmpty()) all.push_back({line, scaled_font(*this, 0.84), theme.quiet});
  }
  return all;
}

void ScorePill::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme = current_theme();
  const std::vector<Run> all = runs();
  const double space = em(*this) * (is_wide() ? 0.6 : 0.05);
  const auto extent_of = [this](const Run& run) {
    return is_wide() ? QFontMetricsF(run.font).horizontalAdvance(run.text) : QFontMetricsF(run.font).height();
  };
  double whole = -space;
  for (const Run& run : all) whole += extent_of(run) + space;

  const QRectF all_of_it = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
  QRectF pill({}, is_wide() ? QSizeF(std::max(whole + (2 * em(*this)), 9 * em(*this)), all_of_it.height())
                            : QSizeF(all_of_it.width(), whole + em(*this)));
  pill.moveCenter(all_of_it.center());
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(reading_.has_verdict ? all[1].colour : theme.quiet, em(*this) * (hasFocus() ? 0.21 : 0.11)));
  painter.setBrush(underMouse() || hasFocus() ? theme.soft_accent : theme.card);
  painter.drawRoundedRect(pill, em(*this) * 0.6, em(*this) * 0.6);

  double at = (is_wide() ? pill.center().x() : pill.center().y()) - (whole / 2);
  for (const Run& run : all) {
    painter.setFont(run.font);
    painter.setPen(run.colour);
    const double extent = extent_of(run);
    painter.drawText(
        is_wide() ? QRectF(at, pill.top(), extent, pill.height()) : QRectF(pill.left(), at, pill.width(), extent),
        Qt::AlignCenter | Qt::TextDontClip, run.text);
    at += extent + space;
  }
}

bool ScorePill::event(QEvent* event) {
  const QEvent::Type type = event->type();
  const bool arrives = type == QEvent::Enter || type == QEvent::FocusIn || type == QEvent::MouseButtonPress;
  if (arrives || type == QEvent::Leave || type == QEvent::FocusOut) {
    emit pointed_at(arrives);
    update();
  }
  return QWidget::event(event);
}

}  // namespace terrain
