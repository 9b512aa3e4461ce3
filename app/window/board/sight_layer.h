#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <QPainter>
#include <memory>
#include "app/render/map/sight_painter.h"
#include "app/window/board/camera.h"

namespace terrain {

/// Keeps the sight figures of the board on show. A large table's are worked out in the background.
class SightWorker : public QObject {
  Q_OBJECT

 public:
  SightWorker();
  Q_DISABLE_COPY_MOVE(SightWorker)
  ~SightWorker() override;

  struct SightResult {
    Sight sight;
    std::vector<Lane> lanes;
  };

  /// Null while there are none for the latest board.
  [[nodiscard]] const std::shared_ptr<const SightResult>& result() const { return result_; }
  [[nodiscard]] bool is_busy() const { return is_busy_; }

  void start(const Board& board, bool with_lanes);
  /// Stops any work, and forgets the figures.
  void cancel();

 signals:
  void changed();

 private:
  std::shared_ptr<const SightResult> result_;
  bool is_busy_ = false;
  QFutureWatcher<std::shared_ptr<const SightResult>> work_;
};

/// What is shown of sight in the window.
struct SightHighlights {
  Overlay overlay;
  /// What is hidden from the eye is shaded.
  bool follows_pointer = false;
  std::optional<Point> eye;
  std::shared_ptr<const SightWorker::SightResult> result;
  /// The board as a drag has it for the moment.
  std::optional<Board> dragged;

  [[nodiscard]] bool is_on() const { return overlay != Overlay{} || follows_pointer; }
};

/// `painter` works in pixels.
void paint_sight_layer(QPainter& painter, const Viewport& viewport, const Board& board,
                       const SightHighlights& highlights);

}  // namespace terrain
