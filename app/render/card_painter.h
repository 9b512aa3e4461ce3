#pragma once

#include <QPainter>
#include <optional>

#include "core/board/geometry.h"
#include "core/rules/card.h"

namespace terrain {

/// A playing card's width over its height.
inline constexpr double kCardShape = 0.714;

Box card_box(Point centre, double height);
/// With no face, it paints the back.
void paint_card(QPainter& painter, const Box& box, std::optional<Card> face);

}  // namespace terrain
