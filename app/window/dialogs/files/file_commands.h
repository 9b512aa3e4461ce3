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
  /// Starts a board of this rule set, with the table and options that it was last used with.
  void start_rule_set(const RuleSet& rule_set);
  /// Each asks where to put a copy, of the example or of a generator that has no file of the player's, and opens the
  /// file to be edited.
  void new_generator();
  void edit_generator();
  /// Picking a rule set starts a new board.
  void fill_rule_sets(QMenu& menu);
  void open(const QString& path);
  void paste(const QString& text);
  /// Asks where to write a file with this ending. The answer is empty if the player thinks better of it.
  QString ask_for_path(const QString& title, const QString& ending, QString name = {});
  /// Asks for a file to read, in the same way.
  QString ask_for_file(const QString& title, const QString& filter);
  /// With more than one board, balanced ones from the seeds that follow come after the open one's sheet.
  void print_sheets(int boards = 1);
  void preview_and_print(const QString& title, const QString& document_name, const PagesForPaper& pages_for);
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

 private:
  void fill_recent(QMenu& menu);
  void ask_and_open();
  void open_generator_file(const QString& path);
  void copy_generator(std::string_view text, const QString& name);
  void show_generator(const QString& path);
  void tell_of_lost_edits(const QString& losses);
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
};

}  // namespace terrain
