#pragma once

#include <QBoxLayout>
#include <QLabel>

#include "app/window/panels/side/advice_card.h"
#include "app/window/panels/side/panel_sources.h"

namespace terrain {

/// The table check. Pointing at a finding, or choosing it, lights its place and previews its fix.
class FindingList : public QWidget {
  Q_OBJECT

 public:
  FindingList(const PanelSources& sources, QWidget* parent);

 private:
  void add_card();
  void preview(std::optional<std::size_t> index);
  void refresh();

  PanelSources sources_;
  QLabel* title_;
  QBoxLayout* list_;
  QPushButton* heed_;
  std::vector<AdviceCard*> cards_;
  /// The one that has been clicked, which stays on the board when the pointer leaves.
  std::optional<std::size_t> chosen_;
};

}  // namespace terrain
