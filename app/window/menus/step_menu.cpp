#include "app/window/menus/menus.h"

#include <QApplication>
#include <QTimer>

#include "app/window/animation/durations.h"
#include "app/window/dialogs/fleets/fleets_dialog.h"
#include "app/window/dialogs/own_dice/log_dialog.h"
#include "core/base/limits.h"
#include "core/placement/pieces/dressing.h"
#include "core/play/stepping/stepping.h"

namespace terrain {
namespace {

/// Takes one step, and another after each reveal while Autoplay is checked.
class Stepper : public QObject {
 public:
  explicit Stepper(WindowParts& parts) : QObject(&parts.session), parts_(parts) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] {
      // A dialog or a picker is about the board as it stands, so it stops the dealing.
      if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr)
        parts_.commands.autoplay->setChecked(false);
      play_on();
    });
    connect(&parts.animator, &Animator::finished, this, [this] {
      if (parts_.commands.autoplay->isChecked())
        pause_.start(std::max(parts_.animator.paced(durations::kAutoplayPause), qRound(durations::kAutoplayPause / 2)));
    });
    connect(&parts.session, &Session::changed, this, [this] {
      // Anything but a step means that the player has taken over.
      if (!is_stepping_ || !parts_.session.status().next) parts_.commands.autoplay->setChecked(false);
    });
  }

  void play_on() {
    if (parts_.commands.autoplay->isChecked()) take_step();
  }

  void take_step() {
    parts_.animator.finish();
    pause_.stop();
    const Phase phase = parts_.session.status().phase;
    if (phase == Phase::Balancing)
      parts_.show_news(tr("The board is laid. Accept a suggestion, override it, or keep the board as it is."));
    if (const Prompt* own = parts_.own_rolls.prompt()) parts_.show_news(to_qt(instruction_for(*own)));
    const std::vector<Prompt> playing = in_play(parts_.plan());
    if (phase == Phase::Ready && playing.empty())
      parts_.show_news(tr("This board is ready to play. N starts a new one."));
    is_stepping_ = true;
    // During the game Space draws a card, and never shuffles.
    parts_.session.perform(!playing.empty() && playing.front().reveals_card() ? DrawInGame{playing.front().key}
                                                                              : parts_.choice_model.next_action());
    is_stepping_ = false;
  }

 private:
  WindowParts& parts_;
  QTimer pause_;
  bool is_stepping_ = false;
};

/// For commands that turn from editing to the steps or the suggestions.
void close_editor_at(const QList<QAction*>& commands, Editor& editor) {
  for (const QAction* command : commands) QObject::connect(command, &QAction::triggered, &editor, &Editor::make_way);
}

void add_stepping_commands(QMenu& menu, WindowParts& parts) {
  Commands& commands = parts.commands;
  Session& session = parts.session;
  auto* stepper = new Stepper(parts);
  const CommandTest seed_deals = [&] { return session.status().phase == Phase::Stepping && !session.plan().own_dice; };
  commands.next = add_command(menu, tr("&Next step"), {Qt::Key_Space}, [stepper] { stepper->take_step(); });
  commands.back = add_command(menu, tr("&Back"), {Qt::Key_Backspace}, [&] { session.step_back(); },
                              {.enabled = [&] { return session.history().can_step_back(); },
                               .tip = tr("Take back the last card, roll or change")});
  commands.reroll = add_command(menu, tr("&Reroll"), {Qt::Key_R}, session.performer(RerollLast{}),
                                {.enabled = [&] { return can_reroll(session.plan()); },
                                 .tip = tr("Roll the last die again, or find another spot for the last piece")});
  commands.autoplay =
      add_command(menu, tr("&Autoplay"), {Qt::Key_A}, [stepper] { stepper->play_on(); },
                  {.enabled = seed_deals, .tip = tr("Deal and roll step by step, until pressed again")});
  commands.autoplay->setCheckable(true);
  commands.finish_all = add_command(menu, tr("&Finish all"), {Qt::Key_F}, session.performer(FinishAll{}),
                                    {.enabled = seed_deals, .tip = tr("Deal and roll the rest at once")});
  close_editor_at({commands.next, commands.autoplay, commands.finish_all}, parts.editor);
}

/// Says that the table is meant to be uneven, or takes back just that.
std::vector<Action> meant_otherwise(const Plan& plan) {
  if (!plan.ignored_findings.contains(kOneSided)) return {IgnoreFinding{std::string(kOneSided)}};
  std::vector<Action> actions{IgnoreFinding{}};
  for (const std::string& id : plan.ignored_findings) {
    if (id != kOneSided) actions.emplace_back(IgnoreFinding{id});
  }
  return actions;
}

void add_suggestion_commands(QMenu& menu, WindowParts& parts) {
  Commands& commands = parts.commands;
  Session& session = parts.session;
  AdviceModel& advice = parts.advice_model;
  const CommandTest is_advised = [&] {
    return session.status().phase == Phase::Balancing && !parts.editor.is_overriding();
  };
  QAction* accept =
      add_command(menu, tr("Acc&ept the suggestion"), {Qt::CTRL | Qt::Key_Return}, [&] { advice.accept(); },
                  {.enabled = [&parts, is_advised] { return is_advised() || parts.editor.is_overriding(); }});
  add_command(menu, tr("&Override"), {Qt::Key_O}, [&] { advice.begin_override(); }, {is_advised});
  commands.more_ideas = add_command(menu, tr("&More ideas"), {Qt::Key_M}, [&] { advice.more_ideas(); }, {is_advised});
  commands.keep =
      add_command(menu, tr("&Keep as it is"), {Qt::Key_K}, session.performer(KeepUnbalanced{true}), {is_advised});
  commands.reconsider =
      add_command(menu, tr("Sho&w the suggestions again"), {Qt::SHIFT | Qt::Key_K},
                  session.performer(KeepUnbalanced{false}), {.enabled = [&] { return session.plan().kept; }});
  const auto is_meant_uneven = [&] { return session.plan().ignored_findings.contains(kOneSided); };
  commands.meant_uneven = add_command(
      menu, "", {}, [&] { session.perform_all(meant_otherwise(session.plan()), Motion::Instant); },
      {.enabled =
           [&session, is_meant_uneven] {
             return is_meant_uneven() || (session.status().sides && !is_raid(session.plan()));
           },
       .text =
           [is_meant_uneven] {
             return is_meant_uneven() ? tr("&Judge the sides again") : tr("It is meant to be u&neven");
           },
       .tip = tr("On a table that is meant to be uneven, as for a raid, the sides are compared and not judged")});
  commands.heed = add_command(
      menu, tr("Show &ignored findings again"), {}, session.performer(IgnoreFinding{}),
      {.enabled = [&] { return !session.plan().ignored_findings.empty(); }, .button_text = tr("Show what is ignored")});
  add_menu(menu, tr("S&uggest when a gap is over"), [&](QMenu& aims) {
    for (int max_gap = 0; max_gap <= limits::kLargestMaxGap; ++max_gap) {
      add_choice(aims, max_gap == kDefaultMaxGap ? tr("%1 (usual)").arg(max_gap) : QString::number(max_gap),
                 max_gap == session.plan().max_gap, session.performer(SetMaxGap{max_gap}));
    }
  });
  close_editor_at({accept, commands.more_ideas, commands.keep}, parts.editor);
}

void add_reroll_commands(QMenu& menu, Session& session) {
  add_command(menu, tr("&All that is unlocked"), {Qt::CTRL | Qt::Key_R}, session.performer(Reroll{AllUnlocked{}}));
  add_command(menu, tr("The r&outes"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, session.performer(Reroll{AllRoutes{}}));
  add_command(menu, tr("The &coast"), {}, session.performer(Reroll{TheCoast{}}),
              {.visible = [&] { return session.plan().board.coast.has_value(); }});
  add_command(menu, tr("The &top half"), {}, session.performer(Reroll{Half::Top}));
  add_command(menu, tr("The &bottom half"), {}, session.performer(Reroll{Half::Bottom}));
  add_command(menu, tr("The &left half"), {}, session.performer(Reroll{Half::Left}));
  add_command(menu, tr("The &right half"), {}, session.performer(Reroll{Half::Right}));
}

void add_rarer_commands(QMenu& menu, WindowParts& parts) {
  Commands& commands = parts.commands;
  Session& session = parts.session;
  const CommandTest has_fleets = [&] { return session.plan().info().has_fleets; };
  commands.turn_card = add_command(
      menu, tr("&Draw a turn card"), {Qt::SHIFT | Qt::Key_Space}, session.performer(DrawTurnCard{}, Motion::Instant),
      {.enabled = [&] { return session.status().phase == Phase::Ready; }, .visible = has_fleets});
  const auto edit_fleets = [&] {
    if (const std::optional<Battle> battle = ask_for_fleets(session.plan().battle, parts.window))
      session.perform(SetFleets{*battle}, Motion::Instant);
  };
  commands.fleets =
      add_command(menu, tr("&Fleets and ships…"), {Qt::CTRL | Qt::Key_J}, edit_fleets, {.visible = has_fleets});
  parts.unsaved_text.set_opener("fleets", [&](const QString&) { commands.fleets->trigger(); });
  commands.next_offer = add_command(menu, tr("Next &choice"), {Qt::Key_C}, [&] { parts.choice_model.choose_next(); },
                                    {.enabled = [&] { return parts.choice_model.prompt() != nullptr; }});
  commands.log =
      add_command(menu, tr("&Log and corrections…"), {Qt::CTRL | Qt::Key_G},
                  [&] { show_log_dialog(session, parts.own_rolls, parts.window); }, {.button_text = tr("Correct…")});
  commands.undress =
      add_command(menu, tr("&Take the dressing off"), {Qt::SHIFT | Qt::Key_U}, session.performer(DressTable{false}),
                  {.enabled = [&] { return is_dressed(session.plan().board); }, .button_text = tr("Take it off")});
}

}  // namespace

void add_step_commands(QMenu& menu, WindowParts& parts) {
  Session& session = parts.session;
  add_stepping_commands(menu, parts);
  menu.addSeparator();
  const auto toggle_dice = [&] { session.perform(UseOwnDice{!session.plan().own_dice}, Motion::Instant); };
  parts.commands.own_dice =
      add_command(menu, tr("&Dice: we roll"), {Qt::CTRL | Qt::Key_D}, toggle_dice,
                  {.checked = [&] { return session.plan().own_dice; },
                   .tip = tr("Roll your own dice and turn your own cards, and type what they show")});
  menu.addSeparator();
  const auto dress_text = [&] {
    return is_dressed(session.plan().board) ? tr("Dre&ss it another way") : tr("Dre&ss the table");
  };
  parts.commands.dress = add_command(menu, "", {Qt::Key_U}, session.performer(DressTable{}),
                                     {.enabled = [&] { return !session.status().next; },
                                      .text = dress_text,
                                      .tip = tr("Add lone trees, barrels and the like. They score nothing.")});
  add_suggestion_commands(*menu.addMenu(tr("S&uggestions")), parts);
  add_reroll_commands(*menu.addMenu(tr("Roll a&gain")), session);
  add_rarer_commands(*menu.addMenu(tr("&More")), parts);
}

}  // namespace terrain
