#pragma once

#include <QPainter>
#include <optional>

#include "core/geometry/polygon.h"
#include "core/rules/card.h"

namespace terrain {

/// A playing card's width over its height.
inline constexpr double kCardShape = 0.714;

Box card_box(Point centre, double height);
/// With no face, it paints the back.
void paint_card(QPainter& painter, const Box& box, std::optional<Card> face);
/// A terrain card. Its face is a plain panel of ground, for the caller to draw a feature on.
void paint_square_card(QPainter& painter, const Box& box, bool face_up);

}  // namespace terrain
