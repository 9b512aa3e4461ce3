#include "app/window/dialogs/event/pack_dialog.h"

#include <QDir>
#include <array>

#include "app/export/file_io.h"
#include "app/export/numbered_files.h"
#include "app/export/pdf.h"
#include "app/render/pages/event_overview.h"
#include "app/window/dialogs/export/preview_form.h"
#include "app/window/dialogs/export/print_preview.h"
#include "app/window/kit/unsaved_text.h"
#include "app/window/kit/wait_for.h"

namespace terrain {
namespace {

class PackDialog : public PreviewForm {
 public:
  PackDialog(Document document, const ExportOptions& options, QWidget& window)
      : PreviewForm(tr("The pack"),
                    {tr("The whole pack (PDF)"), tr("A picture of each table (PNG)"), tr("A plan of each table")}, 0,
                    options, window),
        document_(std::move(document)),
        date_(add_field("date", tr("&Date"),
                        new_name_field(document_.event.date, tr("Left empty, the day of printing"), this),
                        &QLineEdit::textChanged)) {
    add_notes(document_.event.notes, tr("The rounds, the scenarios, who sets up"));
    form->addRow(new_label("quiet", this,
                           tr("The pack has an overview with the totals, a packing list for each table’s box, and a "
                              "sheet for each table.")));
    has_changes = [this] { return worded_document() != document_; };
    recover_as("pack");
    refresh();
  }

  [[nodiscard]] Document worded_document() const {
    Document document = document_;
    document.event.date = date_->text().simplified().toStdString();
    document.event.notes = notes->toPlainText().trimmed().toStdString();
    return document;
  }

  /// A PDF is the pack, and any other format a file for each table.
  [[nodiscard]] Format format() const {
    return std::array{Format::Pdf, Format::Png, Format::Plan}.at(static_cast<std::size_t>(product->currentIndex()));
  }

  /// Pictures are for posting, so they neither show nor hold a table's notes.
  [[nodiscard]] ExportOptions options() const {
    return styled({.margins = format() == Format::Pdf ? Margins::Full : Margins::Caption});
  }

 private:
  void refresh() final {
    const bool is_pack = format() == Format::Pdf;
    show_preview([document = worded_document(), chosen = options(), is_pack](PagePreview::Content& content,
                                                                             const Progress& progress) {
      if (is_pack) {
        content.pages = pack_of(document, chosen, chosen.paper_size(), progress);
        check_page_count(content.pages.size());
        return;
      }
      for (const Table& table : document.tables)
        content.pages.push_back(picture_of(handed_out(*table.plan, document.event), chosen));
    });
    for (QWidget* field : std::array<QWidget*, 3>{paper_list, date_, notes}) field->setEnabled(is_pack);
    style_list->setEnabled(is_drawn(format()));
    print->setEnabled(is_pack && print->isEnabled());
  }

  Document document_;
  QLineEdit* date_;
};

QString write_pack(const Document& document, Format format, const ExportOptions& options, const QString& path,
                   const Progress& progress) {
  if (format == Format::Pdf) {
    check_writable(path);
    const Pages pages =
        pack_of(document, options, options.paper_size(), [&progress](double /*share*/) { progress.check(); });
    write_file(path, pdf_of(pages, options.paper, progress));
    return tr("Wrote %1.").arg(QDir::toNativeSeparators(path));
  }
  write_numbered_tables(document, path, [&](const Plan& table) {
    progress((table.table_number - 1.0) / static_cast<double>(document.tables.size()));
    ExportOptions own = options;
    own.ppi = everyday_ppi(table);
    return encoded(table, format, own);
  });
  return (tr("Wrote %1 and so on.").arg(QDir::toNativeSeparators(with_suffix(path, "1"))) + " " +
          leftovers_text(path, document.tables.size()))
      .trimmed();
}

}  // namespace

QString ask_and_make_pack(Session& session, Preferences& preferences, FileDialogs& files, QWidget& window) {
  UnsavedText::of(window).finish_fields();
  ExportChoices choices = preferences.export_choices();
  PackDialog dialog(session.document(), choices.options, window);
  const int answer = dialog.exec();
  if (answer == QDialog::Rejected) return {};
  const Document document = dialog.worded_document();
  const ExportOptions options = dialog.options();
  const Format format = dialog.format();
  choices.options.style = options.style;
  choices.options.paper = options.paper;
  session.change(tr("Changing the event"), [document](const Document&, const Progress&) { return Document(document); });
  if (answer == PackDialog::kPrint) {
    if (preview_and_print(
            {tr("Print the pack"), heading_of(document), options.paper, std::bind_front(pack_of, document, options)},
            files, window))
      preferences.set_export_choices(choices);
    return {};
  }
  const QString path = files.ask_for_path(tr("Export the pack"), ending_of(format), {},
                                          format == Format::Pdf ? 0 : document.tables.size());
  if (path.isEmpty()) return {};
  QString news;
  files.attempt([&] {
    const auto write = [&](const Progress& progress) { news = write_pack(document, format, options, path, progress); };
    if (wait_for(window, tr("Writing the pack"), write)) {
      preferences.set_export_choices(choices);
      preferences.set_folder_of(path);
      return;
    }
    news = format == Format::Pdf
               ? tr("The export was stopped, and nothing was written.")
               : tr("The export was stopped. Any older files that it had reached are replaced, and the rest are not.");
  });
  return news;
}

}  // namespace terrain
