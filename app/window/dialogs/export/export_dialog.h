#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include "app/window/dialogs/export/export_preview.h"
#include "app/window/kit/form_dialog.h"
#include "core/play/actions.h"

namespace terrain {

/// Asks what to export and how, beside a preview. It shows only the choices that count for what is picked.
class ExportDialog : public FormDialog {
  Q_OBJECT

 public:
  /// What `exec` returns for "Print".
  static constexpr int kPrint = 2;

  ExportDialog(Plan plan, const ExportChoices& choices, QWidget* parent);

  [[nodiscard]] ExportChoices choices() const;
  [[nodiscard]] SetTitle words() const;

 private:
  void add_fields(const ExportChoices& choices);
  QComboBox* add_list(const char* name, const QString& label, const QStringList& items, int current);
  QSpinBox* add_number(const char* name, const QString& label, int highest, int current);
  void refresh();
  void show_outlook();

  Plan plan_;
  QFormLayout* form_;
  ExportPreview* preview_;
  QLabel* caption_;
  QComboBox* product_ = nullptr;
  QComboBox* style_ = nullptr;
  QComboBox* paper_ = nullptr;
  QComboBox* sight_ = nullptr;
  QSpinBox* ppi_ = nullptr;
  QSpinBox* boards_ = nullptr;
  QComboBox* margins_ = nullptr;
  QLineEdit* title_ = nullptr;
  QPlainTextEdit* notes_ = nullptr;
  QPushButton* export_ = nullptr;
  QPushButton* print_ = nullptr;
};

}  // namespace terrain
