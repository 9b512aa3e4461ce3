#include "core/play/mirroring.h"

#include "core/placement/mirror.h"
#include "core/plan/coast_options.h"
#include "core/steps/reconcile.h"

namespace terrain {

namespace {

void mirror_keys(Plan& plan, Mirror mirror) {
  const Grid grid = plan.board.grid;
  for (auto& [key, answer] : std::exchange(plan.answers, {}))
    plan.answers[key.mirrored(grid, mirror)] = std::move(answer);
  for (const auto& [key, count] : std::exchange(plan.rerolls, {})) plan.rerolls[key.mirrored(grid, mirror)] = count;
  for (Piece& piece : plan.board.pieces) piece.placed_by = piece.placed_by.mirrored(grid, mirror);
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
  reconcile(plan, BoardChange(Changed::Facts, true));
  plan.mirror = {plan.mirror.left_right != mirror.left_right, plan.mirror.top_bottom != mirror.top_bottom};
  return plan;
}

void lay_another_way(Plan& plan, std::string_view kind) {
  if (!plan.board.has_route(kind) || plan.fact(kind) == kDrawn) return;
  const Mirror mirror = plan.mirror;
  Plan as_dealt = mirrored(plan, mirror);
  set_route(as_dealt, kind, "");
  plan = mirrored(std::move(as_dealt), mirror);
}

}  // namespace terrain
