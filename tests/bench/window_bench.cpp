#include <QApplication>
#include <QPainter>
#include <QTemporaryDir>

#include <QMouseEvent>
#include <QTest>
#include <QTimer>
#include <ctime>
#include "app/export/file_io.h"
#include "app/export/formats.h"
#include "app/render/map/map_sheet.h"
#include "app/window/shell/main_window.h"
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
  MainWindow window(fixed_seeds());
  window.setWindowState(Qt::WindowNoState);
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

void drag_frame(benchmark::State& state) {
  MainWindow window(fixed_seeds());
  window.setWindowState(Qt::WindowNoState);
  window.resize(kFullHd);
  window.show();
  window.session().begin(dealt(kBusyBoard));
  BoardView& view = *window.findChild<BoardView*>();
  const Board& board = window.session().plan().board;
  const auto which = static_cast<std::size_t>(state.range(0));
  const std::array<Point, 4> grips{
      board.pieces.front().centre, board.routes_of(kRoad).front().points->at(8), {20, 20}, board.pieces.back().centre};
  QTest::qWait(300);
  if (which == 2) view.zoom(2);
  if (which == 3) view.set_sight({true, true}, true);
  QTest::qWait(300);
  const QPointF start = view.viewport().on_screen(grips.at(static_cast<std::size_t>(state.range(0))));
  const auto send = [&view](QEvent::Type type, QPointF place) {
    QMouseEvent event(type, place, view.mapToGlobal(place), Qt::LeftButton, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(&view, &event);
    QApplication::processEvents();
  };
  send(QEvent::MouseButtonPress, start);
  time_each(state, [&](std::size_t frame) {
    send(QEvent::MouseMove, start + to_qt(heading(static_cast<double>(frame) * 3) * 150));
  });
  state.SetLabel(std::string(std::array{"a piece", "a road", "the zoomed table", "a piece, with all of sight shown"}.at(
                     static_cast<std::size_t>(state.range(0)))) +
                 ", target: 16 ms at the 99th percentile");
}
BENCHMARK(drag_frame)->DenseRange(0, 3)->Iterations(400)->Unit(benchmark::kMillisecond);

/// Stepping through a whole board at 60 frames a second, and then a second of doing nothing.
void animation_frame(benchmark::State& state) {
  MainWindow window(fixed_seeds());
  window.setWindowState(Qt::WindowNoState);
  window.resize(kFullHd);
  window.show();
  window.session().begin(fresh(kBusyBoard));
  QTest::qWait(300);
  time_each(
      state,
      [&](std::size_t /*frame*/) {
        if (!window.animator().is_playing()) {
          if (!window.session().status().next) window.session().begin(fresh(kBusyBoard));
          window.session().perform(NextStep{});
        }
        QApplication::processEvents();
        QApplication::processEvents();
      },
      std::chrono::milliseconds(17));
  QTest::qWait(2500);
  const std::clock_t before = std::clock();
  QEventLoop idle;
  QTimer::singleShot(1000, &idle, SLOT(quit()));
  idle.exec();
  state.counters["idle_cpu_ms"] = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
  state.SetLabel("target: 16 ms at the 99th percentile, and no CPU when idle");
}
BENCHMARK(animation_frame)->Iterations(2400)->Unit(benchmark::kMillisecond);

void repaint_window_baseline(benchmark::State& state) {
  const MapSheet sheet(dealt(kBusyBoard), Margins::Full);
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
