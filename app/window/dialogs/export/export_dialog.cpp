#include "app/window/dialogs/export/export_dialog.h"

#include "app/export/pdf.h"
#include "app/window/dialogs/export/preview_form.h"
#include "core/base/limits.h"

namespace terrain {
namespace {

class ExportDialog : public PreviewForm {
 public:
  ExportDialog(Plan plan, const ExportChoices& choices, QWidget& window)
      : PreviewForm(
            tr("Export"),
            {tr("Picture (PNG)"), tr("Set-up sheet (PDF)"), tr("Drawing (SVG)"), tr("True scale, on many pages (PDF)"),
             tr("Tabletop Simulator board (PNG)"), tr("Spreadsheet (CSV)")},
            static_cast<int>(choices.product), choices.options, window),
        plan_(std::move(plan)) {
    constexpr int kHighestPpi = 1200;
    const ExportOptions& options = choices.options;
    margins_ = add_list("margins", tr("&Around it"),
                        {tr("A slim caption, to post"), tr("A slim caption, and no labels"),
                         tr("Scores, scale and notes"), tr("Nothing, and no lettering")},
                        static_cast<int>(options.margins));
    sight_ = add_list("sight", tr("Si&ght"),
                      {tr("Not shown"), tr("How exposed each spot is"), tr("The longest clear lanes"), tr("Both")},
                      (options.with_exposure ? 1 : 0) + (options.with_lanes ? 2 : 0));
    boards_ = add_field("boards", tr("&Boards"), new_number(1, limits::kPdfPages, choices.boards, this),
                        &QSpinBox::valueChanged);
    ppi_ =
        add_field("ppi", tr("&Detail"), new_number(1, kHighestPpi, qRound(options.ppi), this), &QSpinBox::valueChanged);
    ppi_->setSuffix(tr(" pixels an inch"));
    title_ = add_field("title", tr("&Title"), new_name_field(plan_.title, to_qt(plan_.info().name), this),
                       &QLineEdit::textChanged);
    add_notes(plan_.notes, tr("The scenario, the players, house rules"));
    recover_as("export");
    has_changes = [this, first = words()] { return words().title != first.title || words().notes != first.notes; };
    refresh();
  }

  [[nodiscard]] ExportChoices choices() const {
    return {static_cast<Product>(product->currentIndex()),
            styled({.ppi = static_cast<double>(ppi_->value()),
                    .margins = static_cast<Margins>(margins_->currentIndex()),
                    .with_exposure = sight_->currentIndex() % 2 == 1,
                    .with_lanes = sight_->currentIndex() >= 2}),
            boards_->value()};
  }

  [[nodiscard]] SetTitle words() const { return {title_->text().toStdString(), notes->toPlainText().toStdString()}; }

 private:
  void refresh() final {
    const ExportChoices now = choices();
    form->setRowVisible(style_list, is_drawn(now.format()));
    form->setRowVisible(paper_list, now.format() == Format::Pdf);
    form->setRowVisible(boards_, now.product == Product::Sheet);
    form->setRowVisible(ppi_, now.is_picture());
    form->setRowVisible(margins_, now.is_picture());
    form->setRowVisible(sight_, now.is_picture() || now.product == Product::Sheet);
    form->setRowVisible(title_, now.is_lettered());
    form->setRowVisible(notes,
                        now.product == Product::Sheet || (now.is_picture() && now.options.margins == Margins::Full));
    print->setVisible(now.product == Product::Sheet);
    show_preview([plan = plan_, titled = words(), now](PagePreview::Content& content, const Progress& /*progress*/) {
      lay_out(apply_action(plan, titled), now, content);
    });
  }

  static void lay_out(const Plan& plan, const ExportChoices& choices, PagePreview::Content& content) {
    const ExportOptions options = choices.options_for(plan);
    if (choices.format() == Format::Csv) {
      content.text = QString::fromUtf8(encoded(plan, Format::Csv, {})).remove('\r');
    } else if (choices.format() == Format::Pdf) {
      content.pages = pages_of(plan, options, options.paper_size());
      check_page_count(content.pages.size());
      if (choices.product == Product::Sheet && choices.boards > 1)
        content.caption =
            tr("This board, then %1 more from the seeds that follow, each balanced").arg(choices.boards - 1);
    } else {
      content.pages = {picture_of(plan, options)};
      const QSize size = picture_size(plan, options);
      content.caption =
          tr("%1 × %2 pixels. It holds the plan too, so File ▸ Open reads it.").arg(size.width()).arg(size.height());
    }
  }

  Plan plan_;
  QComboBox* margins_ = nullptr;
  QComboBox* sight_ = nullptr;
  QSpinBox* boards_ = nullptr;
  QSpinBox* ppi_ = nullptr;
  QLineEdit* title_ = nullptr;
};

}  // namespace

std::optional<ExportOrder> ask_for_export(const Plan& plan, const ExportChoices& choices, QWidget& window) {
  ExportDialog dialog(plan, choices, window);
  const int answer = dialog.exec();
  if (answer == QDialog::Rejected) return std::nullopt;
  return ExportOrder{dialog.choices(), dialog.words(), answer == ExportDialog::kPrint};
}

}  // namespace terrain
