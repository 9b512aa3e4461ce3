#pragma once

#include <QMenu>
#include <string>

#include "app/window/kit/menu_items.h"
#include "app/window/menus/window_parts.h"

namespace terrain {

/// Each of these is called once, in this order, for a menu of the menu bar.
void add_edit_commands(QMenu& menu, WindowParts& parts);
void add_step_commands(QMenu& menu, WindowParts& parts);
void add_terrain_commands(QMenu& menu, WindowParts& parts);
void add_view_commands(QMenu& menu, WindowParts& parts);
void add_help_commands(QMenu& menu, WindowParts& parts);
/// The parts of the Edit and Terrain menus.
void add_piece_commands(QMenu& menu, WindowParts& parts);
void add_underlay_commands(QMenu& menu, WindowParts& parts);
void add_route_commands(QMenu& menu, WindowParts& parts);
void add_event_commands(QMenu& menu, WindowParts& parts);
void add_generator_commands(QMenu& menu, WindowParts& parts);

/// The rule sets, each of which starts a new board, and the player's own generators.
void fill_rule_set_menu(QMenu& menu, WindowParts& parts);
/// A submenu for each of the rule set's options.
void fill_options_menu(QMenu& menu, Session& session);
/// The usual table sizes, a dialog for any other, and the unit of lengths.
void fill_table_menu(QMenu& menu, WindowParts& parts);
/// The commands that apply to the selected square or pieces.
void fill_piece_menu(QMenu& menu, const Commands& commands);
/// "Another way", and the shapes that a road or a river can have.
void fill_route_menu(QMenu& menu, Session& session, const std::string& kind);
/// What a right click offers for the selected route.
void fill_route_pop_up(QMenu& menu, WindowParts& parts);
/// The kinds that one crossing can be.
void fill_crossing_menu(QMenu& menu, Session& session, const Crossing& crossing);
/// The sixteen points that the wind can come from.
void fill_wind_menu(QMenu& menu, Session& session);
/// What can be done to the coast that is on the board.
void fill_coast_menu(QMenu& menu, Session& session);

/// The dialog for an option that takes a deck or a length.
void ask_for_option(Session& session, const std::string& key, QWidget& window);
void ask_and_resize(WindowParts& parts);
/// Asks for the collection of an event that has no tables yet. The player's own collection stays as it is.
void choose_collection(Event& event, WindowParts& parts);
/// A scenario or a landing that needs the coast goes with it.
void remove_coast(Session& session);

}  // namespace terrain
