#include <QApplication>
#include <QLineEdit>
#include <QProcess>
#include <QSpinBox>
#include <QTest>
#include <QTimer>
#include <ctime>

#include "app/render/map/map_sheet.h"
#include "app/window/dialogs/event/event_dialog.h"
#include "tests/bench/inputs.h"
#include "tests/bench/timed_player.h"

namespace terrain::test {
namespace {

constexpr double kLongestStretch = 50;
constexpr double kLongestFrame = 16;

/// Is given the name of the input file, which it may open.
using Scenario = std::function<Figure(TimedPlayer&, const QString&)>;
using Reply = std::function<void(QWidget&)>;

Trial window_trial(const QString& input, const QString& file, const Scenario& scenario, double target) {
  const auto measure = [file, scenario] {
    if (!file.isEmpty()) input_file(file);
    TimedPlayer player;
    return scenario(player, file);
  };
  return {input, measure, target};
}

Row board_row(const QString& feature, const Scenario& scenario) {
  return {feature, "ms held", window_trial(kUsualBoard, "board.terrain", scenario, kLongestStretch),
          window_trial(kLargeBoard, "large-board.terrain", scenario, kLongestStretch)};
}

Row frames_row(const QString& feature, const Scenario& scenario, double target = kLongestFrame) {
  Row row = board_row(feature + ", p99", scenario);
  row.unit = "ms a frame";
  row.usual.target = target;
  row.ten_times.target = kLongestFrame;
  return row;
}

Row event_row(const QString& feature, const Scenario& scenario) {
  return {feature, "ms held", window_trial("8 tables", "event.terrain-event", scenario, kLongestStretch),
          window_trial("80 tables", "large-event.terrain-event", scenario, kLongestStretch)};
}

/// Times the work on an open file, after pressing the keys of `first`.
Scenario after_opening(const std::function<void(TimedPlayer&)>& work, const QString& first = {}) {
  return [work, first](TimedPlayer& player, const QString& file) {
    if (!file.isEmpty()) player.open(file);
    if (!first.isEmpty()) player.press(first);
    player.wait_for_quiet();
    return player.time([&] { work(player); });
  };
}

Scenario keys_pressed(const QString& keys, const QString& first = {}) {
  return after_opening([keys](TimedPlayer& player) { player.press(keys); }, first);
}

/// For an answer that a job gives.
Scenario keys_awaited(const QString& keys, const QString& first = {}) {
  const auto work = [keys](TimedPlayer& player) {
    player.press(keys);
    player.wait_for_quiet();
  };
  return after_opening(work, first);
}

/// A reply that waits for the dialog's jobs first.
Reply when_quiet(TimedPlayer& player, const Reply& reply) {
  return TimedPlayer::later([&player, reply](QWidget& dialog) {
    QTest::qWait(1);
    player.wait_for_quiet();
    reply(dialog);
  });
}

Scenario dialog_seen(const QString& keys) {
  return after_opening([keys](TimedPlayer& player) {
    TimedPlayer::answering([&] { player.press(keys); }, {when_quiet(player, &QWidget::close)});
  });
}

Figure opening_of(TimedPlayer& player, const QString& file) {
  return player.time([&] { player.window().open(input_file(file)); });
}

void export_a_sheet(TimedPlayer& player) {
  QFile::remove(output_file("sheet.pdf"));
  TimedPlayer::answering([&] { player.press("Ctrl+E"); }, {TimedPlayer::exporting({{"product", "Set-up"}}),
                                                           TimedPlayer::naming(output_file("sheet.pdf"))});
  player.wait_for_quiet();
}

/// The replies that take a print preview to a file.
std::vector<Reply> printing_to_a_file() {
  QFile::remove(output_file("printed.pdf"));
  const auto name_file = [](QWidget& dialog) {
    dialog.findChild<QLineEdit*>("filename")->setText(output_file("printed.pdf"));
    TimedPlayer::pressing("Print")(dialog);
  };
  return {TimedPlayer::later(TimedPlayer::pressing("Print")), TimedPlayer::later(name_file)};
}

void print_the_sheet(TimedPlayer& player) {
  TimedPlayer::answering([&] { player.press("Ctrl+P"); }, printing_to_a_file());
}

void ask_for_pack(TimedPlayer& player, const std::vector<Reply>& replies) {
  TimedPlayer::answering([&] { TimedPlayer::pressing("Print or export")(*player.window().findChild<EventDialog*>()); },
                         replies);
}

void preview_the_pack(TimedPlayer& player) {
  ask_for_pack(player, {TimedPlayer::pressing("Print"), when_quiet(player, &QWidget::close)});
}

Trial new_event_trial(int tables) {
  const auto make = [tables](TimedPlayer& player) {
    const auto fill_in = [tables](QWidget& dialog) {
      dialog.findChild<QSpinBox*>("tables")->setValue(tables);
      TimedPlayer::pressing("Make")(dialog);
    };
    TimedPlayer::answering([&] { player.press("Ctrl+T"); }, {fill_in});
  };
  return window_trial(QString("%1 tables").arg(tables), "", after_opening(make), kLongestStretch);
}

/// Takes hold of what lies at a place, and moves it round a circle.
Figure drag_from(TimedPlayer& player, Point place) {
  player.wait_for_quiet();
  BoardView& view = player.board();
  const QPointF start = view.viewport().on_screen(place);
  const auto send = [&view](QEvent::Type type, QPointF at) {
    QMouseEvent event(type, at, view.mapToGlobal(at), Qt::LeftButton, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(&view, &event);
  };
  send(QEvent::MouseButtonPress, start);
  return player.time_frames(120, [&](int frame) { send(QEvent::MouseMove, start + to_qt(heading(frame * 3) * 150)); });
}

Scenario piece_dragged(const QString& first) {
  return [first](TimedPlayer& player, const QString& file) {
    player.open(file);
    if (!first.isEmpty()) player.press(first);
    return drag_from(player, player.plan().board.pieces.front().centre);
  };
}

Figure dragged_with_sides(TimedPlayer& player, const QString& file) {
  player.open(file);
  player.board().shown_plan().sides.pin(SideMeasure::Ground);
  return drag_from(player, player.plan().board.pieces.front().centre);
}

/// Moves the pointer round a circle, with a tool that the keys of `first` have taken.
Scenario tool_carried(const QString& first, const QString& tile = {}) {
  return [first, tile](TimedPlayer& player, const QString& file) {
    player.open(file);
    player.press(first);
    if (!tile.isEmpty()) TimedPlayer::click(player.tile(tile));
    const Point middle = player.plan().board.table().centre();
    for (const Degrees way : tile.isEmpty() ? std::vector<Degrees>{0, 40, 80} : std::vector<Degrees>())
      player.click_at(middle + (heading(way) * 15));
    player.wait_for_quiet();
    BoardView& view = player.board();
    return player.time_frames(120, [&](int frame) {
      const QPointF at = view.viewport().on_screen(middle) + to_qt(heading(120 + frame) * 150);
      QMouseEvent event(QEvent::MouseMove, at, view.mapToGlobal(at), Qt::NoButton, Qt::NoButton, Qt::NoModifier);
      QApplication::sendEvent(&view, &event);
    });
  };
}

Figure road_dragged(TimedPlayer& player, const QString& /*file*/) {
  player.window().session().begin(dealt(kFirstSeed, {{"road", "crossroads"}}));
  return drag_from(player, player.plan().board.routes.front().points->at(8));
}

Figure table_panned(TimedPlayer& player, const QString& file) {
  player.open(file);
  player.press("Ctrl+=", 2);
  player.wait_for_quiet();
  return player.time_frames(120, [&](int frame) { player.board().camera().pan(to_qt(heading(frame * 3) * 8)); });
}

Figure window_repainted(TimedPlayer& player, const QString& file) {
  player.open(file);
  QImage screen(player.window().size(), QImage::Format_RGB32);
  return player.time_frames(120, [&](int /*frame*/) { player.window().render(&screen); });
}

Figure map_drawn_afresh(TimedPlayer& player, const QString& file) {
  player.open(file);
  const MapSheet sheet(player.plan(), Margins::Full);
  QImage screen(player.window().size(), QImage::Format_RGB32);
  return time_each(3, [&](std::size_t /*frame*/) {
    QPainter painter(&screen);
    sheet.paint(painter, screen.rect());
  });
}

/// Steps through a board at 60 frames a second.
Figure steps_animated(TimedPlayer& player, const QString& /*file*/) {
  Session& session = player.window().session();
  player.choose_from_menus({"View", "Animation", "Fast"});
  session.begin(fresh(kFirstSeed));
  player.wait_for_quiet();
  return player.time_frames(400, [&](int /*frame*/) {
    QThread::msleep(16);
    if (!player.window().animator().is_playing() && session.status().next) session.perform(NextStep{});
  });
}

Row every_step(const QString& name, const std::string& id) {
  const auto scenario = [id](TimedPlayer& player, const QString& /*file*/) {
    player.window().session().begin(started(id, kFirstSeed));
    player.wait_for_quiet();
    return player.time([&] {
      while (player.window().session().status().next) player.press("Space");
    });
  };
  return {"Every step of a board: " + name, "ms held",
          window_trial("The usual options", "", scenario, kLongestStretch)};
}

Figure idle_second(TimedPlayer& player, const QString& file) {
  player.open(file);
  QTest::qWait(500);
  const std::clock_t before = std::clock();
  QEventLoop idle;
  QTimer::singleShot(1000, &idle, SLOT(quit()));
  idle.exec();
  const double used = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
  return {used, in_ms(used)};
}

/// From the start of the process until Qt's log says that the window has been put on a screen of 1920×1080.
Figure first_paint() {
  const QTemporaryDir home;
  QProcess screen;
  screen.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"});
  if (!screen.waitForReadyRead()) throw std::runtime_error("Xvfb did not run");
  const auto stop_screen = qScopeGuard([&screen] {
    screen.terminate();
    screen.waitForFinished();
  });
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("QT_QPA_PLATFORM", "xcb");
  environment.insert("DISPLAY", ":" + screen.readAll().trimmed());
  environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
  environment.insert("QT_FORCE_STDERR_LOGGING", "1");
  return time_each(11, [&](std::size_t run) {
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
      environment.insert(folder, home.filePath(QString::number(run)));
    QProcess window;
    window.setProcessEnvironment(environment);
    window.setReadChannel(QProcess::StandardError);
    window.start(TERRAIN_PROGRAM, {});
    QByteArray log;
    while (!log.contains("Flushing") && window.waitForReadyRead()) log += window.readAll();
    window.kill();
    window.waitForFinished();
    if (!log.contains("Flushing")) throw std::runtime_error("no window was painted");
  });
}

}  // namespace

std::vector<Row> window_rows() {
  Row afresh = board_row("Repainting, baseline: the map with nothing cached", map_drawn_afresh);
  afresh.usual.target = afresh.ten_times.target = std::nullopt;
  const auto plain = [](const QString& feature, const Scenario& scenario) {
    return Row{feature, "ms held", window_trial("Blood & Plunder", "", scenario, kLongestStretch)};
  };
  return {{"From the start to the first paint", "ms", {"An empty board", first_paint, 130}},
          board_row("Opening a plan", opening_of),
          board_row("A new board, finished", keys_pressed("N F")),
          board_row("Rerolling all", keys_pressed("Ctrl+R")),
          board_row("Undoing that", keys_pressed("Ctrl+Z", "Ctrl+R")),
          board_row("Selecting a piece, with the palette", keys_awaited("P")),
          board_row("Moving a piece", keys_pressed("Ctrl+Left", "P")),
          board_row("Duplicating a piece", keys_pressed("Shift+D", "P")),
          board_row("Moving every piece", keys_pressed("Shift+Left", "Ctrl+A")),
          board_row("Suggestions and the table check, after an edit", keys_awaited("Delete Esc", "P")),
          board_row("Dressing", keys_pressed("U")),
          board_row("Zooming in", keys_pressed("Ctrl+= Ctrl+= Ctrl+=")),
          board_row("Sight: exposure and lanes", keys_awaited("Shift+S Shift+L")),
          board_row("Table mode and the set-up walk", keys_pressed("F11 W Space Space")),
          board_row("Saving", keys_pressed("Ctrl+S")),
          board_row("Copying as a picture", keys_pressed("Ctrl+Shift+C")),
          board_row("The export’s preview", dialog_seen("Ctrl+E")),
          board_row("Exporting a sheet", after_opening(export_a_sheet)),
          board_row("The print preview", dialog_seen("Ctrl+P")),
          board_row("Printing to a file", after_opening(print_the_sheet)),
          {"A new event", "ms held", new_event_trial(8), new_event_trial(80)},
          event_row("Opening an event", opening_of),
          event_row("The print preview of a pack", after_opening(preview_the_pack)),
          plain("Find me a board", dialog_seen("Ctrl+F")),
          plain("My terrain", dialog_seen("Ctrl+M")),
          plain("House rules, with the odds", dialog_seen("Ctrl+H")),
          plain("The guide", keys_pressed("Shift+F1")),
          every_step("Blood & Plunder", "blood-and-plunder"),
          every_step("Attacker’s choice", "attackers-choice"),
          every_step("Bolt Action", "bolt-action"),
          every_step("Terrain cards", "terrain-cards"),
          every_step("Age of sail", "age-of-sail"),
          every_step("Skirmish", "skirmish"),
          every_step("Open battle", "open-battle"),
          frames_row("Repainting", window_repainted, 8),
          afresh,
          frames_row("Dragging a piece", piece_dragged("")),
          frames_row("Dragging a piece with all of sight shown", piece_dragged("S Shift+S Shift+L")),
          frames_row("Dragging a piece with the sides shown", dragged_with_sides),
          frames_row("Carrying a new piece", tool_carried("I", "Hut")),
          frames_row("Drawing a wall", tool_carried("Shift+W")),
          frames_row("Drawing a wood", tool_carried("Shift+A")),
          frames_row("Panning", table_panned),
          {"Dragging a road, p99", "ms a frame", window_trial("Blood & Plunder", "", road_dragged, kLongestFrame)},
          {"Animation, p99", "ms a frame", window_trial("Blood & Plunder", "", steps_animated, kLongestFrame)},
          {"Processor time in an idle second", "ms", window_trial(kUsualBoard, "board.terrain", idle_second, 1)}};
}

}  // namespace terrain::test
