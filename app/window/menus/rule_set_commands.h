#pragma once

#include "app/window/dialogs/files/file_commands.h"
#include "app/window/state/starting_settings.h"

namespace terrain {

/// Picks a rule set, which starts a new board, and keeps the player's own generators.
class RuleSetCommands : public QObject {
  Q_OBJECT

 public:
  RuleSetCommands(Session& session, Preferences& preferences, StartingSettings& starting, FileCommands& files,
                  QWidget& window);

  void fill(QMenu& menu);
  /// Each asks where to put a copy, of the example or of a generator that has no file of the player's, and opens the
  /// file to be edited.
  void new_generator();
  void edit_generator();

 private:
  /// Starts a board with the table and options that the rule set last had. Returns false if the player would rather
  /// stay with this board.
  bool start(const Shared<RuleSet>& rule_set, std::optional<Seed> seed = std::nullopt);
  void open_generator_file(const QString& path);
  void copy_generator(std::string_view text, const QString& name);
  void show_generator(const QString& path);

  Session& session_;
  Preferences& preferences_;
  StartingSettings& starting_;
  FileCommands& files_;
  QWidget& window_;
};

}  // namespace terrain
