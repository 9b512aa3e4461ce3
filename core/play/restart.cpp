#include "core/play/restart.h"

#include "core/play/steps.h"

namespace terrain {

Setup setup_of(const Plan& plan) {
  return {.system = plan.system, .table = plan.board.table, .options = plan.options, .aim = plan.aim};
}

Plan restarted(const Plan& old, const Setup& setup) {
  Plan plan = new_plan(setup, old.seed);
  plan.rerolls.insert(old.rerolls.begin(), old.rerolls.end());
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

}  // namespace terrain
