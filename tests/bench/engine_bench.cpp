#include <sstream>

#include <map>
#include "app/cli/commands.h"
#include "app/window/animation/reveal.h"
#include "core/play/status.h"
#include "core/play/step_view.h"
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
    const Plan plan = apply_action(all[index].first, all[index].second);
    benchmark::DoNotOptimize(status_of(plan));
    benchmark::DoNotOptimize(suggestions_for(plan, kSuggestionsAtATime));
  });
  state.SetLabel("target: p99 1 ms");
}
BENCHMARK(edit_to_suggestions)->Iterations(kEdits)->Unit(benchmark::kMillisecond);

void edit_to_suggestions_baseline(benchmark::State& state) {
  const std::vector<std::pair<Plan, Action>> all = edits();
  time_each(state, [&all](std::size_t index) {
    const Plan plan = apply_action(all[index].first, all[index].second);
    benchmark::DoNotOptimize(slow_suggestions(plan.board, kDefaultMaxGap, kSuggestionsAtATime, 3));
  });
  state.SetLabel("exhaustive search, giving up after 3 changes");
}
BENCHMARK(edit_to_suggestions_baseline)->Iterations(100)->Unit(benchmark::kMillisecond);

/// One half as low as a square can go and the other as high, with and without the exact aim.
void worst_edit(benchmark::State& state) {
  const std::string low = "Imp+Imp+Imp ";
  const std::string high = "E+HC+HC+HC ";
  std::vector<Plan> plans;
  for (const std::array<std::string, 4>& rows :
       {std::array{low, low, high, high}, std::array<std::string, 4>{"- ", "- ", high, high},
        std::array{low, high, high, high}}) {
    std::string grid;
    for (const std::string& cell : rows)
      grid.append(cell).append(cell).append(cell).append(high).append(high).append("\n");
    for (const int max_gap : {0, 2}) plans.push_back(apply_action(typed(grid), SetMaxGap{max_gap}));
  }
  time_each(state, [&plans](std::size_t index) {
    benchmark::DoNotOptimize(
        suggestions_for(apply_action(plans[index], FillSquare{at("C1"), {{"rough", ""}}}), kSuggestionsAtATime));
  });
  state.SetLabel("target: worst 50 ms");
}
BENCHMARK(worst_edit)->Iterations(6)->Unit(benchmark::kMillisecond);

void generate_boards(benchmark::State& state, const std::vector<std::string>& options) {
  const int boards = std::ranges::count(options, "--system") > 0 ? 1000 : 10000;
  std::vector<std::string> arguments{"generate", "--seed", "0", "--count", std::to_string(boards)};
  arguments.insert(arguments.end(), options.begin(), options.end());
  if (std::ranges::count(options, "--jobs") == 0) arguments.insert(arguments.end(), {"--jobs", "1"});
  while (state.KeepRunning()) {
    std::ostringstream out;
    run_command(parse_arguments(arguments), {out, out, false});
  }
  state.SetItemsProcessed(state.iterations() * boards);
}
BENCHMARK_CAPTURE(generate_boards, balanced, {"--balance"})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_boards, balanced_on_two_cores, {"--balance", "--jobs", "2"})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_boards, balanced_json, {"--balance", "--json"})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_boards, baseline_as_dealt, {})->Unit(benchmark::kMillisecond);

/// The options that give each rule set most to do.
std::vector<std::string> busy(const std::string& id) {
  const std::map<std::string, std::vector<std::string>> options{
      {"bolt-action", {"--set", "river=any"}},
      {"terrain-cards", {"--table", "96x48", "--set", "without=open", "--set", "two-streams=river"}},
      {"age-of-sail", {"--set", "islands=6", "--set", "shoals=6", "--set", "sandbars=6"}}};
  std::vector<std::string> arguments = options.contains(id) ? options.at(id) : std::vector<std::string>();
  arguments.insert(arguments.end(), {"--system", id, "--balance"});
  return arguments;
}
BENCHMARK_CAPTURE(generate_boards, attackers_choice, busy("attackers-choice"))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_boards, bolt_action, busy("bolt-action"))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_boards, terrain_cards, busy("terrain-cards"))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_boards, age_of_sail, busy("age-of-sail"))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_boards, skirmish, busy("skirmish"))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_boards, open_battle, busy("open-battle"))->Unit(benchmark::kMillisecond);

/// A step, with the figures, labels and shading that the window then needs.
void single_step(benchmark::State& state, const std::string& id) {
  std::vector<std::string> arguments = busy(id);
  arguments.insert(arguments.begin(), "generate");
  const BoardSettings settings = parse_arguments(arguments).settings;
  Seed seed = 0;
  Plan plan = new_plan(settings, seed);
  time_each(state, [&](std::size_t /*step*/) {
    plan = apply_action(plan, NextStep{});
    if (plan.log.back()->type == LogEntry::Type::Place)
      benchmark::DoNotOptimize(legal_ground(plan, plan.log.back()->key));
    if (!Snapshot(plan).status.next) plan = new_plan(settings, ++seed);
  });
  state.SetLabel("target: worst 16 ms");
}
BENCHMARK_CAPTURE(single_step, blood_and_plunder, "blood-and-plunder")->Iterations(4000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(single_step, attackers_choice, "attackers-choice")->Iterations(4000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(single_step, bolt_action, "bolt-action")->Iterations(4000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(single_step, terrain_cards, "terrain-cards")->Iterations(4000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(single_step, age_of_sail, "age-of-sail")->Iterations(4000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(single_step, skirmish, "skirmish")->Iterations(4000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(single_step, open_battle, "open-battle")->Iterations(4000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace terrain::test
