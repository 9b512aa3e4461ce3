#pragma once

#include <QObject>
#include <QPainter>
#include <memory>
#include "app/render/map/sight_painter.h"
#include "app/window/board/camera.h"
#include "app/window/kit/job.h"

namespace terrain {

struct SightResult {
  Sight sight;
  std::vector<Lane> lanes;
};

/// Keeps the sight figures of the board on show. A large table's are worked out in the background.
class SightWorker : public QObject {
  Q_OBJECT

 public:
  /// Null while there are none for the latest board.
  [[nodiscard]] const std::shared_ptr<const SightResult>& result() const { return result_; }
  [[nodiscard]] bool is_busy() const { return job_.is_running(); }

  void start(const Board& board, bool with_lanes);
  /// Stops any work, and forgets the figures.
  void cancel();

 signals:
  void changed();

 private:
  void show(std::shared_ptr<const SightResult> result);

  std::shared_ptr<const SightResult> result_;
  Job job_;
};

/// What is shown of sight in the window.
struct SightHighlights {
  Overlay overlay;
  /// What is hidden from the eye is shaded.
  bool follows_pointer = false;
  std::optional<Point> eye;
  std::shared_ptr<const SightResult> result;
  /// The board as a drag has it for the moment.
  std::optional<Board> dragged;

  [[nodiscard]] bool is_on() const { return overlay != Overlay{} || follows_pointer; }
};

/// `painter` works in the pixels of `view`.
void paint_sight_key(QPainter& painter, const QWidget& view);
/// `painter` works in pixels.
void paint_sight_layer(QPainter& painter, const Viewport& viewport, const Board& board,
                       const SightHighlights& highlights);

}  // namespace terrain
