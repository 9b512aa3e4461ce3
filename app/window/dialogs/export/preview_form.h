#pragma once

#include <QFormLayout>
#include <QPlainTextEdit>

#include "app/window/dialogs/export/page_preview.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/state/export_choices.h"

namespace terrain {

/// Asks what to export or print and how, beside a preview.
class PreviewForm : public FormDialog {
  Q_OBJECT

 public:
  /// What `exec` returns for "Print".
  static constexpr int kPrint = 2;

 protected:
  /// It starts with the lists of products, styles and papers.
  PreviewForm(const QString& title, const QStringList& products, int chosen, const ExportOptions& options,
              QWidget& window);

  /// Is called whenever a field changes.
  virtual void refresh() = 0;

  template <typename Field, typename Signal>
  Field* add_field(const char* name, const QString& label, Field* field, Signal changed) {
    form->addRow(label, with_name(field, name));
    connect(field, changed, this, &PreviewForm::refresh);
    return field;
  }
  QComboBox* add_list(const char* name, const QString& label, const QStringList& items, int current) {
    return add_field(name, label, new_list(items, current, this), &QComboBox::currentIndexChanged);
  }
  /// The notes are the last field.
  void add_notes(const std::string& text, const QString& hint);
  /// The options with the style and the paper that are chosen.
  [[nodiscard]] ExportOptions styled(ExportOptions options) const;
  /// Previews what this lays out, unless the notes are too long.
  void show_preview(PagePreview::LayOut lay_out);
  /// The picture that the plan would be exported as.
  static Page picture_of(const Plan& plan, const ExportOptions& options);

  QFormLayout* form = new QFormLayout;
  QComboBox* product = nullptr;
  QComboBox* style_list = nullptr;
  QComboBox* paper_list = nullptr;
  QPlainTextEdit* notes = nullptr;
  QPushButton* print = nullptr;

 private:
  PagePreview* preview_ = new PagePreview(this);
  QPushButton* export_ = nullptr;
};

}  // namespace terrain
