#include "app/window/kit/fields.h"

#include <QEvent>
#include <QStyle>
#include <QTimer>
#include <utility>

#include "app/window/kit/on_event.h"
#include "core/base/limits.h"

namespace terrain {
namespace {

/// Qt makes a list's popup as soon as the style sheet gives it a font, which is slow in a form with dozens of lists. So
/// this one holds that news back until its popup is wanted.
class LazyList : public QComboBox {
 public:
  using QComboBox::QComboBox;

  void showPopup() override {
    QEvent font_change(QEvent::FontChange);
    QComboBox::changeEvent(&font_change);
    QComboBox::showPopup();
  }

 protected:
  void changeEvent(QEvent* event) override {
    if (event->type() != QEvent::FontChange || !std::exchange(is_unstyled_, false)) QComboBox::changeEvent(event);
  }

 private:
  bool is_unstyled_ = true;
};

}  // namespace

QPushButton* on_click(QPushButton* button, const std::function<void()>& perform) {
  QObject::connect(button, &QPushButton::clicked, button, perform);
  return button;
}

QPushButton* new_tool(const QString& text, QWidget* parent, const std::function<void()>& perform, const char* role) {
  QPushButton* button = new_button(text, parent, role);
  button->setAutoDefault(false);
  return on_click(button, perform);
}

QDialogButtonBox* new_close_button(QDialog& dialog, QDialogButtonBox::StandardButton button) {
  auto* buttons = new QDialogButtonBox(button, &dialog);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  return buttons;
}

QPushButton* add_primary_button(QDialogButtonBox& buttons, const QString& text) {
  QPushButton* button = new_button(text, &buttons, "primary");
  buttons.addButton(button, QDialogButtonBox::AcceptRole);
  button->setDefault(true);
  return button;
}

QLineEdit* new_name_field(const std::string& text, const QString& hint, QWidget* parent) {
  auto* field = new QLineEdit(to_qt(text), parent);
  field->setMaxLength(static_cast<int>(limits::kNameLength));
  field->setPlaceholderText(hint);
  return field;
}

void type_over_on_focus(QLineEdit& field) {
  // A click places the cursor after the focus has come.
  on_event(field, QEvent::FocusIn, [&field] {
    QTimer::singleShot(0, &field, [&field] {
      if (field.hasFocus() && !field.isModified()) field.selectAll();
    });
  });
}

QSpinBox* new_number(int lowest, int highest, int value, QWidget* parent) {
  auto* number = new QSpinBox(parent);
  number->setRange(lowest, highest);
  number->setValue(value);
  // The wheel that scrolls a form does not take the focus to it.
  number->setFocusPolicy(Qt::StrongFocus);
  return number;
}

QComboBox* new_list(const QStringList& items, int current, QWidget* parent) {
  auto* list = new LazyList(parent);
  list->addItems(items);
  list->setCurrentIndex(current);
  list->setFocusPolicy(Qt::StrongFocus);
  return list;
}

QScrollArea* new_scroller(QWidget* page) {
  auto* scroller = new QScrollArea(page->parentWidget());
  scroller->setWidget(page);
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setFocusPolicy(Qt::NoFocus);
  return scroller;
}

QBoxLayout* packed(QBoxLayout* layout, int spacing) {
  layout->setContentsMargins({});
  layout->setSpacing(spacing);
  return layout;
}

void fit_dialog(QDialog& dialog, const QWidget& window, double wide, double tall) {
  dialog.resize(QSize(ems(window, wide), ems(window, tall)).boundedTo(window.size() * 0.92));
}

void show_text(QLabel& label, const QString& text) {
  label.setText(text);
  label.setVisible(!text.isEmpty());
}

void set_style_property(QWidget& widget, const char* property, const QVariant& value) {
  if (widget.property(property) == value) return;
  widget.setProperty(property, value);
  widget.style()->unpolish(&widget);
  widget.style()->polish(&widget);
}

QStringList to_qt(const std::vector<std::string>& lines) {
  QStringList list;
  for (const std::string& line : lines) list << to_qt(line);
  return list;
}

}  // namespace terrain
