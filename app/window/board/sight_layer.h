#pragma once

#include <QObject>
#include <QPainter>
#include <optional>

#include "app/render/map/sight_painter.h"
#include "app/window/kit/job.h"

namespace terrain {

/// What is shown of sight, and the figures for it. A large table's are worked out in the background.
class SightLayer : public QObject {
  Q_OBJECT

 public:
  struct Figures {
    Sight sight;
    std::vector<Lane> lanes;
  };

  [[nodiscard]] bool is_on() const { return overlay != Overlay{} || follows_pointer; }
  [[nodiscard]] bool is_busy() const { return job_.is_running(); }
  /// Empty while there are none for the latest board.
  [[nodiscard]] const std::optional<Figures>& figures() const { return figures_; }

  void work_out(const Board& board);
  /// Stops any work, and forgets the figures.
  void cancel();
  /// `painter` works in inches.
  void paint(QPainter& painter, const Board& board) const;
  /// A key to each view that is on, stacked in the corner. `painter` works in pixels, and `size` is the lettering's.
  void paint_keys(QPainter& painter, Point bottom_left, double size) const;

  Overlay overlay;
  /// What is hidden from the eye is shaded.
  bool follows_pointer = false;
  std::optional<Point> eye;
  /// The board as a drag has it for the moment.
  std::optional<Board> dragged;

 signals:
  void changed();

 private:
  void show(std::optional<Figures> figures);

  std::optional<Figures> figures_;
  Job job_;
};

}  // namespace terrain
