#include "app/window/menus/event_commands.h"

#include <QMessageBox>
#include <QTimer>
#include <functional>

#include "app/render/paint/paths.h"
#include "app/window/dialogs/event/new_event_dialog.h"
#include "app/window/dialogs/event/pack_dialog.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/unsaved_text.h"
#include "app/window/kit/wait_for.h"

namespace terrain {

EventCommands::EventCommands(Session& session, Preferences& preferences, FileCommands& files, const EditCommands& edits,
                             TerrainActions terrain, QMenu& menu, QWidget& window)
    : session_(session),
      preferences_(preferences),
      files_(files),
      tools_{*edits.undo, *edits.redo, *terrain.collection, *terrain.rules,
             [&session, &preferences](QMenu& sizes) { fill_table_menu(sizes, session, preferences); }},
      window_(window) {
  all_tables = add_command(menu, "", {QKeySequence(Qt::CTRL | Qt::Key_T)}, [this] {
    if (session_.planned_event() != nullptr) {
      show_tables();
    } else {
      new_event();
    }
  });
  previous_table = add_command(menu, tr("&Previous table"), {QKeySequence(Qt::CTRL | Qt::Key_PageUp)},
                               [this] { session_.turn_to_table(session_.table_index() - 1); });
  next_table = add_command(menu, tr("&Next table"), {QKeySequence(Qt::CTRL | Qt::Key_PageDown)},
                           [this] { session_.turn_to_table(session_.table_index() + 1); });
  another_ = add_command(menu, tr("&Another event…"), {}, [this] { new_event(); });
  connect(&session, &Session::changed, this, &EventCommands::refresh);
  session.offer_set_up = std::bind_front(&EventCommands::offer_to_every_table, this);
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
      if (session_.planned_event() == nullptr) return;
      show_tables();
      if (name == "pack") emit files_.done(ask_and_make_pack(session_, preferences_, files_, window_));
    });
  }
}

void EventCommands::refresh() {
  const Event* event = session_.planned_event();
  all_tables->setText(event != nullptr ? tr("All tables of the &event") : tr("An &event…"));
  for (QAction* action : {previous_table, next_table, another_}) action->setVisible(event != nullptr);
  previous_table->setEnabled(event != nullptr && session_.table_index() > 0);
  next_table->setEnabled(event != nullptr && session_.table_index() + 1 < event->tables.size());
}

void EventCommands::show_tables() {
  if (dialog_ == nullptr) dialog_ = new EventDialog(session_, preferences_, files_, tools_, window_);
  dialog_->resize(window_.size() * 0.94);
  dialog_->open();
}

void EventCommands::new_event() {
  Event usual;
  usual.settings = files_.settings();
  if (usual.cupboard()) usual.collection_name = preferences_.collection_name().toStdString();
  NewEventDialog dialog(
      usual, [this](Event& event) { choose_cupboard(event, session_, preferences_, files_, window_); }, window_);
  if (UnsavedText::of(window_).is_waiting("new-event-collection"))
    QTimer::singleShot(0, &dialog, &NewEventDialog::choose_cupboard);
  const int answer = dialog.ask_until([&] {
    Event event = dialog.planned();
    const auto make = [&event, tables = dialog.tables()](const EventWatcher& watcher) {
      event = with_more_tables(event, tables, fresh_seed(), watcher);
      check_savable(event);
    };
    bool is_made = false;
    if (files_.may_leave_board()) files_.attempt([&] { is_made = wait_for(window_, tr("Making the tables"), make); });
    if (is_made) session_.begin(event);
    return is_made;
  });
  if (answer == QDialog::Accepted) show_tables();
}

bool EventCommands::offer_to_every_table(const std::vector<Action>& actions, Event& event, QStringList& losses) {
  const Action& action = actions.back();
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
  if (event.tables.size() > 1) {
    box.exec();
    if (box.clickedButton() != every) return box.clickedButton() == one;
  }
  std::vector<std::string> lost;
  const bool is_done = wait_for(window_, tr("Changing the tables"), [&](const EventWatcher& watcher) {
    for (const Action& each : actions) event = with_set_up(event, each, lost, watcher);
  });
  for (const std::string& loss : lost) losses << to_qt(loss);
  return is_done;
}

}  // namespace terrain
