#pragma once

#include <QMenu>
#include <functional>
#include <optional>

#include "app/window/dialogs/files/file_dialogs.h"
#include "core/io/input.h"

namespace terrain {

/// Starts, opens and saves documents.
class FileCommands : public QObject {
  Q_OBJECT

 public:
  FileCommands(Session& session, Preferences& preferences, QMenu& menu, QWidget& window);

  /// Offers to save any edits. Returns false if the player would rather stay with this board.
  bool may_leave_board();
  /// For a new board like the open one, but under the player's own house rules and collection.
  [[nodiscard]] BoardSettings settings() const;
  void start_board(Seed seed);
  void open(const QString& path);
  void paste(const QString& text);

  FileDialogs dialogs;
  QAction* new_board = nullptr;
  /// For `RuleSetCommands` to fill.
  QMenu* rule_sets = nullptr;
  QAction* save_document = nullptr;
  QAction* quit = nullptr;

 signals:
  void event_opened();
  /// The file that the player has picked is rules, and not a document.
  void generator_opened(const QString& path);

 private:
  void ask_and_open();
  /// Runs the reader off the window's thread. There is no result if it fails, which is reported, or is stopped.
  std::optional<Input> read(const std::function<Input(const BoardSettings&)>& reader);
  /// Returns the path to save to, which is empty if the player thinks better of it.
  QString ask_about_changed_file(const QString& path);
  QString ask_where_to_save(const QString& name);
  bool save(const QString& known_path);

  Session& session_;
  Preferences& preferences_;
  QWidget& window_;
};

}  // namespace terrain
