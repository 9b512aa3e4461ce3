#include <benchmark/benchmark.h>
#include <QElapsedTimer>
#include <sstream>
#include "app/cli/commands.h"
#include "app/window/animation/reveal.h"
#include "core/io/plan_file/plan_file.h"
#include "core/placement/loose_placement.h"
#include "core/play/actions.h"
#include "core/play/history.h"
#include "tests/bench/memory.h"
#include "tests/bench/timing.h"
#include "tests/support/boards.h"
#include "tests/support/slow_sight.h"

namespace terrain::test {
namespace {

void sight(benchmark::State& state, TableSize table, int pieces, const char* label) {
  std::vector<Board> boards;
  boards.reserve(10);
  for (Seed seed = 0; seed < 10; ++seed) boards.push_back(sight_board(table, pieces, seed));
  time_each(state, [&boards](std::size_t run) { benchmark::DoNotOptimize(sight_of(boards[run % boards.size()])); });
  QElapsedTimer plain;
  plain.start();
  state.counters["points"] = static_cast<double>(slow_sight(boards.front()).points.size());
  state.counters["times_the_plain_method"] = static_cast<double>(plain.elapsed()) / state.counters["median_ms"];
  state.SetLabel(label);
}
BENCHMARK_CAPTURE(sight, nine_pieces, {60, 44}, 9, "target: 3 ms")->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sight, forty_pieces, {72, 48}, 40, "target: 16 ms")->Iterations(100)->Unit(benchmark::kMillisecond);

void run_of_boards(int count) {
  std::ostringstream out;
  run_command(
      parse_arguments({"generate", "--seed", "0", "--balance", "--jobs", "1", "--count", std::to_string(count)}),
      {out, out, false});
}

void run_of_undos(int count) {
  const Plan first = dealt(36);
  History history(first);
  for (int step = 0; step < count; ++step)
    history.change_to(apply_action(history.plan(), RotatePiece{first.board.pieces.front().id, 45}));
  while (history.place() > 0) history.undo();
}

/// Saves, opens, edits and readies for the screen a board with this many pieces.
void run_of_pieces(int count) {
  Plan plan = started("attackers-choice", 0, {}, TableSize{240, 240});
  const Piece barrels = apply_action(plan, AddPiece{{"scatter", "barrels"}, {5, 5}}).board.pieces.front();
  for (int each = 0; each < count; ++each) {
    const std::div_t place = std::div(each, 38);
    plan.board.pieces.push_back(with_pose(barrels, {5.0 + (6 * place.rem), 5.0 + (6 * place.quot)}, 0));
    plan.board.pieces.back().id = Id{each + 1};
  }
  benchmark::DoNotOptimize(Snapshot(apply_action(read_plan(write_plan(plan), "plan"), MovePiece{Id{1}, {230, 230}})));
}

void ten_times(benchmark::State& state, void (*run)(int), int count) {
  run(count);
  QElapsedTimer few;
  few.start();
  for (int time = 0; time < 10; ++time) run(count);
  const double once = static_cast<double>(few.nsecsElapsed()) / 1e7;
  time_each(state, [&](std::size_t /*time*/) { run(10 * count); });
  state.counters["times_as_long"] = state.counters["median_ms"] / once;
  state.SetLabel("target: 12 times");
}
BENCHMARK_CAPTURE(ten_times, boards, run_of_boards, 200)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ten_times, undo_steps, run_of_undos, 500)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ten_times, pieces, run_of_pieces, 40)->Iterations(3)->Unit(benchmark::kMillisecond);

void memory_of_a_run(benchmark::State& state) {
  while (state.KeepRunning())
    state.counters["peak_MB"] =
        peak_megabytes(TERRAIN_PROGRAM, {"generate", "--json", "--count", QString::number(state.range(0))});
  state.SetLabel("target: flat");
}
BENCHMARK(memory_of_a_run)->Arg(1000)->Arg(10000)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace terrain::test
