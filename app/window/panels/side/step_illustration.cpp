#include "app/window/panels/side/step_illustration.h"

#include <QPainter>
#include <utility>

#include "app/render/cards_and_dice/cards_and_dice.h"
#include "app/render/map/board_painter.h"
#include "app/render/map/wind_painter.h"
#include "app/window/kit/theme.h"

namespace terrain {

namespace {

/// A card that is turning over is seen edge on at halfway.
Box flipping(Box box, double flipped) {
  const double narrowing = box.width() * (1 - std::abs(std::cos(radians(180 * flipped)))) * 0.499;
  box.left += narrowing;
  box.right -= narrowing;
  return box;
}

}  // namespace

StepIllustration::StepIllustration(QWidget* parent) : QWidget(parent) {
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void StepIllustration::show_props(const StepView& view, double flipped, double settled) {
  view_ = view;
  flipped_ = flipped;
  settled_ = settled;
  update();
}

QSize StepIllustration::sizeHint() const {
  const double height = is_roomy(*this) ? 9.5 : 7.8;
  return {ems(*this, 12), ems(*this, is_cramped(*this) ? 6 : height)};
}

void StepIllustration::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const Point middle{width() / 2.0, height() / 2.0};
  const double tall = height();
  if (view_.spins) {
    paint_wind(painter, middle, tall / 2, view_.roll != 0 ? std::optional<Degrees>(view_.roll) : std::nullopt,
               settled_);
  } else if (view_.die_sides > 0) {
    const double count = static_cast<double>(view_.faces.size()) + (view_.card ? 1 : 0);
    const double size = std::min(tall, width() / (1.075 * count));
    const Point apart{size * (view_.card ? 1.16 : 0.95), 0};
    Point at = middle - apart * ((count - 1) / 2);
    if (view_.card) paint_card(painter, card_box(std::exchange(at, at + apart), size * 0.92), view_.card);
    for (const int face : view_.faces)
      paint_die(painter, std::exchange(at, at + apart), size * 0.41, view_.die_sides, face, settled_);
  } else if (!view_.hand.empty() || view_.card) {
    paint_hand(painter, view_.hand.empty() ? std::vector{view_.card.value_or(Card{})} : view_.hand);
  } else if (view_.piece) {
    paint_sample(painter, Box{-tall * 0.75, -tall * 0.47, tall * 0.75, tall * 0.47}.moved(middle), &*view_.piece,
                 view_.ground, view_.piece_is_laid);
  } else if (view_.shows_deck) {
    paint_pile(painter, middle, tall * 0.86, view_.tile.has_value());
  } else if (view_.tile) {
    paint_tile(painter, flipping(Box{}.moved(middle).grown(tall * 0.46), flipped_),
               flipped_ < 0.5 ? nullptr : &*view_.tile);
  }
}

void StepIllustration::paint_hand(QPainter& painter, const std::vector<Card>& hand) const {
  const double tall = height() * 0.92;
  const double wide = tall * kCardShape;
  const auto gaps = static_cast<double>(hand.size() - 1);
  const double step = std::min(wide * 1.12, (width() - (wide * 1.1)) / std::max(1.0, gaps));
  Point at{(width() - (step * gaps)) / 2, height() / 2.0};
  for (const Card& card : hand) {
    const double flipped = &card == &hand.back() ? flipped_ : 1;
    paint_card(painter, flipping(card_box(at, tall), flipped), flipped < 0.5 ? std::nullopt : std::optional(card));
    at.x += step;
  }
}

}  // namespace terrain
