#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>

#include "app/window/commands/step_commands.h"
#include "app/window/panel/lookup_table.h"
#include "app/window/panel/step_props.h"
#include "app/window/reveal.h"

namespace terrain {

/// The last card or roll, and the big button that names the next.
class StepPage : public QWidget {
  Q_OBJECT

 public:
  StepPage(const StepCommands& steps, QWidget* parent);

  void show_frame(const Reveal& reveal, double time);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  QLabel* title_;
  QLabel* outcome_;
  StepProps* props_;
  LookupTable* table_;
  QPushButton* next_;
};

}  // namespace terrain
