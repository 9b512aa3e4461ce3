#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <atomic>
#include <memory>
#include "app/render/sight_painter.h"

namespace terrain {

/// Keeps the sight figures of the board on show. A large table's are worked out in the background.
class Lookout : public QObject {
  Q_OBJECT

 public:
  Lookout();
  Lookout(const Lookout&) = delete;
  Lookout& operator=(const Lookout&) = delete;
  Lookout(Lookout&&) = delete;
  Lookout& operator=(Lookout&&) = delete;
  ~Lookout() override;

  struct Outlook {
    Sight sight;
    std::vector<Lane> lanes;
  };

  /// Null while there are none for the latest board.
  [[nodiscard]] const std::shared_ptr<const Outlook>& outlook() const { return outlook_; }
  [[nodiscard]] bool is_busy() const { return *is_wanted_; }

  void look_at(const Board& board, bool with_lanes);
  /// Stops any work, and forgets the figures.
  void look_away();

 signals:
  void changed();

 private:
  std::shared_ptr<const Outlook> outlook_;
  std::shared_ptr<std::atomic_bool> is_wanted_ = std::make_shared<std::atomic_bool>(false);
  QFutureWatcher<std::shared_ptr<const Outlook>> work_;
};

}  // namespace terrain
