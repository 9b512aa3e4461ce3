#pragma once

#include <QLabel>
#include <QPushButton>

#include "app/window/animation/animator.h"
#include "app/window/own_dice/entry_pad.h"
#include "app/window/own_dice/own_rolls.h"
#include "app/window/panel/lookup_table.h"
#include "app/window/panel/step_props.h"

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
  StepProps* discards_;
  LookupTable* left_;
  EntryPad* pad_;
  QPushButton* draw_;
  QPushButton* shuffle_;
};

}  // namespace terrain
