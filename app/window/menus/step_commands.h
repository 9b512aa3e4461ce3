#pragma once

#include <QAction>
#include <QMenu>
#include <QObject>
#include <QTimer>

#include "app/window/animation/animator.h"
#include "app/window/dialogs/own_dice/own_rolls.h"
#include "app/window/state/advice_model.h"
#include "app/window/state/choice_model.h"

namespace terrain {

/// The Generate menu: stepping through the cards and dice, and answering the suggestions.
class StepCommands : public QObject {
  Q_OBJECT

 public:
  StepCommands(Session& session, Animator& animator, AdviceModel& advice_model, ChoiceModel& choice_model,
               OwnRolls& own_rolls, QMenu& menu);

  QAction* next = nullptr;
  QAction* next_offer = nullptr;
  QAction* back = nullptr;
  QAction* reroll = nullptr;
  QAction* autoplay = nullptr;
  QAction* finish_all = nullptr;
  QAction* override_suggestion = nullptr;
  QAction* more_ideas = nullptr;
  QAction* keep = nullptr;
  QAction* reconsider = nullptr;
  QAction* dress = nullptr;
  QAction* undress = nullptr;
  QAction* own_dice = nullptr;
  QAction* log = nullptr;
  QAction* turn_card = nullptr;
  QAction* fleets = nullptr;
  QAction* heed = nullptr;

 signals:
  /// For the status bar.
  void hinted(const QString& hint);
  /// The player has turned from editing to the steps or the suggestions.
  void going_on();

 private:
  void add_steps(QMenu& menu);
  void add_balancing(QMenu& menu);
  void add_dressing(QMenu& menu);
  void add_records(QMenu& menu);
  void add_rerolls(QMenu& menu);
  void take_step();
  void refresh();

  Session& session_;
  Animator& animator_;
  AdviceModel& advice_model_;
  ChoiceModel& choice_model_;
  OwnRolls& own_rolls_;

  QAction* accept_ = nullptr;
  QAction* reroll_coast_ = nullptr;

  QTimer autoplay_pause_;
  bool is_stepping_ = false;
};

}  // namespace terrain
