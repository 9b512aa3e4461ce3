#pragma once

#include <optional>
#include <vector>

#include "app/render/map/label_painter.h"
#include "core/board/board.h"

namespace terrain {

/// What one label names.
using Outlines = std::vector<const Polygon*>;

/// Finds open ground for labels one after another. None covers a piece, a door, a crossing or other lettering.
class LabelPlacer {
 public:
  /// No label will touch `lettering`. Labels that are `sideways` will be turned by a right angle.
  LabelPlacer(const Board& board, const std::vector<Box>& lettering, bool sideways);

  /// Puts one of the wordings, of which the earlier are better, as plainly beside these outlines as it can. One that
  /// must lie further off points at them. It is left out only where the table has no room near them.
  void place(const std::vector<Label>& wordings, const Outlines& outlines);

  /// How many of eight places round the outlines have room for the label.
  [[nodiscard]] int ways_open(const Label& label, const Outlines& outlines) const;

  [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }

 private:
  struct Obstacle {
    /// Empty for lettering, which fills its extent.
    Polygon outline;
    Box extent;
    /// What the board holds, where it is a piece's outline.
    const Polygon* original = nullptr;
  };
  struct Spot {
    Box box;
    /// In inches of distance from its subject, or what is as bad.
    double cost = 0;
    bool needs_leader = false;
  };

  [[nodiscard]] bool is_open(const Box& box) const;
  /// It stops short once the cost has reached `to_beat`.
  [[nodiscard]] Spot judged(Box box, Inches size, const Outlines& outlines, double to_beat) const;
  [[nodiscard]] std::optional<Spot> best_spot(const Box& shape, Inches size, const Outlines& outlines,
                                              double to_beat) const;

  const Board& board_;
  std::vector<Route> routes_;
  std::vector<Obstacle> obstacles_;
  /// Spots are tried in small steps, so what was in the way of one is likely to be in the way of the next.
  mutable std::size_t last_blocker_ = 0;
  bool sideways_;
  std::vector<Label> labels_;
};

}  // namespace terrain
