#include "core/play/restart.h"

#include "core/layout/arrange.h"
#include "core/play/actions.h"
#include "core/play/assessment.h"
#include "core/play/steps.h"
#include "core/systems/half_deal.h"

namespace terrain {

namespace {

void carry_over_squares(const Plan& old, Plan& plan) {
  const System& system = system_of(plan);
  std::vector<Square> settled;
  for (const Square square : old.board.grid.squares()) {
    if (!is_settled_by_hand(old, square)) continue;
    Contents contents = contents_of(old.board, square);
    for (PieceChoice& choice : contents) {
      if (!system.rules().sort(choice.sort).suits(plan.board.ground)) choice.sort.clear();
    }
    Arranger(plan.board, system.rules(), plan.dice_seed()).fill(square, contents);
    settled.push_back(square);
  }
  system.after_edit(plan, settled);
}

/// A route that was set by hand stays so, unless its own option is what has changed.
void carry_over_routes(const Plan& old, Plan& plan) {
  for (const std::string& kind : system_of(plan).about().routes) {
    const Answer* given = old.answer(kind);
    if (given != nullptr && given->source == Answer::Source::Hand && old.option(kind) == plan.option(kind))
      system_of(plan).set_route(plan, kind, old.fact(kind));
  }
}

}  // namespace

Setup setup_of(const Plan& plan) {
  return {.system = plan.system, .table = plan.board.table, .options = plan.options, .aim = plan.aim};
}

Plan restarted(const Plan& old, const Setup& setup) {
  Plan plan = new_plan(setup, old.seed);
  plan.title = old.title;
  plan.notes = old.notes;
  plan.rerolls.insert(old.rerolls.begin(), old.rerolls.end());
  carry_over_routes(old, plan);
  carry_over_squares(old, plan);
  const std::optional<Prompt> reached = next_prompt(old);
  while (const std::optional<Prompt> prompt = next_prompt(plan)) {
    const Answer* given = old.answer(prompt->key);
    if (given == nullptr && reached && prompt->stage >= reached->stage) break;
    const bool stands = given != nullptr && given->source == Answer::Source::Hand && prompt->offers(given->result);
    plan = stands ? decided(std::move(plan), *prompt, given->result, std::nullopt) : answered(std::move(plan), *prompt);
  }
  for (const Shared<LogEntry>& entry : old.log) {
    const Answer* given = old.answer(entry->key);
    if (given != nullptr && given->source == Answer::Source::Play) plan = played(std::move(plan), entry->key);
  }

  Board& board = plan.board;
  for (Piece piece : old.board.pieces) {
    if (piece.square || piece.belongs_to || !piece.key.empty()) continue;
    piece.id = board.unused_id();
    const Point place{piece.centre.x * board.table.width / old.board.table.width,
                      piece.centre.y * board.table.height / old.board.table.height};
    board.pieces.push_back(settled(board, posed(piece, place, piece.turn)));
  }
  system_of(plan).after_edit(plan, {});
  return plan;
}

Plan following_board(const Plan& plan, Seed later) {
  return after(balanced(finished(new_plan(setup_of(plan), plan.dice_seed() + later))),
               SetTitle{plan.title, plan.notes});
}

}  // namespace terrain
