#include "app/window/dialogs/export/export_dialog.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include "app/render/paint/paths.h"
#include "app/window/kit/theme.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain {
namespace {

constexpr int kHighestPpi = 1200;

template <typename List, typename Item>
int index_in(const List& list, const Item& item) {
  return static_cast<int>(std::ranges::find(list, item) - list.begin());
}

}  // namespace

ExportDialog::ExportDialog(Plan plan, const ExportChoices& choices, QWidget* parent)
    : FormDialog(tr("Export"), parent),
      plan_(std::move(plan)),
      form_(new QFormLayout),
      preview_(new ExportPreview(this)),
      caption_(new_label("quiet", this)) {
  add_fields(choices);
  recover_as("export");
  has_changes = [this, first = words()] { return words().title != first.title || words().notes != first.notes; };
  QDialogButtonBox* buttons = new_buttons(QDialogButtonBox::Cancel);
  export_ = new_button(tr("Export…"), this, "primary");
  buttons->addButton(export_, QDialogButtonBox::AcceptRole);
  export_->setDefault(true);
  print_ = buttons->addButton(tr("P&rint…"), QDialogButtonBox::ActionRole);

  connect(print_, &QPushButton::clicked, this, [this] { done(kPrint); });
  connect(preview_, &ExportPreview::drawn, this, &ExportDialog::show_outlook);

  caption_->setObjectName("caption");
  caption_->setAlignment(Qt::AlignCenter);
  preview_->setMinimumSize(ems(*parent, 24), ems(*parent, 24));
  auto* grid = new QGridLayout(this);
  grid->setHorizontalSpacing(ems(*parent, 1.2));
  form_->setHorizontalSpacing(ems(*parent, 0.9));
  form_->setVerticalSpacing(ems(*parent, 0.7));
  auto* fields = new QVBoxLayout;
  fields->addLayout(form_);
  fields->addStretch(1);
  grid->addLayout(fields, 0, 0);
  grid->addWidget(buttons, 1, 0);
  grid->addWidget(preview_, 0, 1);
  grid->addWidget(caption_, 1, 1);
  grid->setColumnMinimumWidth(0, ems(*parent, 27));
  grid->setColumnStretch(1, 1);
  grid->setRowStretch(0, 1);
  resize(QSize(ems(*parent, 72), parent->height()).boundedTo(parent->size() * 0.92));
  product_->setFocus();
  refresh();
}

QComboBox* ExportDialog::add_list(const char* name, const QString& label, const QStringList& items, int current) {
  auto* list = new QComboBox(this);
  list->setObjectName(name);
  list->addItems(items);
  list->setCurrentIndex(current);
  form_->addRow(label, list);
  connect(list, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
  return list;
}

QSpinBox* ExportDialog::add_number(const char* name, const QString& label, int highest, int current) {
  auto* number = new QSpinBox(this);
  number->setObjectName(name);
  number->setRange(1, highest);
  number->setValue(current);
  form_->addRow(label, number);
  connect(number, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
  return number;
}

void ExportDialog::add_fields(const ExportChoices& choices) {
  const ExportOptions& options = choices.options;
  product_ =
      add_list("product", tr("&What"),
               {tr("Picture (PNG)"), tr("Set-up sheet (PDF)"), tr("Drawing (SVG)"),
                tr("True scale, on many pages (PDF)"), tr("Tabletop Simulator board (PNG)"), tr("Spreadsheet (CSV)")},
               static_cast<int>(choices.product));
  margins_ = add_list("margins", tr("&Around it"),
                      {tr("A slim caption, to post"), tr("A slim caption, and no labels"),
                       tr("Scores, scale and notes"), tr("Nothing, and no lettering")},
                      static_cast<int>(options.margins));
  style_ = add_list("style", tr("&Style"), style_names(), static_cast<int>(options.style));
  paper_ = add_list("paper", tr("&Paper"), paper_names(), index_in(kPapers, options.paper));
  sight_ = add_list("sight", tr("Si&ght"),
                    {tr("Not shown"), tr("How exposed each spot is"), tr("The longest clear lanes"), tr("Both")},
                    (options.with_exposure ? 1 : 0) + (options.with_lanes ? 2 : 0));
  boards_ = add_number("boards", tr("&Boards"), limits::kPdfPages, choices.boards);
  ppi_ = add_number("ppi", tr("&Detail"), kHighestPpi, qRound(options.ppi));
  ppi_->setSuffix(tr(" pixels an inch"));

  title_ = new QLineEdit(to_qt(plan_.title), this);
  title_->setObjectName("title");
  title_->setMaxLength(static_cast<int>(limits::kNameLength));
  title_->setPlaceholderText(to_qt(plan_.info().name));
  form_->addRow(tr("&Title"), title_);
  connect(title_, &QLineEdit::textChanged, this, &ExportDialog::refresh);
  notes_ = new QPlainTextEdit(this);
  notes_->setObjectName("notes");
  notes_->setPlainText(to_qt(plan_.notes));
  notes_->setPlaceholderText(tr("The scenario, the players, house rules"));
  notes_->setTabChangesFocus(true);
  notes_->setMaximumHeight(ems(*parentWidget(), 12));
  form_->addRow(tr("&Notes"), notes_);
  connect(notes_, &QPlainTextEdit::textChanged, this, &ExportDialog::refresh);
}

ExportChoices ExportDialog::choices() const {
  return {static_cast<Product>(product_->currentIndex()),
          {.ppi = static_cast<double>(ppi_->value()),
           .paper = kPapers.at(static_cast<std::size_t>(paper_->currentIndex())),
           .margins = static_cast<Margins>(margins_->currentIndex()),
           .style = static_cast<Style>(style_->currentIndex()),
           .with_exposure = sight_->currentIndex() % 2 == 1,
           .with_lanes = sight_->currentIndex() >= 2},
          boards_->value()};
}

SetTitle ExportDialog::words() const { return {title_->text().toStdString(), notes_->toPlainText().toStdString()}; }

void ExportDialog::refresh() {
  const ExportChoices now = choices();
  form_->setRowVisible(style_, is_drawn(now.format()));
  form_->setRowVisible(paper_, now.format() == Format::Pdf);
  form_->setRowVisible(boards_, now.product == Product::Sheet);
  form_->setRowVisible(ppi_, now.is_picture());
  form_->setRowVisible(margins_, now.is_picture());
  form_->setRowVisible(sight_, now.is_picture() || now.product == Product::Sheet);
  form_->setRowVisible(title_, now.is_lettered());
  form_->setRowVisible(notes_,
                       now.product == Product::Sheet || (now.is_picture() && now.options.margins == Margins::Full));
  print_->setVisible(now.product == Product::Sheet);
  if (character_count(words().notes) <= limits::kNotesLength) preview_->show_export(apply_action(plan_, words()), now);
  show_outlook();
}

void ExportDialog::show_outlook() {
  const std::size_t length = character_count(words().notes);
  const bool notes_fit = length <= limits::kNotesLength;
  caption_->setText(
      notes_fit ? preview_->result().caption
                : tr("The notes have %1 characters, and the limit is %2.").arg(length).arg(limits::kNotesLength));
  export_->setEnabled(notes_fit && (preview_->result().is_possible || !preview_->is_up_to_date()));
  print_->setEnabled(notes_fit);
}

}  // namespace terrain
