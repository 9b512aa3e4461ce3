#include "app/window/board/score_pill.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>
#include <numeric>
#include "app/render/paint/paths.h"
#include "app/window/kit/theme.h"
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
  set_wanted(is_wanted_);
  QAccessibleValueChangeEvent change(this, accessibleDescription());
  QAccessible::updateAccessibility(&change);
  update();
}

void ScorePill::set_wanted(bool wanted) {
  is_wanted_ = wanted;
  setVisible(wanted && reading_.standing.shows(half_));
}

QSize ScorePill::sizeHint() const {
  return is_wide_ ? QSize(ems(*this, 26), ems(*this, 2.2)) : QSize(ems(*this, 4.4), ems(*this, 6));
}

std::vector<ScorePill::Run> ScorePill::runs() const {
  const Theme theme = current_theme();
  const Standing& standing = reading_.standing;
  const bool has_one_figure = standing.tallies.size() == 1;
  const double size_of_several = is_wide_ ? 1.15 : 0.95;
  std::vector<Run> all{{to_qt(capitalised(name_of(half_))), scaled_font(*this, 0.9), theme.quiet}};
  for (const Tally& tally : standing.tallies)
    all.push_back({to_qt(figure_text(tally, half_)), scaled_font(*this, has_one_figure ? 1.3 : size_of_several, true),
                   is_behind() ? theme.bad : theme.text});
  const std::string proposed = figure_text(reading_.proposed.value_or(standing), half_);
  if (proposed != figure_text(standing, half_) && (is_wide_ || has_one_figure))
    all.push_back({"→ " + to_qt(proposed), scaled_font(*this, 1, true), theme.accent});
  return all;
}

void ScorePill::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme = current_theme();
  std::vector<Run> all = runs();
  const double space = em(*this) * (is_wide_ ? 0.35 : 0);
  const auto extent_of = [this](const Run& run) {
    return is_wide_ ? QFontMetricsF(run.font).horizontalAdvance(run.text) : QFontMetricsF(run.font).height();
  };
  const auto extent_of_all = [&] {
    return std::accumulate(all.begin(), all.end(), -space,
                           [&](double sum, const Run& run) { return sum + extent_of(run) + space; });
  };
  const double room = width() - (0.8 * em(*this));
  if (const double needed = extent_of_all(); is_wide_ && needed > room) {
    for (Run& run : all) run.font.setPixelSize(std::max(1, static_cast<int>(run.font.pixelSize() * room / needed)));
  }
  const double whole = extent_of_all();

  const QRectF all_of_it = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
  QRectF pill({}, is_wide_ ? QSizeF(std::min(all_of_it.width(), std::max(whole + (1.4 * em(*this)), 7.5 * em(*this))),
                                    all_of_it.height())
                           : QSizeF(all_of_it.width(), whole + em(*this)));
  pill.moveCenter(all_of_it.center());
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(is_behind() ? theme.bad : theme.line, em(*this) * (hasFocus() || is_behind() ? 0.17 : 0.09)));
  painter.setBrush(underMouse() || hasFocus() ? theme.soft_accent : theme.card);
  painter.drawRoundedRect(pill, em(*this) * 0.6, em(*this) * 0.6);

  double at = (is_wide_ ? pill.center().x() : pill.center().y()) - (whole / 2);
  for (const Run& run : all) {
    painter.setFont(run.font);
    painter.setPen(run.colour);
    const double extent = extent_of(run);
    painter.drawText(
        is_wide_ ? QRectF(at, pill.top(), extent, pill.height()) : QRectF(pill.left(), at, pill.width(), extent),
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
