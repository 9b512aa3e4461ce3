#include "core/placement/symmetry/mirror.h"
#include "core/plan/coast_options.h"
#include "core/play/edits/edit.h"

namespace terrain {

namespace {

void mirror_keys(Plan& plan, Mirror mirror) {
  const Grid grid = plan.board.grid;
  for (auto& [key, answer] : std::exchange(plan.answers, {}))
    plan.answers[key.mirrored(grid, mirror)] = std::move(answer);
  for (const auto& [key, count] : std::exchange(plan.rerolls, {})) plan.rerolls[key.mirrored(grid, mirror)] = count;
  for (Piece& piece : plan.board.pieces) {
    piece.placed_by = piece.placed_by.mirrored(grid, mirror);
    if (!piece.by_hand) continue;
    ByHand by_hand = piece.edits();
    by_hand.origin.key = by_hand.origin.key.mirrored(grid, mirror);
    piece.by_hand = Shared(std::move(by_hand));
  }
  for (Origin& origin : plan.by_hand.removed) origin.key = origin.key.mirrored(grid, mirror);
  for (Crossing& crossing : plan.board.crossings) crossing.key = crossing.key.mirrored(grid, mirror);
}

}  // namespace

Plan mirrored(Plan plan, Mirror mirror) {
  if (mirror == Mirror{}) return plan;
  reflect(plan.board, plan.rules(), mirror);
  mirror_keys(plan, mirror);
  if (plan.facts.contains(kSeaEdge))
    plan.facts[std::string(kSeaEdge)] = std::string(reflected(plan.fact(kSeaEdge), mirror));
  std::map<StepKey, int> new_rolls;
  for (auto& [key, answer] : plan.answers) {
    const int roll = answer.roll;
    if (answer.spot) answer.spot = reflected(*answer.spot, plan.board.land, mirror);
    if (const Step* step = plan.rule_set->step_for(key)) step->mirror(plan, key, answer, mirror);
    if (answer.roll != roll) new_rolls[key] = answer.roll;
  }
  for (Shared<LogEntry>& shared : plan.log) {
    LogEntry entry = *shared;
    entry.key = entry.key.mirrored(plan.board.grid, mirror);
    if (entry.square) entry.square = reflected(*entry.square, plan.board.grid, mirror);
    if (new_rolls.contains(entry.key)) entry.roll = new_rolls.at(entry.key);
    if (entry != *shared) shared = Shared(std::move(entry));
  }
  derive_table(plan);
  plan.mirror = {plan.mirror.left_right != mirror.left_right, plan.mirror.top_bottom != mirror.top_bottom};
  return plan;
}

void lay_another_way(Transaction& change, std::string_view kind) {
  Plan& plan = change.plan;
  if (!plan.board.has_route(kind) || plan.fact(kind) == kDrawn) return;
  const Mirror mirror = plan.mirror;
  plan = mirrored(std::move(plan), mirror);
  change.lay_route(kind, "");
  plan = mirrored(std::move(plan), mirror);
}

}  // namespace terrain
