#pragma once

#include <QColor>
#include <cstdint>
#include "app/render/paint/palette.h"
#include "core/analysis/balance/standing.h"

namespace terrain {

/// `Line` is black on white with hatching, for a mono printer. `Pale` is colour on a ground that takes little ink.
enum class Style : std::uint8_t { Colour, Line, Pale };

/// The colour, or black in the line style.
inline QColor in_style(const QColor& colour, Style style) { return style == Style::Line ? Qt::black : colour; }

inline QColor verdict_ink(Verdict verdict, Style style) {
  return in_style(verdict == Verdict::Even ? palette::kGood : palette::kBad, style);
}

/// Nothing on an A4 page is lettered smaller than this, in points.
inline constexpr double kSmallestPrint = 7.1;

}  // namespace terrain
