#include "app/window/menus/menus.h"

#include "app/window/dialogs/event/event_dialog.h"
#include "app/window/dialogs/event/new_event_dialog.h"
#include "app/window/dialogs/event/pack_dialog.h"
#include "app/window/kit/wait_for.h"
#include "core/event/event.h"

namespace terrain {
namespace {

QString make_event_pack(WindowParts& parts) {
  return ask_and_make_pack(parts.session, parts.preferences, parts.files.dialogs, parts.window);
}

void show_event_tables(WindowParts& parts) {
  auto* dialog = parts.window.findChild<EventDialog*>();
  if (dialog == nullptr) {
    const Commands& commands = parts.commands;
    const auto fill_sizes = [&parts](QMenu& sizes) { fill_table_menu(sizes, parts); };
    const EventTools tools{*commands.undo,        *commands.redo, *commands.collection,
                           *commands.house_rules, fill_sizes,     [&parts] { return make_event_pack(parts); }};
    dialog = new EventDialog(parts.session, parts.files, tools, parts.window);
  }
  dialog->resize(parts.window.size() * 0.94);
  dialog->open();
}

void ask_for_new_event(WindowParts& parts) {
  Event usual;
  usual.settings = parts.files.settings();
  if (usual.collection()) usual.collection_name = parts.preferences.collection_name().toStdString();
  const auto begin = [&parts](const Event& event, int tables) {
    const auto make = [event, tables, seed = parts.session.next_seed()](const Progress& progress) {
      Document document = with_more_tables(Document(event), tables, seed, progress);
      check_savable(document);
      return document;
    };
    std::optional<Document> made;
    if (parts.files.may_leave_board())
      parts.files.dialogs.attempt([&] { made = wait_for_result(parts.window, tr("Making the tables"), make); });
    return made && parts.session.begin(*made);
  };
  const auto choose = [&parts](Event& event) { choose_collection(event, parts); };
  if (ask_for_event(usual, choose, parts.window, begin)) show_event_tables(parts);
}

}  // namespace

void add_event_commands(QMenu& menu, WindowParts& parts) {
  Session& session = parts.session;
  const CommandTest has_event = [&] { return session.document().is_event; };
  const auto show_or_start = [&parts, has_event] { has_event() ? show_event_tables(parts) : ask_for_new_event(parts); };
  const auto text = [has_event] { return has_event() ? tr("All tables of the &event") : tr("An &event…"); };
  parts.commands.all_tables = add_command(menu, "", {Qt::CTRL | Qt::Key_T}, show_or_start, {.text = text});
  parts.commands.previous_table =
      add_command(menu, tr("&Previous table"), {Qt::CTRL | Qt::Key_PageUp},
                  [&] { session.turn_to_table(session.document().open - 1); },
                  {.enabled = [&] { return session.document().open > 0; }, .visible = has_event});
  const CommandTest has_next = [&] { return session.document().open + 1 < session.document().tables.size(); };
  parts.commands.next_table = add_command(menu, tr("&Next table"), {Qt::CTRL | Qt::Key_PageDown},
                                          [&] { session.turn_to_table(session.document().open + 1); },
                                          {.enabled = has_next, .visible = has_event});
  add_command(menu, tr("&Another event…"), {}, [&] { ask_for_new_event(parts); }, {.visible = has_event});
  QObject::connect(&parts.files, &FileCommands::event_opened, [&] { show_event_tables(parts); });

  for (const char* name : {"new-event", "new-event-collection"})
    parts.unsaved_text.set_opener(name, [&](const QString&) { ask_for_new_event(parts); });
  for (const QString name : {"event-name", "table-name", "pack"}) {
    parts.unsaved_text.set_opener(name, [&parts, has_event, name](const QString&) {
      if (!has_event()) return;
      show_event_tables(parts);
      if (name == "pack") parts.show_news(make_event_pack(parts));
    });
  }
}

}  // namespace terrain
