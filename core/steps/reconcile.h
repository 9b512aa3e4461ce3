#pragma once

#include "core/plan/step.h"

namespace terrain {

/// Brings a plan into line after any change, and is the only function that does. In this order:
///
/// 1. The ground, grid and wind are derived from the options and facts.
/// 2. Each step revises the answers that the change has outdated.
/// 3. The steps that follow first do so, the pieces make way, and the other steps follow.
/// 4. With a collection, owned pieces take the place of any others, and `entry` says so if there is one.
/// 5. Each piece keeps to its side of any shore.
/// 6. Dressing moves out of the way of all the rest, and so do objectives that the program has laid.
///
/// It asks and answers no prompt, so it never rolls a die of the rules. The order decides where pieces lie, and a
/// second call may move a crowded piece again, so a change names no more than it has changed.
void reconcile(Plan& plan, const BoardChange& change, LogEntry* entry = nullptr);

/// Has the rule set lay a route of this shape, or remove it. Given the shape that it has, or no shape, it is laid
/// another way. The board is not yet kept to its collection.
void set_route(Plan& plan, std::string_view kind, std::string_view shape);

/// The change that players make by deciding what these squares hold, or with none by changing pieces. More follows it.
BoardChange piece_change(std::vector<Square> decided_squares = {});

/// The same plan, with its lengths shown in this unit.
Plan in_unit(Plan plan, const Unit& unit);
/// The same, even where an option has chosen a unit of the rule set's.
Plan only_in_unit(Plan plan, const Unit& unit);

}  // namespace terrain
