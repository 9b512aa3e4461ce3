#pragma once

#include <QPainter>
#include "app/render/paint/style.h"
#include "core/analysis/sight/lanes.h"
#include "core/analysis/sight/sight.h"

namespace terrain {

/// Which pictures of sight lie over a map.
struct Overlay {
  bool exposure = false;
  bool lanes = false;

  friend bool operator==(Overlay, Overlay) = default;
};

inline constexpr QColor kHiddenInk{0x12, 0x18, 0x38, 140};

/// Sight is painted in inches from the land's top left corner. This shades where a model is hidden from one at `eye`.
void paint_hidden(QPainter& painter, const Board& board, Point eye);
void paint_exposure(QPainter& painter, const Board& board, const Sight& sight, Style style);
void paint_lanes(QPainter& painter, const Board& board, const std::vector<Lane>& lanes, Style style);
/// Works them out, and paints them.
void paint_overlay(QPainter& painter, const Board& board, Overlay overlay, Style style);

/// In any units. It is `kExposureKeyWidth` times as wide as its lettering is large, and twice as high.
void paint_exposure_key(QPainter& painter, Point left_middle, double size, Style style);
inline constexpr double kExposureKeyWidth = 31;

}  // namespace terrain
