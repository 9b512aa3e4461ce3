#include "app/window/dialogs/event/pack_dialog.h"

#include <QDir>
#include <QFormLayout>
#include <QGridLayout>
#include <algorithm>
#include <array>
#include <utility>

#include "app/export/file_io.h"
#include "app/export/numbered_files.h"
#include "app/export/pdf.h"
#include "app/render/pages/event_overview.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "app/window/kit/unsaved_text.h"
#include "app/window/kit/wait_for.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain {
namespace {

constexpr std::array kPackFormats{Format::Pdf, Format::Png, Format::Plan};

QString write_pack(const Document& document, Format format, const ExportOptions& options, const QString& path,
                   const Progress& watcher) {
  if (format == Format::Pdf) {
    check_writable(path);
    PdfPack pack(options);
    pack.add(document, watcher);
    write_file(path, pack.finish());
    return QObject::tr("Wrote %1.").arg(QDir::toNativeSeparators(path));
  }
  write_numbered_tables(document, path, [&](const Plan& table) {
    watcher((table.table_number - 1.0) / static_cast<double>(document.tables.size()));
    ExportOptions own = options;
    own.ppi = everyday_ppi(table);
    return encoded(table, format, own);
  });
  return (QObject::tr("Wrote %1 and so on.").arg(QDir::toNativeSeparators(with_suffix(path, "1"))) + " " +
          leftovers_text(path, document.tables.size()))
      .trimmed();
}

}  // namespace

PackDialog::PackDialog(Document document, const ExportOptions& options, QWidget& window)
    : FormDialog(tr("The pack"), &frontmost(window)),
      document_(std::move(document)),
      options_{.paper = options.paper, .style = options.style},
      preview_(new ExportPreview(this)),
      caption_(new_label("quiet", this)),
      date_(new QLineEdit(to_qt(document_.event.date), this)),
      notes_(new QPlainTextEdit(to_qt(document_.event.notes), this)),
      product_(new_list(
          "product", {tr("The whole pack (PDF)"), tr("A picture of each table (PNG)"), tr("A plan of each table")}, 0)),
      style_(new_list("style", style_names(), static_cast<int>(options.style))),
      paper_(new_list("paper", paper_names(),
                      static_cast<int>(std::ranges::find(kPapers, options.paper) - kPapers.begin()))),
      export_(new_button(tr("Export…"), this, "primary")) {
  date_->setObjectName("date");
  date_->setMaxLength(static_cast<int>(limits::kNameLength));
  date_->setPlaceholderText(tr("Left empty, the day of printing"));
  notes_->setObjectName("notes");
  notes_->setPlaceholderText(tr("The rounds, the scenarios, who sets up"));
  notes_->setTabChangesFocus(true);
  notes_->setMaximumHeight(ems(window, 12));
  caption_->setObjectName("caption");
  caption_->setAlignment(Qt::AlignCenter);
  preview_->setMinimumSize(ems(window, 24), ems(window, 24));
  has_changes = [this] { return worded_document() != document_; };
  recover_as("pack");
  QDialogButtonBox* buttons = new_buttons(QDialogButtonBox::Cancel);
  buttons->addButton(export_, QDialogButtonBox::AcceptRole);
  export_->setDefault(true);
  print_ = buttons->addButton(tr("P&rint…"), QDialogButtonBox::ActionRole);

  auto* form = new QFormLayout;
  form->setSpacing(ems(window, 0.7));
  form->addRow(tr("&What"), product_);
  form->addRow(tr("&Style"), style_);
  form->addRow(tr("&Paper"), paper_);
  form->addRow(tr("&Date"), date_);
  form->addRow(tr("&Notes"), notes_);
  form->addRow(new_label("quiet", this,
                         tr("The pack has an overview with the totals, a packing list for each table’s box, and a "
                            "sheet for each table.")));
  auto* grid = new QGridLayout(this);
  grid->setHorizontalSpacing(ems(window, 1.2));
  grid->addLayout(new_column({form, Stretched{}}), 0, 0);
  grid->addWidget(buttons, 1, 0);
  grid->addWidget(preview_, 0, 1);
  grid->addLayout(new_pager(), 1, 1);
  grid->setColumnMinimumWidth(0, ems(window, 27));
  grid->setColumnStretch(1, 1);
  grid->setRowStretch(0, 1);
  connect(print_, &QPushButton::clicked, this, [this] { done(kPrint); });
  connect(preview_, &ExportPreview::drawn, this, &PackDialog::show_outlook);
  connect(date_, &QLineEdit::textChanged, this, &PackDialog::refresh);
  connect(notes_, &QPlainTextEdit::textChanged, this, &PackDialog::refresh);
  resize(QSize(ems(window, 72), window.height()).boundedTo(window.size() * 0.92));
  product_->setFocus();
  refresh();
}

QComboBox* PackDialog::new_list(const char* name, const QStringList& items, int current) {
  auto* list = new QComboBox(this);
  list->setObjectName(name);
  list->addItems(items);
  list->setCurrentIndex(current);
  connect(list, &QComboBox::currentIndexChanged, this, &PackDialog::refresh);
  return list;
}

QLayout* PackDialog::new_pager() {
  const auto new_turner = [this](const QString& text, int by, Qt::Key key) {
    QPushButton* button = new_button(text, this);
    button->setAutoDefault(false);
    button->setShortcut(key);
    connect(button, &QPushButton::clicked, this, [this, by] {
      page_ += by;
      refresh();
    });
    return button;
  };
  back_ = new_turner(tr("‹ Back"), -1, Qt::Key_PageUp);
  on_ = new_turner(tr("Next ›"), 1, Qt::Key_PageDown);
  return new_row({back_, Stretched{.widget = caption_, .is_centred = true}, on_});
}

Document PackDialog::worded_document() const {
  Document document = document_;
  document.event.date = date_->text().simplified().toStdString();
  document.event.notes = notes_->toPlainText().trimmed().toStdString();
  return document;
}

ExportOptions PackDialog::options() const {
  ExportOptions options = options_;
  options.style = static_cast<Style>(style_->currentIndex());
  options.paper = kPapers.at(static_cast<std::size_t>(paper_->currentIndex()));
  return options;
}

Format PackDialog::format() const { return kPackFormats.at(static_cast<std::size_t>(product_->currentIndex())); }

void PackDialog::refresh() {
  const bool is_pack = format() == Format::Pdf;
  for (QWidget* field : std::array<QWidget*, 4>{paper_, date_, notes_, print_}) field->setEnabled(is_pack);
  style_->setEnabled(is_drawn(format()));
  if (is_pack) {
    preview_->show_pack(worded_document(), options(), page_);
  } else {
    page_ = std::min(page_, static_cast<int>(document_.tables.size()) - 1);
    preview_->show_export(handed_out(document_.table(static_cast<std::size_t>(page_)), document_.event),
                          {Product::Picture, options(), 1});
  }
  show_outlook();
}

void PackDialog::show_outlook() {
  const ExportPreview::Result& shown = preview_->result();
  const bool is_pack = format() == Format::Pdf;
  const int pages = is_pack ? shown.pages : static_cast<int>(document_.tables.size());
  const std::size_t length = character_count(worded_document().event.notes);
  const bool notes_fit = length <= limits::kNotesLength;
  if (preview_->is_up_to_date()) page_ = std::min(page_, pages - 1);
  caption_->setText((is_pack ? tr("Page %1 of %2") : tr("File %1 of %2")).arg(page_ + 1).arg(pages));
  if (shown.image.isNull()) caption_->setText(tr("Drawing the pages"));
  if (!shown.is_possible) caption_->setText(shown.caption);
  if (!notes_fit)
    caption_->setText(tr("The notes have %1 characters, and the limit is %2.").arg(length).arg(limits::kNotesLength));
  back_->setEnabled(page_ > 0);
  on_->setEnabled(page_ + 1 < pages);
  export_->setEnabled(notes_fit && (shown.is_possible || !preview_->is_up_to_date()));
  print_->setEnabled(notes_fit && is_pack);
}

QString ask_and_make_pack(Session& session, Preferences& preferences, FileDialogs& files, ExportCommands& exports,
                          QWidget& window) {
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
  session.change(QObject::tr("Changing the event"), [document](const Document&, const Progress&) { return document; });
  if (answer == PackDialog::kPrint) {
    if (exports.preview_and_print(QObject::tr("Print the pack"), heading_of(document), options.paper,
                                  [&](QSizeF paper) { return pack_of(document, options, paper); }))
      preferences.set_export_choices(choices);
    return {};
  }
  const QString path = files.ask_for_path(QObject::tr("Export the pack"), ending_of(format), {},
                                          format == Format::Pdf ? 0 : document.tables.size());
  if (path.isEmpty()) return {};
  QString news;
  files.attempt([&] {
    const auto write = [&](const Progress& watcher) { news = write_pack(document, format, options, path, watcher); };
    if (wait_for(window, QObject::tr("Writing the pack"), write)) {
      preferences.set_export_choices(choices);
      preferences.set_folder_of(path);
      return;
    }
    news = format == Format::Pdf
               ? QObject::tr("The export was stopped, and nothing was written.")
               : QObject::tr(
                     "The export was stopped. Any older files that it had reached are replaced, and the rest are not.");
  });
  return news;
}

}  // namespace terrain
