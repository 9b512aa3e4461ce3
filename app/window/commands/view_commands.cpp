#include "app/window/commands/view_commands.h"

#include <QApplication>
#include <algorithm>

#include "app/window/commands/command.h"

namespace terrain {
namespace {

/// The panel needs about 27 ems across and 50 down, so text grows only with a window that is larger both ways.
int text_pixels_for(QSize window) {
  return std::clamp(std::min(window.width() / 100, window.height() / 64), kSmallestText, kLargestText);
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

void ViewCommands::restyle() {
  const Appearance appearance = preferences_.appearance();
  const std::pair style{appearance == Appearance::Desktop ? desktop_is_dark_ : appearance == Appearance::Dark,
                        text_pixels_for(window_.size())};
  if (std::exchange(style_, style) != style) apply_theme(window_, style.first, style.second);
}

bool ViewCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) restyle();
  return false;
}

}  // namespace terrain
