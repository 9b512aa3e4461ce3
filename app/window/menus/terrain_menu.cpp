#include "app/window/menus/menus.h"

#include <QMessageBox>
#include <QObject>
#include "app/window/dialogs/collection/collection_dialog.h"
#include "app/window/dialogs/find/find_dialog.h"
#include "app/window/dialogs/house_rules/house_rules_dialog.h"
#include "app/window/kit/keys.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/unsaved_text.h"
#include "core/event/event.h"

namespace terrain {
namespace {

/// Where a collection or house rules are to be used. Those for new boards are saved as the player's own.
struct Uses {
  bool this_board = false;
  bool new_boards = false;
};

/// Asks, unless only one answer makes sense. There is none if the player would rather go back to the dialog.
std::optional<Uses> uses_for(const Plan& plan, const Shared<RuleSet>& rule_set, bool is_plans, bool is_changed,
                             QWidget& window) {
  if (is_plans && !is_changed) return Uses{true, false};
  if (!is_plans && rule_set == plan.rule_set) return Uses{false, true};
  if (!is_plans && plan.board.pieces.empty()) return Uses{true, true};
  QMessageBox box(QMessageBox::Question, QObject::tr("Terrain Planner"),
                  QObject::tr("Is this for the open board, or for new ones?"), QMessageBox::Cancel, &window);
  box.setInformativeText(
      QObject::tr("The open board keeps its dice and your edits, but its pieces may change. New boards and Both "
                  "also keep this for the next time that you start the program."));
  QPushButton* later = box.addButton(QObject::tr("&New boards"), QMessageBox::AcceptRole);
  QPushButton* now = box.addButton(QObject::tr("&This board"), QMessageBox::AcceptRole);
  const QPushButton* both = box.addButton(QObject::tr("&Both"), QMessageBox::AcceptRole);
  box.setDefaultButton(is_plans ? now : later);
  box.exec();
  const QAbstractButton* answer = box.clickedButton();
  if (answer != later && answer != now && answer != both) return std::nullopt;
  return Uses{answer != later, answer != now};
}

void warn_if_unwritten(Preferences& preferences, QWidget& window) {
  if (const QString text = preferences.unwritten_work_text(); !text.isEmpty())
    show_warning(
        window,
        text +
            QObject::tr(" The change lasts until you quit. To keep it, open the dialog again and write it to a file."));
}

/// Shows the dialog until the player has said where its result is to be used. Returns its last result.
int ask_until_placed(FormDialog& dialog, bool is_plans, Session& session,
                     const std::function<Shared<RuleSet>()>& result, const std::function<void()>& save_as_own) {
  return dialog.ask_until([&] {
    const Shared<RuleSet> rule_set = result();
    // An event asks for itself which of its tables are meant.
    const std::optional<Uses> uses =
        session.document().is_event && is_plans
            ? Uses{true, false}
            : uses_for(session.plan(), rule_set, is_plans, dialog.has_changes(), *dialog.parentWidget());
    if (!uses || (uses->this_board && !session.perform(Customise{rule_set}, Motion::Instant))) return false;
    if (uses->new_boards) save_as_own();
    return true;
  });
}

Collection own_or_ready_made(const Preferences& preferences, const Plan& plan) {
  return preferences.collection().value_or(starter_collection(as_published(*plan.rule_set)->rules, plan.board.ground));
}

void keep_as_own(const CollectionDialog& dialog, Preferences& preferences) {
  preferences.set_collection(dialog.collection(), dialog.is_used());
  if (!dialog.file_name().isEmpty()) preferences.set_collection_name(dialog.file_name());
  warn_if_unwritten(preferences, *dialog.parentWidget());
}

/// Leaves the open board alone.
void edit_own_collection(const Session& session, Preferences& preferences, FileDialogs& files, QWidget& window) {
  preferences.refresh();
  CollectionDialog dialog(session.plan(), own_or_ready_made(preferences, session.plan()),
                          !preferences.collection() || preferences.uses_collection(), CollectionDialog::Owner::Player,
                          files, window);
  dialog.recover_as("collection", "own");
  if (dialog.exec() == QDialog::Accepted) keep_as_own(dialog, preferences);
}

/// Takes an event's new collection and its name, and returns false if that is refused or stopped.
using CollectionTaker = std::function<bool(const std::optional<Collection>&, const std::string&)>;

/// All tables draw on one collection, so the change is to them all.
void ask_for_event_collection(const Event& old, const QString& form_name, const Session& session,
                              Preferences& preferences, FileDialogs& files, QWidget& window,
                              const CollectionTaker& take) {
  CollectionDialog dialog(session.plan(), old.collection().value_or(own_or_ready_made(preferences, session.plan())),
                          true, CollectionDialog::Owner::Event, files, window);
  dialog.recover_as(form_name, "event");
  const std::string name = old.collection() ? old.collection_name : preferences.collection_name().toStdString();
  const int answer = dialog.ask_until([&] {
    return take(dialog.is_used() ? std::optional(dialog.collection()) : std::nullopt,
                dialog.file_name().isEmpty() ? name : dialog.file_name().toStdString());
  });
  if (answer == FormDialog::kEditOwn) edit_own_collection(session, preferences, files, window);
}

bool share_out(Session& session, const std::optional<Collection>& collection, const std::string& name) {
  return session.change(QObject::tr("Sharing out the terrain"), [=](Document document, const Progress& progress) {
    document.event.collection_name = name;
    return with_collection(std::move(document), collection, progress);
  });
}

/// With `only_own`, the player's own is shown even where the open board or event has another.
void edit_collection(Session& session, Preferences& preferences, FileDialogs& files, QWidget& window, bool only_own) {
  preferences.refresh();
  if (session.document().is_event) {
    if (only_own) {
      edit_own_collection(session, preferences, files, window);
    } else {
      ask_for_event_collection(session.document().event, "collection", session, preferences, files, window,
                               std::bind_front(share_out, std::ref(session)));
    }
    return;
  }
  const Plan plan = session.plan();
  const std::optional<Collection> own = preferences.collection();
  const auto edit = [&](const Collection& collection, bool is_used, bool is_plans) {
    CollectionDialog dialog(plan, collection, is_used,
                            is_plans ? CollectionDialog::Owner::Board : CollectionDialog::Owner::Player, files, window);
    dialog.recover_as("collection", is_plans ? "board" : "own");
    const auto result = [&] {
      return customised(*plan.rule_set, plan.rule_set->house_rules,
                        dialog.is_used() ? std::optional(dialog.collection()) : std::nullopt);
    };
    return ask_until_placed(dialog, is_plans, session, result, [&] { keep_as_own(dialog, preferences); });
  };
  const std::optional<Collection>& plans = plan.rule_set->collection;
  if (!only_own && plans && plans != own && edit(*plans, true, true) != FormDialog::kEditOwn) return;
  edit(own_or_ready_made(preferences, plan), !own || preferences.uses_collection() || plans == own, false);
}

void edit_house_rules(Session& session, Preferences& preferences, FileDialogs& files, QWidget& window, bool only_own) {
  preferences.refresh();
  const Plan plan = session.plan();
  const std::string own = preferences.customised_rule_set(*plan.rule_set)->house_rules;
  const auto edit = [&](const std::string& house_rules, bool is_plans) {
    HouseRulesDialog dialog(plan, house_rules, is_plans, files, frontmost(window));
    // Rules that are left alone keep their text, with its comments.
    const auto text = [&] { return dialog.has_changes() ? dialog.toml() : house_rules; };
    return ask_until_placed(
        dialog, is_plans, session, [&] { return customised(*plan.rule_set, text(), plan.rule_set->collection); },
        [&] {
          preferences.set_house_rules(plan.info().id, text());
          warn_if_unwritten(preferences, window);
        });
  };
  const std::string& plans = plan.rule_set->house_rules;
  const bool is_plans = session.document().is_event || (!plans.empty() && plans != own);
  if (!only_own && is_plans && edit(plans, true) != FormDialog::kEditOwn) return;
  edit(own, false);
}

void find_board(Session& session, FileCommands& files, QWidget& window) {
  FindDialog dialog(files.settings(), [&session] { return session.next_seed(); }, window);
  if (dialog.exec() == QDialog::Accepted && files.may_leave_board())
    session.begin(apply_action(dialog.chosen(), UseOwnDice{session.plan().own_dice}));
}

}  // namespace

void choose_collection(Event& event, const Session& session, Preferences& preferences, FileDialogs& files,
                       QWidget& window) {
  const auto take = [&event](const std::optional<Collection>& collection, const std::string& name) {
    event.settings.rule_set = customised(*event.settings.rule_set, event.settings.rule_set->house_rules, collection);
    event.collection_name = name;
    return true;
  };
  ask_for_event_collection(event, "new-event-collection", session, preferences, files, window, take);
}

TerrainActions fill_terrain_menu(QMenu& menu, Session& session, Preferences& preferences, FileCommands& files,
                                 RuleSetCommands& rule_sets, QWidget& window) {
  QAction* collection = add_command(menu, QObject::tr("&My terrain…"), {with_free_modifier(Qt::Key_M)},
                                    [&] { edit_collection(session, preferences, files.dialogs, window, false); });
  UnsavedText::of(window).set_opener("collection", [&](const QString& whose) {
    edit_collection(session, preferences, files.dialogs, window, whose == "own");
  });
  UnsavedText::of(window).set_opener("house-rules", [&](const QString& whose) {
    edit_house_rules(session, preferences, files.dialogs, window, whose == "own");
  });
  QAction* rules = add_command(menu, QObject::tr("&House rules and odds…"), {with_free_modifier(Qt::Key_H)},
                               [&] { edit_house_rules(session, preferences, files.dialogs, window, false); });
  QAction* edit = add_command(menu, QObject::tr("Edit &this generator…"), {}, [&] { rule_sets.edit_generator(); });
  const auto offer_edit = [edit, &session] { edit->setVisible(!session.plan().rule_set->generator.empty()); };
  QObject::connect(&session, &Session::changed, edit, offer_edit);
  offer_edit();
  add_command(menu, QObject::tr("New &generator…"), {}, [&] { rule_sets.new_generator(); });
  menu.addSeparator();
  add_command(menu, QObject::tr("&Find me a board…"), {QKeySequence(Qt::CTRL | Qt::Key_F)},
              [&] { find_board(session, files, window); });
  return {collection, rules};
}

}  // namespace terrain
