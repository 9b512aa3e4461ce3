#include <benchmark/benchmark.h>

#include <QProcess>
#include <QTemporaryDir>

#include "tests/bench/timing.h"

/// The whole program, from its start. Where a benchmark has an argument, 1 is its baseline.
namespace terrain::test {
namespace {

/// Runs a program to its end, and returns what it wrote to standard error.
QString notes_of(const QString& program, const QStringList& arguments) {
  QProcess process;
  process.setStandardOutputFile(QProcess::nullDevice());
  process.start(program, arguments);
  process.waitForFinished(-1);
  return process.readAllStandardError();
}

/// A short run is taken from a long one, which leaves out the program's start.
void instructions_for_a_board(benchmark::State& state) {
  constexpr int kFew = 20;
  constexpr int kMore = 200;
  const bool is_baseline = state.range(0) == 1;
  state.SetLabel(is_baseline ? "baseline: not balanced" : "target: 3.4 million");
  const auto instructions_for = [is_baseline](int boards) {
    QStringList arguments{"--tool=callgrind", "--callgrind-out-file=/dev/null", TERRAIN_PROGRAM, "generate"};
    arguments << "--seed" << "1" << "--count" << QString::number(boards) << "--jobs" << "1" << "--json";
    if (!is_baseline) arguments << "--balance";
    return notes_of("valgrind", arguments).section("Collected :", 1).section('\n', 0, 0).toDouble();
  };
  while (state.KeepRunning()) {
    const double few = instructions_for(kFew);
    if (few == 0) state.SkipWithError("valgrind did not run");
    state.counters["instructions"] = (instructions_for(kFew + kMore) - few) / kMore;
  }
}
BENCHMARK(instructions_for_a_board)->DenseRange(0, 1)->Iterations(1)->Unit(benchmark::kMillisecond);

void default_png(benchmark::State& state) {
  const QTemporaryDir folder;
  const bool is_baseline = state.range(0) == 1;
  state.SetLabel(is_baseline ? "baseline: saved as a plan, with no picture" : "target: 290 ms");
  const QString output = folder.filePath(is_baseline ? "board.terrain" : "board.png");
  time_each(state, [&](std::size_t seed) {
    notes_of(TERRAIN_PROGRAM, {"generate", "--seed", QString::number(seed), "--balance", "-o", output});
  });
}
BENCHMARK(default_png)->DenseRange(0, 1)->Iterations(24)->Unit(benchmark::kMillisecond);

/// From the start of the process until Qt's log says that the window has been put on a screen of 1920×1080.
void first_paint(benchmark::State& state) {
  const QTemporaryDir home;
  QProcess screen;
  screen.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"});
  screen.waitForReadyRead();
  const QString display = ":" + screen.readAll().trimmed();
  state.SetLabel("target: 130 ms");
  time_each(state, [&](std::size_t run) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("DISPLAY", display);
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
      environment.insert(folder, home.filePath(QString::number(run)));
    QProcess window;
    window.setProcessEnvironment(environment);
    window.setReadChannel(QProcess::StandardError);
    window.start(TERRAIN_PROGRAM, {});
    QByteArray log;
    while (!log.contains("Flushing") && window.waitForReadyRead()) log += window.readAll();
    if (!log.contains("Flushing")) state.SkipWithError("no window was painted");
    window.kill();
    window.waitForFinished();
  });
  screen.terminate();
  screen.waitForFinished();
}
BENCHMARK(first_paint)->Iterations(30)->Unit(benchmark::kMillisecond);

void first_paint_baseline(benchmark::State& state) {
  state.SetLabel("baseline: loading the program and its libraries, to print the version");
  time_each(state, [](std::size_t /*run*/) { notes_of(TERRAIN_PROGRAM, {"--version"}); });
}
BENCHMARK(first_paint_baseline)->Iterations(30)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace terrain::test
