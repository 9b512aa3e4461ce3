#include "app/window/kit/form_dialog.h"

#include <QApplication>
#include <algorithm>

#include "app/window/kit/field_values.h"
#include "app/window/kit/fields.h"
#include "app/window/kit/question.h"
#include "app/window/kit/unsaved_text.h"
#include "core/base/errors.h"

namespace terrain {
namespace {

constexpr const char* kChangesFields = "changes-fields";

}  // namespace

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent), has_changes([this] { return first_contents_ && contents() != first_contents_; }) {
  setWindowTitle(title);
}

void FormDialog::recover_as(const QString& name, const QString& subject) {
  // What was accepted is still unsaved while a further question about it is open.
  UnsavedText::of(*this).watch({this, name, [subject] { return subject; },
                                [this] { return (isVisible() || result() == Accepted) && has_changes(); },
                                [this] { return contents(); },
                                [this](const QVariant& saved) { restore(saved.toMap()); }});
}

QPushButton* FormDialog::new_field_tool(const QString& text, QWidget* parent, const std::function<void()>& perform,
                                        const char* role) {
  QPushButton* button = new_button(text, parent, role);
  button->setAutoDefault(false);
  button->setProperty(kChangesFields, true);
  return on_click(button, [button, perform] {
    if (auto* form = qobject_cast<FormDialog*>(button->window()))
      form->presses_ << form->field_buttons().indexOf(button);
    perform();
  });
}

QList<QAbstractButton*> FormDialog::field_buttons() const {
  QList<QAbstractButton*> buttons = findChildren<QAbstractButton*>();
  buttons.removeIf([](const QAbstractButton* button) { return !button->property(kChangesFields).toBool(); });
  return buttons;
}

QVariantMap FormDialog::contents() const {
  return {{"extra", extra_state()}, {"presses", presses_}, {"fields", field_values(*this)}};
}

void FormDialog::restore(const QVariantMap& saved) {
  restore_extra_state(saved.value("extra"));
  for (const QVariant& place : saved.value("presses").toList()) {
    if (QAbstractButton* button = field_buttons().value(place.toInt())) button->click();
  }
  set_field_values(*this, saved.value("fields").toMap());
}

void FormDialog::showEvent(QShowEvent* event) {
  QDialog::showEvent(event);
  if (!first_contents_) first_contents_ = contents();
}

int FormDialog::ask_until(const std::function<bool()>& take) {
  int answer = exec();
  while (answer == Accepted && !take()) answer = exec();
  return answer;
}

void FormDialog::accept() {
  try {
    check();
    QDialog::accept();
  } catch (const UserError& error) {
    show_warning(*this, QString::fromUtf8(error.what()));
  }
}

void FormDialog::reject() {
  if (may_discard()) QDialog::reject();
}

bool FormDialog::may_discard() {
  return !has_changes() || ask_question(*this, {.text = tr("Throw away what you have changed here?"),
                                                .answers = {{tr("&Throw it away"), QMessageBox::DestructiveRole}},
                                                .refusal = tr("&Keep editing"),
                                                .title = windowTitle()});
}

QDialogButtonBox* FormDialog::new_buttons(QDialogButtonBox::StandardButtons buttons) {
  auto* box = new QDialogButtonBox(buttons, this);
  connect(box, &QDialogButtonBox::accepted, this, &FormDialog::accept);
  connect(box, &QDialogButtonBox::rejected, this, [this] { done(Rejected); });
  return box;
}

QWidget* FormDialog::new_plan_banner(const QString& text, const QString& button_text) {
  QFrame* banner = with_name(new QFrame(this), "card");
  banner->setProperty("chosen", true);
  QLabel* label = new_label("", banner, text);
  QPushButton* button = new_tool(button_text, banner, [this] {
    if (may_discard()) done(kEditOwn);
  });
  new_row({Stretched{.widget = label, .is_centred = true}, button}, banner);
  return banner;
}

bool may_close_forms(QWidget& window) {
  return std::ranges::all_of(window.findChildren<FormDialog*>(), [](FormDialog* form) {
    if (!form->isVisible() || !form->has_changes()) return true;
    form->raise();
    form->activateWindow();
    return form->may_discard();
  });
}

void close_forms(QWidget& window) {
  for (FormDialog* form : window.findChildren<FormDialog*>()) {
    if (form->isVisible()) form->done(QDialog::Rejected);
  }
}

bool confirm_loss(QWidget& window, const QString& message, const QString& details, const QString& go_ahead) {
  return ask_question(window, {.text = message,
                               .details = details,
                               .answers = {{go_ahead, QMessageBox::DestructiveRole}},
                               .icon = QMessageBox::Warning})
      .has_value();
}

void show_warning(QWidget& window, const QString& message) {
  ask_question(window, {.text = message, .refusal = FormDialog::tr("OK"), .icon = QMessageBox::Warning});
}

QWidget& frontmost(QWidget& window) {
  return QApplication::activeModalWidget() != nullptr ? *QApplication::activeModalWidget() : window;
}

}  // namespace terrain
