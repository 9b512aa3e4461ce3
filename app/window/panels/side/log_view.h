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
  void remove_newest(std::size_t count);
  void add_newest(const LogLine& line);

  std::vector<Shared<LogEntry>> log_;
  /// One for each paragraph, the oldest first.
  std::vector<LogLine> shown_;
};

}  // namespace terrain
