#include "app/window/dialogs/export/preview_form.h"

#include <QGridLayout>

#include "app/export/pdf.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain {

PreviewForm::PreviewForm(const QString& title, const QStringList& products, int chosen, const ExportOptions& options,
                         QWidget& window)
    : FormDialog(title, &frontmost(window)) {
  product = add_list("product", tr("&What"), products, chosen);
  style_list =
      add_list("style", tr("&Style"), {tr("Colour"), tr("Line, for a mono printer"), tr("Pale ground, to save ink")},
               static_cast<int>(options.style));
  paper_list = add_list("paper", tr("&Paper"), {tr("A4"), tr("Letter"), tr("A3")},
                        static_cast<int>(std::ranges::find(kPapers, options.paper) - kPapers.begin()));
  QDialogButtonBox* buttons = new_buttons(QDialogButtonBox::Cancel);
  export_ = add_primary_button(*buttons, tr("Export…"));
  print = on_click(buttons->addButton(tr("P&rint…"), QDialogButtonBox::ActionRole), [this] { done(kPrint); });
  connect(preview_, &PagePreview::laid_out, this, [this] { export_->setEnabled(preview_->content().is_possible); });

  form->setHorizontalSpacing(ems(window, 0.9));
  form->setVerticalSpacing(ems(window, 0.7));
  auto* grid = new QGridLayout(this);
  grid->setHorizontalSpacing(ems(window, 1.2));
  grid->addLayout(new_column({form, Stretched{}, buttons}), 0, 0);
  grid->addWidget(preview_, 0, 1);
  grid->setColumnMinimumWidth(0, ems(window, 27));
  grid->setColumnStretch(1, 1);
  resize(QSize(ems(window, 72), window.height()).boundedTo(window.size() * 0.92));
  product->setFocus();
}

void PreviewForm::add_notes(const std::string& text, const QString& hint) {
  notes = add_field("notes", tr("&Notes"), new QPlainTextEdit(to_qt(text), this), &QPlainTextEdit::textChanged);
  notes->setPlaceholderText(hint);
  notes->setTabChangesFocus(true);
  notes->setMaximumHeight(ems(*parentWidget(), 12));
  // The buttons were made before some of the fields, but Tab comes to them last.
  for (int row = 1; row < form->rowCount(); ++row)
    setTabOrder(form->itemAt(row - 1, QFormLayout::FieldRole)->widget(),
                form->itemAt(row, QFormLayout::FieldRole)->widget());
}

ExportOptions PreviewForm::styled(ExportOptions options) const {
  options.style = static_cast<Style>(style_list->currentIndex());
  options.paper = kPapers.at(static_cast<std::size_t>(paper_list->currentIndex()));
  return options;
}

void PreviewForm::show_preview(PagePreview::LayOut lay_out) {
  const std::size_t length = character_count(notes->toPlainText().toStdString());
  const bool notes_fit = length <= limits::kNotesLength;
  for (QPushButton* button : {export_, print}) button->setEnabled(notes_fit);
  if (notes_fit) {
    preview_->show_content(std::move(lay_out));
  } else {
    preview_->refuse(tr("The notes have %1 characters, and the limit is %2.").arg(length).arg(limits::kNotesLength));
  }
}

Page PreviewForm::picture_of(const Plan& plan, const ExportOptions& options) {
  const MapSheet map = options.map_of(plan);
  return map_page(map, to_qt(map.extent()).size());
}

}  // namespace terrain
