#include "app/window/dialogs/event/event_dialog.h"

#include <QMessageBox>
#include <QScrollArea>
#include <QShortcut>

#include "app/render/map/map_margins.h"
#include "app/render/pages/event_overview.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "app/window/kit/unsaved_text.h"
#include "core/analysis/packing_list.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/event/event.h"

namespace terrain {
namespace {

/// With more than three columns, the verdict and the coverage need a line each.
bool has_narrow_columns(const Document& document) {
  constexpr std::size_t kMostInThreeColumns = 6;
  return document.tables.size() > kMostInThreeColumns;
}

QString check_caption(const std::optional<EventReports::Report>& report) {
  if (!report) return EventDialog::tr("Checking");
  const auto count = static_cast<std::size_t>(report->findings.size());
  return count == 0 ? EventDialog::tr("✓ Passes the table check")
                    : EventDialog::tr("! Table check: %1").arg(to_qt(counted(count, "finding")));
}

QLineEdit* new_name_field(const char* id, const QString& hint, QWidget* parent) {
  auto* field = new QLineEdit(parent);
  field->setObjectName(id);
  field->setAccessibleName(hint);
  field->setPlaceholderText(hint);
  field->setMaxLength(static_cast<int>(limits::kNameLength));
  return field;
}

}  // namespace

EventDialog::EventDialog(Session& session, const FileCommands& files, const EventTools& tools, QWidget& window)
    : QDialog(&window),
      session_(session),
      gallery_(new Gallery(this)),
      name_(new_name_field("name", tr("The event’s name"), this)),
      particulars_(new_label("quiet", this)),
      number_(new_label("heading", this)),
      table_name_(new_name_field("table-name", tr("A name for this table"), this)),
      size_(new_button("", this)),
      standing_(new_label("strong", this)),
      findings_(new_label("", this)),
      shortfalls_(new_label("", this)),
      news_(new_label("quiet", this)) {
  particulars_->setObjectName("particulars");
  findings_->setObjectName("findings");
  shortfalls_->setObjectName("shortfalls");
  news_->setObjectName("news");
  gallery_->setAccessibleName(tr("Tables"));
  const auto make_pack = [this, tools] { news_->setText(tools.make_pack()); };
  QLayout* foot = new_row({new_command(tr("&Add a table"), [this] { add_table(); }),
                           new_command(tr("&Deal them again…"), [this] { deal_again(); }),
                           Stretched{.widget = news_, .is_centred = true},
                           new_command(tr("&Print or export the pack…"), make_pack, "primary")});
  auto* column = new QVBoxLayout(this);
  column->addLayout(new_heading(tools, *files.save_document));
  column->addLayout(new_row({Stretched{gallery_}, new_side(tools)}), 1);
  add_parts(*column, {shortfalls_, foot});
  for (const QKeySequence& keys : {QKeySequence(QKeySequence::Print), QKeySequence(Qt::CTRL | Qt::Key_E)})
    connect(new QShortcut(keys, this), &QShortcut::activated, this, make_pack);
  connect(new QShortcut(QKeySequence::Delete, gallery_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
          this, &EventDialog::remove);
  addAction(files.quit);
  UnsavedText::of(window).watch_field(*name_, "event-name");
  UnsavedText::of(window).watch_field(*table_name_, "table-name");

  connect(gallery_, &QListWidget::currentRowChanged, this, [this](int row) {
    if (row >= 0) session_.turn_to_table(static_cast<std::size_t>(row));
  });
  connect(gallery_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
  for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
    connect(new QShortcut(key, gallery_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
            &QDialog::accept);
  connect(&session, &Session::changed, this, &EventDialog::refresh);
  connect(&reports_, &EventReports::changed, this, &EventDialog::show_reports);
  connect(&files.dialogs, &FileDialogs::done, news_, &QLabel::setText);
}

QPushButton* EventDialog::new_command(const QString& text, const std::function<void()>& perform, const char* role) {
  QPushButton* button = new_button(text, this, role);
  button->setAutoDefault(false);
  connect(button, &QPushButton::clicked, this, [this, perform] {
    // Taking the focus from a name that is being typed puts it in the event.
    gallery_->setFocus();
    perform();
  });
  return button;
}

QPushButton* EventDialog::new_command(QAction& action, const QString& text) {
  QPushButton* button = new_command(text, [&action] { action.trigger(); });
  button->setEnabled(action.isEnabled());
  button->setToolTip(action.shortcut().toString(QKeySequence::NativeText));
  connect(&action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
  for (const QKeySequence& keys : action.shortcuts())
    connect(new QShortcut(keys, this), &QShortcut::activated, button, &QPushButton::click);
  return button;
}

QLayout* EventDialog::new_heading(const EventTools& tools, QAction& save) {
  connect(name_, &QLineEdit::editingFinished, this, [this] {
    const std::string name = name_->text().simplified().toStdString();
    name_->setModified(false);
    if (!session_.document().is_event || name == session_.document().event.name) return;
    session_.change(tr("Naming the event"), [name](Document document, const Progress&) {
      document.event.name = name;
      return document;
    });
  });
  return new_column(
      {new_row({Stretched{name_}, new_command(tools.undo, tr("Undo")), new_command(tools.redo, tr("Redo")),
                new_command(save, tr("&Save"))}),
       new_row({Stretched{.widget = particulars_, .is_centred = true},
                new_command(tools.collection, tr("&Collection…")), new_command(tools.rules, tr("&House rules…"))})});
}

QWidget* EventDialog::new_side(const EventTools& tools) {
  connect(table_name_, &QLineEdit::editingFinished, this, [this] {
    table_name_->setModified(false);
    if (session_.document().is_event)
      session_.perform(SetTitle{table_name_->text().simplified().toStdString(), session_.plan().notes},
                       Motion::Instant);
  });
  size_->setObjectName("size");
  size_->setAutoDefault(false);
  fill_on_opening(*size_, tools.fill_sizes);
  findings_->setAlignment(Qt::AlignTop);
  auto* scroller = new QScrollArea(this);
  scroller->setWidget(findings_);
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setFocusPolicy(Qt::NoFocus);
  auto* side = new QWidget(this);
  side->setFixedWidth(ems(*parentWidget(), 21));
  new_column(
      {new_row({Stretched{number_}, size_}), table_name_, standing_, Stretched{scroller},
       new_command(
           tr("&Open and edit"), [this] { accept(); }, "strong"),
       new_row({new_command(tr("&Reroll"), [this] { reroll(); }), new_command(tr("Re&move"), [this] { remove(); })})},
      side)
      ->setContentsMargins(ems(*parentWidget(), 0.5), 0, 0, 0);
  return side;
}

void EventDialog::showEvent(QShowEvent* event) {
  QDialog::showEvent(event);
  refresh();
  gallery_->setFocus();
}

void EventDialog::refresh() {
  const Document& document = session_.document();
  if (!isVisible()) return;
  if (!document.is_event) {
    reject();
    return;
  }
  const Plan& plan = session_.plan();
  setWindowTitle(tr("%1[*] – all tables").arg(heading_of(document).replace("[*]", "[*][*]")));
  setWindowModified(session_.has_unsaved_edits());
  name_->setText(to_qt(document.event.name));
  particulars_->setText(particulars_of(document) + (document.event.collection() ? "" : tr("  ·  no collection")));
  number_->setText(tr("Table %1").arg(plan.table_number));
  table_name_->setText(to_qt(plan.title));
  size_->setText(to_qt(plan.table_text()) + " ▾");
  size_->setAccessibleName(tr("Table size: %1").arg(to_qt(plan.table_text())));
  standing_->setText(standing_of(plan));
  news_->clear();
  reports_.follow(document);
  const QSignalBlocker quiet(gallery_);
  gallery_->keep_first(static_cast<int>(document.tables.size()));
  gallery_->fit(static_cast<int>(document.tables.size()), has_narrow_columns(document) ? 4 : 3);
  show_reports();
  gallery_->setCurrentRow(static_cast<int>(session_.document().open));
}

void EventDialog::show_reports() {
  if (!isVisible()) return;
  const Document& document = session_.document();
  for (std::size_t index = 0; index < document.tables.size(); ++index) {
    const Table& table = document.tables[index];
    const QString name = table_name_of(*table.plan);
    const std::optional<EventReports::Report> report = reports_.report(index);
    QString standing = report ? report->standing : "";
    standing.replace("  ·  ", has_narrow_columns(document) ? QString(QChar::LineSeparator) : " · ");
    gallery_->show_board(static_cast<int>(index), table.plan->board,
                         {table.is_edited ? tr("%1 (edited)").arg(name) : name, standing, check_caption(report)});
  }
  const Plan& table = document.plan();
  const std::optional<EventReports::Report> report = reports_.report(document.open);
  QStringList lines{check_caption(report)};
  if (report) lines << report->findings;
  lines << "" << tr("In its box:");
  for (const std::string& item : packing_list_of(table.board, table.rules())) lines << to_qt(item);
  findings_->setText(lines.join('\n'));
  shortfalls_->setText(reports_.shortfalls().join(' '));
  shortfalls_->setVisible(!reports_.shortfalls().isEmpty());
}

void EventDialog::add_table() {
  session_.change(tr("Making the table"), [seed = session_.next_seed()](Document document, const Progress& progress) {
    document.open = document.tables.size();
    return with_more_tables(std::move(document), 1, seed, progress);
  });
}

void EventDialog::deal_tables(const std::vector<std::size_t>& places) {
  session_.change(places.size() == 1 ? tr("Making the table") : tr("Making the tables"),
                  [places, seed = session_.next_seed()](Document document, const Progress& progress) {
                    return dealt_again(std::move(document), places, seed, progress);
                  });
}

bool EventDialog::may_lose_edits(const QString& question, const QString& answer) {
  const Document& document = session_.document();
  return !document.tables.at(document.open).is_edited ||
         confirm_loss(*this, question.arg(document.open + 1), "", answer);
}

void EventDialog::reroll() {
  if (may_lose_edits(tr("Rerolling table %1 will lose your edits to it."), tr("&Reroll it")))
    deal_tables({session_.document().open});
}

void EventDialog::remove() {
  if (!may_lose_edits(tr("Removing table %1 will lose your edits to it."), tr("Re&move it"))) return;
  session_.change(tr("Removing the table"),
                  [](const Document& document, const Progress&) { return without_table(document, document.open); });
}

void EventDialog::deal_again() {
  std::vector<std::size_t> all;
  std::vector<std::size_t> unedited;
  for (const Table& table : session_.document().tables) {
    if (!table.is_edited) unedited.push_back(all.size());
    all.push_back(all.size());
  }
  QMessageBox box(QMessageBox::Question, tr("Terrain Planner"),
                  tr("New boards will replace these, and share the terrain out afresh."), QMessageBox::Cancel, this);
  box.setInformativeText(tr("Each table keeps its name and its size."));
  const bool has_edits = unedited.size() < all.size();
  QPushButton* others =
      has_edits && !unedited.empty() ? box.addButton(tr("&Keep the edited tables"), QMessageBox::AcceptRole) : nullptr;
  const QPushButton* every =
      box.addButton(has_edits ? tr("Replace &all, edits too") : tr("Replace &all"), QMessageBox::DestructiveRole);
  box.setDefaultButton(others);
  box.exec();
  if (box.clickedButton() == every) deal_tables(all);
  if (others != nullptr && box.clickedButton() == others) deal_tables(unedited);
}

}  // namespace terrain
