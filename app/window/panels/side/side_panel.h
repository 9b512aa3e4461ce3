#pragma once

#include <QScrollArea>

#include "app/window/animation/animator.h"
#include "app/window/board/sight_layer.h"
#include "app/window/panels/side/balance_page.h"
#include "app/window/panels/side/log_view.h"
#include "app/window/panels/side/stage_bar.h"
#include "app/window/panels/side/step_page.h"

namespace terrain {

/// The column beside the board: where the procedure stands, what to do next, and what has happened.
class SidePanel : public QScrollArea {
  Q_OBJECT

 public:
  SidePanel(const PanelSources& sources, QWidget* parent);

 protected:
  void changeEvent(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void show_frame();
  void show_stages(const Snapshot& known, bool is_stepping);
  void show_explanation();
  /// The rules that are broken, and the effects that the board has on the game.
  void show_notes(const Snapshot& known);

  const Animator& animator_;
  QWidget* column_ = new QWidget(this);
  StageBar* stages_ = new StageBar(column_);
  StepPage* step_page_;
  BalancePage* balance_page_;
  /// Back and Reroll, which stand beside the log once the step page has gone.
  std::vector<QPushButton*> log_buttons_;
  QPushButton* correct_;
  QLabel* log_title_;
  LogView* log_;
  QLabel* warnings_;
  QLabel* effects_;

  QLabel* explanation_;
};

}  // namespace terrain
