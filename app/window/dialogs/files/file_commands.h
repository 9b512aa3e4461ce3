#pragma once

#include <QAction>
#include <QMenu>
#include <QObject>
#include <functional>
#include <optional>

#include "app/export/formats.h"
#include "app/window/dialogs/export/export_job.h"
#include "app/window/dialogs/export/printing.h"
#include "app/window/state/preferences.h"
#include "app/window/state/session.h"
#include "core/play/change_settings.h"
#include "core/rule_sets/registry.h"

namespace terrain {

/// The File menu, and all else that replaces the open board.
class FileCommands : public QObject {
  Q_OBJECT

 public:
  FileCommands(Session& session, Preferences& preferences, QMenu& menu, QWidget& window);

  /// Offers to save any edits. Returns false if the player would rather stay with this board.
  bool may_leave_board();
  /// Offers to save any edits, and to finish an export. Returns false if the player would rather stay.
  bool may_quit();
  /// For a new board like the open one, but under the player's own house rules and collection.
  [[nodiscard]] BoardSettings settings() const;
  void start_board(Seed seed);
  /// Starts a board of this rule set, with the table and options that it was last used with. Returns false if the
  /// player would rather stay with this board.
  bool start_rule_set(const RuleSet& rule_set);
  /// Each asks where to put a copy, of the example or of a generator that has no file of the player's, and opens the
  /// file to be edited.
  void new_generator();
  void edit_generator();
  /// Picking a rule set starts a new board.
  void fill_rule_sets(QMenu& menu);
  void open(const QString& path);
  void paste(const QString& text);
  /// Asks where to write a file with this ending, or a numbered one for each of so many tables, and whether to replace
  /// any that exist. The answer is empty if the player thinks better of it, or a file that was read would be replaced.
  QString ask_for_path(const QString& title, const QString& ending, QString name = {}, std::size_t tables = 0);
  /// Asks for a file to read, which no output will then replace. The answer is empty if the player thinks better of it.
  QString ask_for_file(const QString& title, const QString& filter);
  /// Returns true if it was printed.
  bool preview_and_print(const QString& title, const QString& document_name, QPageSize::PageSizeId paper,
                         const PagesForPaper& pages_for);
  void report(const QString& message);
  /// Runs the work, and reports its error if it has one.
  bool attempt(const std::function<void()>& work);

  QAction* new_board = nullptr;
  QAction* save_document = nullptr;
  QAction* export_map = nullptr;
  QAction* print = nullptr;
  QAction* quit = nullptr;
  /// For the status bar.
  ExportJob* export_job = nullptr;

 signals:
  /// For the status bar.
  void done(const QString& what);
  void event_opened();
  /// The board that has just begun is of a rule set that the player picked.
  void rule_set_picked();

 private:
  void fill_recent(QMenu& menu);
  void ask_and_open();
  void open_generator_file(const QString& path);
  void copy_generator(std::string_view text, const QString& name);
  void show_generator(const QString& path);
  /// The files that no output may replace.
  [[nodiscard]] QStringList inputs() const;
  /// With more than one board, balanced ones from the seeds that follow come after the open one's sheet.
  bool print_sheets(const ExportOptions& options, int boards);
  /// Asks for a printer or a file. Returns true if it was printed there.
  bool ask_and_print(QPrinter& printer, const PagesForPaper& pages_for);
  /// Returns the path to save to, which is empty if the player thinks better of it.
  QString ask_about_changed_file(const QString& path);
  QString ask_where_to_save(const QString& name);
  bool save(const QString& known_path);
  void ask_and_export();
  void export_cards();
  void end_export(const QString& path, const ExportJob::Ending& ending);

  Session& session_;
  Preferences& preferences_;
  QWidget& window_;
  /// The pictures, grids, sheets and rules that have been read in this run.
  QStringList files_read_;
  /// They are remembered once their file is written.
  ExportChoices running_export_;
};

}  // namespace terrain
