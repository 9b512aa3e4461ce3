#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>
#include "app/window/dialogs/own_dice/entry_pad.h"
#include "app/window/menus/step_commands.h"
#include "app/window/panels/side/step_illustration.h"
#include "app/window/panels/table_mode/modes.h"

namespace terrain {

/// What stands beside the board in table mode: the card or die, and once the board is final, the set-up walk.
class TablePanel : public QWidget {
  Q_OBJECT

 public:
  /// `extras` become the small buttons at the foot.
  TablePanel(const Session& session, const Animator& animator, SuggestionModel& suggestion_model,
             const ChoiceModel& choice_model, OwnRolls& own_rolls, const StepCommands& steps, Modes& modes,
             const QList<QAction*>& extras, QWidget* parent);

 protected:
  void showEvent(QShowEvent* event) override;

  void changeEvent(QEvent* event) override;

 private:
  void show_frame();
  void show_step();
  void show_stop(const Measurements& measurements, std::size_t number, std::size_t count);
  void show_words(const QString& title, const QString& words, const QString& onwards);

  const Session& session_;
  const Animator& animator_;
  SuggestionModel& suggestion_model_;
  const ChoiceModel& choice_model_;
  const OwnRolls& own_rolls_;
  const StepCommands& steps_;
  const Modes& modes_;
  QLabel* title_;
  StepIllustration* props_;
  QLabel* words_;
  EntryPad* pad_;
  QPushButton* next_;
  QPushButton* other_;
};

}  // namespace terrain
