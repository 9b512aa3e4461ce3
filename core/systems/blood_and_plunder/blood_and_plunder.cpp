#include "core/systems/blood_and_plunder/blood_and_plunder.h"

#include "core/layout/arrange.h"
#include "core/rules/rules_toml.h"
#include "core/systems/blood_and_plunder/crossing_steps.h"
#include "core/systems/blood_and_plunder/entrance_steps.h"
#include "core/systems/blood_and_plunder/route_laying.h"
#include "core/systems/blood_and_plunder/route_steps.h"
#include "core/systems/blood_and_plunder/square_steps.h"
#include "core/systems/blood_and_plunder/stages.h"

namespace terrain {
namespace {

Option route_option(std::string_view kind, const Rules& rules) {
  Option option{.key = std::string(kind), .usual = "roll", .values = {"roll", "none", "any"}};
  for (const TableRow& row : rules.table(kind).rows) option.values.push_back(row.result);
  return option;
}

LogEntry entry_for(const Prompt& prompt, const Answer& answer) {
  LogEntry entry;
  entry.key = prompt.key;
  entry.square = prompt.square;
  entry.title = prompt.title;
  entry.roll = answer.roll;
  entry.card = answer.card;
  if (const RollDie* die = std::get_if<RollDie>(&prompt.ask)) {
    entry.step = LogEntry::Step::Roll;
    entry.table = die->table;
  } else {
    entry.step = answer.card ? LogEntry::Step::Card : LogEntry::Step::Deal;
  }
  return entry;
}

}  // namespace

BloodAndPlunder::BloodAndPlunder()
    : rules_(built_in_rules("blood-and-plunder")),
      about_{.id = "blood-and-plunder",
             .name = "Blood & Plunder board",
             .credit = "After the Blood & Plunder Board Generator at blunder-peril.blogspot.com",
             .scoring = "A half’s score adds up the values of its pieces; column C counts for neither left nor right.",
             .stages = {"Routes", "Top", "Bottom", "Details"},
             .options = {route_option(kRoad, rules_), route_option(kRiver, rules_)},
             .routes = {{std::string(kRoad)}, {std::string(kRiver)}},
             .grid = {.columns = 5, .rows = 4},
             .tables = {{48, 36}, {48, 48}, {60, 48}, {72, 48}}} {}

Plan BloodAndPlunder::start(Plan plan) const {
  plunder::lay_chosen_routes(plan);
  return plan;
}

std::vector<Prompt> BloodAndPlunder::pending(const Plan& plan, std::size_t most) const {
  std::vector<Prompt> prompts = plunder::undecided_routes(plan, rules_);
  if (prompts.empty()) prompts = plunder::undecided_squares(plan, rules_, most);
  if (prompts.empty()) {
    prompts = plunder::undecided_crossings(plan, rules_);
    if (prompts.size() < most) {
      for (Prompt& prompt : plunder::undecided_entrances(plan, rules_)) prompts.push_back(std::move(prompt));
    }
  }
  if (prompts.size() > most) prompts.resize(most);
  return prompts;
}

Plan BloodAndPlunder::answer(Plan plan, const Prompt& prompt, Answer answer) const {
  LogEntry entry = entry_for(prompt, answer);
  if (entry.step == LogEntry::Step::Roll) answer.result = rules_.table(entry.table).row_for(answer.roll).result;
  if (const CardGroup* group = answer.card ? rules_.deck.group_of(*answer.card) : nullptr)
    answer.result = group->result;
  plan.answers[prompt.key] = answer;

  if (prompt.stage == plunder::kRoutesStage) {
    plunder::apply_route_roll(plan, rules_, entry);
    follow_routes(plan);
  } else if (prompt.stage != plunder::kDetailsStage) {
    plunder::apply_square_step(plan, rules_, entry);
  } else if (entry.table == plunder::kEntranceTable) {
    plunder::apply_entrance_roll(plan, rules_, entry);
  } else {
    plunder::apply_crossing_roll(plan, rules_, entry);
  }
  plan.record(std::move(entry));
  return plan;
}

Plan BloodAndPlunder::retract(Plan plan) const {
  const Shared<LogEntry> last = plan.log.back();
  plan.log.pop_back();
  plan.answers.erase(last->key);
  if (last->step != LogEntry::Step::Roll) return plan;

  if (!last->square) {
    plunder::retract_route_roll(plan, last->key);
    follow_routes(plan);
  } else if (last->card) {
    plunder::retract_terrain_roll(plan, rules_, *last);
  } else if (last->table == plunder::kEntranceTable) {
    plunder::retract_entrance_roll(plan, rules_, *last);
  } else {
    plunder::place_crossings(plan, rules_);
  }
  return plan;
}

std::vector<CardOnBoard> BloodAndPlunder::cards(const Plan& plan) const {
  return plunder::cards_on_board(plan, rules_);
}

bool BloodAndPlunder::scores_are_final(const Plan& plan) const {
  return plunder::undecided_squares(plan, rules_, 1).empty();
}

void BloodAndPlunder::follow_routes(Plan& plan) const {
  Arranger(plan.board, rules_, plan.dice_seed()).make_way();
  plunder::place_crossings(plan, rules_);
  plunder::face_roads(plan, rules_);
}

Plan BloodAndPlunder::after_edit(Plan plan, const std::vector<Square>& settled) const {
  for (const Square square : settled) {
    plunder::settle_by_hand(plan, square);
    plan.forget(square_key(plunder::kEntranceTable, square));
  }
  follow_routes(plan);
  return plan;
}

Plan BloodAndPlunder::with_route(Plan plan, std::string_view kind, std::string_view shape) const {
  plunder::set_route_by_hand(plan, kind, shape);
  if (kind == kRiver) plunder::forget_built_on_shallows(plan);
  follow_routes(plan);
  return plan;
}

std::vector<TableRow> BloodAndPlunder::crossing_choices(const Crossing& crossing) const {
  return plunder::table_of(crossing, rules_).rows;
}

Plan BloodAndPlunder::with_crossing(Plan plan, const std::string& key, std::string_view kind) const {
  plan.answers[key] = {.source = Answer::Source::Hand, .roll = 0, .card = {}, .result = std::string(kind)};
  plunder::place_crossings(plan, rules_);
  return plan;
}

Plan BloodAndPlunder::with_table(Plan plan, Table table) const {
  const Table old_table = plan.board.table;
  plan.board.table = table;
  plunder::stretch_routes(plan, old_table);
  Arranger(plan.board, rules_, plan.dice_seed()).refit_from(old_table);
  follow_routes(plan);
  return plan;
}

}  // namespace terrain
