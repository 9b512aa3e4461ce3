#pragma once

#include <QBoxLayout>
#include <QLabel>

#include "app/window/panels/side/advice_card.h"
#include "app/window/panels/side/panel_sources.h"

namespace terrain {

/// The suggestions, or the findings of the table check.
class AdviceList : public QWidget {
  Q_OBJECT

 public:
  AdviceList(const PanelSources& sources, QWidget* parent);

 private:
  [[nodiscard]] QString title() const;
  void refresh();

  PanelSources sources_;
  QLabel* title_;
  QBoxLayout* list_;
  QPushButton* more_;
  QPushButton* keep_;
  QPushButton* heed_;
  std::vector<AdviceCard*> cards_;
};

}  // namespace terrain
