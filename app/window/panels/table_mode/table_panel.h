#pragma once

#include <QScrollArea>

#include "app/window/dialogs/own_dice/entry_pad.h"
#include "app/window/kit/theme.h"
#include "app/window/panels/side/balance_page.h"
#include "app/window/panels/side/lookup_table.h"
#include "app/window/panels/side/step_illustration.h"
#include "app/window/panels/table_mode/modes.h"

namespace terrain {

/// What stands beside the board in table mode: the card or die, then the suggestions, and at last the set-up walk.
class TablePanel : public QWidget {
  Q_OBJECT

 public:
  /// `extras` become the small buttons at the foot.
  TablePanel(const PanelSources& sources, Modes& modes, const QList<QAction*>& extras, QWidget* parent);

 protected:
  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void show_frame();
  void show_step();
  void show_stop(const Measurements& measurements, std::size_t number, std::size_t count);
  void show_words(const QString& title, const QString& words, const QString& onwards);

  PanelSources sources_;
  const Modes& modes_;
  QWidget* step_ = new QWidget(this);
  QScrollArea* finished_ = new QScrollArea(this);
  QLabel* title_ = new_label("heading", step_);
  StepIllustration* props_ = new StepIllustration(step_);
  LookupTable* rows_ = new LookupTable(step_);
  QLabel* words_ = new_label("", step_);
  EntryPad* pad_ = new EntryPad(step_);
  QPushButton* next_ = new_button("", step_, "big");
  QPushButton* other_ = new_button("", step_);
};

}  // namespace terrain
