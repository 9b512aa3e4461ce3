#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFutureWatcher>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include "app/window/dialogs/find/gallery.h"
#include "core/batch/board_search.h"

namespace terrain {

/// "Find me a board": twelve boards that pass the filters, found off the window's thread.
class FindDialog : public QDialog {
  Q_OBJECT

 public:
  static constexpr int kBoards = 12;

  FindDialog(BoardSettings settings, QWidget& window);
  Q_DISABLE_COPY_MOVE(FindDialog)
  ~FindDialog() override;

  /// The one that was clicked, once the dialog is accepted.
  [[nodiscard]] const Plan& chosen() const { return found_.at(static_cast<std::size_t>(gallery_->currentRow())); }

  /// A board, or with none, why there are no more.
  struct Finding {
    std::optional<Plan> plan;
    QString failure;
  };

 private:
  void add_filters(QHBoxLayout& row);
  void add_choices(QHBoxLayout& row, const QString& name, const std::vector<std::pair<QString, std::string>>& tests);
  [[nodiscard]] std::vector<std::string> tests() const;
  void search();
  void take(const Finding& finding);
  void show_progress();

  BoardSettings settings_;
  QCheckBox* even_;
  std::vector<QComboBox*> lists_;
  Gallery* gallery_;
  QLabel* news_;
  QProgressBar* progress_;
  QPushButton* more_;
  std::vector<Plan> found_;
  QFutureWatcher<Finding> searching_;
};

}  // namespace terrain
