#include "core/play/mirroring.h"

#include "core/placement/mirror.h"
#include "core/rule_sets/registry.h"

namespace terrain {

Plan mirrored(Plan plan, Mirror mirror) {
  if (mirror == Mirror{}) return plan;
  const System& system = system_of(plan);
  const Grid grid = plan.board.grid;
  reflect(plan.board, system.rules(), mirror);
  rename_keys(plan, [&](std::string key) {
    const std::size_t start = key.find('/') + 1;
    if (const std::optional<Square> square = square_of_key(key); square && grid.holds(*square))
      return key.replace(start, square->name().size(), reflected(*square, grid, mirror).name());
    return key.starts_with("deal/") ? "deal/" + std::string(reflected(std::string_view(key).substr(start), mirror))
                                    : key;
  });
  for (Shared<LogEntry>& shared : plan.log) {
    LogEntry entry = *shared;
    const std::optional<Square> square = entry.square;
    if (!square) continue;
    entry.square = reflected(*square, grid, mirror);
    if (entry.title.starts_with(square->name()))
      entry.title.replace(0, square->name().size(), reflected(*square, grid, mirror).name());
    shared = Shared(std::move(entry));
  }
  for (auto& [key, answer] : plan.answers) {
    if (answer.spot) answer.spot = reflected(*answer.spot, plan.board.table, mirror);
  }
  system.reflect_answers(plan, mirror);
  system.furnish(plan);
  plan.mirror = {plan.mirror.left_right != mirror.left_right, plan.mirror.top_bottom != mirror.top_bottom};
  return plan;
}

void lay_another_way(Plan& plan, std::string_view kind) {
  if (plan.board.routes_of(kind).empty() || plan.fact(kind) == kDrawn) return;
  const Mirror mirror = plan.mirror;
  Plan as_dealt = mirrored(plan, mirror);
  system_of(plan).set_route(as_dealt, kind, "");
  plan = mirrored(std::move(as_dealt), mirror);
}

}  // namespace terrain
