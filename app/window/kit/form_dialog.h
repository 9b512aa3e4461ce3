#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <functional>

namespace terrain {

/// A dialog that players type into. It stays open while anything in it is wrong, and asks before Esc or its close box
/// throws away what they have typed. Its Cancel button does not ask.
class FormDialog : public QDialog {
  Q_OBJECT

 public:
  /// What `exec` returns for the button of `new_plan_banner`.
  static constexpr int kEditOwn = 3;

  FormDialog(const QString& title, QWidget* parent);

  void accept() override;
  void reject() override;

  QDialogButtonBox* new_buttons(QDialogButtonBox::StandardButtons buttons = QDialogButtonBox::Ok |
                                                                            QDialogButtonBox::Cancel);
  /// A line which says that what is shown came with the open plan, and a button that leads to the player's own.
  QWidget* new_plan_banner(const QString& text, const QString& button_text);

  std::function<bool()> has_changes = [] { return false; };
  /// Throws UserError for what must be put right before the dialog is accepted.
  std::function<void()> check = [] {};

 private:
  bool may_discard();
};

/// Shows a message over the dialog that is in front, or else over the window.
void show_warning(QWidget& window, const QString& message);
/// The dialog that is in front, or else the window. What opens over it gives the keys back to it on closing.
QWidget& frontmost(QWidget& window);

}  // namespace terrain
