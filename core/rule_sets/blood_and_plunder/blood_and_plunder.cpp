#include "core/rule_sets/blood_and_plunder/blood_and_plunder.h"

#include "core/base/text.h"
#include "core/placement/loose_placement.h"
#include "core/placement/square_placement.h"
#include "core/rule_sets/blood_and_plunder/crossing_steps.h"
#include "core/rule_sets/blood_and_plunder/entrance_steps.h"
#include "core/rule_sets/blood_and_plunder/route_laying.h"
#include "core/rule_sets/blood_and_plunder/route_steps.h"
#include "core/rule_sets/blood_and_plunder/square_steps.h"
#include "core/rule_sets/blood_and_plunder/stages.h"
#include "core/steps/deal_half.h"

namespace terrain {
namespace {

Option route_option(std::string_view kind, const RuleTables& rules) {
  Option option = word_option(std::string(kind), capitalised(kind), {"roll", "none", "any"});
  for (const TableRow& row : rules.table(kind).rows) option.values.push_back(row.result);
  return option;
}

RuleSetInfo about_plunder(const RuleTables& rules) {
  RuleSetInfo about;
  about.name = "Blood & Plunder board";
  about.credit = "After the Blood & Plunder Board Generator at blunder-peril.blogspot.com";
  about.scoring = "A half’s score adds up the values of its pieces; column C counts for neither left nor right.";
  about.stages = {"Routes", "Top", "Bottom", "Details"};
  about.options = {route_option(kRoad, rules), route_option(kRiver, rules)};
  about.facts = {{"road"}, {"river"}};
  about.routes = {"road", "river"};
  about.grid = {.columns = 5, .rows = 4};
  about.tables = {{48, 36}, {48, 48}, {60, 48}, {72, 48}};
  about.least_table = about.tables.front();
  return about;
}

}  // namespace

BloodAndPlunder::BloodAndPlunder(std::optional<RuleTables> rules)
    : System("blood-and-plunder", about_plunder, std::move(rules)) {}

void BloodAndPlunder::start(Plan& plan) const { plunder::lay_chosen_routes(plan); }

std::vector<Prompt> BloodAndPlunder::pending(const Plan& plan, std::size_t most) const {
  std::vector<Prompt> prompts = plunder::undecided_routes(plan, rules());
  if (prompts.empty()) prompts = plunder::undecided_squares(plan, rules(), most);
  if (prompts.empty()) {
    prompts = plunder::undecided_crossings(plan, rules());
    if (prompts.size() < most) {
      for (Prompt& prompt : plunder::undecided_entrances(plan, rules())) prompts.push_back(std::move(prompt));
    }
  }
  if (prompts.size() > most) prompts.resize(most);
  return prompts;
}

void BloodAndPlunder::apply(Plan& plan, const Prompt& prompt, LogEntry& entry) const {
  if (prompt.stage == plunder::kRoutesStage) {
    plunder::apply_route_roll(plan, rules(), entry);
    follow_routes(plan);
  } else if (prompt.stage != plunder::kDetailsStage) {
    plunder::apply_square_step(plan, rules(), entry);
  } else if (entry.table == plunder::kEntranceTable) {
    plunder::apply_entrance_roll(plan, rules(), entry);
  } else {
    plunder::apply_crossing_roll(plan, rules(), entry);
  }
}

void BloodAndPlunder::take_back(Plan& plan, const LogEntry& entry) const {
  if (entry.step != LogEntry::Step::Roll) return;
  if (!entry.square) {
    plunder::retract_route_roll(plan, entry.key);
    follow_routes(plan);
  } else if (entry.card) {
    plunder::retract_terrain_roll(plan, rules(), entry);
  } else if (entry.table == plunder::kEntranceTable) {
    plunder::retract_entrance_roll(plan, rules(), entry);
  } else {
    plunder::place_crossings(plan, rules());
  }
}

std::vector<CardOnBoard> BloodAndPlunder::cards(const Plan& plan) const { return cards_on_squares(plan, rules()); }

bool BloodAndPlunder::scores_are_final(const Plan& plan) const {
  return plunder::undecided_squares(plan, rules(), 1).empty();
}

void BloodAndPlunder::follow_routes(Plan& plan) const {
  SquarePlacer(plan.board, rules(), plan.dice_seed()).make_way();
  LoosePlacer(plan.board, rules()).make_way();
  plunder::place_crossings(plan, rules());
  plunder::face_roads(plan, rules());
}

void BloodAndPlunder::after_edit(Plan& plan, const std::vector<Square>& settled) const {
  for (const Square square : settled) {
    decide_by_hand(plan, square);
    plan.erase_answers(square_key(plunder::kEntranceTable, square));
  }
  follow_routes(plan);
}

void BloodAndPlunder::keep_crossings(Plan& plan, const Plan& before) const {
  plunder::keep_crossings(plan, before, rules());
}

void BloodAndPlunder::set_route(Plan& plan, std::string_view kind, std::string_view shape) const {
  plunder::set_route_by_hand(plan, kind, shape);
  if (kind == kRiver) plunder::forget_built_on_shallows(plan);
  follow_routes(plan);
}

std::vector<TableRow> BloodAndPlunder::crossing_choices(const Plan& /*plan*/, const Crossing& crossing) const {
  return plunder::table_of(crossing, rules()).rows;
}

bool BloodAndPlunder::stretch(Plan& plan, TableSize table) const {
  const TableSize old_table = plan.board.table;
  plan.board.table = table;
  plunder::stretch_routes(plan, old_table);
  SquarePlacer(plan.board, rules(), plan.dice_seed()).refit_from(old_table);
  for (Piece& piece : plan.board.pieces) {
    if (!piece.square)
      piece = moved_to_free_space(plan.board, with_pose(piece, stretched(piece.centre, old_table, table), piece.turn));
  }
  follow_routes(plan);
  return true;
}

std::vector<std::string> BloodAndPlunder::route_keys(const Plan& plan, std::string_view kind) const {
  const bool is_forced = plan.option(kind) != "roll" && plan.option(kind) != "any";
  if (is_forced) return {};
  std::vector<std::string> keys{"routes", std::string(kind)};
  for (const auto& [key, answer] : plan.answers) {
    if (key.starts_with("crossing/") || (kind == kRiver && key.starts_with("shallows/"))) keys.push_back(key);
  }
  return keys;
}

}  // namespace terrain
