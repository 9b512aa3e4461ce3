#include <sstream>

#include "app/cli/commands.h"
#include "core/play/assessment.h"
#include "tests/bench/timing.h"
#include "tests/support/boards.h"
#include "tests/support/random_actions.h"
#include "tests/support/slow_suggestions.h"

namespace terrain::test {
namespace {

constexpr Seed kEdits = 3000;

/// A dealt board and a random change to one of its squares, for each seed.
std::vector<std::pair<Plan, Action>> edits() {
  std::vector<std::pair<Plan, Action>> all;
  for (Seed seed = 0; seed < kEdits; ++seed) {
    Chance chance(seed, "bench");
    const Plan plan = dealt(seed);
    all.emplace_back(plan, FillSquare{chance.one_of(plan.board.grid.squares()), random_contents(plan, chance)});
  }
  return all;
}

void edit_to_suggestions(benchmark::State& state) {
  const std::vector<std::pair<Plan, Action>> all = edits();
  time_each(state, [&all](std::size_t index) {
    const Plan plan = after(all[index].first, all[index].second);
    benchmark::DoNotOptimize(assess(plan));
    benchmark::DoNotOptimize(suggestions_for(plan, kSuggestionsAtATime));
  });
  state.SetLabel("target: p99 1 ms");
}
BENCHMARK(edit_to_suggestions)->Iterations(kEdits)->Unit(benchmark::kMillisecond);

void edit_to_suggestions_baseline(benchmark::State& state) {
  const std::vector<std::pair<Plan, Action>> all = edits();
  time_each(state, [&all](std::size_t index) {
    const Plan plan = after(all[index].first, all[index].second);
    benchmark::DoNotOptimize(slow_suggestions(plan.board, kUsualAim, kSuggestionsAtATime, 3));
  });
  state.SetLabel("exhaustive search, giving up after 3 changes");
}
BENCHMARK(edit_to_suggestions_baseline)->Iterations(100)->Unit(benchmark::kMillisecond);

void generate_boards(benchmark::State& state, const std::vector<std::string>& options) {
  constexpr int kBoards = 2000;
  std::vector<std::string> arguments{"generate", "--seed", "0", "--count", std::to_string(kBoards)};
  arguments.insert(arguments.end(), options.begin(), options.end());
  while (state.KeepRunning()) {
    std::ostringstream out;
    run_command(parse_arguments(arguments), {out, out, false});
  }
  state.SetItemsProcessed(state.iterations() * kBoards);
}
BENCHMARK_CAPTURE(generate_boards, balanced, {"--balance"})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_boards, balanced_json, {"--balance", "--json"})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_boards, baseline_as_dealt, {})->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace terrain::test
