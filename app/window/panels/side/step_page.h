#pragma once

#include <QWidget>

#include "app/window/animation/reveal.h"
#include "app/window/dialogs/own_dice/entry_pad.h"
#include "app/window/dialogs/own_dice/own_rolls.h"
#include "app/window/kit/theme.h"
#include "app/window/menus/commands.h"
#include "app/window/panels/side/lookup_table.h"
#include "app/window/panels/side/offer_list.h"
#include "app/window/panels/side/step_illustration.h"

namespace terrain {

/// The last card or roll, or else a player's choices, and the big button that names the next step.
class StepPage : public QWidget {
  Q_OBJECT

 public:
  StepPage(const Commands& steps, ChoiceModel& choice_model, OwnRolls& own_rolls, QWidget* parent);

  void show_frame(const Reveal& reveal, double time);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void show_question(const Plan& plan);

  /// Shows this in the middle of the page, or with none, the offers or the roll table.
  void show_only(QWidget* middle, bool asks);
  void show_own_roll(const Reveal& reveal, double time);

  const ChoiceModel& choice_model_;
  const OwnRolls& own_rolls_;
  QLabel* turn_ = new_label("strong", this);
  QLabel* title_ = new_label("heading", this);
  QLabel* outcome_ = new_label("quiet", this);
  StepIllustration* props_ = new StepIllustration(this);
  LookupTable* table_ = new LookupTable(this);
  OfferList* offers_;
  EntryPad* pad_ = new EntryPad(this);
  QLabel* instruction_ = new_label("strong", this);
  QPushButton* next_ = new_button("", this, "big");
};

}  // namespace terrain
