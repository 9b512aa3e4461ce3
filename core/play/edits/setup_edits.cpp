#include "core/play/edits/setup_edits.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/board/errors.h"
#include "core/board/limits.h"
#include "core/board/words.h"
#include "core/play/edits/edit.h"
#include "core/play/restart.h"

namespace terrain {

Plan perform(const Plan& plan, ResizeTable action) {
  const Table table{rounded(action.table.width), rounded(action.table.height)};
  if (table == plan.board.table) return plan;
  check_table(system_of(plan), table);
  Edit edit(plan);
  if (system_of(plan).stretch(edit.plan, table)) {
    stretch_objectives(edit.plan.board, plan.board.table);
    return edit.logged("table", std::nullopt, "Table set to " + size_text(table.width, table.height));
  }
  Setup setup = setup_of(plan);
  setup.table = table;
  return restarted(plan, setup);
}

Plan perform(Plan plan, const SetOption& action) {
  const System& system = system_of(plan);
  check_option(system, action.key, action.value);
  if (plan.option(action.key) == action.value) return plan;
  Setup setup = setup_of(plan);
  setup.options[action.key] = action.value;
  if (!std::ranges::find(system.about().options, action.key, &Option::key)->for_show) return restarted(plan, setup);
  plan.options = setup.options;
  system.furnish(plan);
  return plan;
}

Plan perform(const Plan& plan, const Customise& action) {
  if (action.custom == plan.custom) return plan;
  Setup setup = setup_of(plan);
  setup.custom = action.custom;
  if (aim_under(*action.custom) != aim_under(*plan.custom)) setup.aim = aim_under(*action.custom);
  return restarted(plan, setup);
}

Plan perform(Plan plan, const SetMarkers& action) {
  if (std::max(action.zones.size(), action.objectives.size()) > limits::kMarkers)
    throw ChoiceError(fmt::format("The limit is {} zones and as many objectives.", limits::kMarkers));
  Board& board = plan.board;
  board.zones = action.zones;
  board.objectives = action.objectives;
  for (Zone& zone : board.zones) {
    check_name(zone.name);
    zone.depth = rounded(std::clamp(zone.depth, Zone::kLeastDepth, limits::kTableSide));
  }
  for (Objective& objective : board.objectives) {
    check_name(objective.name);
    objective.at = rounded(board.table.box().nearest(objective.at));
  }
  return plan;
}

Plan perform(Plan plan, const SetTitle& action) {
  if (character_count(action.title) > limits::kNameLength)
    throw ChoiceError(fmt::format("The limit for a title is {} characters.", limits::kNameLength));
  if (character_count(trimmed(action.notes)) > limits::kNotesLength)
    throw ChoiceError(fmt::format("The limit for notes is {} characters.", limits::kNotesLength));
  plan.title = trimmed(action.title);
  plan.notes = trimmed(action.notes);
  return plan;
}

}  // namespace terrain
