#include "app/window/menus/event_commands.h"

#include <QMessageBox>

#include "app/render/paint/paths.h"
#include "app/window/dialogs/event/new_event_dialog.h"
#include "app/window/kit/menu_items.h"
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
  connect(&session, &Session::set_up_changed, this, &EventCommands::offer_to_every_table);
  connect(&files, &FileCommands::event_opened, this, &EventCommands::show_tables);
  refresh();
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
  const auto usual = [this] {
    Event event;
    event.settings = files_.settings();
    if (event.cupboard()) event.collection_name = preferences_.collection_name().toStdString();
    return event;
  };
  NewEventDialog dialog(usual, [this] { edit_own_collection(session_, preferences_, files_, window_); }, window_);
  if (dialog.exec() != QDialog::Accepted || !files_.may_leave_board()) return;
  Event event = dialog.planned();
  const auto make = [&event, tables = dialog.tables()](const EventWatcher& watcher) {
    event = with_more_tables(event, tables, fresh_seed(), watcher);
  };
  files_.attempt([&] {
    if (!wait_for(window_, tr("Making the tables"), make)) return;
    session_.begin(event);
    show_tables();
  });
}

void EventCommands::offer_to_every_table(const Action& action) {
  Event event = *session_.planned_event();
  QString question = tr("Is this option for every table of the event, or only for table %1?");
  if (std::holds_alternative<ResizeTable>(action))
    question = tr("Is this size for every table of the event, or only for table %1?");
  if (std::holds_alternative<Customise>(action))
    question = tr("Are these house rules for every table of the event, or only for table %1?");
  QMessageBox box(QMessageBox::Question, tr("Terrain Planner"), question.arg(session_.plan().table_number),
                  QMessageBox::NoButton, &frontmost(window_));
  box.setInformativeText(tr("Each table keeps its dice and your edits, as far as they still apply."));
  const QPushButton* every = box.addButton(tr("&Every table"), QMessageBox::AcceptRole);
  QPushButton* one = box.addButton(tr("&Only this table"), QMessageBox::RejectRole);
  box.setDefaultButton(one);
  if (event.tables.size() > 1) {
    box.exec();
    if (box.clickedButton() != every) return;
  }
  std::vector<std::string> losses;
  const auto change = [&](const EventWatcher& watcher) { event = with_set_up(event, action, losses, watcher); };
  files_.attempt([&] {
    if (!wait_for(window_, tr("Changing the tables"), change)) return;
    session_.extend_change(event);
    QStringList lines;
    for (const std::string& loss : losses) lines << to_qt(loss);
    if (!lines.isEmpty()) emit session_.lost(lines.join('\n'));
  });
}

}  // namespace terrain
