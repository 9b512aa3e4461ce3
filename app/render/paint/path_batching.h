#pragma once

#include <QPainter>
#include <QPainterPath>

#include "app/render/paint/fast_paint.h"

/// An SVG pays for every call to the painter, so marks are gathered into one path. Qt's rasteriser is the other way
/// about: it takes seconds over a path of hundreds of marks. These give each what suits it. Marks that overlap look the
/// same either way only if they are opaque.
namespace terrain::art {

void stroke_marks(QPainter& painter, const QPainterPath& marks, const QPen& pen);
void dash_marks(QPainter& painter, const QPainterPath& marks, const Dashes& dashes);
void fill_marks(QPainter& painter, const QPainterPath& marks, const QColor& colour);
/// Fills them all, then draws all their edges.
void paint_marks(QPainter& painter, const QPainterPath& marks, const QColor& fill, const QPen& edge);

}  // namespace terrain::art
