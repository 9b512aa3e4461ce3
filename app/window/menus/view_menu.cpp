#include "app/window/menus/menus.h"

#include <QApplication>
#include <algorithm>

#include "app/window/kit/on_event.h"
#include "app/window/kit/theme.h"

namespace terrain {
namespace {

/// Keeps the window in its theme, with text in proportion to its size.
struct WindowStyle {
  QWidget& window;
  const Preferences& preferences;
  bool desktop_is_dark = is_dark(QApplication::palette());
  bool is_large = false;
  std::pair<bool, int> applied{false, 0};

  void apply() {
    // The panel needs about 27 ems across and 50 down, so text grows only with a window that is larger both ways.
    const int text_pixels = is_large ? std::min(window.width() / 62, window.height() / 35)
                                     : std::min({window.width() / 100, window.height() / 64, kLargestText});
    const Appearance appearance = preferences.appearance();
    const std::pair style{appearance == Appearance::Desktop ? desktop_is_dark : appearance == Appearance::Dark,
                          std::max(kSmallestText, text_pixels)};
    if (std::exchange(applied, style) != style) apply_theme(window, style.first, style.second);
  }
};

void add_sight_commands(QMenu& menu, BoardView& board) {
  const auto apply = [&menu, &board] {
    const QList<QAction*> toggles = menu.actions();
    board.set_sight({toggles[1]->isChecked(), toggles[2]->isChecked()}, toggles[0]->isChecked());
  };
  add_command(menu, tr("From the &pointer"), {Qt::Key_S}, apply,
              {.button_text = tr("Sight"), .tip = tr("Shows all that a model at the pointer can see")});
  add_command(menu, tr("How &exposed each spot is"), {Qt::SHIFT | Qt::Key_S}, apply);
  add_command(menu, tr("The longest clear &lanes"), {Qt::SHIFT | Qt::Key_L}, apply);
  for (QAction* toggle : menu.actions()) toggle->setCheckable(true);
}

void add_camera_commands(QMenu& menu, WindowParts& parts) {
  constexpr double kZoomStep = 1.4;
  constexpr double kPanStep = 0.15;
  BoardView& board = parts.board;
  add_command(menu, tr("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
              [&] { board.camera().zoom(kZoomStep); });
  add_command(menu, tr("Zoom &out"), {QKeySequence::ZoomOut}, [&] { board.camera().zoom(1 / kZoomStep); });
  add_command(menu, tr("&Fit the table"), {Qt::Key_Home}, [&] { board.camera().fit(); });
  QMenu& pans = *menu.addMenu(tr("&Pan"));
  for (const auto& [text, key, way] : {std::tuple{tr("Pan &left"), Qt::Key_Left, Point{1, 0}},
                                       {tr("Pan &right"), Qt::Key_Right, {-1, 0}},
                                       {tr("Pan &up"), Qt::Key_Up, {0, 1}},
                                       {tr("Pan &down"), Qt::Key_Down, {0, -1}}})
    add_command(pans, text, {Qt::ALT | key}, [&board, step = way * kPanStep] {
      board.camera().pan({step.x * board.width(), step.y * board.height()});
    });
  const auto turn = [&] {
    parts.preferences.set_quarter_turns(parts.preferences.quarter_turns() + 1);
    board.set_quarter_turns(parts.preferences.quarter_turns());
  };
  parts.commands.turn_view =
      add_command(menu, tr("Turn the &view"), {Qt::Key_V}, turn,
                  {.button_text = tr("Turn view"),
                   .tip = tr("Turn the picture to match where you stand. The board itself does not change.")});
  board.set_quarter_turns(parts.preferences.quarter_turns());
}

/// The texts are in the order of the enumeration.
template <typename Value>
void add_setting_menu(QMenu& menu, const QStringList& texts, Value current, const std::function<void(Value)>& set) {
  for (int index = 0; index < texts.size(); ++index)
    add_choice(menu, texts[index], index == static_cast<int>(current),
               [set, index] { set(static_cast<Value>(index)); });
}

}  // namespace

void add_view_commands(QMenu& menu, WindowParts& parts) {
  Preferences& preferences = parts.preferences;
  const auto toggle_labels = [&] {
    preferences.set_shows_labels(!preferences.shows_labels());
    parts.board.set_shows_labels(preferences.shows_labels());
  };
  add_command(menu, tr("&Labels"), {Qt::Key_L}, toggle_labels, {.checked = [&] { return preferences.shows_labels(); }});
  parts.board.set_shows_labels(preferences.shows_labels());
  QMenu& sight = *menu.addMenu(tr("&Sight"));
  add_sight_commands(sight, parts.board);
  parts.commands.sight = sight.actions().front();
  QAction* tape = parts.commands.tape = add_command(
      menu, tr("Tape &measure"), {Qt::Key_D}, [] {},
      {.button_text = tr("Tape"), .tip = tr("Drag to measure a distance, and to see whether that line is clear")});
  tape->setCheckable(true);
  QObject::connect(tape, &QAction::toggled, &parts.board, [&](bool is_out) {
    if (is_out && (parts.editor.brush() || parts.board.highlights().carried_in)) parts.editor.end_tools();
    parts.board.input().set_measuring(is_out);
  });
  QObject::connect(&parts.board.requests(), &BoardRequests::measuring_ended, tape, &QAction::toggle);
  add_camera_commands(*menu.addMenu(tr("&Zoom and turn")), parts);
  menu.addSeparator();

  const QStringList speeds{tr("&Off"), tr("&Fast"), tr("&Normal"), tr("&Slow")};
  add_setting_menu<Speed>(*menu.addMenu(tr("&Animation")), speeds, preferences.speed(),
                          [&](Speed speed) { preferences.set_speed(speed); });
  const auto style = std::make_shared<WindowStyle>(WindowStyle{parts.window, preferences});
  const QStringList themes{tr("&As the desktop"), tr("&Light"), tr("&Dark")};
  const auto set_theme = [&preferences, style](Appearance appearance) {
    preferences.set_appearance(appearance);
    style->apply();
  };
  add_setting_menu<Appearance>(*menu.addMenu(tr("&Theme")), themes, preferences.appearance(), set_theme);
  on_event(parts.window, QEvent::Resize, [style] { style->apply(); });
  parts.commands.set_large_text = [style](bool is_large) {
    style->is_large = is_large;
    style->apply();
  };
}

}  // namespace terrain
