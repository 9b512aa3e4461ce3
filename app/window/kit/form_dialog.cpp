#include "app/window/kit/form_dialog.h"

#include <QApplication>
#include <QMessageBox>

#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "core/base/errors.h"

namespace terrain {

FormDialog::FormDialog(const QString& title, QWidget* parent) : QDialog(parent) { setWindowTitle(title); }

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
  if (!has_changes()) return true;
  QMessageBox box(QMessageBox::Question, windowTitle(), tr("Throw away what you have changed here?"),
                  QMessageBox::NoButton, this);
  const QPushButton* discard = box.addButton(tr("&Throw it away"), QMessageBox::DestructiveRole);
  box.setDefaultButton(box.addButton(tr("&Keep editing"), QMessageBox::RejectRole));
  box.exec();
  return box.clickedButton() == discard;
}

QDialogButtonBox* FormDialog::new_buttons(QDialogButtonBox::StandardButtons buttons) {
  auto* box = new QDialogButtonBox(buttons, this);
  connect(box, &QDialogButtonBox::accepted, this, &FormDialog::accept);
  connect(box, &QDialogButtonBox::rejected, this, [this] { done(Rejected); });
  return box;
}

QWidget* FormDialog::new_plan_banner(const QString& text, const QString& button_text) {
  auto* banner = new QFrame(this);
  banner->setObjectName("card");
  banner->setProperty("chosen", true);
  QLabel* label = new_label("", banner, text);
  QPushButton* button = new_button(button_text, banner);
  button->setAutoDefault(false);
  connect(button, &QPushButton::clicked, this, [this] {
    if (may_discard()) done(kEditOwn);
  });
  new_row({Stretched{.widget = label, .is_centred = true}, button}, banner);
  return banner;
}

void show_warning(QWidget& window, const QString& message) {
  QMessageBox box(QMessageBox::Warning, FormDialog::tr("Terrain Planner"), message, QMessageBox::Ok,
                  &frontmost(window));
  box.setTextFormat(Qt::PlainText);
  box.exec();
}

QWidget& frontmost(QWidget& window) {
  return QApplication::activeModalWidget() != nullptr ? *QApplication::activeModalWidget() : window;
}

}  // namespace terrain
