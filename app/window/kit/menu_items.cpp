#include "app/window/kit/menu_items.h"

#include <QActionGroup>

#include "app/window/kit/theme.h"

namespace terrain {
namespace {

void follow_traits(QAction& action) {
  const auto traits = action.data().value<CommandTraits>();
  if (traits.enabled) action.setEnabled(traits.enabled());
  if (traits.visible) action.setVisible(traits.visible());
  if (traits.checked) action.setChecked(traits.checked());
  if (traits.text) action.setText(traits.text());
}

}  // namespace

QAction* add_command(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                     const std::function<void()>& perform, const CommandTraits& traits) {
  QAction* action = menu.addAction(text);
  action->setShortcuts(keys);
  action->setCheckable(traits.checked != nullptr);
  action->setIconText(traits.button_text);
  action->setToolTip(traits.tip);
  action->setData(QVariant::fromValue(traits));
  follow_traits(*action);
  QObject::connect(action, &QAction::triggered, action, perform);
  return action;
}

QMenu& add_menu(QMenu& menu, const QString& text, const std::function<void(QMenu&)>& fill, const CommandTest& visible) {
  QMenu& submenu = *menu.addMenu(text);
  if (fill) fill_on_opening(submenu, fill);
  submenu.menuAction()->setData(QVariant::fromValue(CommandTraits{.visible = visible}));
  follow_traits(*submenu.menuAction());
  return submenu;
}

void refresh_commands(const QWidget& menus) {
  for (QAction* action : menus.findChildren<QAction*>()) follow_traits(*action);
}

QAction* add_choice(QMenu& menu, const QString& text, bool is_current, const std::function<void()>& choose) {
  auto* group = menu.findChild<QActionGroup*>(QString(), Qt::FindDirectChildrenOnly);
  QAction* action = add_command(menu, text, {}, choose);
  action->setCheckable(true);
  action->setActionGroup(group != nullptr ? group : new QActionGroup(&menu));
  action->setChecked(is_current);
  return action;
}

void fill_on_opening(QMenu& menu, const std::function<void(QMenu&)>& fill) {
  menu.setProperty("refilled", true);
  const std::function<void()> refill = [&menu, fill] {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    fill(menu);
  };
  QObject::connect(&menu, &QMenu::aboutToShow, &menu, refill);
}

void fill_on_opening(QPushButton& button, const std::function<void(QMenu&)>& fill) {
  button.setMenu(new QMenu(&button));
  fill_on_opening(*button.menu(), fill);
}

bool holds_choices(const QMenu& menu) {
  return menu.property("refilled").toBool() ||
         menu.findChild<QActionGroup*>(QString(), Qt::FindDirectChildrenOnly) != nullptr;
}

QList<QAction*> commands_in(const QList<QAction*>& actions) {
  QList<QAction*> commands;
  for (QAction* action : actions) {
    if (action->isEnabled())
      commands << (action->menu() != nullptr ? commands_in(action->menu()->actions()) : QList{action});
  }
  return commands;
}

QPushButton* button_for(QAction& action, QWidget* parent, const char* role) {
  QPushButton* button = new_button(action.iconText(), parent, role);
  button->setCheckable(action.isCheckable());
  const auto follow = [button, &action] {
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    button->setText(action.iconText());
    button->setEnabled(action.isEnabled());
    button->setChecked(action.isChecked());
    button->setToolTip(key.isEmpty() ? action.toolTip() : action.toolTip() + " (" + key + ")");
  };
  follow();
  QObject::connect(&action, &QAction::changed, button, follow);
  QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
  return button;
}

QWidget& window_of(QWidget& widget) {
  QWidget* window = &widget;
  while (window->parentWidget() != nullptr) window = window->parentWidget();
  return *window;
}

}  // namespace terrain
