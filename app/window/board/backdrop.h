#pragma once

#include <memory>

#include "app/render/ground/scenery.h"
#include "app/window/board/sprites.h"
#include "app/window/kit/job.h"

namespace terrain {

/// The table under its pieces. It is drawn off the window's thread, and the last picture stands in meanwhile. When a
/// piece comes or goes, only the ground round it is drawn again.
class Backdrop {
 public:
  /// `repaint` is called when there is a new picture.
  explicit Backdrop(std::function<void()> repaint) : repaint_(std::move(repaint)) {}

  /// The ground shows the board's routes and pieces. `painter` works in pixels.
  void paint(QPainter& painter, const Viewport& viewport, const Board& board);
  void start_from(const Backdrop& other) { kept_ = other.kept_; }
  void forget() { kept_.reset(); }
  [[nodiscard]] bool is_behind() const { return job_.is_running(); }

 private:
  struct Picture {
    Board board;
    QColor stage;
    Scenery scenery;
    Sprite sprite;
  };

  /// With `patched`, only what differs from that picture is drawn.
  void draw(const Viewport& viewport, const Board& board, std::shared_ptr<const Picture> patched);

  std::function<void()> repaint_;
  std::shared_ptr<const Picture> kept_;
  Job job_;
};

}  // namespace terrain
