#pragma once

#include <QPainter>
#include <optional>

#include "core/plan/plan.h"
#include "core/rules/card.h"

namespace terrain {

/// A playing card's width over its height.
inline constexpr double kCardShape = 0.714;

Box card_box(Point centre, double height);
/// With no face, it paints the back.
void paint_card(QPainter& painter, const Box& box, std::optional<Card> face);
/// A terrain card. Its face is a plain panel of ground, for the caller to draw a feature on.
void paint_square_card(QPainter& painter, const Box& box, bool face_up);

/// The true solid for 4, 6, 8, 10, 12 or 20 sides. Any other die up to 6 sides is a cube with pips, one of 100 is
/// ten-sided, and the rest take the next solid up, or the largest. No face shows a number that the die lacks. It
/// tumbles as `settled` goes from 0 to 1, and then shows `roll`, or a question mark for 0.
void paint_die(QPainter& painter, Point centre, double radius, int sides, int roll, double settled);

/// A square card with its feature, name and size. With no tile, it paints the back.
void paint_tile(QPainter& painter, const Box& box, const Tile* tile);

/// A face-down pile of square cards or of playing cards.
void paint_pile(QPainter& painter, Point centre, double height, bool of_tiles);

/// A ship's crew stars in a row, each `size` wide, with the points that have gone filled in.
void paint_crew(QPainter& painter, const Ship& ship, Point left_middle, double size, const QColor& colour);

}  // namespace terrain
