#include <benchmark/benchmark.h>

#include <QProcess>
#include <QTemporaryDir>

#include "tests/bench/timing.h"

/// The whole program beside its first release, which ./run bench builds and names in TERRAIN_FIRST_RELEASE.
namespace terrain::test {
namespace {

/// The benchmark's first argument is 1 for the first release. The path is empty, and the benchmark skipped, without it.
QString program_for(benchmark::State& state) {
  if (state.range(0) == 0) return TERRAIN_PROGRAM;
  state.SetLabel("baseline: the first release");
  if (qEnvironmentVariableIsEmpty("TERRAIN_FIRST_RELEASE")) state.SkipWithError("the first release is not built");
  return qEnvironmentVariable("TERRAIN_FIRST_RELEASE");
}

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
  state.SetLabel("target: no more than the first release");
  const QString program = program_for(state);
  const auto instructions_for = [&program](int boards) {
    return notes_of("valgrind", {"--tool=callgrind", "--callgrind-out-file=/dev/null", program, "generate", "--seed",
                                 "1", "--count", QString::number(boards), "--jobs", "1", "--balance", "--json"})
        .section("Collected :", 1)
        .section('\n', 0, 0)
        .toDouble();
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
  state.SetLabel("target: twice the first release");
  const QString program = program_for(state);
  time_each(state, [&](std::size_t seed) {
    notes_of(program, {"generate", "--seed", QString::number(seed), "--balance", "-o", folder.filePath("board.png")});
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
  state.SetLabel("target: no later than the first release");
  const QString program = program_for(state);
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
    window.start(program, {});
    QByteArray log;
    while (!log.contains("Flushing") && window.waitForReadyRead()) log += window.readAll();
    if (!log.contains("Flushing")) state.SkipWithError("no window was painted");
    window.kill();
    window.waitForFinished();
  });
  screen.terminate();
  screen.waitForFinished();
}
BENCHMARK(first_paint)->DenseRange(0, 1)->Iterations(30)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace terrain::test
