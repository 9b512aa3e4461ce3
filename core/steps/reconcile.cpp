#include "core/steps/reconcile.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/placement/dressing.h"
#include "core/placement/loose_placement.h"
#include "core/placement/markers.h"
#include "core/placement/square_placement.h"
#include "core/placement/substitution.h"
#include "core/placement/usage.h"
#include "core/placement/waterside.h"
#include "core/steps/lay_markers.h"
#include "core/steps/spin_wind.h"

namespace terrain {
namespace {

void follow_steps(Plan& plan, const BoardChange& change) {
  const Shared<RuleSet> rule_set = plan.rule_set;
  plan.board.look_seed = plan.dice_seed();
  plan.board.wind = wind_of(plan);
  plan.board.unit = plan.unit;
  plan.board.is_symmetric = plan.option_or(kSymmetric, "") == "yes";
  if (rule_set->hooks.derive_table) rule_set->hooks.derive_table(plan);
  if (change.changed == Changed::Facts && change.before == nullptr) return;
  const std::vector<const Step*> steps = rule_set->steps();
  for (const Square square : change.decided_squares) decide_by_hand(plan, square);
  for (const Step* step : steps) step->revise_answers(plan, change);
  if (change.changed == Changed::Facts) return;
  for (const Step* step : steps) {
    if (step->traits.follows_first) step->follow(plan, change.changed);
  }
  if (change.changed == Changed::Layout && rule_set->pieces_make_way) {
    SquarePlacer(plan.board, plan.rules(), plan.dice_seed()).make_way();
    LoosePlacer(plan.board, plan.rules()).make_way();
  }
  for (const Step* step : steps) {
    if (!step->traits.follows_first) step->follow(plan, change.changed);
  }
}

void describe_substitution(const Board& before, const Board& board, const std::vector<std::string>& clauses,
                           LogEntry& entry) {
  constexpr std::size_t kMostClauses = 3;
  const auto is_new = [&before](const Piece& piece) {
    return before.find(piece.id) != nullptr && before.find(piece.id)->type != piece.type;
  };
  if (const auto piece = std::ranges::find_if(board.pieces, is_new); piece != board.pieces.end() && clauses.empty()) {
    entry.note += " (" + piece->name + ")";
    entry.outcome = fmt::format("From the shelf: {} ({}).", piece->name, piece->kind_name);
  }
  for (const std::string& clause : std::span(clauses).first(std::min(clauses.size(), kMostClauses)))
    entry.note += "; " + clause;
  if (!clauses.empty()) entry.outcome = capitalised(clauses.front()) + ".";
}

/// Says so where the crossing that has just been decided is not the one that is laid.
std::vector<std::string> crossing_clauses(const Plan& plan, const LogEntry& entry) {
  const CrossingKind* decided = plan.rules().find_crossing(plan.result(entry.key));
  if (decided == nullptr || !plan.rules().collection->lists(supply_of(decided->id))) return {};
  const auto laid = std::ranges::find(plan.board.crossings, entry.key, &Crossing::key);
  if (laid != plan.board.crossings.end() && laid->kind == decided->id) return {};
  return {fmt::format("no {} is left, so {}", supply_of(decided->id),
                      laid != plan.board.crossings.end() ? "it is a " + lower_case(laid->name) : "there is none here")};
}

/// True for a piece that the program has picked, and that was not there before an edit.
bool must_fit(const Piece& piece, const Board& board, const BoardChange& change) {
  const InSquare* place = piece.as<InSquare>();
  const bool was_picked = place != nullptr ? !place->type_was_chosen : piece.house() || !piece.placed_by.empty();
  const Piece* earlier = change.edited != nullptr ? change.edited->find(piece.id) : nullptr;
  return was_picked && !board.is_locked(piece) && (earlier == nullptr || earlier->type != piece.type);
}

void keep_to_collection(Plan& plan, const BoardChange& change, LogEntry* entry) {
  const Board before = plan.board;
  const RollTable* table = entry != nullptr ? plan.rules().find_table(entry->table) : nullptr;
  std::vector<std::string> clauses = entry != nullptr ? crossing_clauses(plan, *entry) : std::vector<std::string>();
  std::ranges::move(keep_routes_to_collection(plan.board, *plan.rules().collection), std::back_inserter(clauses));
  for (Route& route : plan.board.routes) {
    const bool was_there = change.edited != nullptr ? std::ranges::count(change.edited->routes, route) > 0
                                                    : plan.board.is_fixed(route.kind->id);
    if (!was_there) route.width = owned_width(*route.kind, *plan.rules().collection).value_or(route.width);
  }
  keep_crossings_to_collection(plan.board, plan.rules());
  Chance chance = plan.chance(entry != nullptr ? entry->key : StepKey(), "shelf");
  const bool is_shared =
      plan.rule_set->hooks.share_of_collection && entry != nullptr && entry->type != LogEntry::Type::Edit;
  const auto substitute = [&] {
    const std::optional<RuleTables> share =
        is_shared ? std::optional(plan.rule_set->hooks.share_of_collection(plan)) : std::nullopt;
    const Substitution how{share ? *share : plan.rules(), table, chance,
                           [&plan](const Piece& piece) { return plan.legal_spots(piece.placed_by); },
                           [&](const Piece& piece) { return entry != nullptr && must_fit(piece, plan.board, change); }};
    std::ranges::move(substitute_owned_pieces(plan.board, how), std::back_inserter(clauses));
  };
  substitute();
  if (plan.board != before) {
    // Doors, gardens and crossings follow the change, and a new garden must be an owned one too.
    follow_steps(plan, BoardChange(Changed::Layout));
    substitute();
  }
  if (entry != nullptr) describe_substitution(before, plan.board, clauses, *entry);
  if (is_shared && !clauses.empty() && !plan.board.is_symmetric)
    entry->outcome += " Each side has its share of the collection.";
}

}  // namespace

void reconcile(Plan& plan, const BoardChange& change, LogEntry* entry) {
  follow_steps(plan, change);
  if (!change.is_partial && plan.rules().has_collection) keep_to_collection(plan, change, entry);
  if (!change.is_partial) keep_to_waterside(plan.board);
  move_dressing_aside(plan.board);
  if (!change.is_partial && !plan.board.objectives.empty() && lie_as_laid(plan, objectives_key()))
    keep_objectives_open(plan.board);
}

Plan in_unit(Plan plan, const Unit& unit) {
  if (std::exchange(plan.unit, unit) != unit) follow_steps(plan, BoardChange(Changed::Facts, true));
  return plan;
}

Plan only_in_unit(Plan plan, const Unit& unit) {
  if (const auto own = plan.options.find(kUnitsOption); own != plan.options.end()) own->second = "inches";
  plan.unit = plan.board.unit = unit;
  return plan;
}

void set_route(Plan& plan, std::string_view kind, std::string_view shape) {
  const Plan before = plan;
  BoardChange change(plan.rule_set->step_laying(kind)->set_route(plan, kind, shape), true);
  change.relaid_route = kind;
  change.before = &before;
  reconcile(plan, change);
}

BoardChange piece_change(std::vector<Square> decided_squares) {
  BoardChange change(Changed::Layout, true);
  change.decided_squares = std::move(decided_squares);
  return change;
}

}  // namespace terrain
