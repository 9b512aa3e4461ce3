#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <atomic>
#include <memory>
#include "app/render/map/sight_painter.h"

namespace terrain {

/// Keeps the sight figures of the board on show. A large table's are worked out in the background.
class SightWorker : public QObject {
  Q_OBJECT

 public:
  SightWorker();
  SightWorker(const SightWorker&) = delete;
  SightWorker& operator=(const SightWorker&) = delete;
  SightWorker(SightWorker&&) = delete;
  SightWorker& operator=(SightWorker&&) = delete;
  ~SightWorker() override;

  struct SightResult {
    Sight sight;
    std::vector<Lane> lanes;
  };

  /// Null while there are none for the latest board.
  [[nodiscard]] const std::shared_ptr<const SightResult>& result() const { return result_; }
  [[nodiscard]] bool is_busy() const { return *is_wanted_; }

  void start(const Board& board, bool with_lanes);
  /// Stops any work, and forgets the figures.
  void cancel();

 signals:
  void changed();

 private:
  std::shared_ptr<const SightResult> result_;
  std::shared_ptr<std::atomic_bool> is_wanted_ = std::make_shared<std::atomic_bool>(false);
  QFutureWatcher<std::shared_ptr<const SightResult>> work_;
};

}  // namespace terrain
