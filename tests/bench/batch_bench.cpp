#include <benchmark/benchmark.h>
#include <QApplication>
#include <QMainWindow>
#include "app/window/dialogs/find/find_dialog.h"
#include "core/batch/event.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/play/status.h"
#include "tests/bench/timing.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

void exact_odds(benchmark::State& state) {
  const Plan blank = started(state.range(0) == 0 ? "blood-and-plunder" : "bolt-action", 0);
  time_each(state, [&](std::size_t /*run*/) { benchmark::DoNotOptimize(odds_for(blank)); });
  state.SetLabel(blank.info().id + ", target: 20 ms");
}
BENCHMARK(exact_odds)->Arg(0)->Arg(1)->Iterations(20)->Unit(benchmark::kMillisecond);

void exact_odds_baseline(benchmark::State& state) {
  time_each(state, [&](std::size_t /*run*/) {
    for (Seed seed = 0; seed < 1000; ++seed) benchmark::DoNotOptimize(score(dealt(seed, no_routes()).board));
  });
  state.SetLabel("a sample of 1,000 boards, good to about 2 in 100");
}
BENCHMARK(exact_odds_baseline)->Iterations(1)->Unit(benchmark::kMillisecond);

void fill_gallery(benchmark::State& state) {
  QMainWindow window;
  window.resize(1440, 900);
  time_each(state, [&](std::size_t /*run*/) {
    FindDialog dialog({}, window);
    dialog.show();
    const Gallery& gallery = *dialog.findChild<Gallery*>();
    while (gallery.count() < FindDialog::kBoards || !gallery.is_painted())
      QApplication::processEvents(QEventLoop::WaitForMoreEvents);
  });
  state.SetLabel("twelve even boards, found and painted; target: 300 ms");
}
BENCHMARK(fill_gallery)->Iterations(10)->Unit(benchmark::kMillisecond);

void plan_32_tables(benchmark::State& state) {
  Collection club = read_collection(fixture("collections/club.csv"), "", plunder_rules());
  for (OwnedPiece& piece : club.pieces) piece.count *= static_cast<int>(state.range(0));
  BoardSettings settings;
  settings.rule_set =
      state.range(0) == 0 ? rule_sets().front() : customised(*rule_set_named("blood-and-plunder"), "", club);
  time_each(state, [&](std::size_t run) {
    benchmark::DoNotOptimize(planned_event(settings, {}, 32, static_cast<Seed>(1000 * run)));
  });
  state.SetLabel(state.range(0) == 0 ? "baseline: no collection"
                                     : std::to_string(27 * state.range(0)) + " pieces, target: 2 s");
}
BENCHMARK(plan_32_tables)->Arg(0)->Arg(4)->Arg(18)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace terrain::test
