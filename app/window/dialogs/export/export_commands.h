#pragma once

#include <QAction>
#include <QMenu>

#include "app/window/dialogs/export/export_job.h"
#include "app/window/dialogs/export/printing.h"
#include "app/window/dialogs/files/file_dialogs.h"

namespace terrain {

/// Exports and prints the open table.
class ExportCommands : public QObject {
  Q_OBJECT

 public:
  ExportCommands(Session& session, Preferences& preferences, FileDialogs& dialogs, QMenu& menu, QWidget& window);

  /// Returns false if the player would rather let an export finish.
  bool may_quit();
  /// Returns true if it was printed.
  bool preview_and_print(const QString& title, const QString& document_name, QPageSize::PageSizeId paper,
                         const PagesForPaper& pages_for);

  QAction* export_map = nullptr;
  QAction* print = nullptr;
  /// For the status bar.
  ExportJob* export_job = nullptr;

 private:
  /// With more than one board, balanced ones from the seeds that follow come after the open one's sheet.
  bool print_sheets(const ExportOptions& options, int boards);
  /// Asks for a printer or a file. Returns true if it was printed there.
  bool ask_and_print(QPrinter& printer, const PagesForPaper& pages_for);
  void ask_and_export();
  void export_cards();
  void end_export(const QString& path, const ExportJob::Ending& ending);

  Session& session_;
  Preferences& preferences_;
  FileDialogs& dialogs_;
  QWidget& window_;
  /// They are remembered once their file is written.
  ExportChoices running_export_;
};

}  // namespace terrain
