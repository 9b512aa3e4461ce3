#pragma once

#include <QTextEdit>

#include "core/plan/plan.h"

namespace terrain {

/// The latest cards, rolls and edits, the newest first.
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
