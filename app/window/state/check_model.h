#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>
#include <optional>
#include <vector>

#include "app/window/state/session.h"
#include "core/play/remedy.h"

namespace terrain {

/// The table check of a board that is ready to play. It is worked out in the background.
class CheckModel : public QObject {
  Q_OBJECT

 public:
  explicit CheckModel(const Session& session);

  struct Item {
    Finding finding;
    std::optional<Remedy> remedy;
  };

  [[nodiscard]] bool is_working() const { return is_working_; }
  /// There are none while it is working.
  [[nodiscard]] const std::vector<Item>& items() const { return items_; }

 signals:
  void changed();

 private:
  void start(const Session& session);

  std::vector<Item> items_;
  bool is_working_ = false;
  QFutureWatcher<std::vector<Item>> work_;
  /// Has one thread, so that work which a later change has cancelled never starts.
  QThreadPool pool_;
};

}  // namespace terrain
