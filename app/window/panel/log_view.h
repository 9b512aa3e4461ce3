#pragma once

#include <QTextEdit>

#include "core/plan/plan.h"

namespace terrain {

/// Every card, roll and edit so far, the newest first.
class LogView : public QTextEdit {
 public:
  explicit LogView(QWidget* parent);

  void show_log(const Plan& plan);
  /// It takes only the room that the rest of the panel leaves.
  [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
  [[nodiscard]] QSize minimumSizeHint() const override;

 private:
  std::vector<Shared<LogEntry>> shown_;
};

}  // namespace terrain
