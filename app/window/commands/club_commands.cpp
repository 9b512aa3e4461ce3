#include "app/window/commands/club_commands.h"

#include <QCoreApplication>
#include "app/window/commands/command.h"
#include "app/window/event/event_dialog.h"
#include "app/window/gallery/find_dialog.h"
#include "app/window/house_rules/house_rules_dialog.h"
#include "app/window/my_terrain/collection_dialog.h"
#include "core/play/restart.h"

namespace terrain {
namespace {

struct ClubWords {
  Q_DECLARE_TR_FUNCTIONS(ClubCommands)
};

void edit_collection(Session& session, Preferences& preferences, FileCommands& files, QWidget& window) {
  const Plan plan = session.plan();
  // An event's table has only its share, which must not be taken for the whole cupboard.
  const bool shows_own = plan.custom->collection && plan.table_number == 0;
  CollectionDialog dialog(plan, shows_own ? plan.custom->collection : preferences.collection(), files, window);
  if (dialog.exec() != QDialog::Accepted) return;
  preferences.set_collection(dialog.collection(), dialog.is_used());
  if (plan.table_number > 0) return;
  session.perform(Customise{customised(plan.system, plan.custom->house_rules,
                                       dialog.is_used() ? std::optional(dialog.collection()) : std::nullopt)},
                  Motion::Instant);
}

void edit_house_rules(Session& session, Preferences& preferences, FileCommands& files, QWidget& window) {
  const Plan plan = session.plan();
  HouseRulesDialog dialog(plan, files, window);
  if (dialog.exec() != QDialog::Accepted) return;
  preferences.set_house_rules(plan.system, dialog.toml());
  session.perform(Customise{customised(plan.system, dialog.toml(), plan.custom->collection)}, Motion::Instant);
}

void find_board(Session& session, FileCommands& files, QWidget& window) {
  FindDialog dialog(files.setup(), window);
  if (dialog.exec() == QDialog::Accepted && files.may_leave_board())
    session.begin(after(dialog.chosen(), SetDice{session.plan().own_dice}));
}

}  // namespace

void fill_club_menu(QMenu& menu, Session& session, Preferences& preferences, FileCommands& files, QWidget& window) {
  add_command(menu, ClubWords::tr("&My terrain…"), {QKeySequence(Qt::CTRL | Qt::Key_M)},
              [&] { edit_collection(session, preferences, files, window); });
  add_command(menu, ClubWords::tr("&House rules and odds…"), {QKeySequence(Qt::CTRL | Qt::Key_H)},
              [&] { edit_house_rules(session, preferences, files, window); });
  menu.addSeparator();
  add_command(menu, ClubWords::tr("&Find me a board…"), {QKeySequence(Qt::CTRL | Qt::Key_F)},
              [&] { find_board(session, files, window); });
  add_command(menu, ClubWords::tr("An &event…"), {QKeySequence(Qt::CTRL | Qt::Key_T)}, [&] {
    auto* dialog = window.findChild<EventDialog*>();
    if (dialog == nullptr) dialog = new EventDialog(session, preferences, files, window);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
  });
}

}  // namespace terrain
