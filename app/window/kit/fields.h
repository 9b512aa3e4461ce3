#pragma once

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <functional>

#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "app/window/kit/tr.h"

/// What forms and panels are built from.
namespace terrain {

/// The style sheet and recovery files know a widget by `name`, and a screen reader calls it `spoken`.
template <typename Widget>
Widget* with_name(Widget* widget, const QString& name, const QString& spoken = {}) {
  widget->setObjectName(name);
  widget->setAccessibleName(spoken);
  return widget;
}

QPushButton* on_click(QPushButton* button, const std::function<void()>& perform);
/// A button of a dialog that never becomes its default one.
QPushButton* new_tool(const QString& text, QWidget* parent, const std::function<void()>& perform,
                      const char* role = "");
QDialogButtonBox* new_close_button(QDialog& dialog, QDialogButtonBox::StandardButton button = QDialogButtonBox::Close);
/// Adds the default button, which accepts the dialog.
QPushButton* add_primary_button(QDialogButtonBox& buttons, const QString& text);

/// It takes no more than a name may have. `hint` shows while it is empty.
QLineEdit* new_name_field(const std::string& text, const QString& hint, QWidget* parent);
/// Its text is selected whenever it gets the keys, so that typing replaces that.
void type_over_on_focus(QLineEdit& field);
QSpinBox* new_number(int lowest, int highest, int value, QWidget* parent);
QComboBox* new_list(const QStringList& items, int current, QWidget* parent);
/// Takes the page's place in its parent, and scrolls it up and down.
QScrollArea* new_scroller(QWidget* page);

/// Takes off its margins, and leaves so many pixels between its parts.
QBoxLayout* packed(QBoxLayout* layout, int spacing);
/// Sizes it in ems, within the window.
void fit_dialog(QDialog& dialog, const QWidget& window, double wide, double tall);
/// The label hides while it has nothing to say.
void show_text(QLabel& label, const QString& text);
/// Sets a property that the style sheet goes by.
void set_style_property(QWidget& widget, const char* property, const QVariant& value);
QStringList to_qt(const std::vector<std::string>& lines);

}  // namespace terrain
