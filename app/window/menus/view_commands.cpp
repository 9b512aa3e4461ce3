#include "app/window/menus/view_commands.h"

#include <QApplication>
#include <algorithm>

#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"

namespace terrain {
namespace {

/// The panel needs about 27 ems across and 50 down, so text grows only with a window that is larger both ways.
int text_pixels_for(QSize window) {
  return std::clamp(std::min(window.width() / 100, window.height() / 64), kSmallestText, kLargestText);
}

void add_sight_commands(QMenu& menu, BoardView& board) {
  const auto apply = [&menu, &board] {
    const QList<QAction*> toggles = menu.actions();
    board.set_sight({toggles[1]->isChecked(), toggles[2]->isChecked()}, toggles[0]->isChecked());
  };
  add_command(menu, ViewCommands::tr("From the &pointer"), {Qt::Key_S}, apply)->setCheckable(true);
  add_command(menu, ViewCommands::tr("How &exposed each spot is"), {QKeySequence(Qt::SHIFT | Qt::Key_S)}, apply)
      ->setCheckable(true);
  add_command(menu, ViewCommands::tr("The longest clear &lanes"), {QKeySequence(Qt::SHIFT | Qt::Key_L)}, apply)
      ->setCheckable(true);
}

}  // namespace

ViewCommands::ViewCommands(Preferences& preferences, Animator& animator, BoardView& board, QMenu& menu, QWidget& window)
    : preferences_(preferences), window_(window), desktop_is_dark_(is_dark(QApplication::palette())) {
  QAction* labels = add_command(menu, tr("&Labels"), {Qt::Key_L}, [this, &board] {
    preferences_.set_shows_labels(!preferences_.shows_labels());
    board.set_shows_labels(preferences_.shows_labels());
  });
  labels->setCheckable(true);
  labels->setChecked(preferences.shows_labels());
  board.set_shows_labels(preferences.shows_labels());

  add_sight_commands(*menu.addMenu(tr("&Sight")), board);
  add_camera(board, menu);
  menu.addSeparator();
  QMenu& speeds = *menu.addMenu(tr("&Animation"));
  for (const std::pair<Speed, QString>& speed : {std::pair{Speed::Off, tr("&Off")},
                                                 {Speed::Fast, tr("&Fast")},
                                                 {Speed::Normal, tr("&Normal")},
                                                 {Speed::Slow, tr("&Slow")}}) {
    add_choice(speeds, speed.second, speed.first == preferences.speed(), [this, &animator, chosen = speed.first] {
      preferences_.set_speed(chosen);
      animator.set_speed(chosen);
    });
  }
  animator.set_speed(preferences.speed());

  QMenu& themes = *menu.addMenu(tr("&Theme"));
  for (const std::pair<Appearance, QString>& theme : {std::pair{Appearance::Desktop, tr("&As the desktop")},
                                                      {Appearance::Light, tr("&Light")},
                                                      {Appearance::Dark, tr("&Dark")}}) {
    add_choice(themes, theme.second, theme.first == preferences.appearance(), [this, chosen = theme.first] {
      preferences_.set_appearance(chosen);
      restyle();
    });
  }
  window.installEventFilter(this);
}

void ViewCommands::add_camera(BoardView& board, QMenu& menu) {
  constexpr double kZoomStep = 1.4;
  constexpr double kPanStep = 0.15;
  tape = add_command(menu, tr("Tape &measure"), {Qt::Key_D}, [] {});
  tape->setCheckable(true);
  connect(tape, &QAction::toggled, &board.input(), &BoardInput::set_measuring);
  connect(&board.requests(), &BoardRequests::measuring_ended, tape, &QAction::toggle);
  QMenu& camera = *menu.addMenu(tr("&Zoom and turn"));
  add_command(camera, tr("Zoom &in"), {QKeySequence(Qt::CTRL | Qt::Key_Plus), QKeySequence(Qt::CTRL | Qt::Key_Equal)},
              [&board] { board.camera().zoom(kZoomStep); });
  add_command(camera, tr("Zoom &out"), {QKeySequence::ZoomOut}, [&board] { board.camera().zoom(1 / kZoomStep); });
  add_command(camera, tr("&Fit the table"), {Qt::Key_Home}, [&board] { board.camera().fit(); });
  QMenu& pans = *camera.addMenu(tr("&Pan"));
  for (const auto& [text, key, way] : {std::tuple{tr("Pan &left"), Qt::Key_Left, Point{1, 0}},
                                       {tr("Pan &right"), Qt::Key_Right, {-1, 0}},
                                       {tr("Pan &up"), Qt::Key_Up, {0, 1}},
                                       {tr("Pan &down"), Qt::Key_Down, {0, -1}}})
    add_command(pans, text, {QKeySequence(Qt::ALT | key)}, [&board, step = way * kPanStep] {
      board.camera().pan({step.x * board.width(), step.y * board.height()});
    });
  turn_view = add_command(camera, tr("Turn the &view"), {Qt::Key_V}, [this, &board] {
    preferences_.set_quarter_turns(preferences_.quarter_turns() + 1);
    board.set_quarter_turns(preferences_.quarter_turns());
  });
  turn_view->setToolTip(tr("Turn the picture to match where you stand. The board itself does not change."));
  turn_view->setIconText(tr("Turn view"));
  board.set_quarter_turns(preferences_.quarter_turns());
}

void ViewCommands::set_large(bool large) {
  is_large_ = large;
  restyle();
}

void ViewCommands::restyle() {
  const Appearance appearance = preferences_.appearance();
  const std::pair style{appearance == Appearance::Desktop ? desktop_is_dark_ : appearance == Appearance::Dark,
                        is_large_ ? std::max(kSmallestText, std::min(window_.width() / 62, window_.height() / 35))
                                  : text_pixels_for(window_.size())};
  if (std::exchange(style_, style) != style) apply_theme(window_, style.first, style.second);
}

bool ViewCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) restyle();
  return false;
}

}  // namespace terrain
