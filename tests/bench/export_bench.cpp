#include <benchmark/benchmark.h>
#include <QBuffer>
#include <QPdfWriter>
#include <QTemporaryDir>
#include "app/export/formats.h"
#include "app/render/map/map_sheet.h"
#include "core/rule_sets/registry.h"
#include "tests/bench/memory.h"
#include "tests/bench/timing.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

constexpr int kExportedBoards = 12;

std::vector<Plan> boards_to_export(const benchmark::State& state) {
  std::vector<Plan> plans;
  plans.reserve(kExportedBoards);
  for (Seed seed = 0; seed < kExportedBoards; ++seed)
    plans.push_back(played_out(rule_sets().at(static_cast<std::size_t>(state.range(0)))->info.id, seed));
  return plans;
}

void time_export(benchmark::State& state, const std::string& label,
                 const std::function<QByteArray(const Plan&)>& make) {
  const std::vector<Plan> plans = boards_to_export(state);
  qsizetype largest = make(plans.front()).size();
  time_each(state, [&](std::size_t board) { largest = std::max(largest, make(plans.at(board)).size()); });
  state.counters["largest_kB"] = static_cast<double>(largest) / 1000;
  state.SetLabel(plans.front().info().id + ", " + label);
}

void export_png(benchmark::State& state) {
  time_export(state, "painted and encoded", [](const Plan& plan) { return encoded(plan, Format::Png, {}); });
}
BENCHMARK(export_png)->DenseRange(0, 6)->Iterations(kExportedBoards)->Unit(benchmark::kMillisecond);

void export_png_baseline(benchmark::State& state) {
  time_export(state, "through Qt's own PNG writer", [](const Plan& plan) {
    QBuffer buffer;
    map_image(plan, {}).save(&buffer, "PNG");
    return buffer.data();
  });
}
BENCHMARK(export_png_baseline)->Arg(0)->Iterations(kExportedBoards)->Unit(benchmark::kMillisecond);

void export_sheet(benchmark::State& state) {
  time_export(state, "target: 1,500 kB", [](const Plan& plan) { return encoded(plan, Format::Pdf, {}); });
}
BENCHMARK(export_sheet)->DenseRange(0, 6)->Iterations(kExportedBoards)->Unit(benchmark::kMillisecond);

void export_sheet_baseline(benchmark::State& state) {
  time_export(state, "the map alone, painted straight onto a PDF", [](const Plan& plan) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    QPainter painter(&pdf);
    MapSheet(plan, Margins::Full).paint(painter, painter.viewport());
    painter.end();
    return buffer.data();
  });
}
BENCHMARK(export_sheet_baseline)->Arg(0)->Iterations(kExportedBoards)->Unit(benchmark::kMillisecond);

void export_pack_memory(benchmark::State& state) {
  const QTemporaryDir folder;
  while (state.KeepRunning()) {
    state.counters["peak_MB"] =
        peak_megabytes(TERRAIN_PROGRAM, {"generate", "--system", "bolt-action", "--seed", "0", "--count",
                                         QString::number(state.range(0)), "-o", folder.filePath("pack.pdf")});
  }
  state.SetLabel(state.range(0) == 1 ? "baseline: one sheet" : "target: 200 MB");
}
BENCHMARK(export_pack_memory)->Arg(1)->Arg(100)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace terrain::test
