#pragma once

#include <QFileSystemWatcher>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>
#include "app/window/dialogs/find/gallery.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/job.h"
#include "app/window/state/preferences.h"

namespace terrain {

/// A generator's file beside six boards from it, or its mistake. It follows each save, here or in any other editor.
class GeneratorDialog : public FormDialog {
  Q_OBJECT

 public:
  static constexpr int kBoards = 6;

  GeneratorDialog(QString path, Preferences& preferences, QWidget& window);

  [[nodiscard]] const QString& path() const { return path_; }

 signals:
  void chosen(const terrain::Shared<terrain::RuleSet>& rule_set, std::optional<terrain::Seed> seed);

 private:
  QWidget* new_tools();
  /// Returns false if the file could not be written, or the player would rather keep it.
  bool save();
  void read_file();
  void show_text(const std::string& text);
  /// `line` is 0 for a mistake that is on none.
  void show_mistake(const QString& message, int line = 0);
  void make_boards();
  void show_board(const Plan& made);
  void use();

  QString path_;
  Preferences& preferences_;
  /// What the file held when it was last read.
  std::optional<std::string> saved_;
  /// Another program has saved the file while there were changes here.
  bool is_behind_ = false;
  std::optional<Shared<RuleSet>> rule_set_;
  Seed first_seed_ = 1;
  std::vector<Plan> boards_;
  QFileSystemWatcher watcher_;
  QTimer settling_;
  QPlainTextEdit* text_;
  QLabel* place_;
  QLabel* mistake_;
  Gallery* gallery_;
  QLabel* news_;
  QPushButton* more_;
  QPushButton* use_;
  Job making_;
};

}  // namespace terrain
