#pragma once

#include <QMainWindow>
#include <QMenu>
#include <QWidget>
#include <string>

#include "app/window/menus/rule_set_commands.h"
#include "app/window/state/preferences.h"
#include "app/window/state/session.h"

/// The menus that keep no state of their own.
namespace terrain {

/// A submenu for each of the rule set's options.
void fill_options_menu(QMenu& menu, Session& session);
/// The dialog for an option that takes a deck or a length.
void ask_for_option(Session& session, const std::string& key, QWidget& window);

/// The usual table sizes, a dialog for any other, and the unit of lengths.
void fill_table_menu(QMenu& menu, Session& session, Preferences& preferences);
void ask_and_resize(Session& session, Preferences& preferences, QWidget& window);

struct TerrainActions {
  QAction* collection;
  QAction* rules;
};

/// The Terrain menu: the collection and the rules, and the gallery.
TerrainActions fill_terrain_menu(QMenu& menu, Session& session, Preferences& preferences, FileCommands& files,
                                 RuleSetCommands& rule_sets, QWidget& window);

/// Asks for the collection of an event that has no tables yet. The player's own collection stays as it is.
void choose_collection(Event& event, const Session& session, Preferences& preferences, FileDialogs& files,
                       QWidget& window);

/// "Another way", and the shapes that a road or a river can have.
void fill_route_menu(QMenu& menu, Session& session, const std::string& kind);
/// The kinds that one crossing can be.
void fill_crossing_menu(QMenu& menu, Session& session, const StepKey& key);
/// A submenu for each crossing on the board.
void fill_crossings_menu(QMenu& menu, Session& session);

void fill_help_menu(QMenu& menu, const Session& session, QMainWindow& window);

/// The sixteen points that the wind can come from.
void fill_wind_menu(QMenu& menu, Session& session);

/// What can be done to the coast that is on the board.
void fill_coast_menu(QMenu& menu, Session& session);
/// A scenario or a landing that needs the coast goes with it.
void remove_coast(Session& session);

}  // namespace terrain
