#include "app/window/menus/menus.h"

#include <QMessageBox>
#include <QObject>
#include "app/window/dialogs/collection/collection_dialog.h"
#include "app/window/dialogs/event/event_dialog.h"
#include "app/window/dialogs/find/find_dialog.h"
#include "app/window/dialogs/house_rules/house_rules_dialog.h"
#include "app/window/kit/menu_items.h"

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
  // An event's table has only its share of a collection, which the event decides.
  if (!is_plans && (rule_set == plan.rule_set || plan.table_number > 0)) return Uses{false, true};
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

/// Shows the dialog until the player has said where its result is to be used. Returns its last result.
int ask_until_placed(FormDialog& dialog, bool is_plans, Session& session,
                     const std::function<Shared<RuleSet>()>& result, const std::function<void()>& save_as_own) {
  while (dialog.exec() == QDialog::Accepted) {
    const Shared<RuleSet> rule_set = result();
    const std::optional<Uses> uses =
        uses_for(session.plan(), rule_set, is_plans, dialog.has_changes(), *dialog.parentWidget());
    if (!uses) continue;
    if (uses->new_boards) save_as_own();
    if (uses->this_board) session.perform(Customise{rule_set}, Motion::Instant);
    break;
  }
  return dialog.result();
}

void edit_collection(Session& session, Preferences& preferences, FileCommands& files, QWidget& window) {
  preferences.refresh();
  const Plan plan = session.plan();
  const std::optional<Collection> own = preferences.collection();
  const auto edit = [&](const Collection& collection, bool is_used, bool is_plans) {
    CollectionDialog dialog(plan, collection, is_used, is_plans, files, window);
    const auto result = [&] {
      return customised(*plan.rule_set, plan.rule_set->house_rules,
                        dialog.is_used() ? std::optional(dialog.collection()) : std::nullopt);
    };
    return ask_until_placed(dialog, is_plans, session, result,
                            [&] { preferences.set_collection(dialog.collection(), dialog.is_used()); });
  };
  const std::optional<Collection>& plans = plan.rule_set->collection;
  if (plans && plans != own && plan.table_number == 0 && edit(*plans, true, true) != FormDialog::kEditOwn) return;
  edit(own.value_or(starter_collection(as_published(*plan.rule_set)->rules, plan.board.ground)),
       !own || preferences.uses_collection() || plans == own, false);
}

void edit_house_rules(Session& session, Preferences& preferences, FileCommands& files, QWidget& window) {
  preferences.refresh();
  const Plan plan = session.plan();
  const std::string own = preferences.customised_rule_set(*plan.rule_set)->house_rules;
  const auto edit = [&](const std::string& house_rules, bool is_plans) {
    HouseRulesDialog dialog(plan, house_rules, is_plans, files, window);
    // Rules that are left alone keep their text, with its comments.
    const auto text = [&] { return dialog.has_changes() ? dialog.toml() : house_rules; };
    return ask_until_placed(
        dialog, is_plans, session, [&] { return customised(*plan.rule_set, text(), plan.rule_set->collection); },
        [&] { preferences.set_house_rules(plan.info().id, text()); });
  };
  const std::string& plans = plan.rule_set->house_rules;
  if (!plans.empty() && plans != own && edit(plans, true) != FormDialog::kEditOwn) return;
  edit(own, false);
}

void find_board(Session& session, FileCommands& files, QWidget& window) {
  FindDialog dialog(files.settings(), window);
  if (dialog.exec() == QDialog::Accepted && files.may_leave_board())
    session.begin(apply_action(dialog.chosen(), UseOwnDice{session.plan().own_dice}));
}

}  // namespace

void fill_terrain_menu(QMenu& menu, Session& session, Preferences& preferences, FileCommands& files, QWidget& window) {
  add_command(menu, QObject::tr("&My terrain…"), {QKeySequence(Qt::CTRL | Qt::Key_M)},
              [&] { edit_collection(session, preferences, files, window); });
  QAction* rules = add_command(menu, "", {QKeySequence(Qt::CTRL | Qt::Key_H)}, [&] {
    if (session.plan().rule_set->generator.empty()) {
      edit_house_rules(session, preferences, files, window);
    } else {
      files.edit_generator();
    }
  });
  const auto name_rules = [rules, &session] {
    rules->setText(session.plan().rule_set->generator.empty() ? QObject::tr("&House rules and odds…")
                                                              : QObject::tr("Edit t&his generator…"));
  };
  QObject::connect(&session, &Session::changed, rules, name_rules);
  name_rules();
  add_command(menu, QObject::tr("New &generator…"), {}, [&] { files.new_generator(); });
  menu.addSeparator();
  add_command(menu, QObject::tr("&Find me a board…"), {QKeySequence(Qt::CTRL | Qt::Key_F)},
              [&] { find_board(session, files, window); });
  add_command(menu, QObject::tr("An &event…"), {QKeySequence(Qt::CTRL | Qt::Key_T)}, [&] {
    auto* dialog = window.findChild<EventDialog*>();
    if (dialog == nullptr) dialog = new EventDialog(session, preferences, files, window);
    dialog->open();
  });
}

}  // namespace terrain
