#pragma once

#include "app/window/animation/animator.h"
#include "app/window/dialogs/own_dice/entry_pad.h"
#include "app/window/dialogs/own_dice/own_rolls.h"
#include "app/window/kit/theme.h"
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
  QLabel* outcome_ = new_label("quiet", this);
  StepIllustration* discards_ = new StepIllustration(this);
  LookupTable* left_ = new LookupTable(this);
  EntryPad* pad_ = new EntryPad(this);
  QPushButton* draw_ = new_button("", this, "big");
  QPushButton* shuffle_ = new_button(tr("Reshuffle"), this, "small");
  QLabel* turn_ = new_label("strong", this);
  ShipList* ships_;
};

}  // namespace terrain
