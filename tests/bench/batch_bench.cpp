#include <benchmark/benchmark.h>
#include <QApplication>
#include <QMainWindow>
#include "app/window/dialogs/find/find_dialog.h"
#include "core/batch/event.h"
#include "core/play/status.h"
#include "tests/bench/timing.h"
#include "tests/support/boards.h"
#include "tests/support/collections.h"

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

/// Ten times the tables, from ten times the cupboard, against the first of each pair.
void plan_tables(benchmark::State& state) {
  const auto tables = static_cast<int>(state.range(0));
  Collection club = clubs_cupboard();
  for (OwnedPiece& piece : club.pieces) piece.count = piece.count * tables / 5;
  Document document{Event()};
  if (state.range(1) > 0) document.event.settings = owning(club);
  time_each(state, [&](std::size_t run) {
    benchmark::DoNotOptimize(with_more_tables(document, tables, static_cast<Seed>(10'000 * run)));
  });
  state.SetLabel(std::string(state.range(1) > 0 ? "one cupboard" : "no collection") +
                 (tables > 20 ? ", target: 12 times the baseline" : ", baseline"));
}
BENCHMARK(plan_tables)->ArgsProduct({{20, 200}, {0, 1}})->Iterations(5)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace terrain::test
