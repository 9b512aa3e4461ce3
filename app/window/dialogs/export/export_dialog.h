#pragma once

#include <QSpinBox>

#include "app/window/dialogs/export/preview_form.h"
#include "core/play/actions.h"

namespace terrain {

/// Asks what to export of a plan. It shows only the choices that count for what is picked.
class ExportDialog : public PreviewForm {
  Q_OBJECT

 public:
  ExportDialog(Plan plan, const ExportChoices& choices, QWidget& window);

  [[nodiscard]] ExportChoices choices() const;
  [[nodiscard]] SetTitle words() const;

 private:
  QSpinBox* add_number(const char* name, const QString& label, int highest, int current);
  void refresh() final;
  static void lay_out(const Plan& plan, const ExportChoices& choices, PagePreview::Content& content);

  Plan plan_;
  QComboBox* margins_ = nullptr;
  QComboBox* sight_ = nullptr;
  QSpinBox* boards_ = nullptr;
  QSpinBox* ppi_ = nullptr;
  QLineEdit* title_ = nullptr;
};

}  // namespace terrain
