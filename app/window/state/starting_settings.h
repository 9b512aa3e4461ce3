#pragma once

#include <QObject>
#include <QVariantMap>
#include <map>

#include "app/window/state/preferences.h"
#include "app/window/state/session.h"

namespace terrain {

/// Keeps the rule set, size, options and dice that the next run starts with in step with the session's history. So a
/// choice that is undone is forgotten, and one that is refused or is for a single table is never remembered. Merely
/// opening a board chooses nothing.
class StartingSettings : public QObject {
 public:
  StartingSettings(const Session& session, Preferences& preferences);

  /// The player has picked the rule set of the board that has just begun.
  void choose_open_board();

 private:
  struct Start {
    /// What had been chosen in this run when the board began.
    QVariantMap earlier_choices;
    QVariantMap set_up;
    bool own_dice = false;
    bool is_chosen = false;
  };

  void follow();

  const Session& session_;
  Preferences& preferences_;
  /// By board number.
  std::map<int, Start> starts_;
  QVariantMap choices_;
  /// What each key held before this run first chose it.
  QVariantMap originals_;
};

}  // namespace terrain
