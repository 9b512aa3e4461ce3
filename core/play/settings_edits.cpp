#include "core/play/edits.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/play/change_settings.h"
#include "core/play/edit.h"
#include "core/steps/reconcile.h"

namespace terrain {

Plan perform(const Plan& plan, ResizeTable action) {
  const TableSize table{rounded(action.table.width), rounded(action.table.height)};
  if (table == plan.board.table) return plan;
  check_table(plan.info(), table);
  Edit edit(plan);
  if (plan.rule_set->hooks.stretch) {
    plan.rule_set->hooks.stretch(edit.plan, table);
    stretch_objectives(edit.plan.board, plan.board.table);
    return edit.reconcile().commit("table", std::nullopt, "Table set to " + size_text(table.width, table.height));
  }
  BoardSettings settings = settings_of(plan);
  settings.table = table;
  return with_settings(plan, settings);
}

Plan perform(Plan plan, const SetOption& action) {
  const RuleSet& rule_set = *plan.rule_set;
  check_option(rule_set.info, action.key, action.value);
  if (plan.option(action.key) == action.value) return plan;
  BoardSettings settings = settings_of(plan);
  settings.options[action.key] = action.value;
  if (!std::ranges::find(rule_set.info.options, action.key, &Option::key)->for_show)
    return with_settings(plan, settings);
  plan.options = settings.options;
  reconcile(plan, BoardChange(Changed::Facts, true));
  return plan;
}

Plan perform(const Plan& plan, const Customise& action) {
  if (action.rule_set == plan.rule_set) return plan;
  BoardSettings settings = settings_of(plan);
  settings.rule_set = action.rule_set;
  if (max_gap_under(*action.rule_set) != max_gap_under(*plan.rule_set))
    settings.max_gap = max_gap_under(*action.rule_set);
  return with_settings(plan, settings);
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
