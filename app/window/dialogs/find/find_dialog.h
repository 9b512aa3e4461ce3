#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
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

  /// Each search starts from the next seed of `fresh_seed`.
  FindDialog(BoardSettings settings, std::function<Seed()> fresh_seed, QWidget& window);

  /// The one that was clicked, once the dialog is accepted.
  [[nodiscard]] const Plan& chosen() const { return found_.at(static_cast<std::size_t>(gallery_->currentRow())); }

 private:
  void add_filters(QHBoxLayout& row);
  void add_choices(QHBoxLayout& row, const QString& name, const std::vector<std::pair<QString, std::string>>& tests);
  [[nodiscard]] std::vector<std::string> tests() const;
  void search();
  void take(const Plan& plan);
  void show_progress();

  BoardSettings settings_;
  std::function<Seed()> fresh_seed_;
  QCheckBox* even_;
  std::vector<QComboBox*> lists_;
  Gallery* gallery_;
  QLabel* news_;
  QProgressBar* progress_;
  QPushButton* more_;
  std::vector<Plan> found_;
  Job searching_;
};

}  // namespace terrain
