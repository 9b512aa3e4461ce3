#include "app/window/dialogs/house_rules/odds_chart.h"

#include <QPainter>
#include <algorithm>
#include <utility>

#include "app/window/kit/fields.h"

namespace terrain {

OddsChart::OddsChart(QWidget* parent) : QWidget(parent) { with_name(this, "odds", tr("Odds")); }

void OddsChart::show_odds(const std::optional<Odds>& odds, int max_gap, const QString& reason) {
  odds_ = odds;
  max_gap_ = max_gap;
  QString text = reason;
  if (odds) {
    const QString sentence =
        odds->assumes_room
            ? tr("%1% of boards are even as dealt, if every piece finds room. A half scores %2 on average.")
            : tr("%1% of boards are even as dealt. A half scores %2 on average.");
    text = sentence.arg(100 * odds->within.at(static_cast<std::size_t>(max_gap)), 0, 'f', 1)
               .arg(odds->mean_half, 0, 'f', 1);
  }
  setAccessibleDescription(text);
  update();
}

QSize OddsChart::sizeHint() const { return {ems(*this, 24), ems(*this, 20)}; }

void OddsChart::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme = current_theme();
  const double unit = em(*this);
  QPainter painter(this);
  painter.setFont(scaled_font(*this, 1, odds_.has_value()));
  painter.drawText(rect(), Qt::TextWordWrap, accessibleDescription());
  if (!odds_) return;
  std::vector<double> shares;
  double below = 0;
  for (const double within : odds_->within) shares.push_back(within - std::exchange(below, within));
  shares.push_back(std::max(0.0, 1 - below));
  const double floor = std::min<double>(height(), 22 * unit) - (4.2 * unit);
  const double wide = width() / static_cast<double>(shares.size());
  painter.setFont(scaled_font(*this, 0.8));
  for (int gap = 0; gap < std::ssize(shares); ++gap) {
    const double share = shares[static_cast<std::size_t>(gap)];
    const double tall = (floor - (5 * unit)) * share / std::ranges::max(shares);
    painter.fillRect(QRectF((gap * wide) + 2, floor - tall, wide - 4, tall),
                     gap <= max_gap_ ? theme.good : theme.quiet);
    painter.drawText(QRectF(gap * wide, floor - tall - (1.3 * unit), wide, 1.3 * unit),
                     Qt::AlignCenter | Qt::TextDontClip, QString::number(qRound(100 * share)));
    const QString name = gap + 1 < std::ssize(shares) ? QString::number(gap) : QString("%1+").arg(gap);
    painter.drawText(QRectF(gap * wide, floor, wide, 2.6 * unit), Qt::AlignHCenter | Qt::TextDontClip,
                     name + (gap <= max_gap_ ? "\n✓" : ""));
  }
  painter.drawText(QRectF(0, floor + (2.6 * unit), width(), 1.5 * unit), Qt::AlignCenter,
                   tr("Boards in 100, by the larger of the two gaps"));
}

}  // namespace terrain
