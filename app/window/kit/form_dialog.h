#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVariantMap>
#include <functional>
#include <optional>

namespace terrain {

/// A dialog that players type into. It stays open while anything in it is wrong, and asks before Esc, its close box or
/// quitting throws away what they have typed. Its Cancel button does not ask.
class FormDialog : public QDialog {
  Q_OBJECT

 public:
  /// What `exec` returns for the button of `new_plan_banner`.
  static constexpr int kEditOwn = 3;

  FormDialog(const QString& title, QWidget* parent);

  /// Has what is typed here come back after a crash. `UnsavedText` needs an opener of this name, which gets `subject`.
  void recover_as(const QString& name, const QString& subject = {});
  /// A button that adds or removes fields, which recovery presses again.
  static QPushButton* new_field_tool(const QString& text, QWidget* parent, const std::function<void()>& perform,
                                     const char* role = "small");
  /// Shows the form until it is cancelled, or `take` returns true for what was accepted. So nothing that was typed is
  /// lost when its use is refused or called off. Returns the last result of `exec`.
  int ask_until(const std::function<bool()>& take);
  /// Asks, if there are changes.
  bool may_discard();

  void accept() override;
  void reject() override;

  QDialogButtonBox* new_buttons(QDialogButtonBox::StandardButtons buttons = QDialogButtonBox::Ok |
                                                                            QDialogButtonBox::Cancel);
  /// A line which says that what is shown came with the open plan, and a button that leads to the player's own.
  QWidget* new_plan_banner(const QString& text, const QString& button_text);

  /// Unless it is replaced, this compares the fields and the extra state with how they were when first shown.
  std::function<bool()> has_changes;
  /// For state that no field holds. Recovery restores it before it fills the fields.
  std::function<QVariant()> extra_state = [] { return QVariant(); };
  std::function<void(const QVariant&)> restore_extra_state = [](const QVariant&) {};
  /// Throws UserError for what must be put right before the dialog is accepted.
  std::function<void()> check = [] {};

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  [[nodiscard]] QVariantMap contents() const;
  void restore(const QVariantMap& saved);
  [[nodiscard]] QList<QAbstractButton*> field_buttons() const;

  std::optional<QVariantMap> first_contents_;
  /// Each is the place that the pressed button had among `field_buttons`.
  QVariantList presses_;
};

/// Asks about each of the window's open forms that has changes, and returns false if the player would keep editing one.
bool may_close_forms(QWidget& window);
/// Closes them without a question.
void close_forms(QWidget& window);

/// Asks whether to go ahead with what cannot be had without a loss. Enter and Esc both say no.
bool confirm_loss(QWidget& window, const QString& message, const QString& details, const QString& go_ahead);
/// Shows a message over the dialog that is in front, or else over the window.
void show_warning(QWidget& window, const QString& message);
/// The dialog that is in front, or else the window. What opens over it gives the keys back to it on closing.
QWidget& frontmost(QWidget& window);

}  // namespace terrain
