#include "app/window/dialogs/event/event_dialog.h"

#include <QShortcut>

#include "app/render/map/map_margins.h"
#include "app/render/pages/event_overview.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/on_event.h"
#include "app/window/kit/question.h"
#include "app/window/kit/unsaved_text.h"
#include "core/analysis/packing_list.h"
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
  if (!report) return tr("Checking");
  const auto count = static_cast<std::size_t>(report->findings.size());
  return count == 0 ? tr("✓ Passes the table check") : tr("! Table check: %1").arg(to_qt(counted(count, "finding")));
}

}  // namespace

EventDialog::EventDialog(Session& session, const FileCommands& files, const EventTools& tools, QWidget& window)
    : QDialog(&window), session_(session) {
  const auto make_pack = [this, tools] { news_->setText(tools.make_pack()); };
  QLayout* foot = new_row({new_command(tr("&Add a table"), [this] { add_table(); }),
                           new_command(tr("&Deal them again…"), [this] { deal_again(); }),
                           Stretched{.widget = news_, .is_centred = true},
                           new_command(tr("&Print or export the pack…"), make_pack, "primary")});
  auto* column = new QVBoxLayout(this);
  add_parts(*column, {new_row({Stretched{name_}, new_command(tools.undo, tr("Undo")),
                               new_command(tools.redo, tr("Redo")), new_command(*files.save_document, tr("&Save"))}),
                      new_row({Stretched{.widget = particulars_, .is_centred = true},
                               new_command(tools.collection, tr("&Collection…")),
                               new_command(tools.rules, tr("&House rules…"))})});
  column->addLayout(new_row({Stretched{gallery_}, new_side(tools)}), 1);
  add_parts(*column, {shortfalls_, foot});
  new QShortcut(QKeySequence::Print, this, this, make_pack);
  new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_E), this, this, make_pack);
  new QShortcut(QKeySequence::Delete, gallery_, this, &EventDialog::remove, Qt::WidgetShortcut);
  for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
    new QShortcut(key, gallery_, this, &QDialog::accept, Qt::WidgetShortcut);
  addAction(files.quit);
  on_event(*this, QEvent::Show, [this] {
    refresh();
    gallery_->setFocus();
  });

  connect(gallery_, &QListWidget::currentRowChanged, this, [this](int row) {
    if (row >= 0) session_.turn_to_table(static_cast<std::size_t>(row));
  });
  connect(gallery_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
  connect(&session, &Session::changed, this, &EventDialog::refresh);
  connect(&reports_, &EventReports::changed, this, &EventDialog::show_reports);
  connect(&files.dialogs, &FileDialogs::done, news_, &QLabel::setText);
}

QPushButton* EventDialog::new_command(const QString& text, const std::function<void()>& perform, const char* role) {
  const auto press = [this, perform] {
    // Taking the focus from a name that is being typed puts it in the event.
    gallery_->setFocus();
    perform();
  };
  return new_tool(text, this, press, role);
}

QPushButton* EventDialog::new_command(QAction& action, const QString& text) {
  QPushButton* button = new_command(text, [&action] { action.trigger(); });
  button->setEnabled(action.isEnabled());
  button->setToolTip(action.shortcut().toString(QKeySequence::NativeText));
  connect(&action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
  for (const QKeySequence& keys : action.shortcuts()) new QShortcut(keys, this, button, &QPushButton::click);
  return button;
}

QLineEdit* EventDialog::new_field(const char* id, const char* recovered_as, const QString& hint,
                                  void (EventDialog::*take)(const std::string&)) {
  QLineEdit* field = with_name(new_name_field("", hint, this), id, hint);
  UnsavedText::of(*this).watch_field(*field, recovered_as);
  connect(field, &QLineEdit::editingFinished, this, [this, field, take] {
    field->setModified(false);
    if (session_.document().is_event) (this->*take)(field->text().simplified().toStdString());
  });
  return field;
}

void EventDialog::name_event(const std::string& name) {
  if (name == session_.document().event.name) return;
  session_.change(tr("Naming the event"), [name](Document document, const Progress&) {
    document.event.name = name;
    return document;
  });
}

void EventDialog::name_table(const std::string& name) {
  session_.perform(SetTitle{name, session_.plan().notes}, Motion::Instant);
}

QWidget* EventDialog::new_side(const EventTools& tools) {
  size_->setAutoDefault(false);
  fill_on_opening(*size_, tools.fill_sizes);
  auto* side = new QWidget(this);
  side->setFixedWidth(ems(*parentWidget(), 21));
  new_column(
      {new_row({Stretched{number_}, size_}), table_name_, standing_, Stretched{new_scroller(findings_)},
       new_command(
           tr("&Open and edit"), [this] { accept(); }, "strong"),
       new_row({new_command(tr("&Reroll"), [this] { reroll(); }), new_command(tr("Re&move"), [this] { remove(); })})},
      side)
      ->setContentsMargins(ems(*parentWidget(), 0.5), 0, 0, 0);
  return side;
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
  lines << "" << tr("In its box:") << to_qt(packing_list_of(table.board, table.rules()));
  findings_->setText(lines.join('\n'));
  show_text(*shortfalls_, reports_.shortfalls().join(' '));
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
  const bool has_edits = unedited.size() < all.size();
  Question question{
      .text = tr("New boards will replace these, and share the terrain out afresh."),
      .details = tr("Each table keeps its name and its size."),
      .answers = {{has_edits ? tr("Replace &all, edits too") : tr("Replace &all"), QMessageBox::DestructiveRole}}};
  if (has_edits && !unedited.empty()) {
    question.answers.push_back({tr("&Keep the edited tables")});
    question.usual = 1;
  }
  if (const std::optional<std::size_t> answer = ask_question(*this, question))
    deal_tables(answer == 0 ? all : unedited);
}

}  // namespace terrain
