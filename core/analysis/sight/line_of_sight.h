#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/sight/obstacle.h"

/// What one model sees. A piece that either end of a line lies in hides nothing on it, unless it is a hill.
namespace terrain {

/// The line between the eyes of two models, and all that lies under it.
struct LineOfSight {
  /// One stretch of the line that passes over or through a piece.
  struct Stretch {
    const Piece* piece = nullptr;
    /// Along the line, and above the table.
    Inches start = 0;
    Inches end = 0;
    Inches bottom = 0;
    Inches top = 0;
  };

  /// Along the table.
  Inches distance = 0;
  /// The heights of the two eyes above the table.
  Inches from_height = 0;
  Inches to_height = 0;
  /// How far along it is first blocked. A clear line has none.
  std::optional<Inches> blocked_at;
  /// The piece that does that. It is null too where a coast or the range of sight does.
  const Piece* blocked_by = nullptr;
  std::vector<Stretch> stretches;
};

/// The board must outlive it.
LineOfSight line_of_sight(const Board& board, Point from, Point to, Inches eye_height = kEyeHeight);

/// "33″, clear", "33″, clear, across the wall" or "33″, blocked by the hut".
std::string sight_reading(const LineOfSight& line, const Board& board);

/// Some ground of one height, and shapes that together cover all of it where a model cannot be seen.
struct HiddenGround {
  Polygon ground;
  /// They reach past it.
  std::vector<Polygon> shadows;
};

/// For the table and then for each hill, the lowest first.
std::vector<HiddenGround> hidden_from(const Board& board, Point place);

}  // namespace terrain
