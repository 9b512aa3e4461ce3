#pragma once

#include <QLabel>
#include <QPushButton>

#include "app/window/animation/animator.h"
#include "app/window/dialogs/own_dice/entry_pad.h"
#include "app/window/dialogs/own_dice/own_rolls.h"
#include "app/window/panels/side/lookup_table.h"
#include "app/window/panels/side/panel_sources.h"
#include "app/window/panels/side/ship_list.h"
#include "app/window/panels/side/step_illustration.h"

namespace terrain {

/// What a rule set keeps for the game itself: the damage deck with its discards, the turn deck and the ships' records.
class PlayDeck : public QWidget {
  Q_OBJECT

 public:
  PlayDeck(const PanelSources& sources, QWidget* parent);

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
  QLabel* turn_;
  ShipList* ships_;
};

}  // namespace terrain
