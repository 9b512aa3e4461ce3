#include "core/play/restart.h"

#include "core/layout/arrange.h"
#include "core/layout/bends.h"
#include "core/play/actions.h"
#include "core/play/assessment.h"
#include "core/play/edits/mirroring.h"
#include "core/play/own_dice.h"
#include "core/play/steps.h"
#include "core/systems/half_deal.h"

namespace terrain {

namespace {

void leave_board_empty(Plan& plan) {
  plan.answers[std::string(kEmptyKey)] = Answer::by_hand("");
  system_of(plan).leave_empty(plan);
}

void carry_over_squares(const Plan& old, Plan& plan) {
  const System& system = system_of(plan);
  std::vector<Square> settled;
  for (const Square square : old.board.grid.squares()) {
    if (!is_settled_by_hand(old, square) && !old.board.locked_squares.contains(square)) continue;
    Contents contents = contents_of(old.board, square);
    for (PieceChoice& choice : contents) {
      const std::vector<std::string>& sorts = system.rules().kind(choice.kind).sorts;
      if (std::ranges::count(sorts, choice.sort) == 0 || !system.rules().sort(choice.sort).suits(plan.board.ground))
        choice.sort.clear();
    }
    Arranger(plan.board, system.rules(), plan.dice_seed()).fill(square, contents);
    settled.push_back(square);
  }
  system.after_edit(plan, settled);
  system.keep_to_shelf(plan, nullptr);
}

/// A route that was set by hand stays so, unless its own option is what has changed.
void carry_over_routes(const Plan& old, Plan& plan) {
  for (const std::string& kind : system_of(plan).about().routes) {
    const Answer* given = old.answer(kind);
    if (given != nullptr && given->source == Answer::Source::Hand && old.option(kind) == plan.option(kind) &&
        old.fact(kind) != kDrawn)
      system_of(plan).set_route(plan, kind, old.fact(kind));
  }
}

/// Routes that players have locked or shaped replace those that the seed has laid, as do their locked loose pieces.
void carry_over_own_work(const Plan& old, Plan& plan) {
  Board& board = plan.board;
  for (const std::string_view kind : {kRoad, kRiver, kStream}) {
    const std::vector<Route> routes = old.board.routes_of(kind);
    if (!old.board.is_fixed(kind) || old.option(kind) != plan.option(kind)) continue;
    const Board before = board;
    std::erase_if(board.routes, [kind](const Route& route) { return route.kind == kind; });
    for (Route route : routes) {
      route.id = board.unused_id();
      board.routes.push_back(stretched(std::move(route), old.board.table, board.table));
    }
    system_of(plan).after_route_edit(plan, kind, before);
  }
  board.locked_squares = old.board.locked_squares;
  board.zones = old.board.zones;
  board.objectives = old.board.objectives;
  stretch_objectives(board, old.board.table);
}

void replay(const Plan& old, Plan& plan) {
  const std::optional<Prompt> reached = next_prompt(old);
  while (const std::optional<Prompt> prompt = next_prompt(plan)) {
    const Answer* given = old.answer(prompt->key);
    if (given == nullptr && reached && prompt->stage >= reached->stage) break;
    if (given != nullptr && given->own && fits(*given, *prompt)) {
      plan = entered(std::move(plan), prompt->key, *given);
      continue;
    }
    if (given == nullptr && is_for_players(plan, *prompt)) break;
    const bool stands = given != nullptr && given->source == Answer::Source::Hand && prompt->offers(given->result);
    plan = stands ? decided(std::move(plan), *prompt, given->result, std::nullopt) : answered(std::move(plan), *prompt);
  }
  for (const Shared<LogEntry>& entry : old.log) {
    const Answer* given = old.answer(entry->key);
    if (given != nullptr && given->source == Answer::Source::Play && open_prompt(plan, entry->key))
      plan = entered(std::move(plan), entry->key, *given);
  }
}

void carry_over_loose_pieces(const Plan& old, Plan& plan) {
  Board& board = plan.board;
  for (const Piece& piece : old.board.pieces) {
    if (piece.locked && !piece.key.empty() && !piece.belongs_to) {
      const auto twin = std::ranges::find_if(
          board.pieces, [&piece](const Piece& each) { return each.key == piece.key && each.kind == piece.kind; });
      if (twin != board.pieces.end()) board.pieces.erase(twin);
    }
  }
  for (Piece piece : old.board.pieces) {
    if (piece.square || piece.belongs_to || (!piece.key.empty() && !piece.locked)) continue;
    const Kind& kind = system_of(plan).rules().kind(piece.kind);
    if (std::ranges::count(kind.sorts, piece.sort) == 0)
      piece = posed(loose_piece(board, kind, system_of(plan).rules().sort(kind.sorts.front()), piece.look),
                    piece.centre, piece.turn);
    piece.value = kind.value;
    piece.id = board.unused_id();
    const Point place{piece.centre.x * board.table.width / old.board.table.width,
                      piece.centre.y * board.table.height / old.board.table.height};
    board.pieces.push_back(settled(board, posed(piece, place, piece.turn)));
  }
}

Plan restarted_as_dealt(const Plan& old, const Setup& setup) {
  Plan plan = new_plan(setup, old.seed);
  plan.title = old.title;
  plan.notes = old.notes;
  plan.table_number = old.table_number;
  if (old.is_answered(kEmptyKey)) leave_board_empty(plan);
  plan.rerolls.insert(old.rerolls.begin(), old.rerolls.end());
  carry_over_routes(old, plan);
  carry_over_squares(old, plan);
  replay(old, plan);
  carry_over_own_work(old, plan);
  carry_over_loose_pieces(old, plan);
  system_of(plan).after_edit(plan, {});
  system_of(plan).keep_to_shelf(plan, nullptr);
  return plan;
}

}  // namespace

Setup setup_of(const Plan& plan) {
  return {.system = plan.system,
          .table = plan.board.table,
          .options = plan.options,
          .aim = plan.aim,
          .own_dice = plan.own_dice,
          .custom = plan.custom};
}

void stretch_objectives(Board& board, Table old_table) {
  for (Objective& each : board.objectives)
    each.at = rounded(
        Point{each.at.x * board.table.width / old_table.width, each.at.y * board.table.height / old_table.height});
}

Plan restarted(const Plan& old, const Setup& setup) {
  return mirrored(restarted_as_dealt(mirrored(old, old.mirror), setup), old.mirror);
}

Plan empty_plan(const Setup& setup, Seed seed) {
  Plan plan = new_plan(setup, seed);
  leave_board_empty(plan);
  return plan;
}

Plan following_board(const Plan& plan, Seed later) {
  Setup setup = setup_of(plan);
  setup.own_dice = false;
  return after(balanced(finished(new_plan(setup, plan.dice_seed() + later))), SetTitle{plan.title, plan.notes});
}

Plan restocked(Plan plan, Collection collection) {
  const Rules catalogue = system_named(plan.system).rules();
  std::map<std::string, int> spare;
  for (const Owned& piece : collection.pieces) {
    if (const Kind* kind = kind_for(piece, catalogue)) spare[kind->id] += piece.count;
  }
  for (Piece& piece : plan.board.pieces) {
    if (--spare[piece.kind] < 0) collection.pieces.push_back({"Borrowed " + piece.kind_name, piece.kind, 1, 0, 0});
    if (catalogue.find_sort(piece.sort) == nullptr) piece.sort = catalogue.kind(piece.kind).sorts.front();
  }
  collection.routes.clear();
  plan.custom = customised(plan.system, plan.custom->house_rules, std::move(collection));
  system_of(plan).keep_to_shelf(plan, nullptr);
  return plan;
}

}  // namespace terrain
