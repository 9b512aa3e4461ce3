#include "app/window/menus/menus.h"

#include "app/window/dialogs/collection/collection_dialog.h"
#include "app/window/dialogs/find/find_dialog.h"
#include "app/window/dialogs/house_rules/house_rules_dialog.h"
#include "app/window/kit/keys.h"
#include "app/window/kit/question.h"
#include "core/event/event.h"

namespace terrain {
namespace {

/// Whose collection or house rules a dialog shows.
using TerrainOwner = CollectionDialog::Owner;

/// Where a collection or house rules are to be used. Those for new boards are saved as the player's own.
enum class UsedFor : std::uint8_t { NewBoards, ThisBoard, Both };

/// Asks, unless only one answer makes sense. There is none if the player would rather go back to the dialog.
std::optional<UsedFor> ask_where_used(const Plan& plan, const Shared<RuleSet>& rule_set, TerrainOwner owner,
                                      FormDialog& dialog) {
  const bool is_own = owner == TerrainOwner::Player;
  // An event asks for itself which of its tables are meant.
  if (owner == TerrainOwner::Event || (!is_own && !dialog.has_changes())) return UsedFor::ThisBoard;
  if (is_own && rule_set == plan.rule_set) return UsedFor::NewBoards;
  if (is_own && plan.board.pieces.empty()) return UsedFor::Both;
  const Question question{
      tr("Is this for the open board, or for new ones?"),
      tr("The open board keeps its dice and your edits, but its pieces may change. New boards and Both "
         "also keep this for the next time that you start the program."),
      {{tr("&New boards")}, {tr("&This board")}, {tr("&Both")}},
      static_cast<std::size_t>(is_own ? UsedFor::NewBoards : UsedFor::ThisBoard)};
  const std::optional<std::size_t> answer = ask_question(*dialog.parentWidget(), question);
  return answer ? std::optional(static_cast<UsedFor>(*answer)) : std::nullopt;
}

/// `differs` says whether a single plan has something else than the player's own.
TerrainOwner owner_of_open(const Session& session, bool differs) {
  if (session.document().is_event) return TerrainOwner::Event;
  return differs ? TerrainOwner::Board : TerrainOwner::Player;
}

void warn_if_unwritten(WindowParts& parts) {
  const QString advice =
      tr("The change lasts until you quit. To keep it, open the dialog again and write it to a file.");
  if (const QString text = parts.preferences.unwritten_work_text(); !text.isEmpty())
    show_warning(parts.window, text + " " + advice);
}

/// Shows the dialog until the player has said where its result is to be used. Returns its last result.
int ask_until_placed(FormDialog& dialog, TerrainOwner owner, Session& session,
                     const std::function<Shared<RuleSet>()>& result, const std::function<void()>& save_as_own) {
  return dialog.ask_until([&] {
    const Shared<RuleSet> rule_set = result();
    const std::optional<UsedFor> use = ask_where_used(session.plan(), rule_set, owner, dialog);
    if (!use || (use != UsedFor::NewBoards && !session.perform(Customise{rule_set}, Motion::Instant))) return false;
    if (use != UsedFor::ThisBoard) save_as_own();
    return true;
  });
}

Collection own_or_ready_made(const WindowParts& parts) {
  return parts.preferences.collection().value_or(
      starter_collection(as_published(*parts.plan().rule_set)->rules, parts.plan().board.ground));
}

void keep_as_own(const CollectionDialog& dialog, WindowParts& parts) {
  parts.preferences.set_collection(dialog.collection(), dialog.is_used());
  if (!dialog.file_name().isEmpty()) parts.preferences.set_collection_name(dialog.file_name());
  warn_if_unwritten(parts);
}

/// Leaves the open board alone.
void edit_own_collection(WindowParts& parts) {
  parts.preferences.sync();
  const bool is_used = !parts.preferences.collection() || parts.preferences.uses_collection();
  CollectionDialog dialog(parts.plan(), own_or_ready_made(parts), is_used, TerrainOwner::Player, parts.files.dialogs,
                          parts.window);
  dialog.recover_as("collection", "own");
  if (dialog.exec() == QDialog::Accepted) keep_as_own(dialog, parts);
}

/// All tables draw on one collection, so the change is to them all. `take` is given it and its name, and returns false
/// if that is refused or stopped.
void ask_for_event_collection(const Event& old, const QString& form_name, WindowParts& parts,
                              const std::function<bool(const std::optional<Collection>&, const std::string&)>& take) {
  CollectionDialog dialog(parts.plan(), old.collection().value_or(own_or_ready_made(parts)), true, TerrainOwner::Event,
                          parts.files.dialogs, parts.window);
  dialog.recover_as(form_name, "event");
  const std::string name = old.collection() ? old.collection_name : parts.preferences.collection_name().toStdString();
  const int answer = dialog.ask_until([&] {
    return take(dialog.is_used() ? std::optional(dialog.collection()) : std::nullopt,
                dialog.file_name().isEmpty() ? name : dialog.file_name().toStdString());
  });
  if (answer == FormDialog::kEditOwn) edit_own_collection(parts);
}

bool share_out(Session& session, const std::optional<Collection>& collection, const std::string& name) {
  return session.change(tr("Sharing out the terrain"), [=](Document document, const Progress& progress) {
    document.event.collection_name = name;
    return with_collection(std::move(document), collection, progress);
  });
}

/// With `only_own`, the player's own is shown even where the open board or event has another.
void edit_collection(WindowParts& parts, bool only_own) {
  parts.preferences.sync();
  const Plan plan = parts.plan();
  const std::optional<Collection> own = parts.preferences.collection();
  const std::optional<Collection>& plans = plan.rule_set->collection;
  const auto edit = [&](const Collection& collection, bool is_used, TerrainOwner owner) {
    CollectionDialog dialog(plan, collection, is_used, owner, parts.files.dialogs, parts.window);
    dialog.recover_as("collection", owner == TerrainOwner::Board ? "board" : "own");
    const auto result = [&] {
      return customised(*plan.rule_set, plan.rule_set->house_rules,
                        dialog.is_used() ? std::optional(dialog.collection()) : std::nullopt);
    };
    return ask_until_placed(dialog, owner, parts.session, result, [&] { keep_as_own(dialog, parts); });
  };
  const TerrainOwner owner = owner_of_open(parts.session, plans != own && !only_own);
  if (owner == TerrainOwner::Event && only_own) {
    edit_own_collection(parts);
  } else if (owner == TerrainOwner::Event) {
    ask_for_event_collection(parts.session.document().event, "collection", parts,
                             std::bind_front(share_out, std::ref(parts.session)));
  } else if (owner == TerrainOwner::Player || !plans || edit(*plans, true, owner) == FormDialog::kEditOwn) {
    edit(own_or_ready_made(parts), !own || parts.preferences.uses_collection() || plans == own, TerrainOwner::Player);
  }
}

void edit_house_rules(WindowParts& parts, bool only_own) {
  parts.preferences.sync();
  const Plan plan = parts.plan();
  const auto edit = [&](const std::string& house_rules, TerrainOwner owner) {
    HouseRulesDialog dialog(plan, house_rules, owner != TerrainOwner::Player, parts.files.dialogs,
                            frontmost(parts.window));
    // Rules that are left alone keep their text, with its comments.
    const auto text = [&] { return dialog.has_changes() ? dialog.toml() : house_rules; };
    const auto result = [&] { return customised(*plan.rule_set, text(), plan.rule_set->collection); };
    return ask_until_placed(dialog, owner, parts.session, result, [&] {
      parts.preferences.set_house_rules(plan.info().id, text());
      warn_if_unwritten(parts);
    });
  };
  const std::string own = parts.preferences.customised_rule_set(*plan.rule_set)->house_rules;
  const std::string& plans = plan.rule_set->house_rules;
  const TerrainOwner owner = owner_of_open(parts.session, !plans.empty() && plans != own);
  if (only_own || owner == TerrainOwner::Player || edit(plans, owner) == FormDialog::kEditOwn)
    edit(own, TerrainOwner::Player);
}

}  // namespace

void choose_collection(Event& event, WindowParts& parts) {
  const auto take = [&event](const std::optional<Collection>& collection, const std::string& name) {
    event.settings.rule_set = customised(*event.settings.rule_set, event.settings.rule_set->house_rules, collection);
    event.collection_name = name;
    return true;
  };
  ask_for_event_collection(event, "new-event-collection", parts, take);
}

void add_terrain_commands(QMenu& menu, WindowParts& parts) {
  parts.commands.collection =
      add_command(menu, tr("&My terrain…"), {with_free_modifier(Qt::Key_M)}, [&] { edit_collection(parts, false); });
  parts.commands.house_rules = add_command(menu, tr("&House rules and odds…"), {with_free_modifier(Qt::Key_H)},
                                           [&] { edit_house_rules(parts, false); });
  parts.unsaved_text.set_opener("collection", [&](const QString& whose) { edit_collection(parts, whose == "own"); });
  parts.unsaved_text.set_opener("house-rules", [&](const QString& whose) { edit_house_rules(parts, whose == "own"); });
  add_generator_commands(menu, parts);
  menu.addSeparator();
  add_command(menu, tr("&Find me a board…"), {Qt::CTRL | Qt::Key_F}, [&] {
    const std::optional<Plan> found = ask_for_found_board(parts.files.settings(), parts.session, parts.window);
    if (found && parts.files.may_leave_board())
      parts.session.begin(apply_action(*found, UseOwnDice{parts.plan().own_dice}));
  });
  add_event_commands(menu, parts);
}

}  // namespace terrain
