#pragma once

#include <QPainter>
#include <functional>
#include "core/geometry/polygon.h"

namespace terrain {

/// Has `paint` draw shapes, and no text, in as few bytes as a PDF needs for them. Qt writes every coordinate to nine
/// places and every see-through line as its outline, which makes a map several times larger. What lies outside `shown`,
/// or is too small for a printer, is left out. Any other device is painted on directly.
void paint_compactly(QPainter& painter, const Box& shown, const std::function<void(QPainter&)>& paint);

}  // namespace terrain
