#include "app/window/panel/step_props.h"

#include <QPainter>

#include "app/render/card_painter.h"
#include "app/render/die_painter.h"
#include "app/window/theme.h"

namespace terrain {

StepProps::StepProps(QWidget* parent) : QWidget(parent) { setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed); }

void StepProps::show_props(const StepView& view, double flipped, double settled) {
  view_ = view;
  flipped_ = flipped;
  settled_ = settled;
  update();
}

QSize StepProps::sizeHint() const { return {ems(*this, 18), ems(*this, is_roomy(*this) ? 9.5 : 7.8)}; }

void StepProps::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const Point middle{width() / 2.0, height() / 2.0};
  const bool has_die = view_.die_sides > 0;
  const Point apart{view_.card ? height() * 0.62 : 0, 0};
  if (view_.shows_deck) {
    for (const double under : {4.0, 2.0, 0.0}) {
      paint_card(painter, card_box(middle + Point{under - 2, under - 3} * (em(*this) / 12), height() * 0.86),
                 std::nullopt);
    }
  } else if (view_.card) {
    Box box = card_box(middle - (has_die ? apart : Point{}), height() * 0.92);
    const double narrowing = box.width() * (1 - std::abs(std::cos(radians(180 * flipped_)))) * 0.499;
    box.left += narrowing;
    box.right -= narrowing;
    paint_card(painter, box, flipped_ < 0.5 ? std::nullopt : view_.card);
  }
  if (has_die) paint_d10(painter, middle + apart, height() * 0.41, view_.roll, settled_);
}

}  // namespace terrain
