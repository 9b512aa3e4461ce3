#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>
#include "app/window/animation/animator.h"
#include "app/window/dialogs/files/file_commands.h"
#include "app/window/dialogs/own_dice/own_rolls.h"
#include "app/window/menus/step_commands.h"
#include "app/window/panels/side/gap_gauge.h"
#include "app/window/state/suggestion_model.h"

namespace terrain {

/// The finished board: its two gaps, and then either the suggestions or "Ready to play".
class BalancePage : public QWidget {
  Q_OBJECT

 public:
  BalancePage(Session& session, const Animator& animator, SuggestionModel& suggestion_model, OwnRolls& own_rolls,
              const StepCommands& steps, const FileCommands& files, QWidget* parent);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void refresh();
  void refresh_gauges();

  const Session& session_;
  const SuggestionModel& suggestion_model_;
  QLabel* heading_;
  QLabel* summary_;
  GapGauge* top_gauge_;
  GapGauge* left_gauge_;
  QLabel* list_title_;
  QWidget* suggestions_;
  QWidget* ready_;
  QPushButton* reconsider_;
  QPushButton* undress_;
};

}  // namespace terrain
