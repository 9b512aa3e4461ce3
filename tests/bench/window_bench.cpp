#include <QApplication>
#include <QPainter>
#include <QTemporaryDir>

#include <QMouseEvent>
#include <QTest>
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

/// What is dragged: a piece, a road, or the zoomed table.
void drag_frame(benchmark::State& state) {
  MainWindow window;
  window.resize(kFullHd);
  window.show();
  window.session().begin(dealt(kBusyBoard));
  BoardView& view = *window.findChild<BoardView*>();
  const Board& board = window.session().plan().board;
  const std::array<Point, 3> grips{board.pieces.front().centre, board.routes_of(kRoad).front().points->at(8), {14, 14}};
  QTest::qWait(100);
  if (state.range(0) == 2) view.zoom(2);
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
  state.SetLabel(
      std::string(std::array{"a piece", "a road", "the zoomed table"}.at(static_cast<std::size_t>(state.range(0)))) +
      ", target: 16 ms at the 99th percentile");
}
BENCHMARK(drag_frame)->DenseRange(0, 2)->Iterations(400)->Unit(benchmark::kMillisecond);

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
