#include "app/window/menus/step_commands.h"

#include <QApplication>

#include "app/render/paint/paths.h"
#include "app/window/animation/durations.h"
#include "app/window/dialogs/fleets/fleets_dialog.h"
#include "app/window/dialogs/own_dice/log_dialog.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/unsaved_text.h"
#include "core/base/limits.h"
#include "core/placement/pieces/dressing.h"
#include "core/play/stepping/stepping.h"

namespace terrain {

StepCommands::StepCommands(Session& session, Animator& animator, AdviceModel& advice_model, ChoiceModel& choice_model,
                           OwnRolls& own_rolls, QMenu& menu)
    : session_(session),
      animator_(animator),
      advice_model_(advice_model),
      choice_model_(choice_model),
      own_rolls_(own_rolls) {
  add_steps(menu);
  menu.addSeparator();
  own_dice = add_command(menu, tr("&Dice: we roll"), {QKeySequence(Qt::CTRL | Qt::Key_D)},
                         [this] { session_.perform(UseOwnDice{own_dice->isChecked()}, Motion::Instant); });
  own_dice->setCheckable(true);
  own_dice->setToolTip(tr("Roll your own dice and turn your own cards, and type what they show"));

  menu.addSeparator();
  add_dressing(menu);
  add_balancing(*menu.addMenu(tr("S&uggestions")));
  add_rerolls(*menu.addMenu(tr("Roll a&gain")));
  add_records(*menu.addMenu(tr("&More")));
  for (const QAction* action : {next, autoplay, finish_all, accept_, more_ideas, keep})
    connect(action, &QAction::triggered, this, &StepCommands::going_on);

  autoplay_pause_.setSingleShot(true);
  connect(&autoplay_pause_, &QTimer::timeout, this, [this] {
    // A dialog or a picker is about the board as it stands, so it stops the dealing.
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr)
      autoplay->setChecked(false);
    if (autoplay->isChecked()) take_step();
  });
  connect(&animator, &Animator::finished, this, [this] {
    if (autoplay->isChecked())
      autoplay_pause_.start(
          std::max(animator_.paced(durations::kAutoplayPause), qRound(durations::kAutoplayPause / 2)));
  });
  connect(&session, &Session::changed, this, [this] {
    // Anything but a step means that the player has taken over.
    if (!is_stepping_ || !session_.status().next) autoplay->setChecked(false);
    refresh();
  });
  refresh();
}

void StepCommands::add_steps(QMenu& menu) {
  next = add_command(menu, tr("&Next step"), {Qt::Key_Space}, [this] { take_step(); });

  back = add_command(menu, tr("&Back"), {Qt::Key_Backspace}, [this] { session_.step_back(); });
  back->setToolTip(tr("Take back the last card, roll or change"));
  reroll = add_command(menu, tr("&Reroll"), {Qt::Key_R}, [this] { session_.perform(RerollLast{}); });
  reroll->setToolTip(tr("Roll the last die again, or find another spot for the last piece"));
  autoplay = add_command(menu, tr("&Autoplay"), {Qt::Key_A}, [this] {
    if (autoplay->isChecked()) take_step();
  });
  autoplay->setCheckable(true);
  autoplay->setToolTip(tr("Deal and roll step by step, until pressed again"));
  finish_all = add_command(menu, tr("&Finish all"), {Qt::Key_F}, [this] { session_.perform(FinishAll{}); });
  finish_all->setToolTip(tr("Deal and roll the rest at once"));
}

void StepCommands::add_records(QMenu& menu) {
  turn_card = add_command(menu, tr("&Draw a turn card"), {QKeySequence(Qt::SHIFT | Qt::Key_Space)},
                          [this] { session_.perform(DrawTurnCard{}, Motion::Instant); });
  fleets = add_command(menu, tr("&Fleets and ships…"), {QKeySequence(Qt::CTRL | Qt::Key_J)}, [this, &menu] {
    if (const std::optional<Battle> battle = ask_for_fleets(session_.plan().battle, window_of(menu)))
      session_.perform(SetFleets{*battle}, Motion::Instant);
  });
  UnsavedText::of(menu).set_opener("fleets", [this](const QString&) { fleets->trigger(); });
  next_offer = add_command(menu, tr("Next &choice"), {Qt::Key_C}, [this] {
    const std::vector<Offer>& offers = choice_model_.choice().offers;
    choice_model_.choose(static_cast<std::size_t>(&choice_model_.chosen() - offers.data() + 1) % offers.size());
  });
  log = add_command(menu, tr("&Log and corrections…"), {QKeySequence(Qt::CTRL | Qt::Key_G)},
                    [this, &menu] { show_log_dialog(session_, own_rolls_, window_of(menu)); });
  log->setIconText(tr("Correct…"));
  undress = add_command(menu, tr("&Take the dressing off"), {QKeySequence(Qt::SHIFT | Qt::Key_U)},
                        [this] { session_.perform(DressTable{false}); });
  undress->setIconText(tr("Take it off"));
}

void StepCommands::add_rerolls(QMenu& menu) {
  const auto add = [&](const QString& text, const QList<QKeySequence>& keys, const Reroll& action) {
    return add_command(menu, text, keys, [this, action] { session_.perform(action); });
  };
  add(tr("&All that is unlocked"), {QKeySequence(Qt::CTRL | Qt::Key_R)}, {AllUnlocked{}});
  add(tr("The r&outes"), {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_R)}, {AllRoutes{}});
  reroll_coast_ = add(tr("The &coast"), {}, {TheCoast{}});
  add(tr("The &top half"), {}, {Half::Top});
  add(tr("The &bottom half"), {}, {Half::Bottom});
  add(tr("The &left half"), {}, {Half::Left});
  add(tr("The &right half"), {}, {Half::Right});
}

void StepCommands::add_balancing(QMenu& menu) {
  accept_ = add_command(menu, tr("Acc&ept the suggestion"), {QKeySequence(Qt::CTRL | Qt::Key_Return)},
                        [this] { advice_model_.accept(); });
  override_suggestion = add_command(menu, tr("&Override"), {Qt::Key_O}, [this] { advice_model_.begin_override(); });
  more_ideas = add_command(menu, tr("&More ideas"), {Qt::Key_M}, [this] { advice_model_.more_ideas(); });
  keep = add_command(menu, tr("&Keep as it is"), {Qt::Key_K}, [this] { session_.perform(KeepUnbalanced{true}); });
  reconsider = add_command(menu, tr("Sho&w the suggestions again"), {QKeySequence(Qt::SHIFT | Qt::Key_K)},
                           [this] { session_.perform(KeepUnbalanced{false}); });
  heed = add_command(menu, tr("Show &ignored findings again"), {}, [this] { session_.perform(IgnoreFinding{}); });
  heed->setIconText(tr("Show what is ignored"));
  fill_on_opening(*menu.addMenu(tr("S&uggest when a gap is over")), [this](QMenu& aims) {
    for (int max_gap = 0; max_gap <= limits::kLargestMaxGap; ++max_gap) {
      add_choice(aims, max_gap == kDefaultMaxGap ? tr("%1 (usual)").arg(max_gap) : QString::number(max_gap),
                 max_gap == session_.plan().max_gap, [this, max_gap] { session_.perform(SetMaxGap{max_gap}); });
    }
  });
}

void StepCommands::add_dressing(QMenu& menu) {
  dress = add_command(menu, "", {Qt::Key_U}, [this] { session_.perform(DressTable{}); });
  dress->setToolTip(tr("Add lone trees, barrels and the like. They score nothing."));
}

void StepCommands::take_step() {
  autoplay_pause_.stop();
  animator_.finish();
  const Phase phase = session_.status().phase;
  if (phase == Phase::Balancing)
    emit hinted(tr("The board is laid. Accept a suggestion, override it, or keep the board as it is."));
  if (const Prompt* own = own_rolls_.prompt()) emit hinted(to_qt(instruction_for(*own)));
  const std::vector<Prompt> playing = in_play(session_.plan());
  if (phase == Phase::Ready && playing.empty()) emit hinted(tr("This board is ready to play. N starts a new one."));
  autoplay_pause_.stop();
  is_stepping_ = true;
  // During the game Space draws a card, and never shuffles.
  session_.perform(!playing.empty() && playing.front().reveals_card() ? DrawInGame{playing.front().key}
                                                                      : choice_model_.next_action());
  is_stepping_ = false;
}

void StepCommands::refresh() {
  const Phase phase = session_.status().phase;
  back->setEnabled(session_.history().can_step_back());
  reroll->setEnabled(can_reroll(session_.plan()));
  for (QAction* action : {autoplay, finish_all})
    action->setEnabled(phase == Phase::Stepping && !session_.plan().own_dice);
  reroll_coast_->setVisible(session_.plan().board.coast.has_value());
  for (QAction* action : {turn_card, fleets}) action->setVisible(session_.plan().info().has_fleets);
  turn_card->setEnabled(phase == Phase::Ready && session_.plan().info().has_fleets);
  own_dice->setChecked(session_.plan().own_dice);
  const bool is_overriding = advice_model_.overridden() != nullptr;
  for (QAction* action : {override_suggestion, more_ideas, keep})
    action->setEnabled(phase == Phase::Balancing && !is_overriding);
  accept_->setEnabled(phase == Phase::Balancing || is_overriding);
  heed->setEnabled(!session_.plan().ignored_findings.empty());
  next_offer->setEnabled(choice_model_.prompt() != nullptr);
  reconsider->setEnabled(session_.plan().kept);
  const bool has_dressing = is_dressed(session_.plan().board);
  dress->setText(has_dressing ? tr("Dre&ss it another way") : tr("Dre&ss the table"));
  dress->setEnabled(!session_.status().next);
  undress->setEnabled(has_dressing);
}

}  // namespace terrain
