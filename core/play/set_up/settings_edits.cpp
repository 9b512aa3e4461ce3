#include "core/play/edits/edits.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/markers.h"
#include "core/plan/coast_options.h"
#include "core/play/edits/edit.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/stepping.h"
#include "core/steps/coast_steps.h"
#include "core/steps/lay_markers.h"
#include "core/transaction/symmetry.h"

namespace terrain {

namespace {

/// Takes back the answer of a step that stands alone, with its line of the log.
void ask_again(Plan& plan, const StepKey& key) {
  if (!plan.is_answered(key)) return;
  std::erase_if(plan.log, [&key](const Shared<LogEntry>& entry) { return entry->key == key; });
  remove_answer(plan, key, {});
}

/// On land that has been stretched, crossings that players chose stay what they were, and zones that the program laid
/// take their share of it.
void follow_stretch(Edit& edit) {
  Plan& plan = edit.plan;
  if (plan.by_hand.has_chosen_crossings) edit.change.keep_crossings_of(edit.change.before());
  if (!markers_are_unedited(plan, zones_key())) return;
  Plan as_dealt = mirrored(plan, plan.mirror);
  as_dealt.board.zones = zones_for(as_dealt.board, plan.option(zones_key().text()), plan.chance(zones_key(), "spots"));
  plan.board.zones = mirrored(std::move(as_dealt), plan.mirror).board.zones;
}

/// The board stays as it is when symmetry ends, and keeps its top half when it begins.
Plan with_symmetry(const Plan& plan, const std::string& value) {
  Edit edit(plan);
  edit.plan.options[std::string(kSymmetric)] = value;
  derive_table(edit.plan);
  if (edit.plan.board.is_symmetric) {
    begin_symmetry(edit.plan);
    edit.change.leading_half = Half::Top;
    if (!plan.log.empty()) return edit.commit("copy", "Made symmetric, from the top half");
  } else {
    end_symmetry(edit.plan);
  }
  edit.change.commit();
  return std::move(edit.plan);
}

}  // namespace

Plan perform(const Plan& plan, ResizeTable action) {
  const TableSize table{rounded(action.table.width), rounded(action.table.height)};
  if (table == plan.chosen_table()) return plan;
  check_table(plan.info(), table, plan.unit);
  BoardSettings settings = settings_of(plan);
  settings.table = table;
  const bool is_untouched = plan.log.empty() && plan.board.pieces.empty();
  if (is_untouched || (!plan.rule_set->hooks.stretch && !plan.info().is_blank())) return with_settings(plan, settings);

  // The sea stays on its edge, wherever that was rolled or has been mirrored to.
  if (plan.facts.contains(kSeaEdge)) settings.options[std::string(kSeaEdge)] = plan.fact(kSeaEdge);
  const Plan blank = wants_coast(plan) ? new_plan(settings, plan.seed) : Plan();
  const TableSize land = wants_coast(plan) ? blank.board.land : table;
  Edit edit(plan);
  edit.plan.whole_table = blank.whole_table;
  stretch_land(edit.plan, carry_to(plan, land, table.box()));
  follow_stretch(edit);
  const auto hundredths = [](Inches side) { return static_cast<std::size_t>(std::lround(100 * side)); };
  const StepKey key(kResized, hundredths(table.width), hundredths(table.height));
  return edit.settle().commit(key.text(), resize_note(table, Unit()));
}

Plan perform(Plan plan, const SetOption& action) {
  const Shared<RuleSet> rule_set = plan.rule_set;
  check_option(rule_set->info, action.key, action.value);
  if (plan.option(action.key) == action.value) return plan;
  if (action.key == kSymmetric) return with_symmetry(plan, action.value);
  BoardSettings settings = settings_of(plan);
  settings.options[action.key] = action.value;
  Plan changed = plan;
  changed.options = settings.options;
  const Step* step = rule_set->step_for(StepKey(action.key));
  if (step != nullptr && step->traits.has_no_dependents && wanted_coast(changed) == wanted_coast(plan)) {
    ask_again(changed, StepKey(action.key));
    // Objectives are fair between the zones that there are.
    if (markers_are_unedited(changed, objectives_key())) ask_again(changed, objectives_key());
    return next_prompt(plan) ? changed : finish_due_steps(std::move(changed));
  }
  if (!std::ranges::find(rule_set->info.options, action.key, &Option::key)->for_show)
    return with_settings(plan, settings);
  Transaction(changed, ChangeCause::SetUp).commit();
  return changed;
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
  Transaction change(plan, ChangeCause::Edit);
  change.edited_markers = action.edited;
  Board& board = plan.board;
  const auto note = [&plan](const StepKey& key, bool is_edited) {
    if (is_edited && plan.is_answered(key)) plan.answers[key].source = Answer::Source::Hand;
  };
  note(zones_key(), !action.edited.zones.empty() || action.zones.size() != board.zones.size());
  note(objectives_key(), !action.edited.objectives.empty() || action.objectives.size() != board.objectives.size());
  board.zones = action.zones;
  board.objectives = action.objectives;
  for (Zone& zone : board.zones) {
    check_name(zone.name);
    if (zone.shape != Zone::Shape::Outline)
      zone.depth = rounded(std::clamp(zone.depth, Zone::kLeastDepth, limits::kTableSide));
  }
  for (Objective& objective : board.objectives) {
    check_name(objective.name);
    objective.at = rounded(board.table().nearest(objective.at));
  }
  change.commit();
  return plan;
}

Plan perform(Plan plan, const SetUnderlay& action) {
  if (action.picture->size() > limits::kUnderlayBytes)
    throw ChoiceError("That picture is too large to keep in a plan.");
  plan.underlay = action.picture->empty() ? std::nullopt : std::optional(action.picture);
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
