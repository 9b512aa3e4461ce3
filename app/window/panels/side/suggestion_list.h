#pragma once

#include <QLabel>

#include "app/window/panels/side/advice_card.h"
#include "app/window/panels/side/panel_sources.h"

namespace terrain {

/// The suggestions on show. Pointing at one previews it, and the chosen one has the buttons.
class SuggestionList : public QWidget {
  Q_OBJECT

 public:
  SuggestionList(const PanelSources& sources, QWidget* parent);

 private:
  void refresh();

  const SuggestionModel& model_;
  QLabel* title_;
  std::vector<AdviceCard*> cards_;
};

}  // namespace terrain
