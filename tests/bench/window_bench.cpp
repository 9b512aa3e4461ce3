#include <QApplication>
#include <QPainter>
#include <QTemporaryDir>

#include "app/export/files.h"
#include "app/export/formats.h"
#include "app/render/map_sheet.h"
#include "app/window/main_window.h"
#include "tests/bench/timing.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

constexpr QSize kFullHd{1920, 1080};
/// It has a road, a confluence and suggestions.
constexpr Seed kBusyBoard = 36;

void repaint_window(benchmark::State& state) {
  const QTemporaryDir folder;
  write_file(folder.filePath("board.terrain"), encoded(dealt(kBusyBoard), Format::Plan, {}));
  MainWindow window;
  window.resize(kFullHd);
  window.show();
  window.open(folder.filePath("board.terrain"));
  QApplication::processEvents();
  QImage screen(kFullHd, QImage::Format_RGB32);
  window.render(&screen);
  time_each(state, [&](std::size_t /*frame*/) { window.render(&screen); });
  state.SetLabel("target: 8 ms");
}
BENCHMARK(repaint_window)->Iterations(500)->Unit(benchmark::kMillisecond);

void repaint_window_baseline(benchmark::State& state) {
  const MapSheet sheet(dealt(kBusyBoard), false);
  QImage screen(kFullHd, QImage::Format_RGB32);
  time_each(state, [&](std::size_t /*frame*/) {
    QPainter painter(&screen);
    sheet.paint(painter, screen.rect());
  });
  state.SetLabel("the map drawn afresh, with nothing cached");
}
BENCHMARK(repaint_window_baseline)->Iterations(20)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace terrain::test
