#pragma once

#include <QAction>
#include <QMenu>
#include <QPushButton>
#include <functional>

#include "app/window/kit/tr.h"

namespace terrain {

using CommandTest = std::function<bool()>;

/// What a command may have besides its text and keys. The functions are asked at once, and by `refresh_commands`.
struct CommandTraits {
  CommandTest enabled = nullptr;
  CommandTest visible = nullptr;
  CommandTest checked = nullptr;
  /// For a command whose text changes.
  std::function<QString()> text = nullptr;
  QString button_text = "";
  QString tip = "";
};

/// Adds an action to a menu. Its keys work anywhere in the window.
QAction* add_command(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                     const std::function<void()>& perform, const CommandTraits& traits = {});
/// Adds a submenu, which is filled on opening if there is a `fill`.
QMenu& add_menu(QMenu& menu, const QString& text, const std::function<void(QMenu&)>& fill,
                const CommandTest& visible = {});
/// The main window calls this for its menu bar, after each change to the session or the selection.
void refresh_commands(const QWidget& menus);

/// Adds one of a set of alternatives, marked if it is the one in force.
QAction* add_choice(QMenu& menu, const QString& text, bool is_current, const std::function<void()>& choose);

/// Has `fill` make the menu's items afresh each time that it opens.
void fill_on_opening(QMenu& menu, const std::function<void(QMenu&)>& fill);
/// Gives the button such a menu.
void fill_on_opening(QPushButton& button, const std::function<void(QMenu&)>& fill);

/// True for a menu of alternatives, or one that is filled on opening. Its items are picked with the arrows.
bool holds_choices(const QMenu& menu);

/// The enabled ones among these, and among those of their submenus.
QList<QAction*> commands_in(const QList<QAction*>& actions);
/// A button that performs the action, follows its state, and names its key in a tool tip.
QPushButton* button_for(QAction& action, QWidget* parent, const char* role = "");

/// Text for a button or a menu, where "&" would mark a key.
inline QString without_mnemonic(QString text) { return text.replace("&", "&&"); }

/// The main window. A menu or a dialog is a window of its own, so its `window()` does not give that.
QWidget& window_of(QWidget& widget);

}  // namespace terrain
