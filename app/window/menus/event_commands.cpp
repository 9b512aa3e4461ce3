#include "app/window/menus/event_commands.h"

#include <QMessageBox>
#include <QTimer>
#include <functional>

#include "app/window/dialogs/event/new_event_dialog.h"
#include "app/window/dialogs/event/pack_dialog.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/unsaved_text.h"
#include "app/window/kit/wait_for.h"
#include "core/event/event.h"

namespace terrain {

EventCommands::EventCommands(Session& session, Preferences& preferences, FileCommands& files, const EditCommands& edits,
                             TerrainActions terrain, QMenu& menu, QWidget& window)
    : session_(session),
      preferences_(preferences),
      files_(files),
      tools_{*edits.undo,
             *edits.redo,
             *terrain.collection,
             *terrain.rules,
             [&session, &preferences](QMenu& sizes) { fill_table_menu(sizes, session, preferences); },
             [&] { return ask_and_make_pack(session, preferences, files.dialogs, window); }},
      window_(window) {
  all_tables = add_command(menu, "", {QKeySequence(Qt::CTRL | Qt::Key_T)}, [this] {
    if (session_.document().is_event) {
      show_tables();
    } else {
      new_event();
    }
  });
  previous_table = add_command(menu, tr("&Previous table"), {QKeySequence(Qt::CTRL | Qt::Key_PageUp)},
                               [this] { session_.turn_to_table(session_.document().open - 1); });
  next_table = add_command(menu, tr("&Next table"), {QKeySequence(Qt::CTRL | Qt::Key_PageDown)},
                           [this] { session_.turn_to_table(session_.document().open + 1); });
  another_ = add_command(menu, tr("&Another event…"), {}, [this] { new_event(); });
  connect(&session, &Session::changed, this, &EventCommands::refresh);
  session.ask_scope = std::bind_front(&EventCommands::ask_scope, this);
  connect(&files, &FileCommands::event_opened, this, &EventCommands::show_tables);
  set_openers();
  refresh();
}

void EventCommands::set_openers() {
  UnsavedText& unsaved = UnsavedText::of(window_);
  for (const char* name : {"new-event", "new-event-collection"})
    unsaved.set_opener(name, [this](const QString&) { new_event(); });
  for (const QString name : {"event-name", "table-name", "pack"}) {
    unsaved.set_opener(name, [this, name](const QString&) {
      if (!session_.document().is_event) return;
      show_tables();
      if (name == "pack") emit files_.dialogs.done(tools_.make_pack());
    });
  }
}

void EventCommands::refresh() {
  const Document& document = session_.document();
  all_tables->setText(document.is_event ? tr("All tables of the &event") : tr("An &event…"));
  for (QAction* action : {previous_table, next_table, another_}) action->setVisible(document.is_event);
  previous_table->setEnabled(document.open > 0);
  next_table->setEnabled(document.open + 1 < document.tables.size());
}

void EventCommands::show_tables() {
  if (dialog_ == nullptr) dialog_ = new EventDialog(session_, files_, tools_, window_);
  dialog_->resize(window_.size() * 0.94);
  dialog_->open();
}

void EventCommands::new_event() {
  Event usual;
  usual.settings = files_.settings();
  if (usual.collection()) usual.collection_name = preferences_.collection_name().toStdString();
  NewEventDialog dialog(
      usual, [this](Event& event) { choose_collection(event, session_, preferences_, files_.dialogs, window_); },
      window_);
  if (UnsavedText::of(window_).is_waiting("new-event-collection"))
    QTimer::singleShot(0, &dialog, &NewEventDialog::choose_collection);
  const int answer = dialog.ask_until([&] {
    const auto make = [event = dialog.planned(), tables = dialog.tables(),
                       seed = session_.next_seed()](const Progress& progress) {
      Document document = with_more_tables(Document(event), tables, seed, progress);
      check_savable(document);
      return document;
    };
    std::optional<Document> made;
    if (files_.may_leave_board())
      files_.dialogs.attempt([&] { made = wait_for_result(window_, tr("Making the tables"), make); });
    return made && session_.begin(*made);
  });
  if (answer == QDialog::Accepted) show_tables();
}

std::optional<SetUpScope> EventCommands::ask_scope(const Action& action) {
  QString question = tr("Is this option for every table of the event, or only for table %1?");
  if (std::holds_alternative<ResizeTable>(action))
    question = tr("Is this size for every table of the event, or only for table %1?");
  if (std::holds_alternative<Customise>(action))
    question = tr("Are these house rules for every table of the event, or only for table %1?");
  QMessageBox box(QMessageBox::Question, tr("Terrain Planner"), question.arg(session_.plan().table_number),
                  QMessageBox::Cancel, &frontmost(window_));
  box.setInformativeText(tr("Each table keeps its dice and your edits, as far as they still apply."));
  const QPushButton* every = box.addButton(tr("&Every table"), QMessageBox::AcceptRole);
  QPushButton* one = box.addButton(tr("&Only this table"), QMessageBox::AcceptRole);
  box.setDefaultButton(one);
  box.exec();
  if (box.clickedButton() == every) return SetUpScope::EveryTable;
  return box.clickedButton() == one ? std::optional(SetUpScope::OpenTable) : std::nullopt;
}

}  // namespace terrain
