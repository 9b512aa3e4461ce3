#pragma once

#include <QMenu>

#include "app/window/dialogs/files/file_dialogs.h"
#include "app/window/kit/job.h"

namespace terrain {

/// Exports and prints the open table. An export leaves the window in use, and one that is stopped leaves no file.
class ExportCommands : public QObject {
  Q_OBJECT

 public:
  ExportCommands(Session& session, Preferences& preferences, FileDialogs& dialogs, QMenu& menu, QWidget& window);

  /// Returns false if the player would rather let an export finish.
  bool may_quit();

  QAction* export_map = nullptr;
  QAction* print = nullptr;
  /// For the status bar.
  QWidget* progress_bar = nullptr;

 private:
  bool print_sheets(const ExportOptions& options, int boards);
  void ask_and_export();
  void start_export(const ExportChoices& choices, const QString& path);
  void export_cards();

  Session& session_;
  Preferences& preferences_;
  FileDialogs& dialogs_;
  QWidget& window_;
  Job export_job_;
};

}  // namespace terrain
