#pragma once

#include <QLabel>
#include <QPushButton>

#include "app/window/animation/animator.h"
#include "app/window/dialogs/own_dice/entry_pad.h"
#include "app/window/dialogs/own_dice/own_rolls.h"
#include "app/window/panels/side/lookup_table.h"
#include "app/window/panels/side/step_illustration.h"

namespace terrain {

/// The deck that a rule set keeps for the game itself: its discards, what is left, and buttons to draw and shuffle.
class PlayDeck : public QWidget {
  Q_OBJECT

 public:
  PlayDeck(Session& session, const Animator& animator, OwnRolls& own_rolls, QWidget* parent);

 private:
  void show_frame();

  Session& session_;
  const Animator& animator_;
  std::vector<Prompt> prompts_;
  QLabel* outcome_;
  StepIllustration* discards_;
  LookupTable* left_;
  EntryPad* pad_;
  QPushButton* draw_;
  QPushButton* shuffle_;
};

}  // namespace terrain
